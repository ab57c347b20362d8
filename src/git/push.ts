// Works out which commits a push would send.

import { present } from "../collections.js";
import { splitLines } from "../text.js";
import type { CommitRange } from "./local-changes.js";
import { type BranchTips, defaultBranchTips, newestMergeBase } from "./merge-base.js";
import type { Git } from "./process.js";
import { commitOf, newestAmong } from "./revisions.js";

/** One line of what git tells a pre-push hook. Where there is no commit, as for a new or a deleted ref, the id is all zeros. */
export type RefUpdate = { source: string; tip: string; remoteRef: string; remoteTip: string };

/** `commits` are the ids of the new ones. */
export type PushedRange = CommitRange & { commits: string[] };

/** What counts as being on the remote already, as arguments for `git rev-list`. */
function onRemote(remote: string, { remoteRef }: RefUpdate, remoteTip: string, defaults: BranchTips): string[] {
  // A fork that catches up with the original repository pushes no work of its own. A push to the original does.
  const elsewhere = remote === "upstream" ? [] : defaults.remote;
  // What lands on the default branch is reviewed even if another branch of the remote has it.
  const landsOnDefault = remoteTip && remoteRef === `refs/heads/${defaults.name}`;
  return present([remoteTip, !landsOnDefault && `--remotes=${remote}`, ...elsewhere]);
}

/**
 * Undefined if the update sends no new commit, as when it deletes a branch or tags a commit that the remote has.
 * `passed` are the tips of this push that have been reviewed already.
 */
export async function pushedRange(
  git: Git,
  remote: string,
  update: RefUpdate,
  passed: string[],
): Promise<PushedRange | undefined> {
  const [head, remoteTip, defaults] = await Promise.all([
    commitOf(git, update.tip),
    commitOf(git, update.remoteTip),
    defaultBranchTips(git),
  ]);
  if (!head || update.remoteRef.startsWith("refs/notes/")) return undefined;
  const known = [...onRemote(remote, update, remoteTip, defaults), ...passed];
  const rows = splitLines((await git(["rev-list", "--boundary", head, "--not", ...known, "--"])).text);
  const commits = rows.filter((row) => !row.startsWith("-"));
  if (commits.length === 0) return undefined;

  // The new commits start at several known ones if another branch was merged in.
  const starts = await newestAmong(
    git,
    rows.filter((row) => row.startsWith("-")).map((row) => row.slice(1)),
  );
  const [base, ...besideBase] = starts.toSorted((a, b) => Number(a === remoteTip) - Number(b === remoteTip));
  if (base) return { trusted: base, base, besideBase, head, commits };

  // Nothing is known about the remote, so the branch is reviewed as a pull request would be.
  const branchPoint = await newestMergeBase(git, defaults.local, [head]);
  if (!branchPoint || branchPoint === head) return { trusted: head, head, commits };
  return {
    trusted: branchPoint,
    base: branchPoint,
    head,
    commits: splitLines((await git(["rev-list", `${branchPoint}..${head}`, "--"])).text),
  };
}
