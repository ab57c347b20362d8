import type { Definition } from "../agents/definition.js";
import { fileList } from "../briefs/dossier.js";
import { GUIDELINES_SIZE, guidelinesFor, loadGuidelines } from "../briefs/guidelines.js";
import { checkConfiguration } from "../checks/configuration.js";
import { type Evidence, weighEvidence } from "../checks/evidence.js";
import type { EvidenceFiles } from "../checks/evidence-files.js";
import { checkSecrets } from "../checks/secrets.js";
import { bySeverity, isStanding } from "../findings/finding.js";
import type { Dismissal, Ledger } from "../findings/ledger.js";
import { diffTrees, type FileDiff } from "../git/diff.js";
import type { Change, Tree } from "../git/tree.js";
import { createMasker, type Masker } from "../mask.js";
import { type Models, modelsFor } from "../model/names.js";
import type { Config } from "../settings/config.js";
import { count, digest } from "../text.js";
import { carryOver } from "./carry-over.js";
import { departedFiles, lacks, standingCoverage } from "./coverage.js";
import { type Enlist, enlister, type Member } from "./member.js";
import { choosePanel, type Panel } from "./panel.js";
import { type Material, type Part, partsFor } from "./parts.js";
import { createPlaces, type Places } from "./places.js";
import { type Selection, selectFiles } from "./selection.js";
import { patchHash, unitsOf } from "./units.js";

export type Circumstances = {
  masker: Masker;
  evidence?: EvidenceFiles;
  /** Someone asked for a review: do what is missing, or else all of it again. */
  askedAgain?: boolean;
  dismissals?: Dismissal[];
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
  dismissals: Dismissal[];
  prior: Ledger;
  /** The prior ledger, brought up to this diff. */
  ledger: Ledger;
  /** The ids of known findings whose quote is gone. */
  gone: Set<string>;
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

export async function plan(change: Change, config: Config, prior: Ledger, circumstances: Circumstances): Promise<Plan> {
  const { masker, askedAgain = false, dismissals = [] } = circumstances;
  const { settings } = config;
  const [files, entries] = await Promise.all([diffTrees(change.base, change.head), change.head.entries()]);
  const selection = await selectFiles(change, files, settings);
  const { selected, skipped, unreadable } = selection;
  const paths = selected.map(({ path }) => path);
  const readFiles = [...selected, ...skipped.map(({ file }) => file)];

  const [secrets, breakage, guidelines, evidence] = await Promise.all([
    checkSecrets(change.head.repo, readFiles, masker),
    checkConfiguration(change, files, config),
    loadGuidelines(config.files, paths),
    weighEvidence(circumstances.evidence, selected, [...entries.keys()]),
  ]);
  for (const text of [settings.instructions, ...guidelines.map((one) => one.text)]) masker.learn(text);

  const models = modelsFor(settings.model, settings.provider);
  const enlist = enlister(config, models);
  const panel = choosePanel(config, paths, prior.joined);
  const members = selected.length > 0 ? await Promise.all([...panel.running.keys()].map(enlist)) : [];
  const units = selected.flatMap((file) => unitsOf(file, guidelines, prior.salt, masker.hide));
  const departed = departedFiles(prior, files);
  const coverage = standingCoverage(prior.coverage, units, departed);
  const routing = routingFor(panel, selected, prior);
  const isRouted = !routing || routing.key === prior.routedOn;
  const startsOver =
    askedAgain && isRouted && !units.some((unit) => members.some((member) => lacks(coverage, member, unit)));

  const diff = digest(prior.salt, files.map(patchHash)).slice(0, 16);
  const places = createPlaces(change.head, readFiles, masker);
  const { findings, gone } = await carryOver(prior.findings, {
    places,
    patches: new Set(units.map(({ hash }) => hash)),
    diff,
    isEmpty: files.length === 0,
    checked: [...secrets, ...breakage],
    dismissals,
    askedAgain,
  });

  const ledger = { ...prior, diff, findings, coverage: startsOver ? {} : coverage };
  const material: Material = {
    // With a masker of its own, so that a description cannot have code hidden from the reviewers.
    text: createMasker().mask(change.text),
    files: fileList(
      selected,
      [...skipped, ...unreadable].map(({ path }) => path),
    ),
    logs: [...evidence.logs.keys()],
    known: findings.filter(isStanding).sort(bySeverity),
    departed,
    units,
    guidelines,
    instructions: settings.instructions,
    sizedForUsd: circumstances.sizedForUsd ?? settings["max-cost"],
    hide: masker.hide,
  };
  const { cut } = guidelinesFor(guidelines, paths);
  return {
    ...selection,
    change,
    config,
    masker,
    dismissals,
    prior,
    ledger,
    gone,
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
    parts: partsFor(material, members, ledger.coverage),
    warnings: [...config.roster.warnings, ...panel.warnings, ...evidence.warnings],
    notices: [
      ...(models.main.notice ? [`\`model\`: ${models.main.notice}.`] : []),
      ...(cut.length > 0
        ? [`Guidelines were cut to ${count(GUIDELINES_SIZE, "character")} in all: \`${cut.join("`, `")}\`.`]
        : []),
    ],
  };
}
