import type { Coverage } from "./coverage.js";
import type { Finding } from "./finding.js";

export const TEAM_LEAD = "team-lead";

/** What a reviewer or a finished task tells a team's lead. */
export type TeamNote = { from: string; text: string };

/** How far the team of `depth: team` has got on a diff. Until it is done, `notes` let the next run's lead go on. */
export type TeamProgress = { diff: string; isDone: boolean; notes: TeamNote[]; summary: string };

/** All that is remembered about one pull request. */
export type Ledger = {
  /** Salts the slice hashes, which are so short that an author who could compute them could forge a collision. */
  salt: string;
  /** The last few commits that were reviewed, the newest last. */
  heads: string[];
  /** A hash of all the patches under review. */
  diff: string;
  /** The ledger was read from format 1, and its hashes have not been updated yet. */
  isMigrated?: boolean;
  costUsd: number;
  /** The id of the newest comment outside threads whose commands have been acted on. */
  seen: number;
  /** The ids of the comments in threads whose commands have been acted on. */
  seenInThreads?: number[];
  /** The questions that had no reply yet when this was stored. If one still has none, the next run answers it. */
  unanswered?: string[];
  /** The id of the newest comment that was written under format 1. */
  oldCommentsUpTo?: number;
  coverage: Coverage;
  /** The coverage keys of the reviewers that have read all of the last commit. */
  upToDate?: string[];
  /** Files that were reviewed once but are not covered now. Reviewers must still be told if one leaves the diff. */
  watched: string[];
  /** Agents added by the router. `routedOn` is a hash of what the router last chose from. */
  joined: string[];
  routedOn: string;
  findings: Finding[];
  handoffs: { agent: string; text: string }[];
  team?: TeamProgress;
  /** The agents' edits. */
  patch: string;
  /** Secrets that reviewers named, or that the ledger's text holds. Later runs hide them from people too. */
  secrets: string[];
};

export const emptyLedger = (salt = ""): Ledger => ({
  salt,
  heads: [],
  diff: "",
  costUsd: 0,
  seen: 0,
  coverage: {},
  watched: [],
  joined: [],
  routedOn: "",
  findings: [],
  handoffs: [],
  patch: "",
  secrets: [],
});
