// Gets a backtest's cases: from the history, from `--cases`, or from the result in `--compare`.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import pLimit from "p-limit";
import { type CaseSources, withCommitIds } from "../backtest/blind.js";
import { CASE, type Case, candidatesAndGiven, onlyThese, readCases } from "../backtest/cases.js";
import type { NamedResult } from "../backtest/compare.js";
import type { BacktestPreview } from "../backtest/estimate.js";
import { type Mined, mine } from "../backtest/mine.js";
import type { CaseSet } from "../backtest/run.js";
import { skipRule } from "../change/files.js";
import { once, unique } from "../collections.js";
import type { Config } from "../config/config.js";
import type { LocalRepository } from "../git/checkout.js";
import { readPastChanges, tipToRead } from "../git/history.js";
import type { Environment } from "../git/process.js";
import { askGit } from "../git/revisions.js";
import type { Tree } from "../git/tree.js";
import { count } from "../text.js";
import { ADDRESS, findToken, mayBeServer, remoteAddress, serverUrl } from "./github-server.js";
import type { Invocation } from "./invocation.js";

export type FoundCases = CaseSet & { isMined: boolean; mined?: BacktestPreview["mined"] };

/** A history in which the model confirms hardly anything must not use up the cap. */
const MOST_CANDIDATES_FOR_A_BUG = 5;
const DEFAULT_BUGS = 20;
const OWNER_AND_NAME = /^([\w-]+)\/([\w.-]+)$/;

/** A case's `repository` is a path, a URL, or `owner/name`. Only the user's own GitHub is sent the token. */
export function remoteFinder({ args, env }: Invocation): CaseSources["remoteOf"] {
  const server = serverUrl(env);
  const token = once(() => findToken(env, new URL(server).host));
  return async (repository) => {
    const [, owner, name = ""] = repository.match(OWNER_AND_NAME) ?? [];
    const pathOrUrl = (text: string): string => (existsSync(text) ? resolve(text) : text);
    if (!owner || existsSync(repository)) return { url: pathOrUrl(repository) };
    const { remote } = args.backtest;
    if (remote) return { url: pathOrUrl(remote.replaceAll("{owner}", owner).replaceAll("{name}", name)) };
    return { url: `${server}/${repository}.git`, token: await token() };
  };
}

/** Adds the address of each case's commit, where its repository has one on the web. */
async function withLinks<T extends Case>(cases: T[], env: Environment): Promise<T[]> {
  const server = new URL(serverUrl(env));
  function webUrl(address: string | undefined): string | undefined {
    const { host, repository } = address?.match(ADDRESS)?.groups ?? {};
    if (!repository || address?.startsWith("/") || host?.startsWith(".")) return undefined;
    return `${!host || mayBeServer(host, server) ? server.origin : `https://${host}`}/${repository}`;
  }
  const own = await remoteAddress(env);
  return cases.map((one) => {
    const url = typeof one.head === "string" && webUrl(one.repository ?? own);
    return url ? { ...one, url: one.url ?? `${url}/commit/${one.head}` } : one;
  });
}

async function mineHistory(
  { args, screen, cancelled }: Invocation,
  local: LocalRepository,
  config: Config,
  trusted: Tree,
): Promise<Mined> {
  if ((await askGit(local.git, "rev-parse", "--is-shallow-repository")) === "true")
    screen.note(
      "This is a shallow clone, so only a part of the history is read. For all of it, run git fetch --unshallow.",
    );
  screen.status("Reading the history…");
  const history = await readPastChanges(local, await tipToRead(local.git, args.base), args.span);
  const paths = unique(history.flatMap(({ files }) => files.map(({ path }) => path)));
  const whySkipped = await skipRule(
    { trusted },
    paths.map((path) => ({ path, oldPath: path })),
    config.settings,
  );
  let tenths = 0;
  function onProgress(done: number, all: number): void {
    if (Math.floor((10 * done) / all) === tenths) return;
    tenths = Math.floor((10 * done) / all);
    screen.status(`Reading the history: ${done} of ${count(all, "change")}…`);
  }
  const mining = { repo: local.repo, isReviewed: (path: string): boolean => !whySkipped(path), onProgress, cancelled };
  return mine(history, mining).finally(() => screen.status(""));
}

/** Without `bugs`, every candidate is tried. */
async function caseSetOf(cases: Case[], env: Environment, bugs = cases.length): Promise<CaseSet> {
  const { candidates, given } = candidatesAndGiven(await withLinks(cases, env));
  return { candidates, given, bugs: Math.min(bugs, candidates.length) };
}

/** `earlier` is the result in `--compare`, if there is one. */
export async function findCases(
  invocation: Invocation,
  { local, config, trusted }: CaseSources & { trusted: Tree },
  earlier?: NamedResult,
): Promise<FoundCases> {
  const { env, args } = invocation;
  const { cases: source, only, bugs } = args.backtest;
  const picked = (cases: Case[]): Case[] => (only ? onlyThese(cases, only) : cases);
  if (earlier)
    return { ...(await caseSetOf(picked(earlier.cases.map((one) => CASE.parse(one))), env)), isMined: earlier.isMined };
  if (source) {
    const cases = await pLimit(4).map(picked(readCases(source)), (one) => withCommitIds(one, local));
    return { ...(await caseSetOf(cases, env, bugs)), isMined: false };
  }
  if (!local) throw new Error("Run backtest inside a git repository, or give it --cases.");
  const { candidates, others, read } = await mineHistory(invocation, local, config, trusted);
  const wanted = bugs ?? DEFAULT_BUGS;
  const set = only
    ? await caseSetOf(picked([...candidates, ...others]), env)
    : await caseSetOf(
        [...candidates.slice(0, MOST_CANDIDATES_FOR_A_BUG * wanted), ...others.slice(0, wanted)],
        env,
        wanted,
      );
  return { ...set, isMined: true, mined: { ...read, candidates: candidates.length } };
}
