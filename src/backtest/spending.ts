// The cost cap of a whole backtest. Each review runs under its usual `max-cost`, as it would on a pull request. This cap
// never hurries a review, which would skew the result. It only refuses requests, which leaves the review incomplete.

import { sum } from "../collections.js";
import type { Budget, Need, Reservation, Spending } from "../model/budget.js";

/** `whyFailed` is set if the model could not be reached, or turned the request down. */
export type Worked = { whyFailed?: string };

export type SharedCap = {
  /**
   * Starts the work once the money that is left is likely to finish it and all that is running. The work must put its budget
   * under `withOuterCap`. Throws if the cap keeps it from starting or finishing, or if the backtest has stopped.
   */
  run<T extends Worked>(likelyUsd: number, work: (withOuterCap: (budget: Budget) => Budget) => Promise<T>): Promise<T>;
  spentUsd(): number;
};

/** After this many failures in a row with no answer between them, the key is wrong or the API is down, and the rest is not tried. */
const MOST_FAILURES = 3;

/** Amounts of money that are set aside for a while. */
function createHolds(): {
  totalUsd(): number;
  hold(usd: number): () => void;
  anyReleased(): Promise<void> | undefined;
} {
  const held = new Map<Promise<void>, number>();
  return {
    totalUsd: () => sum([...held.values()], (usd) => usd),
    anyReleased: () => (held.size > 0 ? Promise.race(held.keys()) : undefined),
    hold(usd) {
      let resolve = (): void => {};
      const released = new Promise<void>((done) => {
        resolve = done;
      });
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

  /** Waits for other holds to end if need be. Gives the function that ends this one, or undefined if there is no room. */
  async function holdIn(holds: typeof forWork, usd: number): Promise<(() => void) | undefined> {
    while (spentUsd + holds.totalUsd() + usd > capUsd) {
      const released = holds.anyReleased();
      if (!released) return undefined;
      await released;
    }
    return holds.hold(usd);
  }

  function capped(spending: Spending, onRefusal: () => void): Spending {
    async function reserve(need: Need): Promise<Reservation | undefined> {
      const own = await spending.reserve(need);
      if (!own) return undefined;
      const release = await holdIn(
        forRequests,
        need.inputUsd + need.contingencyUsd + own.maxTokens * need.outputUsdPerToken,
      );
      if (!release) {
        own.settle(0);
        onRefusal();
        return undefined;
      }
      function settle(usd: number, sharedUsd?: number): void {
        spentUsd += usd;
        if (usd > 0) failures = [];
        release?.();
        own?.settle(usd, sharedUsd);
      }
      return { ...own, settle };
    }
    return { ...spending, reserve };
  }

  return {
    spentUsd: () => spentUsd,
    async run(likelyUsd, work) {
      const release = await holdIn(forWork, likelyUsd);
      let wasRefused = false;
      const onRefusal = (): void => {
        wasRefused = true;
      };
      try {
        if (cancelled.aborted) throw new Error("the backtest was cancelled");
        if (failures.length >= MOST_FAILURES)
          throw new Error(`not started, after ${MOST_FAILURES} failures in a row: ${failures.at(-1)}`);
        if (!release) throw limitReached;
        const done = await work((budget) => ({ open: (payer) => capped(budget.open(payer), onRefusal) }));
        if (wasRefused) throw limitReached;
        if (done.whyFailed) failures.push(done.whyFailed);
        return done;
      } finally {
        release?.();
      }
    },
  };
}
