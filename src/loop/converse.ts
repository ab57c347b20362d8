import { modelAfterRefusal } from "../model/catalog.js";
import type { Failure, Gateway } from "../model/gateway.js";
import { type Measure, type Request, sizeOf } from "../model/request.js";
import { totalUsage, type Usage } from "../model/usage.js";
import { digest } from "../text.js";
import type { Assignment, Emit, Outcome, Transcript } from "./assignment.js";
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

type Ending = { kind: "submitted" } | { kind: Failure; why: string };

const ANSWER_TOKENS = 8000;
const THINKING_TOKENS = 8000;
const MOST_TOKENS = 64_000;
/** Responses that could not be used: cut off, malformed, or without a tool call. */
const MOST_MISSTEPS = 4;

/** Runs one assignment to its end. It knows nothing of reviews, and never throws for what a model does. */
export async function converse<T>(assignment: Assignment<T>, gateway: Gateway, emit: Emit): Promise<Outcome<T>> {
  const { agent, label, dossier, finish, purse } = assignment;
  const began = Date.now();
  const transcript: Transcript = { model: assignment.after?.model ?? agent.model, messages: opening(assignment) };
  const tools = assignment.tools.map((tool) => tool.definition);
  const shared = {
    key: digest(dossier.key, tools),
    bytes: sizeOf([dossier.system, tools, dossier.blocks]),
  };
  const spent: Usage[] = [];
  const onRetry = (why: string): void => emit({ type: "retry", label, why });
  const tell = (...content: Block[]): number => transcript.messages.push({ role: "user", content });
  let wantTokens = Math.min(MOST_TOKENS, (agent.maxTokens ?? ANSWER_TOKENS) + THINKING_TOKENS);
  let measure: Measure | undefined;

  function request(): Request {
    const prompt = { system: dossier.system, tools, messages: withBreakpoint(transcript.messages) };
    return { model: transcript.model, effort: agent.effort, prompt, shared, measure, wantTokens, purse, onRetry };
  }

  async function talk(): Promise<Ending> {
    let [turns, missteps, refused, misstep] = [0, 0, false, ""];
    while (missteps < MOST_MISSTEPS) {
      if (turns >= agent.maxTurns)
        return { kind: "out-of-turns", why: `it did not submit within ${agent.maxTurns} turns` };
      const reply = await gateway.send(request());
      spent.push(reply.usage);
      if (reply.kind !== "answered") return { kind: reply.kind, why: reply.why };
      const stop = reply.message.stop_reason;
      emit({ type: "response", label, model: transcript.model.id, stop, usage: reply.usage });
      measure = reply.measure;
      const blocks = returnable(reply.message);
      const calls = blocks.filter((block) => block.type === "tool_use");

      if (stop === "refusal") {
        const why = `the model refused (${reply.message.stop_details?.category ?? "no category given"})`;
        if (refused) return { kind: "refused", why: `${why}, as another had before it` };
        [refused, measure] = [true, undefined];
        Object.assign(transcript, {
          model: modelAfterRefusal(transcript.model),
          messages: withoutThinking(transcript.messages),
        });
        onRetry(`${why}; asking ${transcript.model.id}`);
      } else if (stop === "model_context_window_exceeded") {
        return { kind: "failed", why: "the conversation outgrew the model's context window" };
      } else if (stop === "tool_use" && calls.length > 0) {
        transcript.messages.push({ role: "assistant", content: blocks });
        const { results, submission } = await answerCalls(calls, assignment, emit);
        if (submission === "accepted") return { kind: "submitted" };
        if (submission === "rejected") [missteps, misstep] = [missteps + 1, `its call to ${finish.tool} was not valid`];
        if (!submission) turns++;
        tell(...results);
        const isFull = measure.tokens > transcript.model.context * 0.6;
        if (!submission && (agent.maxTurns - turns <= 2 || isFull || gateway.shouldWrapUp(request()))) {
          const note = textBlock(`You are at your limit. Call ${finish.tool} now, with what you have established.`);
          transcript.messages.splice(-1, 1, { role: "user", content: [...results, note] });
        }
      } else if (stop === "pause_turn" && blocks.length > 0 && calls.length === 0) {
        turns++;
        transcript.messages.push({ role: "assistant", content: blocks });
        if (!awaitsServerTool(blocks)) tell(textBlock("Go on."));
      } else if ((stop === "end_turn" || stop === "stop_sequence") && calls.length === 0) {
        [missteps, misstep] = [missteps + 1, `it did not call ${finish.tool}`];
        if (blocks.length > 0) transcript.messages.push({ role: "assistant", content: blocks });
        tell(textBlock(`Only a call to ${finish.tool} is read. Make it now, with all that you have to report.`));
        onRetry(misstep);
      } else {
        // A cut-off call can look whole, so nothing of such a response is kept.
        [missteps, misstep] = [missteps + 1, `its response was cut off (${stop})`];
        if (stop === "max_tokens") wantTokens = Math.min(MOST_TOKENS, wantTokens * 2);
        onRetry(misstep);
      }
    }
    return { kind: "failed", why: `${misstep}, in ${MOST_MISSTEPS} tries` };
  }

  emit({ type: "start", label, model: transcript.model.id });
  const ending = await talk();
  const totals = { usage: totalUsage(spent), seconds: (Date.now() - began) / 1000 };
  emit({ type: "end", label, outcome: ending.kind, why: "why" in ending ? ending.why : undefined, ...totals });
  return { ...ending, ...totals, transcript, value: await finish.value() };
}
