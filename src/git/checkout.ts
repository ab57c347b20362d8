// Reads the user's repository through a private one, so that nothing is ever written to theirs.

import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { count, messageOf, splitLines } from "../text.js";
import { type Environment, type Git, gitRunner, withUserConfig } from "./process.js";
import { blobSizes, borrowObjects, createRepository, gitConfig, type Repository } from "./repository.js";

export type Checkout = {
  root: string;
  /** The current folder, from the root. */
  prefix: string;
  /** The `.git` folder, which linked work trees share. */
  gitDir: string;
  git: Git;
};

/** A checkout, and a private repository that has all its objects. */
export type LocalRepository = Checkout & {
  repo: Repository;
  /** With these variables, the checkout's own git writes objects and its index to the private repository. */
  redirected: Environment & { GIT_INDEX_FILE: string };
  isPartialClone: boolean;
};

export class NoCheckout extends Error {}

export async function findCheckout(cwd: string, env: Environment): Promise<Checkout> {
  const inherited = withUserConfig(env);
  const about = ["rev-parse", "--show-toplevel", "--git-common-dir", "--show-prefix"];
  const { text } = await gitRunner(cwd, { ...inherited, LC_ALL: "C" })(about).catch((error) => {
    const message = `Run review-panel inside a git repository. ${error.message}`;
    throw /not a git repository/i.test(error.message) ? new NoCheckout(message) : new Error(message);
  });
  const [root = cwd, gitDir = "", prefix = ""] = splitLines(text);
  return { root, prefix, gitDir: resolve(cwd, gitDir), git: gitRunner(root, inherited) };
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

/** `dir` gets the private repository. */
export async function openLocalRepository(checkout: Checkout, dir: string, env: Environment): Promise<LocalRepository> {
  const [about, promisors] = await Promise.all([
    checkout.git(["rev-parse", "--show-object-format", "--git-path", "objects"]),
    checkout.git(["config", "--get-regexp", "^remote\\..*\\.promisor$"], { allow: [1] }),
  ]);
  const [format, objects = ""] = splitLines(about.text);
  const repo = await createRepository(dir, env, format);
  borrowObjects(repo, resolve(checkout.root, objects));
  const redirected = {
    GIT_INDEX_FILE: join(dir, "working-index"),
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
  const remote = promisors.text.match(/^remote\.(.+)\.promisor/)?.[1];
  if (remote) repo.ensure = blobFetcher(repo, checkout.git, remote, redirected);
  return { ...checkout, repo, redirected, isPartialClone: remote !== undefined };
}

/** Where git keeps a file such as `index` or `hooks/pre-push`, which depends on the work tree and the configuration. */
export const gitPath = async ({ root, git }: Checkout, name: string): Promise<string> =>
  resolve(root, (await git(["rev-parse", "--git-path", name])).text.replace(/\n$/, ""));
