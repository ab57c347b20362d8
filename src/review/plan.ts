import type { Definition } from "../agents/definition.js";
import { fileList } from "../briefs/dossier.js";
import { guidelinesFor, loadGuidelines } from "../briefs/guidelines.js";
import { type Selection, selectFiles } from "../change/files.js";
import { createPlaces, type Places } from "../change/places.js";
import { checkConfiguration } from "../checks/configuration.js";
import { type Evidence, weighEvidence } from "../checks/evidence.js";
import type { EvidenceFiles } from "../checks/evidence-files.js";
import { createSecretScan } from "../checks/secrets.js";
import { changedFiles, type FileDiff } from "../git/diff.js";
import type { Change, Tree } from "../git/tree.js";
import { advance, type Code, type Order } from "../ledger/advance.js";
import { bySeverity, type Finding, isOpen, isStanding, isVerified } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { FileNote } from "../ledger/report.js";
import { type Models, modelsFor } from "../model/names.js";
import { createMasker, type Masker } from "../secrets/mask.js";
import type { Config } from "../settings/config.js";
import { digest } from "../text.js";
import { departedFiles, isCovered, standingCoverage, withHashesRenamed } from "./coverage.js";
import { followAll } from "./follow.js";
import { unchangedGrounds } from "./grounds.js";
import { type Enlist, enlister, type Member } from "./member.js";
import { choosePanel, type Panel } from "./panel.js";
import { type Material, type Part, partsFor } from "./parts.js";
import { setupNotes } from "./setup-notes.js";
import { formerHashes, patchHash, unitsOf } from "./units.js";

export type Circumstances = {
  masker: Masker;
  evidence?: EvidenceFiles;
  /** Someone asked for a review: do what is missing, or else all of it again. */
  askedAgain?: boolean;
  /** They may waive findings, so confirmed ones are judged again too. */
  isAppeal?: boolean;
  orders?: Order[];
  /** The commit of the last review, if it can still be had. */
  earlierHead?: () => Promise<Tree | undefined>;
  /** The budget to cut parts for, if not `max-cost`. */
  sizedForUsd?: number;
};

/** What a run will do. It is made without a model. */
export type Plan = Selection & {
  change: Change;
  config: Config;
  masker: Masker;
  outlined: FileNote[];
  orders: Order[];
  isAppeal: boolean;
  prior: Ledger;
  /** The prior ledger, brought up to this diff. */
  ledger: Ledger;
  earlierHead(): Promise<Tree | undefined>;
  places: Places;
  material: Material;
  evidence: Evidence;
  panel: Panel;
  members: Member[];
  orchestrator: Member;
  enlist: Enlist;
  models: Models;
  /** What the router has to choose from, unless it already has. */
  routing?: { key: string; candidates: Definition[]; most: number };
  parts: Part[];
  /** Faults in the set-up, which the log should point out, and lesser notes. */
  warnings: string[];
  notices: string[];
};

const MOST_ROUTED = 4;

function routingFor(panel: Panel, selected: FileDiff[], prior: Ledger): Plan["routing"] {
  const { candidates, running } = panel;
  const most =
    MOST_ROUTED -
    [...running.keys()].filter(({ name, paths }) => paths.length === 0 && prior.joined.includes(name)).length;
  if (candidates.length === 0 || selected.length === 0 || most <= 0) return undefined;
  return { key: routingKey(selected, candidates), candidates, most };
}

export const routingKey = (selected: FileDiff[], candidates: Definition[]): string =>
  digest(
    selected.map(({ path }) => path),
    candidates.map(({ name, description }) => [name, description]),
  ).slice(0, 16);

/** Reviewers are told not to repeat these, which only findings from a sealed ledger may ask of them. */
const knownToReviewers = (findings: Finding[]): Finding[] =>
  findings.filter((one) => isStanding(one) && !one.isUnproven && !(one.isRecovered && isOpen(one))).sort(bySeverity);

