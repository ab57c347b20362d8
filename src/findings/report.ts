import { totalUsage, type Usage } from "../model/usage.js";
import { atLeast, bySeverity, type Finding, isOpen, type Severity } from "./finding.js";
import type { Ledger } from "./ledger.js";

export type Verdict = "pass" | "fail" | "incomplete";

export type AgentRecord = {
  name: string;
  outcome: string;
  /** Why it ran. */
  reason: string;
  /** Why it did not submit. */
  why?: string;
  model: string;
  seconds: number;
  usage: Usage;
};

/** What happened in one run. */
export type Facts = {
  head: string;
  base: string;
  failOn: Severity | "none";
  /** What is missing from the review, each as a sentence. Any gap keeps it from passing. */
  gaps: string[];
  /** Whether asking again can close a gap. */
  canContinue: boolean;
  override?: { by: string; reason: string };
  agents: AgentRecord[];
  /** The router, the orchestrator and the debate. */
  support: AgentRecord[];
  notRun: { name: string; reason: string }[];
  files: { reviewed: string[]; skipped: { path: string; reason: string }[]; unreviewed: string[] };
  dropped: { agent: string; title: string; reason: string }[];
  notices: string[];
  coverage?: { covered: number; total: number };
  usage: Usage;
  seconds: number;
};

/** A finding as people see it. The quote is left out, since it may hold a credential. */
export type Shown = Omit<
  Finding,
  "quote" | "occurrence" | "after" | "restsOn" | "judgedOn" | "raisedAfter" | "byCode"
> & {
  verified: boolean;
  isNew: boolean;
};

export type Report = Facts & {
  version: 1;
  verdict: Verdict;
  /** Whether an earlier commit of this pull request was reviewed. */
  isReReview: boolean;
  findings: Shown[];
  fixed: Shown[];
  dismissed: Shown[];
  refuted: Shown[];
  handoffs: Ledger["handoffs"];
  patch: string;
  totalCostUsd: number;
};

export function verdictOf(findings: Finding[], { failOn, gaps, override }: Facts): Verdict {
  if (override) return "pass";
  if (failOn !== "none" && findings.some((one) => isOpen(one) && atLeast(one.severity, failOn))) return "fail";
  return gaps.length > 0 ? "incomplete" : "pass";
}

export function conclude(ledger: Ledger, facts: Facts): Report {
  const shown = (state: Finding["state"]): Shown[] =>
    ledger.findings
      .filter((finding) => finding.state === state)
      .sort(bySeverity)
      .map(({ quote, occurrence, after, restsOn, judgedOn, raisedAfter, byCode, ...finding }) => ({
        ...finding,
        verified: byCode === true || judgedOn === ledger.diff,
        isNew: (finding.since ?? facts.head) === facts.head,
      }));
  return {
    ...facts,
    version: 1,
    verdict: verdictOf(ledger.findings, facts),
    isReReview: ledger.heads.some((head) => head !== facts.head),
    findings: shown("open"),
    fixed: shown("fixed"),
    dismissed: shown("dismissed"),
    refuted: shown("refuted"),
    handoffs: ledger.handoffs,
    patch: ledger.patch,
    totalCostUsd: ledger.costUsd,
  };
}

/** The facts of a run that could not start reviewing. */
export const stoppedFacts = (head: string, base: string, failOn: Facts["failOn"], why: string): Facts => ({
  head,
  base,
  failOn,
  gaps: [why],
  canContinue: false,
  agents: [],
  support: [],
  notRun: [],
  files: { reviewed: [], skipped: [], unreviewed: [] },
  dropped: [],
  notices: [],
  usage: totalUsage([]),
  seconds: 0,
});
