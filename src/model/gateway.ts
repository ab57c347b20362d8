import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type Anthropic from "@anthropic-ai/sdk";
import { type Attempted, attempt } from "./attempt.js";
import { createBudget, type Purse, type Tab, TURNS_TO_FINISH } from "./budget.js";
import { createCacheOrder, type Turn } from "./cache-order.js";
import { createPace } from "./pace.js";
import type { Provider } from "./provider.js";
import { type Measure, needOf, type Request } from "./request.js";
import { promptTokens, totalUsage, type Usage } from "./usage.js";

export type Failure = "refused" | "out-of-turns" | "out-of-budget" | "timed-out" | "cancelled" | "failed";

export type Stopped = { kind: Failure; why: string };
/** `measure` is of the prompt. `maxTokens` is lower than the request wanted if money was short. */
type Answered = { kind: "answered"; message: Anthropic.Message; measure: Measure; maxTokens: number };
export type Reply = (Answered | Stopped) & { usage: Usage };

/** One conversation's way to the model. */
export type Channel = {
  /** One complete response, or the reason why there will be none. Never throws. */
  send(request: Request): Promise<Reply>;
  /** The limit that is so near that the conversation should end now, if there is one. */
  nearLimit(request: Request): Stopped | undefined;
  /** Whether an earlier conversation of this run with the same purse was finished. */
  followsAnother: boolean;
  close(isFinished: boolean): void;
};

/** Sends the requests of one run, within its budget and its deadline. */
export type Gateway = { open(purse: Purse): Channel; outOfBudget: Stopped };

type Tried = Attempted & { startedAt: number; bytes: number; maxTokens: number };

export type Limits = { capUsd: number; deadline: number; signal: AbortSignal; outageMs?: number };

const OUTAGE_MS = 120_000;
/** Each of these may have been billed, and one that keeps happening is not likely to stop. */
const MOST_BROKEN = 6;
/** An overload passes by itself, so it is waited out for about two minutes. */
const MOST_OVERLOADED = 14;
/** Reviewers stop this long before the deadline, or an eighth of the time allowed, so that their findings can be judged. */
const JUDGING_MS = 90_000;

const OUT_OF_TIME: Stopped = { kind: "timed-out", why: "the time limit was reached. Raise `timeout-minutes`" };

export const costLimitReached = (capUsd: number): string =>
  `the $${capUsd} limit was reached, or is too near to go on. Raise \`max-cost\``;

