// Sends all of a run's model requests, with retries, within the budget and the deadline.

import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type Anthropic from "@anthropic-ai/sdk";
import { type Attempted, attempt } from "./attempt.js";
import { type Budget, createBudget, type Payer, type Spending, TURNS_TO_FINISH } from "./budget.js";
import { createCacheOrder, type PlaceInLine } from "./cache-order.js";
import { createPace } from "./pace.js";
import type { Provider } from "./provider.js";
import { needOf, type Request, type TokenCount } from "./request.js";
import { promptTokens, totalUsage, type Usage } from "./usage.js";

export type Failure = "refused" | "out-of-turns" | "out-of-budget" | "timed-out" | "cancelled" | "failed";

export type Stopped = { kind: Failure; why: string };
/** `measure` is the prompt's size. `maxTokens` is lower than the request wanted if the budget was short. */
type Answered = { kind: "answered"; message: Anthropic.Message; measure: TokenCount; maxTokens: number };
export type Reply = (Answered | Stopped) & { usage: Usage };

/** One conversation's access to the model. */
export type Channel = {
  /** One complete response, or the reason why there will be none. Never throws. */
  send(request: Request): Promise<Reply>;
  /** The time or cost limit, if either is so near that the conversation should end now. */
  nearLimit(request: Request): Stopped | undefined;
  /** Whether this agent has already submitted another assignment in this run. */
  followsAnother: boolean;
  close(isFinished: boolean): void;
};

export type Gateway = { open(payer: Payer): Channel; outOfBudget: Stopped };

type Tried = Attempted & { startedAt: number; bytes: number; maxTokens: number };

/** `withOuterCap` puts the run's budget under a cap that it shares with other runs. */
export type Limits = {
  capUsd: number;
  deadline: number;
  signal: AbortSignal;
  outageMs?: number;
  withOuterCap?(budget: Budget): Budget;
};

const OUTAGE_MS = 120_000;
/** Tries allowed for a response that breaks off. Few, because each may be billed. */
const MOST_BROKEN = 6;
/** An overload ends by itself; this many tries take about two minutes. */
const MOST_OVERLOADED = 14;
/** Time kept for judging: reviewers stop this long before the deadline, or an eighth of the run if that is less. */
const JUDGING_MS = 90_000;

const OUT_OF_TIME: Stopped = { kind: "timed-out", why: "the time limit was reached. Raise `timeout-minutes`" };

export const costLimitReached = (capUsd: number): string =>
  `the $${capUsd} limit was reached, or too little of it is left. Raise \`max-cost\``;

export function createGateway(provider: Provider, limits: Limits): Gateway {
  const { capUsd, deadline, signal, outageMs = OUTAGE_MS, withOuterCap = (own) => own } = limits;
  const budget = withOuterCap(createBudget(capUsd));
  const pace = createPace(outageMs);
  const inOrder = createCacheOrder();
  const allowedMs = deadline - Date.now();
  // Some gateways buffer the whole response, so a longer `timeout-minutes` also waits longer for the first byte. Node's
  // fetch gives up after five minutes regardless.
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
  const signalFor = (payer: Payer): AbortSignal => (payer === "judging" || signal.aborted ? signal : reviewing.signal);

  function stopped(payer: Payer): Stopped | undefined {
    if (fatal) return { kind: "failed", why: fatal };
    if (!signalFor(payer).aborted) return undefined;
    const isCancelled = signal.aborted && signal.reason?.name !== "TimeoutError";
    return isCancelled ? { kind: "cancelled", why: "the run was cancelled" } : OUT_OF_TIME;
  }

  function giveUp(why: string): void {
    fatal ??= why;
    givenUp.abort();
  }

  async function tryOnce(
    request: Request,
    payer: Payer,
    spending: Spending,
    turn: PlaceInLine,
  ): Promise<Stopped | Tried> {
    const need = needOf(
      request,
      request.measure ?? (turn.tokens ? { ...request.shared, tokens: turn.tokens } : undefined),
    );
    const reservation = await spending.reserve(need);
    const stop = stopped(payer);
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
      signal: signalFor(payer),
      timeoutMs: waitForStartMs,
      onStart,
    });
    // A stream can be silent while the model thinks, so the time before it broke is not counted as an outage.
    if ("fault" in result && result.usage) pace.wasAlive();
    if ("fault" in result && result.fault.kind === "fatal") giveUp(result.fault.why);
    return { ...result, startedAt, bytes: need.bytes, maxTokens: reservation.maxTokens };
  }

  async function persist(
    request: Request,
    payer: Payer,
    spending: Spending,
    spent: Usage[],
  ): Promise<Answered | Stopped> {
    const prefix = `${request.model.id} ${request.effort} ${request.shared.key}`;
    let lastFault: string | undefined;
    for (let tries = 0, broken = 0; ; tries++) {
      const turn = await inOrder(prefix, Math.min(4000 + request.shared.bytes / 40, allowedMs / 6));
      const result = await pace.slot(() => tryOnce(request, payer, spending, turn));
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
      const stop = stopped(payer);
      if (stop) return stop;
      lastFault = fault.why;
      if (fault.billed || result.usage) broken++;
      if (fault.kind === "rejected" || broken >= (fault.kind === "busy" ? MOST_OVERLOADED : MOST_BROKEN))
        return { kind: "failed", why: fault.why };
      const waitMs = pace.failed(fault, result.startedAt, tries);
      if (waitMs === "outage") {
        const why = `the API has given no answer for two minutes or more: ${fault.why}`;
        // Unbilled errors are free and may affect only this request, so the other agents still get a try.
        if (fault.billed) giveUp(why);
        return { kind: "failed", why };
      }
      if (Date.now() + waitMs > deadline) return { ...OUT_OF_TIME, why: `${fault.why}; then ${OUT_OF_TIME.why}` };
      request.onRetry(fault.why);
      const woken = AbortSignal.any([signalFor(payer), givenUp.signal]);
      await sleep(waitMs, undefined, { signal: woken }).catch(() => {});
    }
  }

  function open(payer: Payer): Channel {
    const spending = budget.open(payer);
    return {
      async send(request) {
        const spent: Usage[] = [];
        return { ...(await persist(request, payer, spending, spent)), usage: totalUsage(spent) };
      },
      nearLimit(request) {
        const neededMs = (payer === "judging" ? 0 : judgingMs) + TURNS_TO_FINISH * longestTurnMs;
        if (deadline - Date.now() < Math.max(allowedMs / 4, neededMs)) return OUT_OF_TIME;
        return spending.isLow(needOf(request, request.measure)) ? outOfBudget : undefined;
      },
      followsAnother: payer !== "judging" && haveFinished.has(payer.agent),
      close(isFinished) {
        spending.close();
        if (isFinished && payer !== "judging") haveFinished.add(payer.agent);
      },
    };
  }
  return { open, outOfBudget };
}
