import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type Anthropic from "@anthropic-ai/sdk";
import { createBudget } from "./budget.js";
import { createCacheOrder, type Turn } from "./cache-order.js";
import { classify, type Fault } from "./faults.js";
import { createPace } from "./pace.js";
import type { Provider } from "./provider.js";
import { type Measure, needOf, type Request } from "./request.js";
import { priced, promptTokens, totalUsage, type Usage } from "./usage.js";

export type Failure = "refused" | "out-of-turns" | "out-of-budget" | "timed-out" | "cancelled" | "failed";

type Stopped = { kind: Failure; why: string };
type Answered = { kind: "answered"; message: Anthropic.Message; measure: Measure };
export type Reply = (Answered | Stopped) & { usage: Usage };

export type Gateway = {
  /** One complete response, or the reason why there will be none. Never throws. */
  send(request: Request): Promise<Reply>;
  /** Whether time or money is so short that a conversation should end now. */
  shouldWrapUp(request: Request): boolean;
};

export type Limits = { capUsd: number; deadline: number; signal: AbortSignal; outageMs?: number };

const OUTAGE_MS = 120_000;
/** Each of these may have been billed, and one that keeps happening is not likely to stop. */
const MOST_BROKEN = 6;
/** Reviewers stop this long before the deadline, or an eighth of the time allowed, so that their findings can be judged. */
const JUDGING_MS = 90_000;

export function createGateway(provider: Provider, { capUsd, deadline, signal, outageMs = OUTAGE_MS }: Limits): Gateway {
  const budget = createBudget(capUsd);
  const pace = createPace(outageMs);
  const inOrder = createCacheOrder();
  const allowedMs = deadline - Date.now();
  // Whoever allows a long run may have a gateway that holds a response back until it is whole. Node's fetch
  // waits five minutes at most.
  const silenceMs = Math.ceil(outageMs * Math.max(1, allowedMs / 900_000));
  const givenUp = new AbortController();
  let fatal: string | undefined;

  const reviewing = new AbortController();
  setMaxListeners(0, reviewing.signal, givenUp.signal);
  setTimeout(() => reviewing.abort(), allowedMs - Math.min(JUDGING_MS, allowedMs / 8)).unref();
  signal.addEventListener("abort", () => reviewing.abort());
  const signalFor = ({ purse }: Request): AbortSignal =>
    purse === "judging" || signal.aborted ? signal : reviewing.signal;

  function stopped(request: Request): Stopped | undefined {
    if (fatal) return { kind: "failed", why: fatal };
    if (!signalFor(request).aborted) return undefined;
    return signal.aborted && signal.reason?.name !== "TimeoutError"
      ? { kind: "cancelled", why: "the run was cancelled" }
      : { kind: "timed-out", why: "the run reached `timeout-minutes`" };
  }

  async function attempt(request: Request, turn: Turn, spent: Usage[]): Promise<Answered | Stopped | Fault> {
    const { model, effort, shared } = request;
    const need = needOf(request, request.measure ?? (turn.tokens ? { ...shared, tokens: turn.tokens } : undefined));
    const reservation = await budget.reserve(need);
    const stop = stopped(request);
    if (stop) reservation?.settle(0);
    if (stop || !reservation) return stop ?? { kind: "out-of-budget", why: "its part of `max-cost` is spent" };

    let opening: Usage | undefined;
    try {
      const stream = provider.messages.stream(
        {
          model: provider.modelId(model.id),
          max_tokens: reservation.maxTokens,
          ...request.prompt,
          ...(effort && model.efforts.includes(effort) && { output_config: { effort } }),
        },
        { signal: signalFor(request), timeout: silenceMs },
      );
      stream.on("streamEvent", (event) => {
        if (event.type !== "message_start") return;
        opening = priced(model, { ...event.message.usage, output_tokens: 0 });
        pace.answered();
        // Some gateways report no usage until the end.
        const tokens = promptTokens(opening) || undefined;
        if (tokens && !need.searches) reservation.measured(opening.costUsd);
        turn.done(tokens);
      });
      const message = await stream.finalMessage();
      const usage = priced(model, message.usage);
      spent.push(usage);
      reservation.settle(usage.costUsd, request.measure ? 0 : opening?.costUsd);
      const measure = { tokens: promptTokens(usage) + usage.output, bytes: need.bytes };
      return { kind: "answered", message, measure };
    } catch (error) {
      const fault = classify(error, provider.credential);
      if (opening) spent.push(opening);
      reservation.settle(fault.billed ? undefined : 0);
      if (fault.kind === "fatal") giveUp(fault.why);
      return fault;
    }
  }

  function giveUp(why: string): void {
    fatal ??= why;
    givenUp.abort();
  }

  async function persist(request: Request, spent: Usage[]): Promise<Answered | Stopped> {
    const prefix = `${request.model.id} ${request.effort} ${request.shared.key}`;
    let earlier = "";
    for (let tries = 0, broken = 0; ; tries++) {
      const turn = await inOrder(prefix, Math.min(4000 + request.shared.bytes / 40, allowedMs / 6));
      let startedAt = 0;
      const result = await pace.slot(() => {
        startedAt = Date.now();
        return attempt(request, turn, spent);
      });
      turn.done();
      if (!("billed" in result))
        return result.kind === "answered" || fatal ? result : { ...result, why: result.why + earlier };
      const stop = stopped(request);
      if (stop) return stop;
      earlier = `, after ${result.why}`;
      if (result.kind === "rejected" || (result.billed && ++broken >= MOST_BROKEN)) {
        return { kind: "failed", why: result.why };
      }
      const waitMs = pace.failed(result, startedAt, tries);
      if (waitMs === "outage") {
        const why = `the API has given no answer for two minutes or more: ${result.why}`;
        // Errors may be about one agent's request alone, and come back at once: others lose nothing by one try each.
        if (result.billed) giveUp(why);
        return { kind: "failed", why };
      }
      if (Date.now() + waitMs > deadline) return { kind: "timed-out", why: `no time was left to retry: ${result.why}` };
      request.onRetry(result.why);
      const woken = AbortSignal.any([signalFor(request), givenUp.signal]);
      await sleep(waitMs, undefined, { signal: woken }).catch(() => {});
    }
  }

  return {
    async send(request) {
      const spent: Usage[] = [];
      return { ...(await persist(request, spent)), usage: totalUsage(spent) };
    },
    shouldWrapUp: (request) => deadline - Date.now() < allowedMs / 4 || budget.isLow(needOf(request, request.measure)),
  };
}
