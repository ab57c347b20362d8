// What one run set out to do, and what happened. With the ledger, this is all that the report is made from.

import type { Files } from "../change/files.js";
import type { Slice } from "../change/slices.js";
import type { Agent } from "../config/agent.js";
import { totalUsage } from "../model/usage.js";
import type { KnownSecret } from "../secrets/learn.js";
import type { Gate } from "./gate.js";
import type { AgentRecord, Report } from "./report.js";

export type DroppedClaim = { agent: string; title: string; reason: string };

/** Nothing in it is masked yet. */
export type Facts = Pick<Report, "head" | "base" | "depth" | "usage" | "seconds"> &
  Gate & {
    onIncomplete: "pass" | "fail";
    override?: { by: string; reason: string };
    reviewers: (AgentRecord<string> & Pick<Agent, "coverageKey" | "files" | "failOn">)[];
    support: AgentRecord<string>[];
    notRun: { name: string; reason: string }[];
    slices: Pick<Slice, "hash" | "path">[];
    files: Pick<Files, "outlined" | "skipped" | "unreadable">;
    testCoverage?: Report["coverage"];
    dropped: DroppedClaim[];
    notices: string[];
    secrets: KnownSecret[];
    /** What answering questions on this pull request has cost. The ledger counts only reviews. */
    repliesUsd?: number;
    /** The part of that which was spent in threads. */
    threadRepliesUsd?: number;
    /** Why the router could not choose among the repository's agents. */
    routingFailure?: string;
    /** Under `depth: team`: what the team has yet to do on this diff, as sentences. */
    teamGaps?: string[];
    /** Why the review could not start or cannot be trusted. `on-incomplete: pass` never lets this through. */
    stoppedBy?: string;
  };

/** The facts of a run that could not start reviewing. */
export const stoppedFacts = (known: Pick<Facts, "head" | "base" | "secrets" | "stoppedBy"> & Gate): Facts => ({
  ...known,
  depth: "standard",
  onIncomplete: "fail",
  reviewers: [],
  support: [],
  notRun: [],
  slices: [],
  files: { outlined: [], skipped: [], unreadable: [] },
  dropped: [],
  notices: [],
  usage: totalUsage([]),
  seconds: 0,
});
