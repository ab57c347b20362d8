// Works out what a run has to do, without a model: which files, which agents, and what they still owe.

import { type Files, selectFiles } from "../../change/files.js";
import { notesSince } from "../../change/since-last-review.js";
import { type Slice, sliceFiles } from "../../change/slices.js";
import { checkConfiguration } from "../../checks/configuration.js";
import { type Evidence, weighEvidence } from "../../checks/evidence.js";
import { readEvidenceFiles } from "../../checks/evidence-files.js";
import { secretsInPushedCommits } from "../../checks/pushed-secrets.js";
import { createSecretScan } from "../../checks/secrets.js";
import type { Config } from "../../config/config.js";
import { loadGuidelines } from "../../config/guidelines.js";
import type { Settings } from "../../config/settings.js";
import type { Executor } from "../../executor/executor.js";
import { partBudgetUsd } from "../../executor/run-folder.js";
import type { FileDiff } from "../../git/diff.js";
import type { PushedCommits } from "../../git/push.js";
import type { Change, Tree } from "../../git/tree.js";
import { advance, type CurrentCode } from "../../ledger/advance.js";
import type { FindingCommand } from "../../ledger/commands.js";
import { behindOn, isComplete, narrowedTo, withHashesRenamed, withKeysMigrated } from "../../ledger/coverage.js";
import { byImportance, type Finding, isOpen, isOpenOrDismissed, needsRuling } from "../../ledger/finding.js";
import { blockTest, type Gate, isAdvisory } from "../../ledger/gate.js";
import type { Ledger } from "../../ledger/ledger.js";
import { type Background, fileList } from "../../prompts/dossier.js";
import { type KnownSecret, namedSecrets, secretsIn } from "../../secrets/learn.js";
import { maskForModels } from "../../secrets/mask.js";
import { applyRules, type ChangeRules, changeRules } from "./change-rules.js";
import { chooseAgents } from "./choice.js";
import { currentCode } from "./current-code.js";
import { departedFiles, unaffectedBy } from "./departed-files.js";
import { type Note, setupNotes } from "./notes.js";
import { makePanel, type Panel } from "./panel.js";
import { type OwedPart, owedParts, sizesFor } from "./parts.js";
import { mergedIfQuick } from "./quick.js";

/** What the run is asked to do, besides reviewing what is owed. */
export type ReviewRequest = {
  /** The commit that the report names. */
  head: string;
  /** Someone asked for a review. If nothing is missing, everything is reviewed again. */
  askedAgain: boolean;
  /** Whoever asked may waive findings, so confirmed findings are judged again too. */
  isAppeal: boolean;
  commands: FindingCommand[];
};

/** Plain data. Nothing in it is masked for people. */
export type Plan = {
  request: ReviewRequest;
  settings: Settings;
  rules: ChangeRules;
  files: Files;
  slices: Slice[];
  panel: Panel;
  /** The work that is owed. */
  parts: OwedPart[];
  /** Under `depth: team`: the team has not finished its work on this diff. */
  isTeamOwed: boolean;
  /** In characters: the most diff that the smallest of the models can take. */
  partSize: number;
  /** The budget that parts are sized for. */
  partBudgetUsd: number;
  background: Background;
  evidence: Evidence;
  /** The stored ledger, brought up to this change. */
  ledger: Ledger;
  /** The coverage and the hash of the diff that the last run stored. */
  lastRun: Pick<Ledger, "coverage" | "diff">;
  secrets: KnownSecret[];
  notes: Note[];
};

/** Fetches the commit of the last review. Undefined if there was none, or if a force push removed it. */
export type FetchLastReviewed = () => Promise<Tree | undefined>;

export type PlanSources = {
  change: Change;
  config: Config;
  /** The ledger that the last run stored, or an empty one. */
  stored: Ledger;
  fetchLastReviewed: FetchLastReviewed;
  /** The run's own keys and tokens. */
  credentials: KnownSecret[];
  /** The folder in which the `evidence` globs are looked up. It is missing if the change was not built there. */
  workspace?: string;
  /** In a pre-push hook: the commits that would be sent, each of which is scanned for secrets. */
  pushedCommits?: PushedCommits;
};

/**
 * Reviewers are told not to repeat these. They must not be silenced by a finding from an index that anyone could edit, nor
 * by an advisory one that would block if they reported it.
 */
function knownToReviewers(findings: Finding[], gate: Gate): Finding[] {
  const blocks = blockTest(findings, gate);
  return findings
    .filter((one) => isOpenOrDismissed(one) && !one.isUnproven && !(one.isRecovered && isOpen(one)))
    .filter((one) => !isAdvisory(one, blocks, gate))
    .sort(byImportance);
}

/** The ids of the findings whose code has moved to a file that other people may waive. */
function movedToOtherWaivers({ findings }: Ledger, { places }: CurrentCode, rules: ChangeRules): string[] {
  const { waiverKey } = applyRules(rules);
  const hasMoved = ({ id, path }: Finding): boolean =>
    waiverKey({ path }) !== waiverKey({ path: places.get(id)?.path ?? path });
  return findings.filter(hasMoved).map(({ id }) => id);
}

