import { once } from "../collections.js";
import { privateIndex, type Repository, writeObject } from "./repository.js";

export type TreeEntry = { mode: string; oid: string };
export const SYMLINK = "120000";
export const SUBMODULE = "160000";

/** `id` names a commit or a tree in the private repository. */
export type Tree = { repo: Repository; id: string; entries(): Promise<Map<string, TreeEntry>> };

/** What is reviewed. Configuration comes from `trusted`; the diff runs from `base` to `head`. */
export type Change = {
  trusted: Tree;
  base: Tree;
  head: Tree;
  text: string;
  /** All of the head counts as new. */
  isAudit?: boolean;
  /** The pull request is in a stack: other pull requests lie between `trusted` and `base`. */
  isStacked?: boolean;
};

export function openTree(repo: Repository, id: string): Tree {
  async function list(): Promise<Map<string, TreeEntry>> {
    const { text } = await repo.git(["ls-tree", "-r", "-z", id]);
    const entries = new Map<string, TreeEntry>();
    for (const [, mode = "", oid = "", path = ""] of text.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)) {
      entries.set(path, { mode, oid });
    }
    return entries;
  }
  return { repo, id, entries: once(list) };
}

export const emptyTree = async (repo: Repository): Promise<Tree> => openTree(repo, await writeObject(repo, "", "tree"));

/** A copy of `tree` with these paths set. A path paired with undefined is removed. */
export async function withEntries(tree: Tree, changes: [string, TreeEntry | undefined][]): Promise<Tree> {
  const git = await privateIndex(tree.repo, tree.id);
  const none = { mode: "0", oid: "0".repeat(tree.id.length) };
  const input = changes.map(([path, { mode, oid } = none]) => `${mode} ${oid}\t${path}\0`).join("");
  await git(["update-index", "-z", "--index-info"], { input });
  // A partial clone may lack some of the files.
  return openTree(tree.repo, (await git(["write-tree", "--missing-ok"])).text.trim());
}

export async function patchBetween(from: Tree, to: Tree, onlyPath?: string): Promise<string> {
  if (from.id === to.id) return "";
  return (
    await from.repo.git([
      "diff-tree",
      "-r",
      "-p",
      "--binary",
      "--full-index",
      "--no-renames",
      from.id,
      to.id,
      ...(onlyPath ? ["--", `:(literal)${onlyPath}`] : []),
    ])
  ).text;
}

/** Undefined if the patch conflicts with the tree. */
export async function applyPatch(tree: Tree, patch: string): Promise<Tree | undefined> {
  if (patch === "") return tree;
  const git = await privateIndex(tree.repo, tree.id);
  const applied = await git(["apply", "--cached", "--3way", "--whitespace=nowarn"], { input: patch }).catch(
    () => undefined,
  );
  return applied && openTree(tree.repo, (await git(["write-tree"])).text.trim());
}

export async function attributesOf(
  tree: Tree,
  paths: string[],
  names: string[],
): Promise<Map<string, Record<string, boolean>>> {
  const found = new Map<string, Record<string, boolean>>();
  const all = [...(await tree.entries()).keys()];
  if (paths.length === 0 || !all.some((path) => path.endsWith(".gitattributes"))) return found;
  const git = await privateIndex(tree.repo, tree.id);
  const { text } = await git(["check-attr", "--cached", "-z", "--stdin", ...names], { input: `${paths.join("\0")}\0` });
  for (const [, path = "", name = "", value] of text.matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g)) {
    if (value !== "unspecified") found.set(path, { ...found.get(path), [name]: value === "set" || value === "true" });
  }
  return found;
}

/**
 * Makes the tracked files in `folder` those of the tree, and leaves other files alone. `index` is a file in which git
 * remembers what it wrote, so that it writes only what has changed since.
 */
export async function checkOut({ repo, id, entries }: Tree, folder: string, index: string): Promise<void> {
  const files = [...(await entries()).values()].filter(({ mode }) => mode !== SUBMODULE);
  await repo.ensure(files.map(({ oid }) => oid));
  const env = { GIT_INDEX_FILE: index, GIT_WORK_TREE: folder };
  await repo.git(["read-tree", "--reset", "-u", id], { env });
}
