// Splits the findings to judge into batches, and has the orchestrator rule on all batches at once.

import type { Files } from "../../change/files.js";
import { hasLine } from "../../change/patch-text.js";
import { byPlace, overlaps } from "../../change/place.js";
import { splitIntoParts } from "../../change/split.js";
import { pack, present, sum } from "../../collections.js";
import type { Settings } from "../../config/settings.js";
import type { Executor, Part } from "../../executor/executor.js";
import type { Tree } from "../../git/tree.js";
import { byImportance, type Finding, isOpenOrDismissed, isSameClaim } from "../../ledger/finding.js";
import type { Precedent } from "../../ledger/precedent.js";
import type { Ruling } from "../../ledger/rulings.js";
import type { Transcript } from "../../loop/assignment.js";
import { judgeTask } from "../../prompts/tasks.js";
import { maskForModels } from "../../secrets/mask.js";
import { blocksIn } from "../plan/change-rules.js";
import type { Panel } from "../plan/panel.js";
import { type Contents, partMaker } from "../plan/parts.js";
import type { Plan, ReviewRequest } from "../plan/plan.js";
import { isFinished, type Submission } from "../reviewers/submission.js";
import { excerptsFor } from "./excerpts.js";
import { historyNotes } from "./history.js";
import { type Opinions, remarksOn } from "./opinions.js";
import { allowedFor, precedentsToShow } from "./precedents.js";
import { rulingCollector } from "./rulings.js";

/** What judging needs of the plan. */
export type JudgePlan = Contents &
  Pick<Plan, "ledger" | "lastRun" | "rules"> & {
    request: Pick<ReviewRequest, "isAppeal">;
    settings: Pick<Settings, "depth">;
    files: Pick<Files, "changed" | "inHead">;
    panel: Pick<Panel, "orchestrator">;
  };

/** `edited` is the head with the agents' edits. */
export type Trees = { head: Tree; edited: Tree };

type Round = Trees & {
  findings: Finding[];
  submissions: Submission[];
  /** The reviewers' arguments about each finding, by its id. */
  debated: Map<string, string[]>;
  opinions: Opinions;
};

/** A ruling, with the files that the orchestrator read for its batch, and the opinions that it was shown. */
export type InformedRuling = Ruling & { read: string[]; precedents: Precedent[]; hadRemarks: boolean };

/** Small batches finish sooner, but each pays for the orchestrator's prompt and for reading the dossier. */
const BATCH_SIZE = { least: 3, most: 12 };
/** Up to this many findings are judged together, which ranks and groups them best. */
const ONE_BATCH = 5;
const BATCHES_WANTED = 8;
const MOST_OTHERS = 20;
/** The dossier lists the known findings. One within this many lines is a likely duplicate, so it is named again. */
const NEARBY_LINES = 5;

/** The part on whose dossier each finding is judged. A dossier that is already cached is preferred, because it is cheaper. */
function partsToJudgeOn(plan: JudgePlan, { findings, submissions }: Round): Map<Finding, Part> {
  const partOf = partMaker(plan);
  const cached = submissions.filter(isFinished).map(({ part }) => part);
  const showing = (parts: Part[], { path, side, line }: Finding): Part | undefined =>
    parts.find(({ slices }) => slices.some((slice) => slice.path === path && hasLine(slice, side, line))) ??
    parts.find(({ slices }) => slices.some((slice) => slice.path === path));
  const claimedOn = (finding: Finding): Part | undefined =>
    submissions.find(({ claims }) => claims.some((claim) => isSameClaim(claim, finding)))?.part;
  // A confirmed finding can only have been fixed by what has changed since, and that is what this run's parts show.
  const cachedFor = (finding: Finding): Part | undefined =>
    showing(cached, finding) ?? claimedOn(finding) ?? (finding.confirmed ? cached[0] : undefined);

  const paths = new Set(findings.filter((finding) => !cachedFor(finding)).map(({ path }) => path));
  const uncached = splitIntoParts(
    plan.slices.filter(({ path }) => paths.has(path)),
    plan.partSize,
  ).map(partOf);
  const anyPart = uncached[0] ?? cached[0] ?? partOf(splitIntoParts(plan.slices, plan.partSize)[0] ?? []);
  return new Map(findings.map((finding) => [finding, cachedFor(finding) ?? showing(uncached, finding) ?? anyPart]));
}

/** Whether two findings are on the same lines, or one cites the other's. */
const mayShareCause = (a: Finding, b: Finding): boolean =>
  [a, ...(a.citations ?? [])].some((place) => overlaps(place, b)) ||
  (b.citations ?? []).some((place) => overlaps(place, a));

