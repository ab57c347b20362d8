// The agent loop: calls the model and its tools until it submits or reaches a limit.

import type Anthropic from "@anthropic-ai/sdk";
import { present } from "../collections.js";
import type { Gateway, Stopped } from "../model/gateway.js";
import { type Request, sizeOf, type TokenCount } from "../model/request.js";
import { totalUsage, type Usage } from "../model/usage.js";
import { digest } from "../text.js";
import type { Assignment, ModelOptions, OnProgress, Outcome, Transcript } from "./assignment.js";
import {
  awaitsServerTool,
  type Block,
  opening,
  returnable,
  textBlock,
  withBreakpoint,
  withoutThinking,
} from "./history.js";
import { answerCalls } from "./tool-calls.js";

type Ending = { kind: "submitted" } | Stopped;

const ANSWER_TOKENS = 8000;
const THINKING_TOKENS = 8000;
const MOST_TOKENS = 64_000;
const FEWEST_TOKENS = 2000;
/** A cautious figure for code, used for the text that the API has not counted yet. */
const FEWEST_BYTES_A_TOKEN = 2.5;
/** Responses that could not be used: cut off, malformed, or without a tool call. */
const MOST_BAD_RESPONSES = 4;
/** The API's error when the history before a thinking block has changed, as when blank text was removed. */
const STALE_THINKING = /answered 400 .*thinking.*(bound to|signature|modified)/is;

const firstTokenLimit = ({ effort, maxTokens = ANSWER_TOKENS }: ModelOptions): number =>
  effort === "xhigh" || effort === "max" ? MOST_TOKENS : Math.min(MOST_TOKENS, maxTokens + THINKING_TOKENS);

