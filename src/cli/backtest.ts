// `review-panel backtest`: measures the working tree's panel on past changes.
import { mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Case } from "../backtest/cases.js";
import { compare, type NamedResult, readResult } from "../backtest/compare.js";
import { previewBacktest } from "../backtest/estimate.js";
import { type Section, sectionsAsMarkdown, sectionsAsText } from "../backtest/layout.js";
import { minedText, previewSections, resultSections } from "../backtest/render.js";
import { comparisonSections } from "../backtest/render-comparison.js";
import { type Outcomes, runBacktest } from "../backtest/run.js";
import { type Result, scoresOf } from "../backtest/score.js";
import { type Backtest, matcherFor, panelKeyOf } from "../backtest/setup.js";
import { createSharedCap } from "../backtest/spending.js";
import { present } from "../collections.js";
import { settingsGiven } from "../config/sources.js";
import { storeJson } from "../disk.js";
import type { LocalRepository } from "../git/checkout.js";
import { createRepository } from "../git/repository.js";
import { emptyTree, type Tree } from "../git/tree.js";
import { snapshotWorkingTree } from "../git/working-tree.js";
import { hasCredential } from "../model/credentials.js";
import { renderJson } from "../render/files.js";
import { dollars } from "../render/wording.js";
import type { KnownSecret } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import { digest, mapStrings } from "../text.js";
import { type FoundCases, findCases, remoteFinder } from "./backtest-cases.js";
import { cacheFolder } from "./cache.js";
import { hostOf, type Invocation } from "./invocation.js";
import { loadLocalConfig } from "./local-config.js";

/** Without `--max-cost`. It pays for the usual forty reviews twice over. */
const DEFAULT_CAP_USD = 25;

/** A terminal shows the end of the output, and a page its start, so that is where the answer goes. */
function show(
  { args, screen }: Invocation,
  value: object,
  { answer, details }: Record<"answer" | "details", Section[]>,
): void {
  if (args.format === "json") screen.print(renderJson(value));
  else if (args.format === "markdown")
    screen.print(sectionsAsMarkdown("Review Panel backtest", [...answer, ...details]));
  else screen.print(sectionsAsText([...details, ...answer], screen.paint));
}

async function setUp(
  invocation: Invocation,
  local: LocalRepository | undefined,
): Promise<Backtest & { capUsd: number; trusted: Tree }> {
  const { args, env, dir, credentials, cancelled, version } = invocation;
  const noFiles = await emptyTree(local?.repo ?? (await createRepository(mkdtempSync(join(dir, "empty-")), env)));
  const trusted = local ? (await snapshotWorkingTree(local)).withConfiguration : noFiles;
  // `--max-cost` is the cap of the whole. Each review keeps the setting, as it would on a pull request.
  const { "max-cost": cap, ...given } = args.given;
  const capUsd = settingsGiven({ "max-cost": cap }).values["max-cost"] ?? DEFAULT_CAP_USD;
  // The action never runs the user's own agents, so they are not part of what is measured.
  const config = await loadLocalConfig({ ...invocation, args: { ...args, given } }, trusted, { withUserAgents: false });
  const { out, matcher } = args.backtest;
  return {
    config,
    trusted,
    noFiles,
    credentials,
    local,
    remoteOf: remoteFinder(invocation),
    dir,
    env,
    cancelled,
    folder: out ? resolve(out) : join(cacheFolder(env, "backtests"), digest(local?.gitDir).slice(0, 16)),
    panelKey: await panelKeyOf(config, version),
    matcher: matcherFor(config, matcher),
    capUsd,
    cap: createSharedCap(capUsd, cancelled),
    // A line for each agent of each case would bury the progress of the whole.
    host: () => ({ ...hostOf(invocation, config.settings), onProgress() {} }),
  };
}

function resultOf(outcomes: Outcomes, isMined: boolean, { config, panelKey, matcher }: Backtest): Result {
  const { depth, "fail-on": failOn } = config.settings;
  return {
    version: 1,
    isMined,
    panel: { key: panelKey, model: config.models.main.model.id, depth, failOn },
    matcher: matcher.model.id,
    ...scoresOf(outcomes.cases),
    ...outcomes,
  };
}

/** Commit messages and git's errors have not been masked yet. A case's own files stay whole, or it could not be run again. */
function masked<T extends { cases: Case[] }>(value: T, credentials: KnownSecret[]): T {
  const mask = maskForPeople(credentials);
  const hidden = mapStrings(value, (text) => mask.hide(text));
  return { ...hidden, cases: value.cases.map(({ base, head }, i) => ({ ...hidden.cases[i], base, head })) };
}

function showComparison(invocation: Invocation, first: NamedResult, second: NamedResult): void {
  const comparison = compare(first, second);
  show(invocation, comparison, comparisonSections(comparison));
}

/** Gives the exit code: 2 if a case is unfinished or none was scored, and otherwise 0, however the panel did. */
async function runAndShow(
  invocation: Invocation,
  setup: Backtest,
  found: FoundCases,
  earlier?: NamedResult,
): Promise<number> {
  const { args, credentials, screen } = invocation;
  const { atOnce, only } = args.backtest;
  if (found.mined) screen.note(minedText(found.mined));
  if (found.mined?.candidates === 0 && !only)
    throw new Error(
      "There is no bug to test on. Try an earlier --since, another branch with --base, or your own --cases.",
    );
  const spent = (): string => dollars(setup.cap.spentUsd());
  const outcomes = await runBacktest(found, setup, { atOnce, fresh: args.fresh }, (text) =>
    screen.note(`${text} (${spent()} spent)`),
  );
  const result = masked(resultOf(outcomes, found.isMined, setup), credentials);
  const file = join(setup.folder, `result-${digest(result).slice(0, 8)}.json`);
  storeJson(file, result);

  const isScored = result.cases.length > 0;
  if (earlier && isScored) showComparison(invocation, earlier, { ...result, name: file });
  else show(invocation, result, resultSections(result, { isLatest: !only }));
  const next =
    result.unfinished.length > 0
      ? `To go on, run it again${args.fresh ? " without --fresh" : ""}.`
      : isScored && `To try another panel on these cases, add --compare ${file}`;
  screen.note(present([`This run cost about ${spent()}.`, next]).join(" "));
  return isScored && result.unfinished.length === 0 ? 0 : 2;
}

/** Gives the exit code. */
export async function backtest(invocation: Invocation, local: LocalRepository | undefined): Promise<number> {
  const { args, credentials } = invocation;
  const [first, second] = args.backtest.compare.map(readResult);
  if (first && second) {
    showComparison(invocation, first, second);
    return 0;
  }
  const setup = await setUp(invocation, local);
  const { access, whyNoKey } = setup.host();
  if (!args.dryRun && !hasCredential(access))
    throw new Error(`Nothing can be reviewed, because ${whyNoKey}. --dry-run needs none.`);
  const found = await findCases(invocation, setup, first);
  if (!args.dryRun) return runAndShow(invocation, setup, found, first);

  const preview = masked(
    { ...(await previewBacktest(found, setup)), mined: found.mined, maxCostUsd: setup.capUsd },
    credentials,
  );
  show(invocation, preview, { answer: [], details: previewSections(preview) });
  return 0;
}
