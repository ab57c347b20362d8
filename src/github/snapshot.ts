// Fetches a pull request's commits into a private repository.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../git/process.js";
import { createRepository, fetchCommits, objectFormatOf, type Repository } from "../git/repository.js";
import { type Change, openTree, type Tree } from "../git/tree.js";
import { messageOf } from "../text.js";
import { explainFailure, type GitHub } from "./client.js";
import type { Pull } from "./pull.js";

/** Older versions ignore `GIT_CONFIG_COUNT`, which passes the token. */
const OLDEST_GIT = "2.31";

const remoteOf = ({ url, token }: GitHub): { url: string; token: string } => ({ url: `${url}.git`, token });

/** Fetches another commit beside a tree that is there. Undefined if the commit is gone, as it may be after a force push. */
export const fetchTree = (
  github: GitHub,
  { repo, id: has }: Tree,
  sha: string,
  signal: AbortSignal,
): Promise<Tree | undefined> =>
  fetchCommits(repo, remoteOf(github), [sha], signal, { has }).then(
    () => openTree(repo, sha),
    () => undefined,
  );

async function tipOf({ octokit, repo }: GitHub, branch: string): Promise<string> {
  const { data } = await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch((error) => {
    throw new Error(explainFailure(error, `read the branch ${branch}`, "contents: read"));
  });
  return data.object.sha;
}

async function whyNotFetched(repo: Repository, error: unknown, signal: AbortSignal): Promise<string> {
  if (signal.aborted) return "the run ended first. If it reached its time limit, raise `timeout-minutes`.";
  const version = (await repo.git(["--version"])).text.match(/\d+\.\d+/)?.[0] ?? OLDEST_GIT;
  if (version.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0)
    return `git ${version} is too old to use the token. Install git 2.34 or later on the runner.`;
  const isDenied = /error: 40[134]|could not read Username|Authentication failed|not found|not granted/i.test(
    messageOf(error),
  );
  return `${messageOf(error).replace(/\.?$/, ".")}${isDenied ? " The token needs `contents: read`." : ""}`;
}

/** Fetches the head, the merge base and the commit that configuration comes from, into a new repository in `dir`. */
export async function snapshot(
  github: GitHub,
  pull: Pull,
  dir: string,
  env: Environment,
  signal: AbortSignal,
): Promise<Change> {
  const format = objectFormatOf(pull.head);

  async function fetchWithHead(into: Repository, others: string[], extent: "files" | "history"): Promise<void> {
    const fetch = (head: string): Promise<void> =>
      fetchCommits(into, remoteOf(github), [head, ...others], signal, { extent });
    // A server may refuse to serve a fork's commit by its SHA. The second fetch also serves as a retry.
    await fetch(pull.head)
      .catch(() => fetch(`refs/pull/${pull.number}/head`))
      .catch(async (error) => {
        throw new Error(`Could not fetch the pull request's commits: ${await whyNotFetched(into, error, signal)}`);
      });
  }

  /** GitHub's compare API also builds up to 300 diffs and can time out. The slower fallback fetches the history. */
  async function mergeBaseWith(tip: string): Promise<string> {
    const compared = await github.octokit.rest.repos
      .compareCommitsWithBasehead({ ...github.repo, basehead: `${tip}...${pull.head}`, per_page: 1 })
      .catch(() => undefined);
    if (compared) return compared.data.merge_base_commit.sha;
    mkdirSync(join(dir, "history"));
    const history = await createRepository(join(dir, "history"), env, format);
    await fetchWithHead(history, [tip], "history");
    const found = (await history.git(["merge-base", tip, pull.head], { allow: [1] })).text.trim();
    if (!found) throw new Error(`The pull request shares no history with ${pull.baseRef}.`);
    return found;
  }

  const [repo, tip, stackTip] = await Promise.all([
    createRepository(dir, env, format),
    // Today's base branch may hold all the commits of a pull request that is closed, which would leave no diff.
    pull.isOpen ? tipOf(github, pull.baseRef) : pull.base,
    !pull.isOpen || pull.trustedRef === pull.baseRef ? undefined : tipOf(github, pull.trustedRef),
  ]);
  const trusted = stackTip ?? tip;
  const mergeBase = await mergeBaseWith(tip);
  await fetchWithHead(repo, [mergeBase, trusted], "files");
  return {
    trusted: openTree(repo, trusted),
    base: openTree(repo, mergeBase),
    head: openTree(repo, pull.head),
    text: pull.text,
    isStacked: stackTip !== undefined,
  };
}
