import { setTimeout as sleep } from "node:timers/promises";

/** `tokens` is known once the prefix is cached. `done` says that the response has started, or that it never will. */
export type Turn = { tokens?: number; done(tokens?: number): void };

/** An entry lives five minutes from its last use. */
const WARM_MS = 270_000;

/**
 * A prefix can be read from the cache only once a response to it has started. So one request goes first and the others
 * wait for it; if it fails or takes longer than `patienceMs`, the next in line goes instead.
 */
export function createCacheOrder(): (prefix: string, patienceMs: number) => Promise<Turn> {
  const warm = new Map<string, { tokens: number; at: number }>();
  const leaders = new Map<string, Promise<void>>();

  return async (prefix, patienceMs) => {
    const cached = (): number | undefined => {
      const entry = warm.get(prefix);
      return entry && Date.now() - entry.at < WARM_MS ? entry.tokens : undefined;
    };
    while (cached() === undefined && leaders.has(prefix)) await leaders.get(prefix);

    let release = (): void => {};
    if (cached() === undefined) {
      const answered = new Promise<void>((resolve) => {
        release = resolve;
      });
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
