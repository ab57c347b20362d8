// Merges two commits again, as a base for the review of their merge. Compared with it, the merge shows only what its author
// did: how conflicts were resolved, and what was dropped or added. `git merge-tree` could do this, but needs git 2.38.
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { LocalRepository } from "./checkout.js";
import { type FileDiff, filesInRawDiff } from "./diff.js";
import { newestMergeBase } from "./merge-base.js";
import { type Repository, readBlobs } from "./repository.js";
import { emptyTree, SUBMODULE, type Tree, type TreeEntry, withEntries } from "./tree.js";

type Version = TreeEntry | undefined;

const isFile = (version: Version): version is TreeEntry => version !== undefined && version.mode !== SUBMODULE;

/** Where the two conflict, the lines of both are kept, so that dropping either shows as a deletion. */
async function mergedFile(repo: Repository, ours: Version, ancestor: Version, theirs: Version): Promise<Version> {
  if (!isFile(ours) || !isFile(theirs)) return ours ?? theirs;
  const [ourBytes, theirBytes, oldBytes = Buffer.alloc(0)] = await readBlobs(
    repo,
    [ours, theirs, ancestor].filter(isFile).map(({ oid }) => oid),
  );
  const dir = mkdtempSync(join(repo.dir, "merge-"));
  const files = [ourBytes, oldBytes, theirBytes].map((bytes, i) => {
    writeFileSync(join(dir, String(i)), bytes as Buffer);
    return join(dir, String(i));
  });
  // Git refuses binary files, and then leaves ours as it is.
  await repo.git(["merge-file", "--union", ...files], { allow: [255] });
  return {
    mode: ours.mode,
    oid: (await repo.git(["hash-object", "-w", "--no-filters", files[0] as string])).text.trim(),
  };
}

/** `tree` is `commit`, or what earlier calls have made of it. Gives it with the changes that `other` has made since they parted. */
export async function withChangesOf(
  other: string,
  tree: Tree,
  commit: string,
  { git, repo, redirected }: LocalRepository,
): Promise<Tree> {
  const parted = (await newestMergeBase(git, [other], [commit])) ?? (await emptyTree(repo)).id;
  // The checkout's own git is asked, since finding renames may need files that a partial clone has to fetch.
  const changesUpTo = async (tip: string): Promise<FileDiff[]> =>
    filesInRawDiff((await git(["diff-tree", "-z", "--raw", "-r", "-M", parted, tip], { env: redirected })).text);
  const [entries, ourChanges, theirChanges] = await Promise.all([
    tree.entries(),
    changesUpTo(commit),
    changesUpTo(other),
  ]);
  const ourPaths = new Map(ourChanges.map(({ oldPath, path }) => [oldPath, path]));
  const changes: [string, Version][] = [];
  for (const { oldPath, path, before, after } of theirChanges) {
    const ourPath = ourPaths.get(oldPath) ?? oldPath;
    const ours = entries.get(ourPath);
    const isOnlyTheirs = ours?.oid === before?.oid || ours?.oid === after?.oid;
    const isRenamed = path !== oldPath;
    if (isRenamed) changes.push([ourPath, undefined]);
    changes.push([isRenamed ? path : ourPath, isOnlyTheirs ? after : await mergedFile(repo, ours, before, after)]);
  }
  return withEntries(tree, changes);
}
