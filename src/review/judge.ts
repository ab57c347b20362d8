import { type Case, judgeTask } from "../briefs/tasks.js";
import { hasLine } from "../change/patch-text.js";
import { groupBy, pack } from "../collections.js";
import type { Tree } from "../git/tree.js";
import { byPlace, bySeverity, type Finding, isSameReport, isStanding, overlaps } from "../ledger/finding.js";
import type { Ruling } from "../ledger/rulings.js";
import type { Transcript } from "../loop/assignment.js";
import type { Crew } from "./crew.js";
import { verdictsFinish } from "./finishes.js";
import { type Part, partOf } from "./parts.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";
import { split } from "./units.js";

/** `findings` are all in the ledger, and `pending` those to judge. `arguments` are the debate's, by id. */
export type Docket = {
  findings: Finding[];
  pending: Finding[];
  steps: Step[];
  edited: Tree;
  arguments: Map<string, string[]>;
};

/** Small batches finish sooner, but each pays for the orchestrator's prompt and a read of the dossier. */
const BATCH = { least: 3, most: 12, aimFor: 8 };
const MOST_OTHERS = 20;
/** In lines. The dossier lists the known findings, but one this near is a likely duplicate, and is named again. */
const NEARBY = 5;

/** The dossier on which each finding is judged: one that is in the cache, wherever that shows enough. */
function venues(plan: Plan, { pending, steps }: Docket): Map<Finding, Part> {
  const cached = steps.filter(({ kind }) => kind === "submitted").map(({ part }) => part);
  const holding = (parts: Part[], { path, side, line }: Finding): Part | undefined =>
    parts.find(({ units }) => units.some((unit) => unit.path === path && hasLine(unit, side, line))) ??
    parts.find(({ units }) => units.some((unit) => unit.path === path));
  const source = (finding: Finding): Part | undefined =>
    steps.find((step) => step.claims.some((claim) => isSameReport(claim, finding)))?.part;
  // A finding that has been confirmed can only have been fixed by what has changed since.
  const ready = (finding: Finding): Part | undefined =>
    holding(cached, finding) ?? source(finding) ?? (finding.confirmed ? cached[0] : undefined);

  const paths = new Set(pending.filter((finding) => !ready(finding)).map(({ path }) => path));
  const fresh = split(plan.material.units.filter(({ path }) => paths.has(path))).map((units) =>
    partOf(plan.material, units),
  );
  const otherwise = fresh[0] ?? cached[0] ?? partOf(plan.material, split(plan.material.units)[0] ?? []);
  return new Map(pending.map((finding) => [finding, ready(finding) ?? holding(fresh, finding) ?? otherwise]));
}

/** Findings on the same lines stay together, so that duplicates meet. */
function clusters(findings: Finding[]): Finding[][] {
  const all: Finding[][] = [];
  for (const finding of findings.toSorted(byPlace)) {
    const cluster = all.findLast((one) => one.some((other) => overlaps(finding, other)));
    if (cluster) cluster.push(finding);
    else all.push([finding]);
  }
  return all;
}

const filesRead = ({ messages }: Transcript): string[] =>
  messages
    .flatMap(({ content }) => (typeof content === "string" ? [] : content))
    .flatMap((block) =>
      block.type === "tool_use" ? ((block.input as { file_path?: string } | null)?.file_path ?? []) : [],
    )
    .map(String);

function caseOf(plan: Plan, docket: Docket, finding: Finding): Case {
  const { earlierRuling, downgrade, heldOn, since } = finding;
  // Duplicates in other places are judged by themselves if this one closes.
  const merged = docket.findings.filter(
    (one) => one.status.is === "duplicate" && one.status.into === finding.id && !one.isGone && overlaps(one, finding),
  );
  const refutedHere = docket.findings.flatMap(({ status, ...other }) =>
    status.is === "refuted" && overlaps(other, finding)
      ? [
          `"${other.title}" was refuted here before: ${status.reason} Refute this too, if it is the same problem and that still holds.`,
        ]
      : [],
  );
  const notes = [
    finding.caveat,
    ...refutedHere.slice(0, 3),
    ...merged
      .slice(0, 3)
      .map(({ title, detail }) => `Also reported as "${title}": ${detail} Confirm it if either account holds.`),
    downgrade &&
      `It was reported as ${downgrade.from}, and graded lower: ${downgrade.reason} If that no longer holds, grade it again.`,
    earlierRuling &&
      `This was ${earlierRuling.is} here before: ${earlierRuling.reason} Check whether that holds for the code as it is now.`,
    heldOn === plan.ledger.diff
      ? since && "The change is as it was when this was reported, so it cannot have been fixed."
      : since && "Reported on an earlier commit of this pull request. Check whether it still holds.",
    finding.isRecovered && "Its line may have moved since.",
    finding.inPatch && "The quoted code is in the panel's suggested patch, which your tools show.",
    finding.isGone &&
      !finding.inPatch &&
      "The quoted code is no longer there; it may have been fixed, or only rewritten.",
    ...(docket.arguments.get(finding.id) ?? []),
  ];
  return { finding, notes: notes.filter((note): note is string => Boolean(note)) };
}

/** A ruling, with the files that the orchestrator read for its batch. */
export type InformedRuling = Ruling & { read: string[] };

export async function judge(plan: Plan, crew: Crew, docket: Docket): Promise<InformedRuling[]> {
  const { pending } = docket;
  if (pending.length === 0) return [];
  const venue = venues(plan, docket);
  const size = Math.min(BATCH.most, Math.max(BATCH.least, Math.ceil(pending.length / BATCH.aimFor)));
  const gravest = (findings: Finding[]): Finding => findings.toSorted(bySeverity)[0] as Finding;
  const batches = [...groupBy(clusters(pending), (cluster) => venue.get(gravest(cluster)) as Part)]
    .flatMap(([part, own]) =>
      pack(own, ({ length }) => length, size).map((batch) => ({ part, findings: batch.flat() })),
    )
    .sort((a, b) => bySeverity(gravest(a.findings), gravest(b.findings)));

  const isListed = (finding: Finding): boolean => plan.material.known.some(({ id }) => id === finding.id);
  const outcomes = batches.map(({ part, findings }, i) => {
    const distance = (other: Finding): number =>
      Math.min(...findings.map(({ path, line }) => (path === other.path ? Math.abs(line - other.line) : 1e9)));
    const others = docket.findings
      .filter((one) => isStanding(one) && !one.isUnproven)
      .filter((one) => !findings.includes(one) && (!isListed(one) || distance(one) < NEARBY))
      .sort((a, b) => distance(a) - distance(b));
    return crew.work({
      member: plan.orchestrator,
      part,
      role: "orchestrator",
      tree: findings.some(({ inPatch }) => inPatch) ? docket.edited : undefined,
      suffix: batches.length > 1 ? ` (batch ${i + 1})` : "",
      task: judgeTask(
        plan.orchestrator,
        findings.map((finding) => caseOf(plan, docket, finding)),
        others.slice(0, MOST_OTHERS),
      ),
      finish: () =>
        verdictsFinish(
          findings.map(({ id }) => id),
          plan.masker,
          true,
        ),
    });
  });
  return (await Promise.all(outcomes)).flatMap(({ value, transcript }) =>
    value.map((ruling) => ({ ...ruling, read: filesRead(transcript) })),
  );
}