export async function plan(change: Change, config: Config, prior: Ledger, circumstances: Circumstances): Promise<Plan> {
  const { masker, askedAgain = false, isAppeal = false, orders = [] } = circumstances;
  const { settings } = config;
  const [listed, entries] = await Promise.all([changedFiles(change.base, change.head), change.head.entries()]);
  const secretScan = createSecretScan(change, config.files, masker);
  const selection = await selectFiles(change, listed, settings, secretScan.scan);
  const { selected, skipped, unreadable } = selection;
  const paths = selected.map(({ path }) => path);
  const files = [...new Map([...listed, ...selected].map((file) => [file.path, file])).values()];

  const [secrets, breakage, written, evidence] = await Promise.all([
    secretScan.findings(files),
    checkConfiguration(change, files, config),
    loadGuidelines(config.files, paths),
    weighEvidence(circumstances.evidence, selected, [...entries.keys()]),
  ]);
  const guidelines = written.map((one) => ({ ...one, text: masker.mask(one.text, one.path) }));

  const models = modelsFor(settings.model, settings.provider);
  const enlist = enlister(config, models);
  const panel = choosePanel(config, paths, prior.joined);
  const members = selected.length > 0 ? await Promise.all([...panel.running.keys()].map(enlist)) : [];
  const units = selected.flatMap((file) =>
    unitsOf(file, guidelines, prior.salt, (text) => masker.hide(text, file.path)),
  );
  const renamed = prior.isMigrated ? selected.flatMap((file) => formerHashes(file, units, guidelines, prior.salt)) : [];
  const earlier = { ...prior, coverage: withHashesRenamed(prior.coverage, new Map(renamed)) };
  const departed = departedFiles(prior, files);
  const coverage = standingCoverage(earlier.coverage, units, departed);

  const diff = digest(prior.salt, selected.map(patchHash)).slice(0, 16);
  const places = createPlaces(change.head, files, masker);
  const code: Code = {
    head: change.head.id,
    diff,
    extent: files.length === 0 ? "empty" : selected.length === 0 ? "only skipped files" : "reviewable",
    places: await followAll(prior, places, change.head.id),
    unchanged: unchangedGrounds(prior.findings, entries),
  };
  const ledger = advance({ ...prior, coverage }, [
    { kind: "code", ...code },
    { kind: "checks", claims: [...secrets, ...breakage] },
    { kind: "orders", orders },
  ]);

  const routing = routingFor(panel, selected, prior);
  const isRouted = !routing || routing.key === prior.routedOn;
  const isAnythingMissing =
    !isRouted ||
    !isCovered(coverage, members, units) ||
    ledger.findings.some((one) => isOpen(one) && !isVerified(one, diff));
  const startsOver = askedAgain && !isAnythingMissing;
  const material: Material = {
    // With a masker of its own, so that a description cannot have code hidden from the reviewers.
    text: createMasker().mask(change.text),
    files: fileList(
      selected,
      [...skipped, ...unreadable].map(({ path }) => path),
    ),
    logs: [...evidence.logs.keys()],
    known: knownToReviewers(ledger.findings),
    departed,
    units,
    guidelines,
    instructions: masker.mask(settings.instructions),
    sizedForUsd: circumstances.sizedForUsd ?? settings["max-cost"],
    hide: masker.hide,
  };
  const notes = setupNotes(config, models, guidelinesFor(guidelines, paths).cut);
  return {
    ...selection,
    change,
    config,
    masker,
    outlined: selected.flatMap(({ path, outline }) => (outline ? [{ path, reason: outline }] : [])),
    orders,
    isAppeal,
    prior: earlier,
    ledger,
    earlierHead: circumstances.earlierHead ?? (async () => undefined),
    places,
    material,
    evidence,
    panel,
    members,
    orchestrator: await enlist(config.orchestrator),
    enlist,
    models,
    routing: isRouted && !startsOver ? undefined : routing,
    // The coverage itself stays, so that the earlier review stands if this one fails.
    parts: partsFor(material, members, startsOver ? {} : coverage),
    warnings: [...config.roster.warnings, ...panel.warnings, ...evidence.warnings, ...notes.warnings],
    notices: notes.notices,
  };
}