export function createGateway(provider: Provider, { capUsd, deadline, signal, outageMs = OUTAGE_MS }: Limits): Gateway {
  const budget = createBudget(capUsd);
  const pace = createPace(outageMs);
  const inOrder = createCacheOrder();
  const allowedMs = deadline - Date.now();
  // Whoever allows a long run may have a gateway that holds a response back until it is whole. Node's fetch
  // waits five minutes at most.
  const waitForStartMs = Math.ceil(outageMs * Math.max(1, allowedMs / 900_000));
  const givenUp = new AbortController();
  const outOfBudget: Stopped = { kind: "out-of-budget", why: costLimitReached(capUsd) };
  const haveFinished = new Set<string>();
  let fatal: string | undefined;
  let longestTurnMs = 0;

  const reviewing = new AbortController();
  setMaxListeners(0, reviewing.signal, givenUp.signal);
  const judgingMs = Math.min(JUDGING_MS, allowedMs / 8);
  setTimeout(() => reviewing.abort(), allowedMs - judgingMs).unref();
  signal.addEventListener("abort", () => reviewing.abort());
  const signalFor = (purse: Purse): AbortSignal => (purse === "judging" || signal.aborted ? signal : reviewing.signal);

  function stopped(purse: Purse): Stopped | undefined {
    if (fatal) return { kind: "failed", why: fatal };
    if (!signalFor(purse).aborted) return undefined;
    const isCancelled = signal.aborted && signal.reason?.name !== "TimeoutError";
    return isCancelled ? { kind: "cancelled", why: "the run was cancelled" } : OUT_OF_TIME;
  }

  function giveUp(why: string): void {
    fatal ??= why;
    givenUp.abort();
  }

  async function tryOnce(request: Request, purse: Purse, tab: Tab, turn: Turn): Promise<Stopped | Tried> {
    const need = needOf(
      request,
      request.measure ?? (turn.tokens ? { ...request.shared, tokens: turn.tokens } : undefined),
    );
    const reservation = await tab.reserve(need);
    const stop = stopped(purse);
    if (stop) reservation?.settle(0);
    if (stop || !reservation) return stop ?? outOfBudget;

    const startedAt = Date.now();
    function onStart(tokens: number | undefined): void {
      pace.answered();
      turn.done(tokens);
    }
    const result = await attempt(provider, {
      request,
      need,
      reservation,
      signal: signalFor(purse),
      timeoutMs: waitForStartMs,
      onStart,
    });
    // A stream may be silent while the model thinks, so one that had started counts as alive until it broke.
    if ("fault" in result && result.usage) pace.wasAlive();
    if ("fault" in result && result.fault.kind === "fatal") giveUp(result.fault.why);
    return { ...result, startedAt, bytes: need.bytes, maxTokens: reservation.maxTokens };
  }

  async function persist(request: Request, purse: Purse, tab: Tab, spent: Usage[]): Promise<Answered | Stopped> {
    const prefix = `${request.model.id} ${request.effort} ${request.shared.key}`;
    let lastFault: string | undefined;
    for (let tries = 0, broken = 0; ; tries++) {
      const turn = await inOrder(prefix, Math.min(4000 + request.shared.bytes / 40, allowedMs / 6));
      const result = await pace.slot(() => tryOnce(request, purse, tab, turn));
      turn.done();
      if ("kind" in result)
        return lastFault && !fatal ? { ...result, why: `${lastFault}; then ${result.why}` } : result;
      if (result.usage) spent.push(result.usage);
      if ("message" in result) {
        longestTurnMs = Math.max(longestTurnMs, Date.now() - result.startedAt);
        const measure = { tokens: promptTokens(result.usage), bytes: result.bytes };
        return { kind: "answered", message: result.message, measure, maxTokens: result.maxTokens };
      }

      const { fault } = result;
      const stop = stopped(purse);
      if (stop) return stop;
      lastFault = fault.why;
      if (fault.billed || result.usage) broken++;
      if (fault.kind === "rejected" || broken >= (fault.kind === "busy" ? MOST_OVERLOADED : MOST_BROKEN))
        return { kind: "failed", why: fault.why };
      const waitMs = pace.failed(fault, result.startedAt, tries);
      if (waitMs === "outage") {
        const why = `the API has given no answer for two minutes or more: ${fault.why}`;
        // Errors may be about one agent's request alone, and come back at once: others lose nothing by one try each.
        if (fault.billed) giveUp(why);
        return { kind: "failed", why };
      }
      if (Date.now() + waitMs > deadline) return { ...OUT_OF_TIME, why: `${fault.why}; then ${OUT_OF_TIME.why}` };
      request.onRetry(fault.why);
      const woken = AbortSignal.any([signalFor(purse), givenUp.signal]);
      await sleep(waitMs, undefined, { signal: woken }).catch(() => {});
    }
  }

  function open(purse: Purse): Channel {
    const tab = budget.open(purse);
    return {
      async send(request) {
        const spent: Usage[] = [];
        return { ...(await persist(request, purse, tab, spent)), usage: totalUsage(spent) };
      },
      nearLimit(request) {
        const neededMs = (purse === "judging" ? 0 : judgingMs) + TURNS_TO_FINISH * longestTurnMs;
        if (deadline - Date.now() < Math.max(allowedMs / 4, neededMs)) return OUT_OF_TIME;
        return tab.isLow(needOf(request, request.measure)) ? outOfBudget : undefined;
      },
      followsAnother: purse !== "judging" && haveFinished.has(purse.account),
      close(isFinished) {
        tab.close();
        if (isFinished && purse !== "judging") haveFinished.add(purse.account);
      },
    };
  }
  return { open, outOfBudget };
}
