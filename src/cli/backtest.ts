// `review-panel backtest`: measures the working tree's panel on past changes.
import { mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Case } from "../backtest/cases.js";
import { compare, readResult } from "../backtest/compare.js";
import { previewBacktest } from "../backtest/estimate.js";
import { type Section, sectionsAsMarkdown, sectionsAsText } from "../backtest/layout.js";
import { minedText, previewSections, resultSections, unfinishedSection } from "../backtest/render.js";
import { comparisonSections } from "../backtest/render-comparison.js";
import { forgetReviews } from "../backtest/review-case.js";
import { type Outcomes, runBacktest } from "../backtest/run.js";
import { type Result, scoresOf } from "../backtest/score.js";
import { type Backtest, matcherFor, panelKey } from "../backtest/setup.js";
import { createSharedCap } from "../backtest/spending.js";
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
import { findSample, remoteFinder } from "./backtest-sample.js";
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
  // The action never runs the user's own agents, so they are not part of what is measured.
  const config = await loadLocalConfig(invocation, trusted, { withUserAgents: false });
  const capUsd = args.given["max-cost"] ? config.settings["max-cost"] : DEFAULT_CAP_USD;
  const { out, matcher, atOnce } = args.backtest;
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
    panel: await panelKey(config, version),
    matcher: matcherFor(config, matcher),
    capUsd,
    cap: createSharedCap(capUsd, atOnce, cancelled),
    // A line for each agent of each case would bury the progress of the whole.
    host: () => ({ ...hostOf(invocation, config.settings), onProgress() {} }),
  };
}

function resultOf(outcomes: Outcomes, isMined: boolean, { config, panel, matcher }: Backtest): Result {
  const { depth, "fail-on": failOn } = config.settings;
  return {
    version: 1,
    isMined,
    panel: { key: panel, model: config.models.main.model.id, depth, failOn },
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

/** Gives the exit code: 2 if any case is unfinished, and 0 otherwise, however the panel did. */
export async function backtest(invocation: Invocation, local: LocalRepository | undefined): Promise<number> {
  const { args, credentials, screen } = invocation;
  const [first, second] = args.backtest.compare.map(readResult);
  if (first && second) {
    const comparison = compare(first, second);
    show(invocation, comparison, comparisonSections(comparison));
    return 0;
  }

  const setup = await setUp(invocation, local);
  const { access, whyNoKey } = setup.host();
  if (!args.dryRun && !hasCredential(access))
    throw new Error(`Nothing can be reviewed, because ${whyNoKey}. --dry-run needs none.`);
  const { mined, isMined, ...sample } = await findSample(invocation, local, setup.config, setup.trusted);
  if (args.dryRun) {
    const preview = masked({ ...(await previewBacktest(sample, setup)), mined, maxCostUsd: setup.capUsd }, credentials);
    show(invocation, preview, { answer: [], details: previewSections(preview) });
    return 0;
  }
  if (mined) screen.note(minedText(mined));
  if (isMined && mined?.candidates === 0)
    throw new Error(
      "There is no bug to test on. Try an earlier --since, another branch with --base, or your own --cases.",
    );

  if (args.fresh) forgetReviews(setup);
  const onStep = (text: string): void => screen.note(`${text} (${dollars(setup.cap.spentUsd())} spent)`);
  const result = masked(
    resultOf(await runBacktest(sample, setup, args.backtest.atOnce, onStep), isMined, setup),
    credentials,
  );
  const file = join(setup.folder, `result-${digest(result).slice(0, 8)}.json`);
  storeJson(file, result);
  if (first && result.cases.length > 0) {
    const comparison = compare(first, { ...result, name: file });
    const { answer, details } = comparisonSections(comparison);
    show(invocation, comparison, { answer: [...answer, unfinishedSection(result.unfinished)], details });
  } else show(invocation, result, resultSections(result));
  screen.note(
    `This run cost about ${dollars(setup.cap.spentUsd())}. To try another panel on these cases, add --compare ${file}`,
  );
  return result.unfinished.length > 0 ? 2 : 0;
}
