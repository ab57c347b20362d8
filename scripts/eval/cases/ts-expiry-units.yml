base:
  src/sessions/store.ts: |
    export type Session = { userId: string; expiresAt: number };

    const sessions = new Map<string, Session>();

    export function open(id: string, userId: string, lifetimeSeconds: number): void {
      sessions.set(id, { userId, expiresAt: Math.floor(Date.now() / 1000) + lifetimeSeconds });
    }

    export const find = (id: string): Session | undefined => sessions.get(id);
    export const all = (): [string, Session][] => [...sessions];
    export const close = (id: string): boolean => sessions.delete(id);
  src/server.ts: |
    import { listen } from "./http";

    listen(8080);
head:
  src/sessions/sweep.ts: |
    import { all, close } from "./store";

    export function sweep(): void {
      const now = Date.now();
      for (const [id, session] of all()) {
        if (session.expiresAt < now) close(id);
      }
    }
  src/server.ts: |
    import { listen } from "./http";
    import { sweep } from "./sessions/sweep";

    listen(8080);
    setInterval(sweep, 60_000).unref();
known:
  - path: src/sessions/sweep.ts
    line: 6
    category: defect
    text: expiresAt is in seconds and now in milliseconds, so every sweep closes every session.
