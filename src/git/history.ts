// Reads a branch's history as the changes that were made to it: its own commits, and each merged branch as one.

import { present } from "../collections.js";
import type { LocalRepository } from "./checkout.js";
import { type FileDiff, filesInRawDiff } from "./diff.js";
import { defaultBranchTips, tipsOfBase } from "./merge-base.js";
import type { Git } from "./process.js";
import type { Repository } from "./repository.js";
import { commitOf, newestAmong } from "./revisions.js";

export type Commit = { id: string; parents: string[]; time: number; message: string };

/** A commit on the branch's first-parent line. `merged` has the commits that it brought in, the newest first. */
export type PastChange = Commit & { merged: Commit[]; files: FileDiff[] };

/** Times in ISO 8601. Without `since`, it is the year before the tip, or the last `FEWEST_COMMITS` if they reach further. */
export type Span = { since?: string; until?: string };

const FEWEST_COMMITS = 1000;
const YEAR_MS = 365 * 86_400_000;

async function listCommits(git: Git, args: string[]): Promise<Commit[]> {
  const format = ["--no-commit-header", "--encoding=UTF-8", "--format=%H %ct %P%n%B%x00"];
  const { text } = await git(["rev-list", ...format, ...args, "--"]);
  return Array.from(
    text.matchAll(/^(\w+) (\d+) (.*)\n([^\0]*)\0/gm),
    ([, id = "", seconds, parents = "", message = ""]) => ({
      id,
      parents: present(parents.split(" ")),
      time: Number(seconds) * 1000,
      message: message.replaceAll("\r\n", "\n").trim(),
    }),
  );
}

async function firstParentLine(git: Git, tip: string, { since, until }: Span): Promise<Commit[]> {
  const line = ["--first-parent", ...(until ? [`--until=${until}`] : []), tip];
  if (since) return listCommits(git, [`--since=${since}`, ...line]);
  const last = await listCommits(git, [`--max-count=${FEWEST_COMMITS}`, ...line]);
  const yearBefore = (last[0]?.time ?? 0) - YEAR_MS;
  const spansUnderAYear = (last[FEWEST_COMMITS - 1]?.time ?? Number.NEGATIVE_INFINITY) > yearBefore;
  return spansUnderAYear ? listCommits(git, [`--since=${new Date(yearBefore).toISOString()}`, ...line]) : last;
}

/** Takes out of `unclaimed` the commits that this merge brought in. */
function claimMerged({ parents }: Commit, unclaimed: Map<string, Commit>): Commit[] {
  const merged: Commit[] = [];
  const toVisit = parents.slice(1);
  for (const id of toVisit) {
    const commit = unclaimed.get(id);
    if (!commit) continue;
    unclaimed.delete(id);
    merged.push(commit);
    toVisit.push(...commit.parents);
  }
  return merged;
}

/** Renames are not looked for, since that reads every file. They show as a deletion and an addition. */
async function filesOf(repo: Repository, commits: Commit[]): Promise<FileDiff[][]> {
  const input = commits.map(({ id, parents }) => `${id} ${parents[0]}\n`).join("");
  const args = ["diff-tree", "--stdin", "--always", "-z", "--raw", "-r", "--no-renames"];
  const { text } = await repo.git(args, { input });
  return Array.from(text.matchAll(/\w+\0((?::[^\0]*\0[^\0]*\0)*)/g), ([, rows = ""]) => filesInRawDiff(rows));
}

/** The oldest first. A commit with no parent is left out: it is an import, or where a shallow clone ends. */
export async function readPastChanges({ git, repo }: LocalRepository, tip: string, span: Span): Promise<PastChange[]> {
  const line = (await firstParentLine(git, tip, span)).filter(({ parents }) => parents.length > 0).reverse();
  const [oldest, newest] = [line[0], line.at(-1)];
  if (!oldest || !newest) return [];
  const hasMerges = line.some(({ parents }) => parents.length > 1);
  const [all, files] = await Promise.all([
    hasMerges ? listCommits(git, [newest.id, `^${oldest.parents[0]}`]) : [],
    filesOf(repo, line),
  ]);
  const unclaimed = new Map(all.map((commit) => [commit.id, commit]));
  for (const { id } of line) unclaimed.delete(id);
  return line.map((commit, i) => ({ ...commit, merged: claimMerged(commit, unclaimed), files: files[i] ?? [] }));
}

/** The newest tip of the branch that `ref` names, or else of the default branch, or else HEAD. */
export async function tipToRead(git: Git, ref: string | undefined): Promise<string> {
  const tips = ref
    ? await tipsOfBase(git, ref)
    : await defaultBranchTips(git).then(({ local, remote }) => [...remote, ...local]);
  const tip = (await newestAmong(git, tips))[0] ?? (await commitOf(git, "HEAD"));
  if (!tip) throw new Error("This repository has no commit yet.");
  return tip;
}
