import type { Environment } from "../git/process.js";
import { createRepository, fetchCommits, type Repository } from "../git/repository.js";
import { type Change, openTree, type Tree } from "../git/tree.js";
import { messageOf } from "../text.js";
import { explained, type Hub, statusOf } from "./client.js";

export type Pull = {
  number: number;
  isOpen: boolean;
  isFork: boolean;
  author: string;
  text: string;
  head: string;
  base: string;
  baseRef: string;
};

export async function readPull({ octokit, repo }: Hub, number: number): Promise<Pull> {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number }).catch((error) => {
    if (statusOf(error) !== 404)
      throw new Error(explained(error, `read pull request ${number}`, "pull-requests: write"));
    throw new Error(
      `${repo.owner}/${repo.repo} has no pull request ${number} that the token can see. Check \`pr-number\`.`,
    );
  });
  return {
    number,
    isOpen: data.state === "open",
    isFork: data.head.repo?.full_name !== data.base.repo.full_name,
    author: data.user?.login ?? "",
    text: `${data.title}\n\n${data.body ?? ""}`.replaceAll("\r\n", "\n").trim(),
    head: data.head.sha,
    base: data.base.sha,
    baseRef: data.base.ref,
  };
}

const remoteOf = ({ url, token }: Hub): { url: string; token: string } => ({ url: `${url}.git`, token });

/** Undefined if the commit is gone, as it may be after a force push. */
export const fetchTree = (hub: Hub, repo: Repository, sha: string, signal: AbortSignal): Promise<Tree | undefined> =>
  fetchCommits(repo, remoteOf(hub), [sha], signal).then(
    () => openTree(repo, sha),
    () => undefined,
  );

/** Fetches the three commits that matter into a new repository in `dir`. */
export async function snapshot(
  hub: Hub,
  pull: Pull,
  dir: string,
  env: Environment,
  signal: AbortSignal,
): Promise<Change> {
  const [repo, { data }] = await Promise.all([
    createRepository(dir, env, pull.head.length === 64 ? "sha256" : "sha1"),
    hub.octokit.rest.repos
      .compareCommitsWithBasehead({ ...hub.repo, basehead: `${pull.base}...${pull.head}`, per_page: 1 })
      .catch((error) => {
        throw new Error(explained(error, "find the merge base", "contents: read"));
      }),
  ]);
  const mergeBase = data.merge_base_commit.sha;
  const remote = remoteOf(hub);
  // A server may not hand out a fork's commit by its SHA, and a first try may just fail.
  await fetchCommits(repo, remote, [pull.head, mergeBase, pull.base], signal)
    .catch(() => fetchCommits(repo, remote, [`refs/pull/${pull.number}/head`, mergeBase, pull.base], signal))
    .catch((error) => {
      const why = signal.aborted ? "the run ended first" : `${messageOf(error)} The token needs \`contents: read\``;
      throw new Error(`Could not fetch the pull request's commits: ${why}.`);
    });
  return {
    trusted: openTree(repo, pull.base),
    base: openTree(repo, mergeBase),
    head: openTree(repo, pull.head),
    text: pull.text,
  };
}
