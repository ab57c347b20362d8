// Looks up the findings that were dismissed on the last few merged pull requests that touched some files.

import { unique } from "../collections.js";
import type { Ledger } from "../ledger/ledger.js";
import { dismissalsIn, type Precedent } from "../ledger/precedent.js";
import { messageOf } from "../text.js";
import { permissionOf } from "./authors.js";
import type { GitHub } from "./client.js";
import { type Discussion, findOwn } from "./discussion.js";
import { sealFor } from "./seal.js";
import { readState } from "./state.js";

type EarlierPull = { number: number; author: string; mergedAt: string };

/** These bound the requests: one for each file, commit and page of comments, and one for each author's permission. */
const MOST = { files: 6, commits: 10, pulls: 5, commentPages: 2 };
/** The orchestrator waits for the look-up. What has not arrived by then is left out. */
const PATIENCE_MS = 8000;

export type PrecedentSearch = {
  discussion: Discussion;
  /** The branch whose history is searched. */
  branch: string;
  stateSecret: string;
  cancelled: AbortSignal;
  onFailure(why: string): void;
};

/** The first of each list, then the second of each, and so on. */
const interleaved = <T>(lists: T[][]): T[] =>
  lists
    .flatMap((list) => list.map((item, rank) => ({ item, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

async function commitsTouching(
  { octokit, repo }: GitHub,
  branch: string,
  path: string,
  signal: AbortSignal,
): Promise<string[]> {
  const query = { sha: branch, path, per_page: 50 };
  const { data } = await octokit.rest.repos.listCommits({ ...repo, ...query, request: { signal } });
  // A pull request that was not squashed leaves a run of commits by one author. One of each run is tried before the rest.
  const continuesRun = (i: number): boolean => {
    const [newer, own] = [data[i - 1]?.commit, data[i]?.commit];
    const isSquashed = /\(#\d+\)$/m.test(own?.message ?? "");
    const hoursApart =
      Math.abs(Date.parse(newer?.committer?.date ?? "") - Date.parse(own?.committer?.date ?? "")) / 3_600_000;
    return !isSquashed && newer?.author?.email === own?.author?.email && hoursApart < 48;
  };
  return data
    .map(({ sha }, i) => ({ sha, rank: Number(continuesRun(i)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ sha }) => sha);
}

async function pullsThatMerged(
  { octokit, repo, fullName }: GitHub,
  sha: string,
  signal: AbortSignal,
): Promise<EarlierPull[]> {
  const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({
    ...repo,
    commit_sha: sha,
    request: { signal },
  });
  // In a fork, a commit may come from a pull request of the parent repository.
  const isHere = (name: string): boolean => name.toLowerCase() === fullName.toLowerCase();
  return data.flatMap(({ number, user, merged_at: mergedAt, base }) =>
    mergedAt && user && isHere(base.repo.full_name) ? [{ number, author: user.login, mergedAt }] : [],
  );
}

/** Undefined unless the seal opens. */
async function sealedLedger(
  { discussion, stateSecret }: PrecedentSearch,
  number: number,
  signal: AbortSignal,
): Promise<Ledger | undefined> {
  const { octokit, repo, fullName } = discussion.github;
  for (let page = 1; page <= MOST.commentPages; page++) {
    const query = { issue_number: number, per_page: 100, page };
    const { data } = await octokit.rest.issues.listComments({ ...repo, ...query, request: { signal } });
    const own = findOwn(discussion, data);
    if (own) return readState(own.body, sealFor(stateSecret, fullName, number, discussion.name))?.ledger;
    if (data.length < query.per_page) return undefined;
  }
}

/** `paths` come with the most important first. Gives the newest precedent first, and never fails. */
export async function findPrecedents(search: PrecedentSearch, paths: string[]): Promise<Precedent[]> {
  const { github } = search.discussion;
  const signal = AbortSignal.any([search.cancelled, AbortSignal.timeout(PATIENCE_MS)]);
  const failures: unknown[] = [];
  function giveUp(error: unknown): never[] {
    failures.push(error);
    return [];
  }
  const lookUpAll = <T, Result>(items: T[], lookUp: (item: T) => Promise<Result[]>): Promise<Result[][]> =>
    Promise.all(items.map((item) => lookUp(item).catch(giveUp)));

  async function precedentsOn({ number, author }: EarlierPull): Promise<Precedent[]> {
    const ledger = await sealedLedger(search, number, signal);
    const dismissals = ledger ? dismissalsIn(ledger) : [];
    const isAuthorAdmin =
      dismissals.some(({ by }) => by === author) &&
      (await permissionOf(github, author, signal).catch(giveUp)) === "admin";
    const url = `${github.url}/pull/${number}`;
    return dismissals.map((one) => ({
      ...one,
      pull: number,
      url,
      mayExcuseBlocking: one.by !== author || isAuthorAdmin,
    }));
  }

  const histories = await lookUpAll(paths.slice(0, MOST.files), (path) =>
    commitsTouching(github, search.branch, path, signal),
  );
  const commits = unique(interleaved(histories)).slice(0, MOST.commits);
  const merged = (await lookUpAll(commits, (sha) => pullsThatMerged(github, sha, signal))).flat();
  const pulls = [...new Map(merged.map((pull) => [pull.number, pull])).values()]
    .slice(0, MOST.pulls)
    .sort((a, b) => b.mergedAt.localeCompare(a.mergedAt));
  const precedents = (await lookUpAll(pulls, precedentsOn)).flat();
  if (failures.length > 0) search.onFailure(messageOf(failures[0]).slice(0, 200));
  return precedents;
}
