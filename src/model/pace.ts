// Limits concurrent requests, backs off when the API is busy, and detects outages.

import pLimit from "p-limit";
import type { Fault } from "./faults.js";

export type Pace = {
  /** Runs `request` when fewer than the allowed number are under way. */
  slot<T>(request: () => Promise<T>): Promise<T>;
  /** A response has started. */
  answered(): void;
  /** A started response has just broken off. The outage timer restarts. */
  wasAlive(): void;
  /** How long to wait before the next try, or "outage" if nothing has been answered for too long. */
  failed(fault: Fault, startedAt: number, tries: number): number | "outage";
};

const MOST_AT_ONCE = 32;

export function createPace(outageMs: number): Pace {
  const limit = pLimit(MOST_AT_ONCE);
  let answeredAt = 0;
  let slowedAt = 0;
  let troubleSince: number | undefined;

  function wasAlive(): void {
    answeredAt = Date.now();
    troubleSince = undefined;
  }

  return {
    slot: limit,
    wasAlive,
    answered() {
      wasAlive();
      if (answeredAt - slowedAt > 2000) limit.concurrency = Math.min(MOST_AT_ONCE, limit.concurrency + 1);
    },
    failed(fault, startedAt, tries) {
      // Requests that began before the last slowdown must not halve the concurrency again.
      if (fault.kind === "busy" && startedAt >= slowedAt) {
        limit.concurrency = Math.max(1, Math.floor(Math.min(limit.concurrency, limit.activeCount + 1) / 2));
        slowedAt = Date.now();
      }
      troubleSince ??= Math.max(startedAt, answeredAt);
      const left = troubleSince + outageMs - Date.now();
      if (left <= 0) return "outage";
      return fault.waitMs ?? Math.min(left, Math.min(15_000, 500 * 2 ** tries) * (0.75 + Math.random() / 2));
    },
  };
}
