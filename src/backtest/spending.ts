// Shares a backtest's cost cap among its cases. Each piece of work is given an allowance, and runs under it as its `max-cost`.

import { sum } from "../collections.js";

/** `leastUsd` is what the work needs to be done properly. It is not started on less, since a hurried review would skew the result. */
export type Allowance = { leastUsd: number; mostUsd: number };

/** `whyFailed` is set if the model could not be reached, or turned the request down. */
export type Paid = { costUsd: number; whyFailed?: string };

export type SharedCap = {
  /** Waits for running work if need be. Throws if the work cannot be afforded, or if the backtest has stopped. */
  pay<T extends Paid>(allowance: Allowance, work: (allowedUsd: number) => Promise<T>): Promise<T>;
  spentUsd(): number;
};

/** After this many failures in a row that cost nothing, the key is wrong or the API is down, and the rest is not tried. */
const MOST_FAILURES = 3;

export function createSharedCap(capUsd: number, atOnce: number, cancelled: AbortSignal): SharedCap {
  const running = new Map<Promise<unknown>, number>();
  let spentUsd = 0;
  let failures: string[] = [];
  const freeUsd = (): number => capUsd - spentUsd - sum([...running.values()], (usd) => usd);

  return {
    spentUsd: () => spentUsd,
    async pay({ leastUsd, mostUsd }, work) {
      const neededUsd = Math.min(leastUsd, mostUsd);
      while (freeUsd() < neededUsd && running.size > 0) await Promise.race(running.keys());
      if (cancelled.aborted) throw new Error("the backtest was cancelled");
      if (failures.length >= MOST_FAILURES) throw new Error(failures.at(-1));
      if (freeUsd() < neededUsd)
        throw new Error(`too little of the $${capUsd} limit is left. Run it again, or raise --max-cost`);

      const allowedUsd = Math.min(mostUsd, freeUsd(), Math.max(neededUsd, (capUsd - spentUsd) / atOnce));
      const working = work(Number(allowedUsd.toFixed(6))).then((done) => {
        spentUsd += done.costUsd;
        failures = done.whyFailed && done.costUsd === 0 ? [...failures, done.whyFailed] : [];
        return done;
      });
      const ended: Promise<unknown> = working.catch(() => {}).finally(() => running.delete(ended));
      running.set(ended, allowedUsd);
      return working;
    },
  };
}
