import { sum } from "../collections.js";
import { REVIEWERS_PART } from "../model/budget.js";
import { estimateUsd, type Part } from "./parts.js";

const MOST_AT_ONCE = 12;

/**
 * Starts parts in order, and only as many at once as the money left is likely to finish: when it runs out, the
 * riskiest parts are done, rather than all of them begun.
 */
export function createSchedule(
  capUsd: number,
  spentUsd: () => number,
  run: (part: Part) => Promise<void>,
): (parts: Part[]) => Promise<void> {
  const running = new Map<Promise<void>, number>();
  const hasRoom = (usd: number): boolean =>
    running.size < MOST_AT_ONCE &&
    spentUsd() + sum([...running.values()], (one) => one) + usd <= capUsd * REVIEWERS_PART;

  return async (parts) => {
    const started: Promise<void>[] = [];
    for (const part of parts) {
      const usd = estimateUsd(part);
      while (running.size > 0 && !hasRoom(usd)) await Promise.race(running.keys());
      const done: Promise<void> = run(part).finally(() => running.delete(done));
      running.set(done, usd);
      started.push(done);
    }
    await Promise.all(started);
  };
}
