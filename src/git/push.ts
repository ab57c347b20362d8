// Works out which commits a push would send.

import { once, present, unique } from "../collections.js";
import { splitLines } from "../text.js";
import type { CommitRange } from "./local-changes.js";
import { type BranchTips, defaultBranchTips, newestMergeBase } from "./merge-base.js";
import type { Git } from "./process.js";
import { askGit, commitOf, newestAmong } from "./revisions.js";

/** One line of what git tells a pre-push hook. Where there is no commit, as for a new or a deleted ref, the id is all zeros. */
export type RefUpdate = { source: string; tip: string; remoteRef: string; remoteTip: string };

/** The commits that are new to the remote, and their parents that are not. */
export type PushedCommits = { ids: string[]; boundary: string[] };

export type PushedRange = CommitRange & { commits: PushedCommits };

const LS_REMOTE_TIMEOUT_MS = 20_000;

/** As of the last fetch. A remote that has never been fetched, or is only a URL, is asked. */
async function branchesOf(git: Git, remote: string): Promise<string[]> {
  if (await askGit(git, "for-each-ref", "--count=1", `refs/remotes/${remote}/`)) return [`--remotes=${remote}`];
  const listed = await git(["ls-remote", "--heads", "--", remote], { timeoutMs: LS_REMOTE_TIMEOUT_MS }).catch(
    () => undefined,
  );
  return listed?.text.match(/^[\da-f]+/gm) ?? [];
}

/** The remote that is pushed to. What git says about it is asked once, since a push may hold hundreds of tags. */
export type PushRemote = { name: string; branches(): Promise<string[]>; defaultBranch(): Promise<BranchTips> };

export const pushRemote = (git: Git, name: string): PushRemote => ({
  name,
  branches: once(() => branchesOf(git, name)),
  defaultBranch: once(() => defaultBranchTips(git)),
});

/** What needs no review, as arguments for `git rev-list`. */
async function knownCommits(git: Git, remote: PushRemote, { remoteRef, remoteTip }: RefUpdate): Promise<string[]> {
  const [tip, defaults] = await Promise.all([commitOf(git, remoteTip), remote.defaultBranch()]);
  // What a fork takes over from the original repository is not its owner's work. But a push to the original is reviewed.
  const elsewhere = remote.name === "upstream" ? [] : [...defaults.remote, "--remotes=upstream"];
  // What lands on the default branch is reviewed even if another branch of the remote has it.
  const landsOnDefault = tip && remoteRef === `refs/heads/${defaults.name}`;
  return present([tip, ...(landsOnDefault ? [] : await remote.branches()), ...elsewhere]);
}

/**
 * Undefined if the update sends no new commit, as when it deletes a branch or tags a commit that the remote has.
 * `passed` are the tips of this push that have been reviewed already.
 */
export async function pushedRange(
  git: Git,
  remote: PushRemote,
  update: RefUpdate,
  passed: string[],
): Promise<PushedRange | undefined> {
  const head = await commitOf(git, update.tip);
  if (!head || update.remoteRef.startsWith("refs/notes/")) return undefined;
  const known = [...(await knownCommits(git, remote, update)), ...passed];
  const { text } = await git(["rev-list", "--ignore-missing", "--parents", head, "--not", ...known, "--"]);
  const parentsOf = new Map(splitLines(text).map((row) => [row.split(" ")[0] as string, row.split(" ").slice(1)]));
  if (parentsOf.size === 0) return undefined;
  const commits = {
    ids: [...parentsOf.keys()],
    boundary: unique([...parentsOf.values()].flat()).filter((id) => !parentsOf.has(id)),
  };

  // Configuration comes from where the branch's own commits start, and never from a branch that was merged into it.
  let start: string | undefined = head;
  while (start && parentsOf.has(start)) start = parentsOf.get(start)?.[0];
  const trusted = start ?? (await newestMergeBase(git, (await remote.defaultBranch()).local, [head])) ?? head;
  const [base, ...besideBase] = await newestAmong(git, commits.boundary);
  return { trusted, base, besideBase, head, commits };
}
