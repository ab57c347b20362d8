// Counts what became of a panel's findings on merged pull requests. The result is a public format (docs/formats.md).

import { sum, unique } from "../collections.js";
import type { MergedPull, Period } from "../github/merged.js";
import type { IndexedFinding } from "../github/state-index.js";
import { SEVERITIES, type Severity } from "../severity.js";

export const TALLIED = ["fixed", "dismissed", "mergedOpen"] as const;
export type Tally = Record<(typeof TALLIED)[number], number>;

export type Stats = Period & {
  version: 1;
  repository: string;
  panel: string;
  pullRequests: {
    merged: number;
    reviewed: number;
    /** The last review left work undone. They are not among the `reviewed`, but their findings and cost count. */
    incomplete: number;
    /** The panel's comment is there, but could not be read. */
    unreadable: number;
    /** Of the `reviewed` and `incomplete`, those whose last commit the panel did not see. */
    changedAfterReview: number;
  };
  total: Tally;
  bySeverity: Record<Severity, Tally>;
  /** A finding that several agents reported counts for each. */
  byAgent: { agent: string; total: Tally; bySeverity: Record<Severity, Tally> }[];
  overrides: { pull: number; by: string; reason: string }[];
  costUsd: number;
  otherPanels: string[];
};

export const findingCount = (tally: Tally): number => sum([...TALLIED], (key) => tally[key]);

function tallyOf(findings: IndexedFinding[]): Tally {
  const those = (wanted: IndexedFinding["state"]): number => findings.filter(({ state }) => state === wanted).length;
  return { fixed: those("fixed"), dismissed: those("dismissed"), mergedOpen: those("open") };
}

function talliesOf(findings: IndexedFinding[]): Pick<Stats, "total" | "bySeverity"> {
  const bySeverity = SEVERITIES.map((severity) => [
    severity,
    tallyOf(findings.filter((one) => one.severity === severity)),
  ]);
  return { total: tallyOf(findings), bySeverity: Object.fromEntries(bySeverity) };
}

export function statsOf(pulls: MergedPull[], about: Pick<Stats, "repository" | "panel" | "since" | "until">): Stats {
  const read = pulls.filter((pull) => pull.kind === "read");
  const incomplete = read.filter(({ index }) => index.hasGaps || index.verdict === "incomplete").length;
  const findings = read.flatMap(({ index }) => index.findings);
  const byAgent = unique(findings.flatMap(({ agents }) => agents))
    .map((agent) => ({ agent, ...talliesOf(findings.filter(({ agents }) => agents.includes(agent))) }))
    .filter(({ total }) => findingCount(total) > 0)
    .sort((a, b) => findingCount(b.total) - findingCount(a.total) || a.agent.localeCompare(b.agent));
  return {
    version: 1,
    ...about,
    pullRequests: {
      merged: pulls.length,
      reviewed: read.length - incomplete,
      incomplete,
      unreadable: pulls.filter(({ kind }) => kind === "unreadable").length,
      changedAfterReview: read.filter(({ head, index }) => index.head !== head).length,
    },
    ...talliesOf(findings),
    byAgent,
    overrides: read.flatMap(({ number, index }) => (index.override ? [{ pull: number, ...index.override }] : [])),
    costUsd: Number(sum(read, ({ index, repliesUsd }) => index.costUsd + repliesUsd).toFixed(4)),
    otherPanels: unique(pulls.flatMap(({ otherPanels }) => otherPanels)).sort(),
  };
}
