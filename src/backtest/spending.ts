// The cost cap of a whole backtest. Each review runs under its usual `max-cost`, as it would on a pull request. This cap
// never hurries a review, which would skew the result. It only refuses requests, which leaves the review incomplete.

import { sum } from "../collections.js";
import type { Budget, Need, Reservation, Spending } from "../model/budget.js";

/** `whyFailed` is set if the model could not be reached, or turned the request down. */
export type WorkResult = { whyFailed?: string };

/** `mostUsd` is given for a review, whose cost depends much on the agents. It is the review's own limit. */
export type Estimate = { likelyUsd: number; mostUsd?: number };

export type SharedCap = {
  /**
   * Starts the work once the money that is left is likely to finish it and all that is running. The work must put its budget
   * under `withOuterCap`. Throws if the cap keeps it from starting or finishing, or if the backtest has stopped.
   */
  run<T extends WorkResult>(
    estimate: Estimate,
    work: (withOuterCap: (budget: Budget) => Budget) => Promise<T>,
  ): Promise<T>;
  spentUsd(): number;
};

/** What one piece of work has spent, and whether the cap refused one of its requests. */
type Account = { spentUsd: number; wasRefused: boolean };

/** After this many failures in a row with no answer between them, the key is wrong or the API is down, and the rest is not tried. */
const MOST_FAILURES = 3;
/** Reviews differ, and the last requests of each must reserve more than they cost. */
const MARGIN = 1.25;

/** Amounts of money that are set aside for a while. */
function createHolds(): {
  totalUsd(): number;
  hold(usd: number): () => void;
  anyReleased(): Promise<void>;
} {
  const held = new Map<Promise<void>, number>();
  return {
    totalUsd: () => sum([...held.values()], (usd) => usd),
    anyReleased: () => Promise.race(held.keys()),
    hold(usd) {
      const { promise: released, resolve } = Promise.withResolvers<void>();
      held.set(released, usd);
      return () => {
        held.delete(released);
        resolve();
      };
    },
  };
}

export function createSharedCap(capUsd: number, cancelled: AbortSignal): SharedCap {
  const [forRequests, forWork] = [createHolds(), createHolds()];
  const limitReached = new Error(`too little of the $${capUsd} limit is left. Raise --max-cost`);
  let spentUsd = 0;
  let failures: string[] = [];
  /** The highest ratio so far of a review's cost to its estimate. Undefined until a review has cost something. */
  let overrun: number | undefined;

  /**
   * Waits for other holds to end while `wantedUsd` does not fit, and then makes do with `leastUsd`. Gives the function that
   * ends this hold, or undefined if there is no room.
   */
  async function holdIn(
    holds: typeof forWork,
    leastUsd: () => number,
    wantedUsd = leastUsd,
  ): Promise<(() => void) | undefined> {
    const fits = (usd: number): boolean => spentUsd + holds.totalUsd() + usd <= capUsd;
    while (!fits(wantedUsd()) && holds.totalUsd() > 0) await holds.anyReleased();
    return fits(leastUsd()) ? holds.hold(wantedUsd()) : undefined;
  }

  /** Until it is known what reviews cost here, each may need its whole limit. Several that are cut off would all be wasted. */
  function holdForWork({ likelyUsd, mostUsd }: Estimate): Promise<(() => void) | undefined> {
    if (mostUsd === undefined) return holdIn(forWork, () => likelyUsd);
    const expectedUsd = (): number => Math.min(mostUsd, likelyUsd * Math.max(1, MARGIN * (overrun ?? 0)));
    return holdIn(forWork, expectedUsd, () => (overrun === undefined ? mostUsd : expectedUsd()));
  }

  function capped(spending: Spending, account: Account): Spending {
    async function reserve(need: Need): Promise<Reservation | undefined> {
      const own = await spending.reserve(need);
      if (!own) return undefined;
      const release = await holdIn(
        forRequests,
        () => need.inputUsd + need.contingencyUsd + own.maxTokens * need.outputUsdPerToken,
      );
      if (!release) {
        own.settle(0);
        account.wasRefused = true;
        return undefined;
      }
      const settle = (usd: number, sharedUsd?: number): void => {
        spentUsd += usd;
        account.spentUsd += usd;
        if (usd > 0) failures = [];
        release();
        own.settle(usd, sharedUsd);
      };
      return { ...own, settle };
    }
    return { ...spending, reserve };
  }

  return {
    spentUsd: () => spentUsd,
    async run(estimate, work) {
      const release = await holdForWork(estimate);
      const account = { spentUsd: 0, wasRefused: false };
      try {
        if (cancelled.aborted) throw new Error("the backtest was cancelled");
        if (failures.length >= MOST_FAILURES)
          throw new Error(`not started, after ${MOST_FAILURES} failures in a row: ${failures.at(-1)}`);
        if (!release) throw limitReached;
        const done = await work((budget) => ({ open: (payer) => capped(budget.open(payer), account) }));
        if (estimate.mostUsd && estimate.likelyUsd > 0 && account.spentUsd > 0)
          overrun = Math.max(overrun ?? 0, account.spentUsd / estimate.likelyUsd);
        if (account.wasRefused) throw limitReached;
        if (done.whyFailed) failures.push(done.whyFailed);
        return done;
      } finally {
        release?.();
      }
    },
  };
}
