// Decides what a local review takes over from the branch's earlier ones.
//
// On a pull request, each diff is a later state of the same work. In a checkout it may be other work: the index after a
// commit, the next push, or a branch name that is used again. Starting over is always safe, so that is done in doubt.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { unique } from "../collections.js";
import type { TreeEntry } from "../git/tree.js";
import type { Finding } from "../ledger/finding.js";
import { emptyLedger, type Ledger } from "../ledger/ledger.js";
import type { StoredCommand, StoredReview } from "./branch-folder.js";

type Entries = Map<string, TreeEntry>;

/** The review that is about to be made. */
export type NewReview = Pick<StoredReview, "key" | "setupKey" | "agentKeys" | "trees"> &
  Record<"base" | "head", Entries>;

const isChanged = ({ base, head }: NewReview, path: string): boolean =>
  base.get(path)?.oid !== head.get(path)?.oid || base.get(path)?.mode !== head.get(path)?.mode;

/** Whether none of the earlier review's files has changed in the base, and some are still part of the change. */
const isSameWork = ({ baseBlobs }: StoredReview, review: NewReview): boolean =>
  baseBlobs.every(([path, oid]) => (review.base.get(path)?.oid ?? "") === oid) &&
  baseBlobs.some(([path]) => isChanged(review, path));

/**
 * `stored` are the branch's reviews. That of another target will do if it compared the very same trees, so work that was
 * reviewed before it was committed is not paid for again when it is pushed.
 */
export function reviewToContinue(review: NewReview, stored: StoredReview[]): StoredReview | undefined {
  const own = stored.find((one) => one.key === review.key && isSameWork(one, review));
  const ofSameCode = stored.filter(
    ({ trees, setupKey }) => setupKey === review.setupKey && isDeepStrictEqual(trees, review.trees),
  );
  const complete = ofSameCode.filter(({ isComplete }) => isComplete);
  return complete.find((one) => one === own) ?? complete[0] ?? own ?? ofSameCode[0];
}

/** A finding that is named by its id may be from before the last edits. `stored` has the newest first. */
export function reviewToFixFrom(review: NewReview, stored: StoredReview[], ids: string[]): StoredReview | undefined {
  const ofSameCode = stored.filter(({ trees }) => isDeepStrictEqual(trees, review.trees));
  if (ids.length === 0) return ofSameCode.find(({ isComplete }) => isComplete);
  const named = ({ ledger }: StoredReview): number => ledger.findings.filter(({ id }) => ids.includes(id)).length;
  return [...ofSameCode, ...stored.filter((one) => isSameWork(one, review))]
    .filter((one) => named(one) > 0)
    .sort((a, b) => named(b) - named(a))[0];
}

/** Drops a finding if its file is gone, or if all its agents have been edited or removed. An edited agent reviews again. */
function findingsThatRemain({ ledger, agentKeys, baseBlobs }: StoredReview, review: NewReview): Finding[] {
  const wasChanged = new Set(baseBlobs.map(([path]) => path));
  const isFileGone = ({ path }: Finding): boolean =>
    wasChanged.has(path) && !review.base.has(path) && !review.head.has(path);
  const isAgentGone = (name: string): boolean => agentKeys[name] !== review.agentKeys[name];
  return ledger.findings.filter((one) => one.byCode || !(isFileGone(one) || one.agents.every(isAgentGone)));
}

/** The dismissals that bear on this change, and that the ledger does not know. Reviewers are told not to repeat them. */
function dismissalsToAdd(commands: StoredCommand[], known: Finding[], review: NewReview): StoredCommand[] {
  const latest = new Map(commands.map((one) => [one.command.id, one]));
  return [...latest.values()].filter(
    ({ command, finding }) =>
      command.kind === "dismiss" &&
      !finding.byCode &&
      !known.some(({ id }) => id === finding.id) &&
      [finding, ...(finding.citations ?? [])].some(({ path }) => isChanged(review, path)),
  );
}

export function startingLedger(
  review: NewReview,
  earlier: StoredReview | undefined,
  commands: StoredCommand[],
): Ledger {
  const ledger = earlier?.ledger ?? emptyLedger(randomUUID());
  const findings = earlier ? findingsThatRemain(earlier, review) : [];
  const dismissals = dismissalsToAdd(commands, findings, review);
  return {
    ...ledger,
    findings: [...findings, ...dismissals.map(({ finding }) => finding)],
    secrets: unique([...ledger.secrets, ...dismissals.flatMap(({ secrets }) => secrets)]),
  };
}
