// The dry run of a backtest: its cases, and what they would cost. No model is called.

import { sum } from "../collections.js";
import { estimateUsd } from "../review/plan/parts.js";
import { planFor, withChange } from "./blind.js";
import type { Case } from "./cases.js";
import { labelEstimateUsd } from "./labels.js";
import type { Mined } from "./mine.js";
import type { CaseSet } from "./run.js";
import { hasBug } from "./score.js";
import type { Backtest } from "./setup.js";

/** The fields of `--dry-run --format json`. */
export type BacktestPreview = {
  version: 1;
  /** Missing for listed cases. `candidates` counts all that were found, and `cases` has those that are likely to be needed. */
  mined?: Mined["read"] & { candidates: number };
  cases: Case[];
  reviews: number;
  estimatedCostUsd: number;
  maxCostUsd: number;
};

/** About half of the candidates are false. */
const CANDIDATES_FOR_A_BUG = 2;
/** Planning a review reads its whole diff, so only this many are planned, and their mean stands for all. */
const MOST_PLANNED = 8;

async function meanReviewUsd(cases: Case[], backtest: Backtest): Promise<number> {
  const step = Math.ceil(cases.length / MOST_PLANNED);
  const plans = await Promise.allSettled(
    cases
      .filter((_, i) => i % step === 0)
      .map((one) => withChange(one, backtest, (change) => planFor(change, backtest))),
  );
  const planned = plans.flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
  const [failed] = plans.filter((one) => one.status === "rejected");
  if (failed && planned.length === 0) throw failed.reason;
  return (
    sum(
      planned.flatMap(({ parts }) => parts),
      (part) => estimateUsd(part),
    ) / Math.max(1, planned.length)
  );
}

/** It assumes that nothing is stored from an earlier backtest. */
export async function previewBacktest(
  { candidates, bugs, given }: CaseSet,
  backtest: Backtest,
): Promise<Omit<BacktestPreview, "maxCostUsd">> {
  const toConfirm = candidates.slice(0, CANDIDATES_FOR_A_BUG * bugs);
  const confirmed = Math.min(bugs, toConfirm.length);
  const cases = [...toConfirm, ...given];
  const reviews = confirmed + given.length;
  const labels = toConfirm.length + confirmed + given.filter(hasBug).length;
  const estimatedCostUsd =
    reviews * (await meanReviewUsd(cases, backtest)) + labels * labelEstimateUsd(backtest.matcher.model);
  return { version: 1, cases, reviews, estimatedCostUsd };
}
