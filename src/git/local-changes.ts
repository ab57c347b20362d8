// Makes a change of what is in a checkout: its uncommitted work, its index, or some of its commits.
import { existsSync, readFileSync } from "node:fs";
import { splitLines } from "../text.js";
import { gitPath, type LocalRepository } from "./checkout.js";
import { mergeBase, newestMergeBase } from "./merge-base.js";
import type { Environment, Git } from "./process.js";
import { withChangesOf } from "./remerge.js";
import { commitOf, messagesBetween } from "./revisions.js";
import { type Change, emptyTree, openTree, type Tree } from "./tree.js";
import { snapshotIndex, snapshotWorkingTree } from "./working-tree.js";

/** `commit` is the one that the report names. */
export type LocalChange = { change: Change; commit: string };

/** The commits that `head` has and `base` lacks. Configuration comes from `trusted`. With no `base`, all of it is new. */
export type CommitRange = {
  trusted: string;
  base?: string;
  head: string;
  /** Other commits that `head` has merged with `base`. What they changed is not new either. */
  besideBase?: string[];
};

const AUDIT = "An audit of the code as it stands: every line counts as new.";

async function baseTree(local: LocalRepository, head: Tree, commit?: string, beside: string[] = []): Promise<Tree> {
  if (!commit) return emptyTree(local.repo);
  let base = openTree(local.repo, commit);
  for (const other of beside) base = await withChangesOf(other, base, commit, local);
  // The output is unused: the diff makes the partial clone fetch the blobs that the review needs.
  if (local.isPartialClone)
    await local.git(["diff-tree", "-r", "--shortstat", base.id, head.id], { env: local.redirected });
  return base;
}

/** Compares with the merge base or, with `whole`, an empty tree. Configuration comes from the working tree. */
export async function workingTreeChange(
  local: LocalRepository,
  against: { ref?: string; whole?: boolean },
): Promise<LocalChange> {
  const [base, commit] = await Promise.all([
    against.whole ? undefined : mergeBase(local.git, against.ref),
    commitOf(local.git, "HEAD"),
  ]);
  const { files, withConfiguration } = await snapshotWorkingTree(local);
  const change = {
    trusted: withConfiguration,
    base: await baseTree(local, files, base),
    head: files,
    text: base ? await messagesBetween(local.git, base, "HEAD") : AUDIT,
    isAudit: !base,
  };
  return { change, commit: commit || files.id };
}

/** Compares the index with HEAD, from which configuration comes too. In a merge, the other side's work is not new. */
export async function stagedChange(local: LocalRepository, env: Environment): Promise<LocalChange> {
  const [head, commit, mergeFile] = await Promise.all([
    snapshotIndex(local, env),
    commitOf(local.git, "HEAD"),
    gitPath(local, "MERGE_HEAD"),
  ]);
  const merging = existsSync(mergeFile) ? splitLines(readFileSync(mergeFile, "utf8")) : [];
  const base = await baseTree(local, head, commit, merging);
  const trusted = merging.length > 0 ? openTree(local.repo, commit) : base;
  return { change: { trusted, base, head, text: "" }, commit: commit || head.id };
}

export async function rangeChange(local: LocalRepository, range: CommitRange): Promise<LocalChange> {
  const head = openTree(local.repo, range.head);
  const [base, text] = await Promise.all([
    baseTree(local, head, range.base, range.besideBase),
    messagesBetween(local.git, range.base, range.head),
  ]);
  const trusted = range.trusted === base.id ? base : openTree(local.repo, range.trusted);
  return { change: { trusted, base, head, text, isAudit: !range.base }, commit: range.head };
}

/** `from..to` is read like a pull request from `to` into `from`: the diff starts at their merge base. */
export async function resolveRange(git: Git, { from, to }: Record<"from" | "to", string>): Promise<CommitRange> {
  const [trusted, head] = await Promise.all([commitOf(git, from), commitOf(git, to)]);
  if (!trusted || !head) throw new Error(`${trusted ? to : from} is not a branch, tag or commit in this repository.`);
  const base = await newestMergeBase(git, [trusted], [head]);
  if (!base) throw new Error(`${from} and ${to} share no history here. In a shallow clone, run git fetch --unshallow.`);
  return { trusted, base, head };
}
