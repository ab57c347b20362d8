import type Anthropic from "@anthropic-ai/sdk";
import { messageOf } from "../text.js";
import type { Assignment, OnProgress } from "./assignment.js";
import { type Block, toolResult } from "./history.js";

/** `submission` is the result of the calls to the collector's tool, if there were any. */
export type Answers = { results: Block[]; submission?: "accepted" | "partial" | "rejected" };

const MOST_CALLS = 12;

/** For comparing tool names: models sometimes write `read` for `Read`, or `submitFindings`. */
const letters = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

export async function answerCalls<T>(
  written: Anthropic.ToolUseBlockParam[],
  { tools, collector, label }: Assignment<T>,
  onProgress: OnProgress,
): Promise<Answers> {
  const names = tools.flatMap(({ definition }) => ("name" in definition ? [definition.name] : []));
  const calls = written.map((call) => ({
    ...call,
    name: names.find((name) => letters(name) === letters(call.name)) ?? call.name,
  }));

  // Only server tools have a `type`.
  const usable = [
    ...tools.flatMap(({ definition, run }) =>
      (run || definition.type) && "name" in definition ? [definition.name] : [],
    ),
    collector.tool,
  ];

  async function use({ id, name, input }: Anthropic.ToolUseBlockParam, index: number): Promise<Block> {
    try {
      const run = tools.find(({ definition }) => "name" in definition && definition.name === name)?.run;
      if (!run) throw new Error(`${name} is not a tool of this assignment. Use ${usable.join(", ")}.`);
      if (index >= MOST_CALLS)
        throw new Error(`Only ${MOST_CALLS} calls are run in one turn. Ask again if you need it.`);
      const text = await run(input);
      onProgress({ type: "tool", label, tool: name, input });
      return toolResult(id, text);
    } catch (error) {
      onProgress({
        type: "tool",
        label,
        tool: name,
        input: name.startsWith("submit_") ? {} : input,
        error: messageOf(error),
      });
      return toolResult(id, messageOf(error), true);
    }
  }

  const results = await Promise.all(calls.filter(({ name }) => name !== collector.tool).map(use));
  const states: Answers["submission"][] = [];
  for (const { id, input } of calls.filter(({ name }) => name === collector.tool)) {
    try {
      const more = await collector.accept(input);
      states.push(more ? "partial" : "accepted");
      results.push(toolResult(id, more ?? "Received.", more !== undefined));
    } catch (error) {
      states.push("rejected");
      results.push(
        toolResult(id, `${messageOf(error)}\nCall ${collector.tool} again, with all that you have to report.`, true),
      );
    }
  }
  return {
    results,
    submission: (["rejected", "partial", "accepted"] as const).find((state) => states.includes(state)),
  };
}
