// Orders requests that share a prompt prefix, so that the prefix is written to the prompt cache only once.

import { setTimeout as sleep } from "node:timers/promises";

/** `tokens` is set once the prefix is cached. Call `done` when the response starts or the request fails. */
export type PlaceInLine = { tokens?: number; done(tokens?: number): void };

/** The API keeps a cached prefix for five minutes after its last use. */
const WARM_MS = 270_000;

/**
 * A prefix is cached only once a response has started, so one request goes first while the others wait. If it fails or
 * takes longer than `patienceMs`, the next goes instead.
 */
export function createCacheOrder(): (prefix: string, patienceMs: number) => Promise<PlaceInLine> {
  const warm = new Map<string, { tokens: number; at: number }>();
  const leaders = new Map<string, Promise<void>>();

  return async (prefix, patienceMs) => {
    const cached = (): number | undefined => {
      const last = warm.get(prefix);
      return last && Date.now() - last.at < WARM_MS ? last.tokens : undefined;
    };
    while (cached() === undefined && leaders.has(prefix)) await leaders.get(prefix);

    const { promise: answered, resolve: release } = Promise.withResolvers<void>();
    if (cached() === undefined) {
      const turnOver = Promise.race([answered, sleep(patienceMs, undefined, { ref: false })]);
      leaders.set(
        prefix,
        turnOver.then(() => void leaders.delete(prefix)),
      );
    }
    return {
      tokens: cached(),
      done(tokens) {
        if (tokens !== undefined) warm.set(prefix, { tokens: Math.min(tokens, cached() ?? tokens), at: Date.now() });
        release();
      },
    };
  };
}
