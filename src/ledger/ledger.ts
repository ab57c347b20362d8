import type { Finding } from "./finding.js";

/** The patches that an agent has submitted on: the hash of each, and its file. */
export type Covered = Record<string, string>;

/** What the panel knows about one pull request. */
export type Ledger = {
  /** Keys the hashes of patches, which are short enough for an author to collide if they could compute them. */
  salt: string;
  /** The last few commits that were reviewed, the newest last. */
  heads: string[];
  /** A hash of all the patches under review. */
  diff: string;
  /** It was read from format 1, and its hashes have not been brought up to date yet. */
  isMigrated?: boolean;
  costUsd: number;
  /** The id of the newest command that has been acted on. */
  seen: number;
  /** The id of the newest comment that was written under format 1. */
  oldCommentsUpTo?: number;
  /** By the hash of an agent's prompt, model and instructions. */
  coverage: Record<string, Covered>;
  /** Files that lost their coverage in runs that did not finish. If one leaves the diff, the agents must still be told. */
  watched: string[];
  /** The agents that joined, and a hash of what the router last chose from. */
  joined: string[];
  routedOn: string;
  findings: Finding[];
  handoffs: { agent: string; text: string }[];
  /** The agents' edits. */
  patch: string;
  /** What reviewers have named as credentials. These stay hidden from people after their findings are gone. */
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

/** `agent` is a key of the coverage, and `slice` a hash. */
export const covers = (coverage: Ledger["coverage"], agent: string, slice: string): boolean =>
  coverage[agent]?.[slice] !== undefined;
