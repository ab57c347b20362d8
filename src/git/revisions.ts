// Asks the user's git what names such as `main` or `HEAD~2` stand for.

import { present } from "../collections.js";
import { splitLines } from "../text.js";
import type { Git } from "./process.js";

/** What git prints, or nothing if it has no answer. */
export const askGit = async (git: Git, ...args: string[]): Promise<string> =>
  (await git(args, { allow: [1, 128] })).text.trim();

/** Empty if the name stands for no commit here. */
export const commitOf = (git: Git, name: string): Promise<string> =>
  askGit(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);

/** Leaves out the names that stand for no commit. */
export const commitsOf = async (git: Git, names: string[]): Promise<string[]> =>
  present(await Promise.all(names.map((name) => commitOf(git, name))));

/** The full name, such as `refs/heads/main`, of the ref that a name stands for. Empty if it stands for none. */
export const refOf = (git: Git, name: string): Promise<string> =>
  askGit(git, "rev-parse", "--symbolic-full-name", "--verify", "--quiet", "--end-of-options", name);

export const branchesAt = async (git: Git, commit: string): Promise<string[]> =>
  splitLines(await askGit(git, "for-each-ref", "--format=%(refname:lstrip=2)", `--points-at=${commit}`, "refs/heads"));

/** The branch that is checked out, which may have no commit yet. `HEAD` if there is none. */
export const currentBranch = async (git: Git): Promise<string> =>
  (await askGit(git, "symbolic-ref", "--quiet", "HEAD")).replace("refs/heads/", "") || "HEAD";

/** Those of the commits that are not ancestors of another. */
export const newestAmong = async (git: Git, commits: string[]): Promise<string[]> =>
  commits.length > 1 ? splitLines(await askGit(git, "merge-base", "--independent", ...commits)) : commits;

/** The messages of the last commits of `head` that `base` lacks. They stand in for a pull request's description. */
export const messagesBetween = async (git: Git, base: string | undefined, head: string): Promise<string> =>
  (await git(["log", "--no-show-signature", "--format=%s%+b", "-20", base ? `${base}..${head}` : head, "--"])).text;
