// Opens a case so that it can be reviewed blind. Agents and their tools are given the two trees and the change's own
// commit messages, and nothing that was written later.
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config/config.js";
import type { Settings } from "../config/settings.js";
import type { LocalRepository } from "../git/checkout.js";
import { configFiles } from "../git/config-files.js";
import { rangeChange, resolveRange } from "../git/local-changes.js";
import type { Environment } from "../git/process.js";
import { createRepository, fetchCommits, type Repository, writeObject } from "../git/repository.js";
import { messagesBetween } from "../git/revisions.js";
import { type Change, emptyTree, openTree, type Tree, type TreeEntry, withEntries } from "../git/tree.js";
import { emptyLedger } from "../ledger/ledger.js";
import { makePlan, type Plan, type PlanSources, type ReviewRequest } from "../review/plan/plan.js";
import type { KnownSecret } from "../secrets/learn.js";
import { clip, messageOf } from "../text.js";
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

type Files = Record<string, string | null>;
type Sides = Pick<Case, "repository" | "base" | "head">;

async function withFiles(tree: Tree, files: Files): Promise<Tree> {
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

async function writtenChange(repo: Repository, baseFiles: Files, headFiles: Files): Promise<Change> {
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
    const repo = await createRepository(dir, env, head.length === 64 ? "sha256" : "sha1");
    return await use(
      await (repository
        ? fetchedChange(repo, repository, [base as string, head as string], sources)
        : writtenChange(repo, base as Files, head as Files)),
    );
  } finally {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * What a first review of the change is planned from. Settings, agents and skills are today's. There are no web tools, which
 * could find the fix, and no `evidence`, which would be of today's code.
 */
export async function blindReview(
  change: Change,
  { config, credentials }: CaseSources,
  limits: Partial<Pick<Settings, "max-cost" | "resume">> = {},
): Promise<[PlanSources, ReviewRequest]> {
  const settings = { ...config.settings, ...limits, "web-domains": [] };
  return [
    {
      change,
      config: { ...config, settings, filesThen: await configFiles(change.base) },
      credentials,
      stored: emptyLedger(),
      fetchLastReviewed: async () => undefined,
    },
    { head: change.head.id, askedAgain: false, isAppeal: false, commands: [] },
  ];
}

export const planFor = async (change: Change, sources: CaseSources): Promise<Plan> =>
  makePlan(...(await blindReview(change, sources)));
