// Decides when each part starts, so that the money goes to finishing parts rather than to beginning all of them.

import { sum } from "../../collections.js";
import { REVIEWERS_SHARE } from "../../model/budget.js";
import { estimateUsd, type OwedPart, THOROUGH } from "../plan/parts.js";

const MOST_AT_ONCE = 12;
/** Agents that are told to submit early can finish a part on this share of its usual cost. */
const LEAST_SHARE = 0.7;

/**
 * Gives a function that starts parts in order, as many at once as the money left can finish, and returns the parts that
 * it could not afford. Until one part has finished it assumes thorough agents; then it goes by what parts have cost.
 * `run` runs a part and gives its cost.
 */
export function createSchedule(
  capUsd: number,
  run: (part: OwedPart) => Promise<number>,
): (parts: OwedPart[]) => Promise<OwedPart[]> {
  const running = new Map<Promise<void>, number>();
  const finished = { costUsd: 0, estimatedUsd: 0 };

  const expected = (estimatedUsd: number): number =>
    finished.costUsd > 0 ? (estimatedUsd * finished.costUsd) / finished.estimatedUsd : estimatedUsd;
  const freeUsd = (): number => capUsd * REVIEWERS_SHARE - finished.costUsd - sum([...running.values()], expected);

  function start(part: OwedPart, estimatedUsd: number): Promise<void> {
    const done: Promise<void> = run(part).then((costUsd) => {
      running.delete(done);
      finished.costUsd += costUsd;
      // A part that was resumed, or that the API turned down, says nothing of what the next will cost.
      if (costUsd > 0) finished.estimatedUsd += estimatedUsd;
    });
    running.set(done, estimatedUsd);
    return done;
  }

  return async (parts) => {
    const started: Promise<void>[] = [];
    const unstarted: OwedPart[] = [];
    for (const part of parts) {
      const usd = estimateUsd(part, THOROUGH);
      while (running.size >= MOST_AT_ONCE || (running.size > 0 && expected(usd) > freeUsd()))
        await Promise.race(running.keys());
      if (finished.costUsd === 0 || LEAST_SHARE * expected(usd) <= freeUsd()) started.push(start(part, usd));
      else unstarted.push(part);
    }
    await Promise.all(started);
    return unstarted;
  };
}