/** Never throws for what a model does. */
export async function converse<T>(
  assignment: Assignment<T>,
  gateway: Gateway,
  onProgress: OnProgress,
): Promise<Outcome<T>> {
  const { agent, label, dossier, collector, payer } = assignment;
  const began = Date.now();
  const tools = assignment.tools.map((tool) => tool.definition);
  const preamble = digest(dossier.system, tools).slice(0, 16);
  const transcript: Transcript = {
    model: assignment.after?.model ?? agent.model,
    preamble,
    messages: opening(assignment),
  };
  // The API rejects thinking blocks if the system prompt or tools have changed, as they may between releases.
  if (assignment.after?.preamble !== preamble) transcript.messages = withoutThinking(transcript.messages);
  const shared = {
    key: digest(dossier.key, tools),
    bytes: sizeOf([dossier.system, tools, dossier.blocks]),
  };
  const spent: Usage[] = [];
  const onRetry = (why: string): void => onProgress({ type: "retry", label, why });
  const tell = (...content: Block[]): number => transcript.messages.push({ role: "user", content });
  const channel = gateway.open(payer);
  let wantTokens = firstTokenLimit(agent);
  let measure: TokenCount | undefined;
  let turns = 0;
  let badResponses = 0;
  let hasRefused = false;
  let wasCutOff = false;

  function request(): Request {
    const prompt = { system: dossier.system, tools, messages: withBreakpoint(transcript.messages) };
    const { model } = transcript;
    // Some gateways turn a request down unless its prompt and its longest possible response fit the context together.
    const promptTokens =
      (measure?.tokens ?? 0) + Math.max(0, sizeOf(prompt) - (measure?.bytes ?? 0)) / FEWEST_BYTES_A_TOKEN;
    const room = Math.max(FEWEST_TOKENS, Math.floor(model.context - promptTokens));
    return { model, effort: agent.effort, prompt, shared, measure, wantTokens: Math.min(wantTokens, room), onRetry };
  }

  /** Adds a response to the history. Its tokens are already counted, so `needOf` need not reserve them by the byte. */
  function keep(blocks: Block[], message: Anthropic.Message): void {
    transcript.messages.push({ role: "assistant", content: blocks });
    measure &&= { tokens: measure.tokens + message.usage.output_tokens, bytes: measure.bytes + sizeOf(blocks) };
  }

  function dropThinking(): void {
    transcript.messages = withoutThinking(transcript.messages);
    measure = undefined;
  }

  function countBadResponse(what: string, advice = ". Run it again, or set another `model`"): Ending | undefined {
    if (++badResponses >= MOST_BAD_RESPONSES)
      return { kind: "failed", why: `${what}, in ${MOST_BAD_RESPONSES} tries${advice}` };
    onRetry(what);
  }

  function onRefusal({ stop_details: details }: Anthropic.Message): Ending | undefined {
    const why = `the model refused (${details?.category ?? "no category given"})`;
    if (hasRefused)
      return {
        kind: "refused",
        why: `${why} twice. Set another \`model\`. On a pull request, you can also comment \`/review override\` with a reason`,
      };
    hasRefused = true;
    transcript.model = agent.modelAfterRefusal;
    dropThinking();
    onRetry(`${why}; asking ${transcript.model.id}`);
  }

  async function onCalls(blocks: Block[]): Promise<Ending | undefined> {
    const calls = blocks.filter((block) => block.type === "tool_use");
    const { results, submission } = await answerCalls(calls, assignment, onProgress);
    if (submission === "accepted") return { kind: "submitted" };
    tell(...results);
    if (submission)
      return submission === "rejected" ? countBadResponse(`its call to ${collector.tool} was not valid`) : undefined;
    turns++;
    const isFull = (measure?.tokens ?? 0) > transcript.model.context * 0.6;
    const mustSubmit = agent.maxTurns - turns <= 2 || isFull || channel.nearLimit(request());
    // The API rejects text after tool results while a server tool call is pending.
    if (awaitsServerTool(blocks)) return undefined;
    const notices = present([
      assignment.inbox?.(),
      mustSubmit && `You are at your limit. Call ${collector.tool} now, with what you have established.`,
    ]);
    transcript.messages.splice(-1, 1, { role: "user", content: [...results, ...notices.map(textBlock)] });
  }

  /** Undefined if the conversation goes on. */
  async function onResponse(message: Anthropic.Message, maxTokens: number): Promise<Ending | undefined> {
    const stop = message.stop_reason;
    const blocks = returnable(message);
    const hasCalls = blocks.some((block) => block.type === "tool_use");
    const isWhole = stop === "tool_use" || stop === "end_turn" || stop === "stop_sequence";
    if (stop === "refusal") return onRefusal(message);
    if (stop === "model_context_window_exceeded")
      return {
        kind: "failed",
        why: "the conversation outgrew the model's context window. Lower the agent's `maxTurns`",
      };
    if (isWhole && hasCalls) {
      keep(blocks, message);
      return onCalls(blocks);
    }
    if (isWhole) {
      if (blocks.length > 0) keep(blocks, message);
      tell(textBlock(`Only a call to ${collector.tool} is read. Make it now, with all that you have to report.`));
      return countBadResponse(`it did not call ${collector.tool}`);
    }
    if (stop === "pause_turn" && blocks.length > 0 && !hasCalls) {
      turns++;
      keep(blocks, message);
      if (!awaitsServerTool(blocks)) tell(textBlock("Go on."));
      return undefined;
    }
    // A cut-off tool call can look complete, so the whole response is discarded.
    if (stop !== "max_tokens") return countBadResponse(`its response was cut off (${stop})`);
    wasCutOff = true;
    const wasShortOfMoney = maxTokens < wantTokens;
    wantTokens = Math.min(MOST_TOKENS, wantTokens * 2);
    const ending = countBadResponse("its response was too long", ". Lower the agent's `effort`, or ask it for less");
    return ending && wasShortOfMoney ? gateway.outOfBudget : ending;
  }

  const withCause = (ending: Ending): Ending =>
    ending.kind === "out-of-budget" && wasCutOff
      ? { ...ending, why: `${ending.why}, or lower the agent's \`effort\`: its responses were too long` }
      : ending;

  async function talk(): Promise<Ending> {
    // Near a limit the agent would have to submit without reading anything, so leave this part to the next run.
    const limit = channel.followsAnother && !assignment.after && channel.nearLimit(request());
    if (limit) return limit;
    while (turns < agent.maxTurns) {
      const reply = await channel.send(request());
      spent.push(reply.usage);
      let ending: Ending | undefined;
      if (reply.kind === "answered") {
        const { message, usage } = reply;
        onProgress({ type: "response", label, model: transcript.model.id, stop: message.stop_reason, usage });
        measure = reply.measure;
        ending = await onResponse(message, reply.maxTokens);
      } else if (STALE_THINKING.test(reply.why)) {
        dropThinking();
        ending = countBadResponse(reply.why);
      } else {
        ending = { kind: reply.kind, why: reply.why };
      }
      if (ending) return ending;
    }
    return {
      kind: "out-of-turns",
      why: `it did not submit within ${agent.maxTurns} turns. ${agent.hasNoDefinition ? "Run it again" : "Raise the agent's `maxTurns`"}`,
    };
  }

  onProgress({ type: "start", label, model: transcript.model.id });
  const ending = withCause(await talk());
  channel.close(ending.kind === "submitted");
  const totals = { usage: totalUsage(spent), seconds: (Date.now() - began) / 1000 };
  onProgress({ type: "end", label, outcome: ending.kind, why: "why" in ending ? ending.why : undefined, ...totals });
  return { ...ending, ...totals, transcript, value: await collector.value() };
}
