// The report: what people and scripts are told about a review. docs/formats.md describes it.
import type { Usage } from "../model/usage.js";
import type { Place, Severity, Status, Wording } from "./finding.js";
import type { Ledger } from "./ledger.js";

export type Verdict = "pass" | "fail" | "incomplete";

/** The reason of a file that is skipped for its content, and not for its name. */
export const NOT_TEXT = "mostly not text";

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

export type FileNote = { path: string; reason: string };

/** A finding as people see it. The quote is left out, since it may hold a credential. */
export type Shown = Pick<Place, "path" | "oldPath" | "inPatch" | "isUnplaced" | "side" | "line" | "endLine"> &
  Pick<Wording, "severity" | "title" | "detail" | "fix" | "suggestion"> & {
    id: string;
    agents: string[];
    state: Status["is"];
    /** Why it was closed, and for a dismissal by whom. */
    reason?: string;
    by?: string;
    since?: string;
    blocks: boolean;
    verified: boolean;
    isNew: boolean;
  };

export type Report = {
  version: 1;
  verdict: Verdict;
  /** Whether the review lets the change through: a pass, or an incomplete one under `on-incomplete: pass`. */
  passes: boolean;
  failOn: Severity | "none";
  head: string;
  base: string;
  /** Whether an earlier commit of this pull request was reviewed. */
  isReReview: boolean;
  override?: { by: string; reason: string };
  findings: Shown[];
  fixed: Shown[];
  dismissed: Shown[];
  refuted: Shown[];
  dropped: { agent: string; title: string; reason: string }[];
  /** What is missing from the review, each as a sentence. Any gap keeps it from passing. */
  gaps: string[];
  /** Whether asking again can close a gap. */
  canContinue: boolean;
  agents: AgentRecord[];
  /** The router, the orchestrator and the debate. */
  support: AgentRecord[];
  notRun: { name: string; reason: string }[];
  files: { reviewed: string[]; outlined: FileNote[]; skipped: FileNote[]; unreviewed: string[] };
  notices: string[];
  coverage?: { covered: number; total: number };
  handoffs: Ledger["handoffs"];
  patch: string;
  usage: Usage;
  totalCostUsd: number;
  seconds: number;
};
