// Snapshots a local checkout, uncommitted work included, without writing to the user's repository.

import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { count, messageOf, splitLines } from "../text.js";
import { mergeBase } from "./merge-base.js";
import { type Environment, type Git, gitRunner, withUserConfig } from "./process.js";
import { blobSizes, createRepository, gitConfig, type Repository } from "./repository.js";
import { type Change, emptyTree, openTree } from "./tree.js";

export type Checkout = { root: string; prefix: string; git: Git };

/** Local reviews use this configuration even if it is in `.gitignore`. */
const OFTEN_IGNORED = [
  ".claude/agents",
  ".claude/skills",
  ".claude/rules",
  ".claude/agent-memory",
  "CLAUDE.md",
  ".github/review-panel.yml",
];

export async function findCheckout(cwd: string, env: Environment): Promise<Checkout> {
  const inherited = withUserConfig(env);
  const { text } = await gitRunner(
    cwd,
    inherited,
  )(["rev-parse", "--show-toplevel", "--show-prefix"]).catch((error) => {
    throw new Error(`Run review-panel inside a git repository. ${error.message}`);
  });
  const [root = cwd, prefix = ""] = splitLines(text);
  return { root, prefix, git: gitRunner(root, inherited) };
}

/** Only the partial clone's own git can fetch its missing blobs. `env` redirects them to the private repository. */
function blobFetcher(repo: Repository, git: Git, remote: string, env: Environment): Repository["ensure"] {
  const inTurn = pLimit(1);
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no"];
  return (oids) =>
    inTurn(async () => {
      const missing = [...(await blobSizes(repo, oids))].flatMap(([oid, size]) => (Number.isNaN(size) ? [oid] : []));
      if (missing.length === 0) return;
      const args = ["-c", "fetch.negotiationAlgorithm=noop", ...fetch, "--filter=blob:none", "--stdin", remote];
      await git(args, { env, input: `${missing.join("\n")}\n` }).catch((error) => {
        throw new Error(
          `This partial clone lacks ${count(missing.length, "file")}, and ${remote} did not send them: ${messageOf(error)}`,
        );
      });
    });
}

/** Compares with the merge base or, with `whole`, an empty tree. New objects and the index are written to `dir`. */
export async function snapshotWorkingTree(
  checkout: Checkout,
  dir: string,
  env: Environment,
  against: { ref?: string; whole?: boolean },
): Promise<Change & { commit: string }> {
  const about = ["rev-parse", "--show-object-format", "--git-path", "objects", "--git-path", "index"];
  const [format, objects = "", index = ""] = splitLines((await checkout.git(about)).text);
  const [repo, base, commit] = await Promise.all([
    createRepository(dir, env, format),
    against.whole ? undefined : mergeBase(checkout.git, against.ref),
    checkout.git(["rev-parse", "--verify", "--quiet", "HEAD"], { allow: [1] }),
  ]);
  writeFileSync(join(dir, "objects/info/alternates"), `${resolve(checkout.root, objects).replaceAll("\\", "/")}\n`);
  const userIndex = resolve(checkout.root, index);
  const indexCopy = join(dir, "working-index");
  // Git compares the index's timestamp with each file's to decide which files to hash again.
  if (existsSync(userIndex)) cpSync(userIndex, indexCopy, { preserveTimestamps: true });

  const redirected = {
    GIT_INDEX_FILE: indexCopy,
    GIT_OBJECT_DIRECTORY: join(dir, "objects"),
    ...gitConfig([
      ["core.splitIndex", "false"],
      ["core.fsmonitor", ""],
      ["core.safecrlf", "false"],
      ["core.hooksPath", dir],
      // Otherwise `git add` makes Git LFS copy each changed file into the user's repository.
      ["lfs.storage", join(dir, "lfs")],
    ]),
  };
  async function add(...args: string[]): Promise<string> {
    // Git exits with 1 after passing over what it cannot add, such as a nested repository with no commit.
    await checkout.git(["add", "--sparse", "--ignore-errors", ...args], { env: redirected, allow: [1] });
    return (await checkout.git(["write-tree"], { env: redirected })).text.trim();
  }
  const head = openTree(repo, await add("--all"));
  const present = OFTEN_IGNORED.filter((path) => existsSync(join(checkout.root, path)));
  // Git refuses to add a path behind a symlink. The link's target is already in the head.
  const trusted = present.length > 0 ? await add("--force", "--", ...present).catch(() => head.id) : head.id;
  const promisors = await checkout.git(["config", "--get-regexp", "^remote\\..*\\.promisor$"], { allow: [1] });
  const remote = promisors.text.match(/^remote\.(.+)\.promisor/)?.[1];
  if (remote) repo.ensure = blobFetcher(repo, checkout.git, remote, redirected);
  // The output is unused: the diff makes the partial clone fetch the blobs that the review needs.
  if (base && remote) await checkout.git(["diff-tree", "-r", "--shortstat", base, head.id], { env: redirected });
  const log =
    base && (await checkout.git(["log", "--no-show-signature", "--format=%s%+b", "-20", `${base}..HEAD`])).text;
  return {
    trusted: trusted === head.id ? head : openTree(repo, trusted),
    base: base ? openTree(repo, base) : await emptyTree(repo),
    head,
    text: log ?? "An audit of the code as it stands: every line counts as new.",
    isAudit: !base,
    commit: commit.text.trim() || head.id,
  };
}
