// Finds the commit that a local checkout is compared with.

import { splitLines } from "../text.js";
import type { Git } from "./process.js";

const ask = async (git: Git, ...args: string[]): Promise<string> => (await git(args, { allow: [1, 128] })).text.trim();

async function commitsOf(git: Git, names: string[]): Promise<string[]> {
  const commitOf = (name: string): Promise<string> =>
    ask(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
  return (await Promise.all(names.map(commitOf))).filter(Boolean);
}

/** A local branch, or a fork's copy, is often behind the remote branch that the work was last rebased on. */
const copiesOf = (branch: string): string[] => [
  `${branch}@{upstream}`,
  `refs/remotes/origin/${branch}`,
  `refs/remotes/upstream/${branch}`,
];

/** The tips of the branch to compare with: the one that `ref` names, or else the default branch. */
async function tipsOf(git: Git, ref: string | undefined): Promise<string[]> {
  if (ref) {
    const [tip] = await commitsOf(git, [ref]);
    if (!tip) throw new Error(`--base ${ref} is not a branch, tag or commit in this repository.`);
    const name = await ask(git, "rev-parse", "--symbolic-full-name", "--verify", "--quiet", "--end-of-options", ref);
    const branch = name.match(/^refs\/heads\/(.+)/)?.[1];
    return [tip, ...(branch && ref.endsWith(branch) ? await commitsOf(git, copiesOf(branch)) : [])];
  }
  const remoteDefault = await ask(git, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  const choices = [
    ["origin/HEAD", ...(remoteDefault ? copiesOf(remoteDefault.replace("refs/remotes/origin/", "")) : [])],
    ...["main", "master"].map((branch) => [branch, ...copiesOf(branch)]),
  ];
  for (const names of choices) {
    const tips = await commitsOf(git, names);
    if (tips.length > 0) return tips;
  }
  throw new Error(
    "There is no origin/HEAD, main or master to compare with. Pass --base REF, or --all for the whole tree.",
  );
}

export async function mergeBase(git: Git, ref: string | undefined): Promise<string> {
  // In the middle of a merge, the working tree already holds the files of the other side.
  const [tips, ours] = await Promise.all([tipsOf(git, ref), commitsOf(git, ["HEAD", "MERGE_HEAD"])]);
  const found = await Promise.all([...new Set(tips)].map((tip) => ask(git, "merge-base", tip, ...ours)));
  const bases = found.filter(Boolean);
  if (bases.length === 0)
    throw new Error(
      `HEAD and ${ref ?? "the default branch"} share no history here. Run git fetch --unshallow, or pass another --base.`,
    );
  return splitLines(await ask(git, "merge-base", "--independent", ...bases))[0] as string;
}
