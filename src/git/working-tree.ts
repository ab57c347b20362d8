import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { count, messageOf, splitLines } from "../text.js";
import { mergeBase } from "./merge-base.js";
import { type Environment, type Git, gitRunner, withUserConfig } from "./process.js";
import { blobSizes, createRepository, gitConfig, type Repository } from "./repository.js";
import { type Change, emptyTree, openTree } from "./tree.js";

export type Checkout = { root: string; prefix: string; git: Git };

/** Configuration counts locally even where `.gitignore` keeps it out of the repository. */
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

/** A partial clone lacks many blobs, and only its own git can fetch them. They go to the private repository. */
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

/**
 * The working tree as git trees, against its merge base or, with `whole`, against nothing. New objects and the index
 * go to the private repository in `dir`, so the user's repository is only read.
 */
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
  const [theirs, ours] = [resolve(checkout.root, index), join(dir, "working-index")];
  // Git compares the index's own time with the files' to see which entries it can trust.
  if (existsSync(theirs)) cpSync(theirs, ours, { preserveTimestamps: true });

  const redirected = {
    GIT_INDEX_FILE: ours,
    GIT_OBJECT_DIRECTORY: join(dir, "objects"),
    ...gitConfig([
      ["core.splitIndex", "false"],
      ["core.fsmonitor", ""],
      ["core.safecrlf", "false"],
      ["core.hooksPath", dir],
      // Git LFS stores every changed file that is added.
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
  // Git refuses a path behind a symlink; what a link points to is then in the head already.
  const trusted = present.length > 0 ? await add("--force", "--", ...present).catch(() => head.id) : head.id;
  const promisors = await checkout.git(["config", "--get-regexp", "^remote\\..*\\.promisor$"], { allow: [1] });
  const remote = promisors.text.match(/^remote\.(.+)\.promisor/)?.[1];
  if (remote) repo.ensure = blobFetcher(repo, checkout.git, remote, redirected);
  // Comparing the trees here makes the clone fetch what the comparison needs.
  if (base && remote) await checkout.git(["diff-tree", "-r", "--shortstat", base, head.id], { env: redirected });
  const log = base && (await checkout.git(["log", "--no-show-signature", "--format=%s", "-20", `${base}..HEAD`])).text;
  return {
    trusted: trusted === head.id ? head : openTree(repo, trusted),
    base: base ? openTree(repo, base) : await emptyTree(repo),
    head,
    text: log ?? "An audit of the code as it stands: every line counts as new.",
    isAudit: !base,
    commit: commit.text.trim() || head.id,
  };
}
