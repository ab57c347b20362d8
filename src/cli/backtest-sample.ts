// Gets a backtest's cases: from the history, from `--cases`, or from the result in `--compare`.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { CaseSources } from "../backtest/blind.js";
import { type Case, type LabelledCase, onlyThese, readCases } from "../backtest/cases.js";
import { readResult } from "../backtest/compare.js";
import type { BacktestPreview } from "../backtest/estimate.js";
import { type Mined, mine } from "../backtest/mine.js";
import type { Sample } from "../backtest/run.js";
import { skipRule } from "../change/files.js";
import { once, unique } from "../collections.js";
import type { Config } from "../config/config.js";
import type { LocalRepository } from "../git/checkout.js";
import { readLanded, tipToRead } from "../git/history.js";
import type { Environment } from "../git/process.js";
import { askGit } from "../git/revisions.js";
import type { Tree } from "../git/tree.js";
import { count } from "../text.js";
import { ADDRESS, findToken, mayBeServer, remoteAddress, serverUrl } from "./github-server.js";
import type { Invocation } from "./invocation.js";

export type FoundSample = Sample & { isMined: boolean; mined?: BacktestPreview["mined"] };

/** A history in which the model confirms hardly anything must not use up the cap. */
const MOST_CANDIDATES_FOR_A_BUG = 5;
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
  const history = await readLanded(local, await tipToRead(local.git, args.base), args.span);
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

function sampleOf(cases: Case[], bugs = cases.length): Sample {
  const candidates = cases.filter(({ known }) => !known);
  return {
    candidates,
    bugs: Math.min(bugs, candidates.length),
    labelled: cases.filter((one): one is LabelledCase => Boolean(one.known)),
  };
}

/** `trusted` is the tree that `config` was read from. */
export async function findSample(
  invocation: Invocation,
  local: LocalRepository | undefined,
  config: Config,
  trusted: Tree,
): Promise<FoundSample> {
  const { env, args } = invocation;
  const {
    cases: source,
    compare: [earlier],
    only,
    bugs,
  } = args.backtest;
  const list = earlier ?? source;
  if (list) {
    const cases = readCases(list);
    const sample = sampleOf(await withLinks(only ? onlyThese(cases, only) : cases, env));
    return { ...sample, isMined: earlier ? readResult(earlier).isMined : false };
  }
  if (!local) throw new Error("Run backtest inside a git repository, or give it --cases.");
  const { candidates, others, read } = await mineHistory(invocation, local, config, trusted);
  const cases = only
    ? onlyThese([...candidates, ...others], only)
    : [...candidates.slice(0, MOST_CANDIDATES_FOR_A_BUG * bugs), ...others.slice(0, bugs)];
  return {
    ...sampleOf(await withLinks(cases, env), bugs),
    isMined: !only,
    mined: { ...read, candidates: candidates.length },
  };
}