/** Findings that may have one cause go into one batch, so that the orchestrator can see whether they are duplicates. */
function clusters(findings: Finding[]): Finding[][] {
  const all: Finding[][] = [];
  for (const finding of findings.toSorted(byPlace)) {
    const cluster = all.findLast((one) => one.some((other) => mayShareCause(finding, other)));
    if (cluster) cluster.push(finding);
    else all.push([finding]);
  }
  return all;
}

/** A minor finding is quick to judge, so it counts as half of one. */
const workOn = (findings: Finding[]): number => sum(findings, ({ severity }) => (severity === "info" ? 0.5 : 1));

function batchSize(work: number): number {
  if (work <= ONE_BATCH) return ONE_BATCH;
  return Math.min(BATCH_SIZE.most, Math.max(BATCH_SIZE.least, Math.ceil(work / BATCHES_WANTED)));
}

/** The batches with findings that block, and then with the most important, come first, in case the money runs out. */
function batchesOf(plan: JudgePlan, round: Round): { part: Part; findings: Finding[] }[] {
  const parts = partsToJudgeOn(plan, round);
  const size = batchSize(workOn(round.findings));
  const mostImportant = (findings: Finding[]): Finding => findings.toSorted(byImportance)[0] as Finding;
  const blocks = blocksIn(plan.ledger, plan.rules);
  const canBlock = (findings: Finding[]): number => Number(findings.some(blocks));
  // A batch shares its precedents, so only findings that are allowed the same ones go together.
  const { precedents } = round.opinions;
  const allowedKey = (cluster: Finding[]): string =>
    allowedFor(plan, cluster, precedents)
      .map((one) => precedents.indexOf(one))
      .join();
  return [...Map.groupBy(clusters(round.findings), (cluster) => parts.get(mostImportant(cluster)) as Part)]
    .flatMap(([part, own]) =>
      [...Map.groupBy(own, allowedKey).values()]
        .flatMap((alike) => pack(alike, workOn, size))
        .map((batch) => ({ part, findings: batch.flat() })),
    )
    .sort(
      (a, b) =>
        canBlock(b.findings) - canBlock(a.findings) ||
        byImportance(mostImportant(a.findings), mostImportant(b.findings)),
    );
}

/** The findings outside a batch that its own findings may repeat, the nearest first. */
function possibleOriginals({ ledger, background }: JudgePlan, batch: Finding[]): Finding[] {
  const isInDossier = (finding: Finding): boolean => background.known.some(({ id }) => id === finding.id);
  const distance = (other: Finding): number =>
    Math.min(...batch.map(({ path, line }) => (path === other.path ? Math.abs(line - other.line) : 1e9)));
  return ledger.findings
    .filter((one) => isOpenOrDismissed(one) && !one.isUnproven && !batch.includes(one))
    .filter((one) => !isInDossier(one) || distance(one) < NEARBY_LINES)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_OTHERS);
}

const filesRead = ({ messages }: Transcript): string[] =>
  messages
    .flatMap(({ content }) => (typeof content === "string" ? [] : content))
    .flatMap((block) =>
      block.type === "tool_use" ? ((block.input as { file_path?: string } | null)?.file_path ?? []) : [],
    )
    .map(String);

export async function judgeInBatches(plan: JudgePlan, round: Round, executor: Executor): Promise<InformedRuling[]> {
  if (round.findings.length === 0) return [];
  const { orchestrator } = plan.panel;
  const mask = maskForModels(executor.secrets());
  const blocks = blocksIn(plan.ledger, plan.rules);
  const outcomes = batchesOf(plan, round).map(async ({ part, findings }, i, all) => {
    const excerpts = await excerptsFor(findings, part.slices, round.head, mask);
    const toJudge = findings.map((finding) => ({
      finding,
      notes: present([
        blocks(finding) && "At this severity it would block merging.",
        ...historyNotes(finding, plan.ledger, blocks),
        ...(round.debated.get(finding.id) ?? []),
        ...(excerpts.get(finding) ?? []),
      ]),
      remarks: remarksOn(finding, plan.ledger, round.opinions, mask),
    }));
    const precedents = precedentsToShow(plan, findings, round.opinions.precedents);
    const { value, transcript } = await executor.assign(orchestrator, part, {
      role: "orchestrator",
      tree: findings.some(({ inPatch }) => inPatch) ? round.edited : undefined,
      suffix: all.length > 1 ? ` (batch ${i + 1})` : "",
      text: judgeTask(orchestrator, toJudge, possibleOriginals(plan, findings), precedents),
      collector: (workspace) => rulingCollector(findings, workspace),
    });
    const hadRemarks = toJudge.some(({ remarks }) => remarks.length > 0);
    return value.map((ruling) => ({ ...ruling, read: filesRead(transcript), precedents, hadRemarks }));
  });
  return (await Promise.all(outcomes)).flat();
}