/** What a push has changed in the files that are to be reviewed again. */
async function changedByPush(
  { change, stored, fetchLastReviewed }: PlanSources,
  files: FileDiff[],
  owed: Slice[],
): Promise<Background["sinceLastReview"]> {
  const earlier = owed.length > 0 && stored.heads.at(-1) !== change.head.id && (await fetchLastReviewed());
  const paths = new Set(owed.map(({ path }) => path));
  return earlier
    ? notesSince(
        earlier,
        files.filter(({ path }) => paths.has(path)),
      )
    : new Map();
}

export async function makePlan(sources: PlanSources, request: ReviewRequest): Promise<Plan> {
  const { change, config, stored, credentials, workspace, pushedCommits } = sources;
  const { settings } = config;
  const budgetUsd = partBudgetUsd(settings);
  const evidenceFiles = readEvidenceFiles(workspace ?? "", workspace ? settings.evidence : []);
  const secretScan = createSecretScan(change, config.files);
  const files = await selectFiles(change, settings, secretScan.scan);
  const paths = files.selected.map(({ path }) => path);
  const choice = chooseAgents(config, files.selected, stored.joined);
  const rules = changeRules(config, choice, files.changed);
  const { gate } = applyRules(rules);
  const [scanned, configClaims, writtenGuidelines, evidence, chosen] = await Promise.all([
    secretScan.result(files.changed),
    checkConfiguration(change, files.changed, config),
    loadGuidelines(config, paths),
    weighEvidence(evidenceFiles, files.selected, change.head),
    makePanel(config, choice, paths, stored),
  ]);

  const pushedSecrets = pushedCommits
    ? await secretsInPushedCommits(change, pushedCommits, config.files, scanned.claims)
    : [];

  // All the secrets in what the dossiers show. The description is left out, or its author could have code hidden.
  const secrets = [
    ...credentials,
    ...namedSecrets(stored.secrets),
    ...scanned.secrets,
    ...writtenGuidelines.flatMap(({ text, path }) => secretsIn(text, path)),
    ...secretsIn(settings.instructions),
  ];
  const mask = maskForModels(secrets);
  const guidelines = writtenGuidelines.map((one) => ({ ...one, text: mask.hideKnown(one.text, one.path) }));

  const { slices, diff, renamedHashes } = sliceFiles(files.selected, guidelines, stored.salt, mask);
  const lastCoverage = stored.isMigrated
    ? withKeysMigrated(withHashesRenamed(stored.coverage, renamedHashes), [...chosen.byName.values()])
    : stored.coverage;
  const departed = departedFiles(stored, files.changed);
  const coverage = narrowedTo(lastCoverage, unaffectedBy(departed, slices));
  const code = await currentCode(stored, change.head, files, diff, mask);
  const ledger = advance({ ...stored, coverage }, [
    // A command was written about the findings as they were, so it is followed before the new code can reopen one.
    { kind: "commands", commands: request.commands },
    { kind: "code", ...code },
    { kind: "moved", ids: movedToOtherWaivers(stored, code, rules) },
    { kind: "fail-on", ...gate },
    { kind: "checks", claims: [...scanned.claims, ...pushedSecrets, ...configClaims] },
    { kind: "commands", commands: request.commands },
  ]);

  const panel = mergedIfQuick(chosen);
  const needsRouting = panel.routing !== undefined && !panel.routing.isRepeat;
  const owed = slices.filter((slice) => !isComplete(coverage, panel.reviewers, [slice]));
  const blocks = blockTest(ledger.findings, gate);
  const isAnyOwed = owed.some((slice) => behindOn(coverage, panel.reviewers, slice).length > 0);
  const isTeamOwed =
    settings.depth === "team" && slices.length > 0 && !(ledger.team?.diff === diff && ledger.team.isDone);
  const isAnythingMissing =
    needsRouting || isTeamOwed || isAnyOwed || ledger.findings.some((one) => needsRuling(one, diff, blocks));
  const startsOver = request.askedAgain && !isAnythingMissing;

  const haveAllReviewed = panel.reviewers.every(({ coverageKey }) => stored.upToDate?.includes(coverageKey));
  const leftOut = [...files.skipped, ...files.unreadable].map(({ path }) => path);
  const { guidelinesSize, partSize } = sizesFor([
    ...panel.reviewers,
    ...panel.candidates,
    { model: panel.orchestrator.model },
  ]);
  const background: Background = {
    description: change.text,
    instructions: settings.instructions,
    guidelines,
    guidelinesSize,
    fileRows: fileList(files.selected, leftOut),
    logNames: [...evidence.logs.keys()],
    known: knownToReviewers(ledger.findings, gate),
    departed,
    // To a reviewer that has not read all of the last commit, more is new than this push.
    sinceLastReview: await changedByPush(sources, files.selected, haveAllReviewed ? owed : []),
  };
  const contents = { slices, background, secrets, partSize, partBudgetUsd: budgetUsd };
  // Starting over keeps the ledger's coverage, so that the earlier review stands if this one fails.
  const parts = owedParts(contents, panel.reviewers, startsOver ? {} : coverage);
  return {
    ...contents,
    request,
    settings,
    rules,
    files,
    panel: needsRouting || startsOver ? panel : { ...panel, routing: undefined },
    parts,
    isTeamOwed,
    evidence,
    ledger,
    lastRun: { coverage: lastCoverage, diff: stored.diff },
    notes: setupNotes(config, { choice, paths, parts, guidelines, warnings: evidence.warnings }),
  };
}

/** What any step that asks models about a change works with. */
export type Reviewing = { plan: Plan; change: Change; executor: Executor };
