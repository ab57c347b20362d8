// Works out which commits a push would send.

import { splitLines } from "../text.js";
import type { CommitRange } from "./local-changes.js";
import { defaultBranchTips, newestMergeBase } from "./merge-base.js";
import type { Git } from "./process.js";
import { commitOf, newestAmong } from "./revisions.js";

/** One line of what git tells a pre-push hook. `remoteTip` is missing if the remote does not have the ref yet. */
export type RefUpdate = { source: string; tip: string; remoteRef: string; remoteTip?: string };

/** The newest commits below `head` that are reachable from `known`, or "nothing new" if `head` itself is. */
async function whereNewCommitsStart(git: Git, head: string, known: string[]): Promise<string[] | "nothing new"> {
  const rows = splitLines((await git(["rev-list", "--boundary", head, "--not", ...known, "--"])).text);
  const boundary = rows.filter((row) => row.startsWith("-")).map((row) => row.slice(1));
  return rows.length === 0 ? "nothing new" : newestAmong(git, boundary);
}

/** Undefined if the update sends no new commit, as when it deletes a branch or tags a commit that the remote has. */
export async function pushedRange(git: Git, remote: string, update: RefUpdate): Promise<CommitRange | undefined> {
  const [head, remoteTip, defaultBranch] = await Promise.all([
    commitOf(git, update.tip),
    update.remoteTip && commitOf(git, update.remoteTip),
    defaultBranchTips(git),
  ]);
  if (!head || update.remoteRef.startsWith("refs/notes/")) return undefined;
  // Commits that a branch gains are reviewed even if another branch of the remote has them, unless that is the default one.
  const onRemote = remoteTip || `--remotes=${remote}`;
  const starts = await whereNewCommitsStart(git, head, [onRemote, ...defaultBranch.remote]);
  if (starts === "nothing new") return undefined;
  if (starts.length === 1) return { trusted: starts[0] as string, base: starts[0], head };

  // With several starts, another branch was merged in, and a diff from the remote's tip would hold other people's work.
  // With none, nothing is known about the remote. Either way, the branch is reviewed as a pull request would be.
  const tips = starts.length > 0 && defaultBranch.remote.length > 0 ? defaultBranch.remote : defaultBranch.local;
  const branchPoint = await newestMergeBase(git, tips, [head]);
  const base = branchPoint && branchPoint !== head ? branchPoint : starts[0];
  return { trusted: base ?? head, base, head };
}
