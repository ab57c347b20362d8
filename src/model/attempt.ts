// Sends one request to the API and charges its cost to the budget.

import type Anthropic from "@anthropic-ai/sdk";
import type { Need, Reservation } from "./budget.js";
import { classify, type Fault } from "./faults.js";
import type { Provider } from "./provider.js";
import type { Request } from "./request.js";
import { priced, promptTokens, type Usage } from "./usage.js";

export type Attempt = {
  request: Request;
  need: Need & { searches: boolean };
  reservation: Reservation;
  signal: AbortSignal;
  /** How long to wait for the response to start. */
  timeoutMs: number;
  /** Called when the response starts, with the prompt's size if the API reported it. */
  onStart(promptTokens: number | undefined): void;
};

/** A failed attempt has a `usage` if its response had started. */
export type Attempted = { message: Anthropic.Message; usage: Usage } | { fault: Fault; usage?: Usage };

/** A safe upper bound: several times as fast as any model writes. */
const MOST_TOKENS_A_SECOND = 1000;

/** Streams one response, and settles the reservation whatever happens. */
export async function attempt(provider: Provider, given: Attempt): Promise<Attempted> {
  const { request, need, reservation } = given;
  const { model, effort } = request;
  const began = Date.now();
  let opening: Usage | undefined;
  let inputUsd = need.inputUsd;
  let receivedBytes = 0;
  /** The cost of caching the dossier: the input of a request with no `measure`, which is usually a conversation's first. */
  const sharedUsd = (): number => (request.measure ? 0 : (opening?.costUsd ?? 0));

  function watch(event: Anthropic.MessageStreamEvent): void {
    if (event.type === "content_block_delta") receivedBytes += Buffer.byteLength(JSON.stringify(event.delta));
    if (event.type !== "message_start") return;
    opening = priced(model, { ...event.message.usage, output_tokens: 0 });
    // Some gateways report no usage until the end.
    const tokens = promptTokens(opening) || undefined;
    if (tokens && !need.searches) {
      inputUsd = opening.costUsd;
      reservation.measured(inputUsd);
    }
    given.onStart(tokens);
  }

  /** Thinking is billed but not streamed, so the estimate counts the elapsed time as well as the bytes received. */
  function mostItCanHaveCost(): number {
    const tokens = receivedBytes + ((Date.now() - began) / 1000) * MOST_TOKENS_A_SECOND;
    return inputUsd + Math.min(reservation.maxTokens, tokens) * need.outputUsdPerToken;
  }

  try {
    const body = {
      model: provider.modelId(model.id),
      max_tokens: reservation.maxTokens,
      ...request.prompt,
      ...(effort && model.efforts.includes(effort) && { output_config: { effort } }),
    };
    const stream = provider.messages.stream(body, { signal: given.signal, timeout: given.timeoutMs });
    const message = await stream.on("streamEvent", watch).finalMessage();
    const usage = priced(model, message.usage);
    reservation.settle(usage.costUsd, sharedUsd());
    return { message, usage };
  } catch (error) {
    const fault = classify(error, provider.credential);
    reservation.settle(opening || fault.billed ? mostItCanHaveCost() : 0, sharedUsd());
    return { fault, usage: opening };
  }
}
