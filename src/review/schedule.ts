// Decides when each part starts, so that the money goes to finishing parts rather than to beginning all of them.
import { sum } from "../collections.js";
import { REVIEWERS_PART } from "../model/budget.js";
import { estimateUsd, type Part, THOROUGH } from "./parts.js";

const MOST_AT_ONCE = 12;
/** Agents that are told to submit early can finish a part on this share of its usual cost. */
const LEAST_SHARE = 0.7;

/**
 * Gives a function that starts parts in order, as many at once as the money left will finish, and returns those for
 * which it will not do. Until a part has finished, it assumes thorough agents; then it goes by what parts have cost.
 * `run` gives a part's cost.
 */
export function createSchedule(
  capUsd: number,
  run: (part: Part) => Promise<number>,
): (parts: Part[]) => Promise<Part[]> {
  const running = new Map<Promise<void>, number>();
  const finished = { costUsd: 0, estimatedUsd: 0 };

  const expected = (estimatedUsd: number): number =>
    finished.costUsd > 0 ? (estimatedUsd * finished.costUsd) / finished.estimatedUsd : estimatedUsd;
  const freeUsd = (): number => capUsd * REVIEWERS_PART - finished.costUsd - sum([...running.values()], expected);

  function start(part: Part, estimatedUsd: number): Promise<void> {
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
    const unstarted: Part[] = [];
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
