// The report: all that people and scripts are told about a review. Its fields are a public format (docs/formats.md), so
// they are written out here, and a new field of a finding does not become public by accident.

import type { Settings } from "../config/settings.js";
import type { Usage } from "../model/usage.js";
import type { ForPeople } from "../secrets/mask.js";
import type { FailOn, Severity } from "../severity.js";

export type Verdict = "pass" | "fail" | "incomplete";

export type AgentRecord<Text = ForPeople> = {
  name: string;
  outcome: string;
  /** Why it ran. */
  reason: Text;
  /** Why it did not submit. */
  why?: Text;
  model: Text;
  seconds: number;
  usage: Usage;
};

export type ReportedFile = { path: ForPeople; reason: ForPeople };

export type ReportedPlace = { path: ForPeople; oldPath?: ForPeople; side: "head" | "base"; line: number };

/** It has no quote, because the quoted code may hold a credential. */
export type ReportedFinding = ReportedPlace & {
  id: string;
  severity: Severity;
  priority: number;
  inPatch?: boolean;
  isUnplaced?: boolean;
  endLine: number;
  title: ForPeople;
  detail: ForPeople;
  fix: ForPeople;
  suggestion?: ForPeople;
  evidence: ReportedPlace[];
  agents: string[];
  state: "open" | "fixed" | "refuted" | "duplicate" | "dismissed";
  /** Why it was closed, and who dismissed it. */
  reason?: ForPeople;
  by?: string;
  /** The dismissal on an earlier pull request for which it was refuted or graded lower. */
  precedent?: { pull: number; url: string; by: string; reason: ForPeople };
  /** Under `--run`: a test that fails because of it, or why the test runner has none. */
  reproducedBy?: Record<"path" | "command" | "patch" | "output", ForPeople>;
  notReproduced?: ForPeople;
  since?: string;
  /** The commit on which it was fixed or refuted. */
  closedOn?: string;
  blocks: boolean;
  /** It is severe enough to block, but its agent is advisory or reported it outside its scope. */
  isAdvisory?: boolean;
  verified: boolean;
  isNew: boolean;
};

export type Report = {
  version: 1;
  verdict: Verdict;
  /** Whether the review lets the change through: a pass, or an incomplete review under `on-incomplete: pass`. */
  passes: boolean;
  failOn: FailOn;
  depth: Settings["depth"];
  head: string;
  base: string;
  /** Whether an earlier commit of this pull request was reviewed. */
  isReReview: boolean;
  /** The last such commit. */
  earlierHead?: string;
  override?: { by: string; reason: ForPeople };
  findings: ReportedFinding[];
  fixed: ReportedFinding[];
  dismissed: ReportedFinding[];
  refuted: ReportedFinding[];
  dropped: { agent: string; title: ForPeople; reason: ForPeople }[];
  /** The work that is missing, each as a sentence. */
  gaps: ForPeople[];
  /** Whether running again can close a gap. */
  canContinue: boolean;
  agents: AgentRecord[];
  /** The work that is not reviewing, such as the router's and the orchestrator's. */
  support: AgentRecord[];
  notRun: { name: string; reason: ForPeople }[];
  files: { reviewed: ForPeople[]; outlined: ReportedFile[]; skipped: ReportedFile[]; unreviewed: ForPeople[] };
  notices: ForPeople[];
  /** How many of the changed lines the project's tests ran. */
  coverage?: { covered: number; total: number };
  handoffs: { agent: string; text: ForPeople }[];
  patch: ForPeople;
  usage: Usage;
  totalCostUsd: number;
  seconds: number;
};

/** Sort by importance first: this keeps the order of those that it does not tell apart. */
export const blockingFirst = (a: ReportedFinding, b: ReportedFinding): number => Number(b.blocks) - Number(a.blocks);

/** Whether the orchestrator should have ruled on it, and has not. A minor finding may be left unjudged on purpose. */
export const lacksRuling = ({ verified, severity, blocks }: ReportedFinding): boolean =>
  !verified && (severity !== "info" || blocks);
