import { atLeast, type Finding } from "./finding.js";

/** The patches that an agent has submitted on: the hash of each, and its file. */
export type Covered = Record<string, string>;

/** What the panel knows about one pull request. */
export type Ledger = {
  /** Keys the hashes of patches, which are short enough for an author to collide if they could compute them. */
  salt: string;
  /** The last few commits that were reviewed, the newest last. */
  heads: string[];
  /** The hash of the whole diff at the last review. */
  diff: string;
  costUsd: number;
  /** The id of the newest command that has been acted on. */
  seen: number;
  /** By the hash of an agent's prompt, model and instructions. */
  coverage: Record<string, Covered>;
  /** Files that lost their coverage in runs that did not finish. If one leaves the diff, the agents must still be told. */
  watched: string[];
  /** The agents that joined, and a hash of what the router last chose from. */
  joined: string[];
  routedOn: string;
  findings: Finding[];
  handoffs: { agent: string; text: string }[];
  /** The agents' edits, as a masked patch. */
  patch: string;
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
});

/** `command` is the id of the comment that says it. */
export type Dismissal = { id: string; by: string; reason: string; command: number };

/** No patch has this hash, so a verdict that rests on it lapses as soon as the quoted code is back. */
export const WHILE_GONE = "gone";

export function dismiss(findings: Finding[], dismissals: Dismissal[]): Finding[] {
  return findings.map((finding) => {
    const dismissal =
      finding.state === "open" &&
      dismissals.find(({ id, command }) => id === finding.id && command > (finding.raisedAfter ?? 0));
    return dismissal ? { ...finding, state: "dismissed", by: dismissal.by, reason: dismissal.reason } : finding;
  });
}

/** Notes which commands were written before a finding became more severe. */
export function markRaised(before: Finding[], after: Finding[], commands: { id: number }[]): Finding[] {
  return after.map((finding) => {
    const earlier = before.find(({ id }) => id === finding.id);
    if (!earlier || atLeast(earlier.severity, finding.severity)) return finding;
    return { ...finding, raisedAfter: Math.max(0, ...commands.map(({ id }) => id)) };
  });
}

/** Ends the verdicts whose patches have changed: a refuted finding may be reported again, and a fixed one is judged again. */
export function lapse(
  findings: Finding[],
  patches: Set<string>,
  isStillThere: (finding: Finding) => boolean,
): Finding[] {
  return findings.flatMap((finding): Finding[] => {
    if (!finding.restsOn || finding.restsOn.every((hash) => patches.has(hash))) return [finding];
    if (finding.state === "refuted") return [];
    return [isStillThere(finding) ? reopened(finding) : finding];
  });
}

export function reopened(finding: Finding): Finding {
  const { reason, by, into, restsOn, judgedOn, ...rest } = finding;
  return { ...rest, state: "open" };
}
