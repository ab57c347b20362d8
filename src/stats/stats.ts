// Counts what became of a panel's findings on merged pull requests. The result is a public format (docs/formats.md).

import { sum, unique } from "../collections.js";
import { SEVERITIES, type Severity } from "../config/severity.js";
import type { MergedPull, Period } from "../github/merged.js";
import type { IndexedFinding } from "../github/state-index.js";

export const OUTCOMES = ["fixed", "dismissed", "mergedOpen"] as const;
export type Tally = Record<(typeof OUTCOMES)[number], number>;

export type Stats = Period & {
  version: 1;
  repository: string;
  panel: string;
  pullRequests: {
    merged: number;
    reviewed: number;
    /** The panel's comment is there, but could not be read. They are not among the `reviewed`. */
    unreadable: number;
    /** Of the `reviewed`, those whose last commit the panel did not see. A finding that it fixed counts as merged open. */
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

export const findingsIn = (tally: Tally): number => sum([...OUTCOMES], (outcome) => tally[outcome]);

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
  const reviewed = pulls.filter((pull) => pull.kind === "reviewed");
  const findings = reviewed.flatMap(({ index }) => index.findings);
  const byAgent = unique(findings.flatMap(({ agents }) => agents))
    .map((agent) => ({ agent, ...talliesOf(findings.filter(({ agents }) => agents.includes(agent))) }))
    .filter(({ total }) => findingsIn(total) > 0)
    .sort((a, b) => findingsIn(b.total) - findingsIn(a.total) || a.agent.localeCompare(b.agent));
  return {
    version: 1,
    ...about,
    pullRequests: {
      merged: pulls.length,
      reviewed: reviewed.length,
      unreadable: pulls.filter(({ kind }) => kind === "unreadable").length,
      changedAfterReview: reviewed.filter(({ head, index }) => index.head !== head).length,
    },
    ...talliesOf(findings),
    byAgent,
    overrides: reviewed.flatMap(({ number, index }) => (index.override ? [{ pull: number, ...index.override }] : [])),
    costUsd: Number(sum(reviewed, ({ index, repliesUsd }) => index.costUsd + repliesUsd).toFixed(4)),
    otherPanels: unique(pulls.flatMap(({ otherPanels }) => otherPanels)).sort(),
  };
}
