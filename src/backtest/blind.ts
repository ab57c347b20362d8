// Opens a case so that it can be reviewed blind. Agents and their tools are given the two trees and the change's own
// commit messages, and nothing that was written later.
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config/config.js";
import type { LocalRepository } from "../git/checkout.js";
import { configFiles } from "../git/config-files.js";
import { rangeChange, resolveRange } from "../git/local-changes.js";
import type { Environment } from "../git/process.js";
import { createRepository, fetchCommits, objectFormatOf, type Repository, writeObject } from "../git/repository.js";
import { commitOf, messagesBetween } from "../git/revisions.js";
import { type Change, emptyTree, openTree, type Tree, type TreeEntry, withEntries } from "../git/tree.js";
import { emptyLedger } from "../ledger/ledger.js";
import { type FetchLastReviewed, makePlan, type Plan } from "../review/plan/plan.js";
import type { KnownSecret } from "../secrets/learn.js";
import { clip, messageOf, numbersIn } from "../text.js";
import type { Case } from "./cases.js";

/** Where cases come from, and the panel that reviews them. */
export type CaseSources = {
  config: Config;
  credentials: KnownSecret[];
  local?: LocalRepository;
  /** Where to fetch a case's `repository` from. */
  remoteOf(repository: string): Promise<{ url: string; token?: string }>;
  /** A temporary folder for private repositories. */
  dir: string;
  env: Environment;
  cancelled: AbortSignal;
};

type FileTexts = Record<string, string | null>;
type Sides = Pick<Case, "repository" | "base" | "head">;

async function withFiles(tree: Tree, files: FileTexts): Promise<Tree> {
  const entries = await Promise.all(
    Object.entries(files).map(
      async ([path, text]): Promise<[string, TreeEntry | undefined]> => [
        path,
        text === null ? undefined : { mode: "100644", oid: await writeObject(tree.repo, text) },
      ],
    ),
  );
  return withEntries(tree, entries);
}

async function writtenChange(repo: Repository, baseFiles: FileTexts, headFiles: FileTexts): Promise<Change> {
  const base = await withFiles(await emptyTree(repo), baseFiles);
  return { trusted: base, base, head: await withFiles(base, headFiles), text: "" };
}

async function fetchedChange(
  repo: Repository,
  repository: string,
  commits: [string, string],
  sources: CaseSources,
): Promise<Change> {
  await fetchCommits(repo, await sources.remoteOf(repository), commits, sources.cancelled).catch((error) => {
    throw new Error(`Could not fetch its commits, which need their full ids: ${clip(messageOf(error), 300)}`);
  });
  // Only the two commits are fetched, so their dates are all that can show a base which holds later work.
  const [baseTime = 0, headTime = 0] = numbersIn(
    (await repo.git(["show", "--no-patch", "--format=%ct", ...commits])).text,
  );
  if (headTime > 0 && baseTime > headTime) throw new Error("its base is newer than its head. Give their merge base");
  const [base, head] = commits.map((id) => openTree(repo, id)) as [Tree, Tree];
  return { trusted: base, base, head, text: await messagesBetween(repo.git, ...commits) };
}

/** Calls `use` with the case's change. What was fetched for it is removed afterwards. */
export async function withChange<T>(
  { repository, base, head }: Sides,
  sources: CaseSources,
  use: (change: Change) => Promise<T>,
): Promise<T> {
  const { local, env } = sources;
  if (!repository && typeof base === "string" && typeof head === "string") {
    if (!local) throw new Error("It names commits and no `repository`. Run the backtest inside their repository.");
    return use((await rangeChange(local, await resolveRange(local.git, { from: base, to: head }))).change);
  }
  const dir = mkdtempSync(join(sources.dir, "case-"));
  try {
    const repo = await createRepository(dir, env, typeof head === "string" ? objectFormatOf(head) : undefined);
    return await use(
      await (repository
        ? fetchedChange(repo, repository, [base as string, head as string], sources)
        : writtenChange(repo, base as FileTexts, head as FileTexts)),
    );
  } finally {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

export const noEarlierReview: FetchLastReviewed = async () => undefined;

/**
 * Plans a first review of the change. Settings, agents and skills are today's. There are no web tools, which could find the
 * fix, and no `evidence`, which would be of today's code. `resume` is the run folder of an earlier try.
 */
export async function planFor(change: Change, { config, credentials }: CaseSources, resume?: string): Promise<Plan> {
  const settings = { ...config.settings, resume, "web-domains": [] };
  const blind = { ...config, settings, filesThen: await configFiles(change.base) };
  return makePlan(
    { change, config: blind, credentials, stored: emptyLedger(), fetchLastReviewed: noEarlierReview },
    { head: change.head.id, askedAgain: false, isAppeal: false, commands: [] },
  );
}

/** Names such as `main` are replaced by ids, or a stored review would be reused after they have moved. */
export async function withCommitIds(one: Case, local: LocalRepository | undefined): Promise<Case> {
  if (!local || one.repository || typeof one.base !== "string" || typeof one.head !== "string") return one;
  // A name that stands for no commit is kept, for the error that its review ends in.
  const idOf = async (name: string): Promise<string> =>
    /^[\da-f]{40,}$/.test(name) ? name : (await commitOf(local.git, name)) || name;
  return {
    ...one,
    base: await idOf(one.base),
    head: await idOf(one.head),
    fixedBy: one.fixedBy && (await idOf(one.fixedBy)),
  };
}
