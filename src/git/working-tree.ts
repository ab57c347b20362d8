// Turns the working tree and the index into trees of the private repository.

import { cpSync, existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "../text.js";
import { gitPath, type LocalRepository } from "./checkout.js";
import type { Environment } from "./process.js";
import { openTree, type Tree } from "./tree.js";

/** Local reviews use this configuration even if it is in `.gitignore`. */
const OFTEN_IGNORED = [
  ".claude/agents",
  ".claude/skills",
  ".claude/rules",
  ".claude/hooks",
  ".claude/agent-memory",
  "CLAUDE.md",
  ".github/review-panel.yml",
];

/** `index` is the file to copy, if it is not the checkout's usual index. */
async function copyIndex(local: LocalRepository, index?: string): Promise<void> {
  const { root, redirected } = local;
  const source = index ? resolve(root, index) : await gitPath(local, "index");
  rmSync(redirected.GIT_INDEX_FILE, { force: true });
  // Git compares the index's timestamp with each file's to decide which files to hash again.
  if (existsSync(source)) cpSync(source, redirected.GIT_INDEX_FILE, { preserveTimestamps: true });
}

async function treeOfIndex({ git, repo, redirected }: LocalRepository): Promise<Tree> {
  return openTree(repo, (await git(["write-tree"], { env: redirected })).text.trim());
}

/** `files` has the uncommitted and untracked work. `withConfiguration` also has the configuration that git ignores. */
export async function snapshotWorkingTree(
  local: LocalRepository,
): Promise<Record<"files" | "withConfiguration", Tree>> {
  async function add(...args: string[]): Promise<Tree> {
    // Git exits with 1 after passing over what it cannot add, such as a nested repository with no commit.
    await local.git(["add", "--sparse", "--ignore-errors", ...args], { env: local.redirected, allow: [1] });
    return treeOfIndex(local);
  }
  await copyIndex(local);
  const files = await add("--all");
  const existing = OFTEN_IGNORED.filter((path) => existsSync(join(local.root, path)));
  // Git refuses to add a path behind a symlink. The link's target is already among the files.
  const more = existing.length > 0 ? await add("--force", "--", ...existing).catch(() => files) : files;
  return { files, withConfiguration: more.id === files.id ? files : more };
}

/** What `git commit` would commit. For `git commit -a`, git gives hooks another index in `GIT_INDEX_FILE`. */
export async function snapshotIndex(local: LocalRepository, env: Environment): Promise<Tree> {
  await copyIndex(local, env.GIT_INDEX_FILE);
  return treeOfIndex(local).catch((error) => {
    throw /unmerged/.test(messageOf(error))
      ? new Error("The index has merge conflicts. Resolve them and `git add` the files first.")
      : error;
  });
}
