// Finds the branch and the commit that local work is compared with.

import { present, unique } from "../collections.js";
import type { Git } from "./process.js";
import { askGit, commitOf, commitsOf, newestAmong, refOf } from "./revisions.js";

/** A local branch, or a fork's copy, is often behind the remote branch that the work was last rebased on. */
const copiesOf = (branch: string): string[] => [
  `${branch}@{upstream}`,
  `refs/remotes/origin/${branch}`,
  `refs/remotes/upstream/${branch}`,
];

/** A branch's tip in this repository, if it has one, and the tips of its copies on remotes. */
export type BranchTips = { name?: string; local: string[]; remote: string[]; isRemoteDefault?: boolean };

async function tipsOfBranch(git: Git, branch: string): Promise<BranchTips> {
  const [local, remote] = await Promise.all([commitsOf(git, [branch]), commitsOf(git, copiesOf(branch))]);
  return { name: branch, local, remote };
}

/** The tips of the branch that `origin/HEAD` names, or else of main or master. */
export async function defaultBranchTips(git: Git): Promise<BranchTips> {
  const remoteDefault = await askGit(git, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  for (const branch of present([remoteDefault.replace("refs/remotes/origin/", ""), "main", "master"])) {
    const tips = await tipsOfBranch(git, branch);
    if (tips.local.length + tips.remote.length > 0)
      return { ...tips, isRemoteDefault: remoteDefault === `refs/remotes/origin/${branch}` };
  }
  return { local: [], remote: [] };
}

/** The commit that `--base` names and, if it names a local branch, that branch's copies. */
export async function tipsOfBase(git: Git, ref: string): Promise<string[]> {
  const [tip, fullName] = await Promise.all([commitOf(git, ref), refOf(git, ref)]);
  const branch = fullName.match(/^refs\/heads\/(.+)/)?.[1];
  if (!tip) throw new Error(`--base ${ref} is not a branch, tag or commit in this repository.`);
  return [tip, ...(branch && ref.endsWith(branch) ? await commitsOf(git, copiesOf(branch)) : [])];
}

async function tipsToCompareWith(git: Git, ref: string | undefined): Promise<string[]> {
  if (ref) return tipsOfBase(git, ref);
  const { local, remote, isRemoteDefault } = await defaultBranchTips(git);
  // Where the remote says which branch is the default, commits on the local one that are not pushed yet are work too.
  const tips = isRemoteDefault && remote.length > 0 ? remote : [...local, ...remote];
  if (tips.length > 0) return tips;
  throw new Error(
    "There is no origin/HEAD, main or master to compare with. Pass --base REF, or --all for the whole tree.",
  );
}

/** The newest of the merge bases that `ours` has with each of the tips. Undefined if it shares no history with any. */
export async function newestMergeBase(git: Git, tips: string[], ours: string[]): Promise<string | undefined> {
  const bases = await Promise.all(unique(tips).map((tip) => askGit(git, "merge-base", tip, ...ours)));
  return (await newestAmong(git, present(bases)))[0];
}

/** Where the checked-out work left the branch that `ref` names, or else the default branch. */
export async function mergeBase(git: Git, ref: string | undefined): Promise<string> {
  // In the middle of a merge, the working tree already holds the files of the other side.
  const [tips, ours] = await Promise.all([tipsToCompareWith(git, ref), commitsOf(git, ["HEAD", "MERGE_HEAD"])]);
  const base = await newestMergeBase(git, tips, ours);
  if (base) return base;
  throw new Error(
    `HEAD and ${ref ?? "the default branch"} share no history here. Run git fetch --unshallow, or pass another --base.`,
  );
}
