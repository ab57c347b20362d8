import type Anthropic from "@anthropic-ai/sdk";
import { messageOf } from "../text.js";
import type { Assignment, Emit } from "./assignment.js";
import { type Block, toolResult } from "./history.js";

/** `submission` is what became of the calls to the finishing tool, if there were any. */
export type Answers = { results: Block[]; submission?: "accepted" | "partial" | "rejected" };

const MOST_CALLS = 12;

/** Models now and then write `read` for `Read`, or `submitFindings`. */
const letters = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

export async function answerCalls<T>(
  written: Anthropic.ToolUseBlockParam[],
  { tools, finish, label }: Assignment<T>,
  emit: Emit,
): Promise<Answers> {
  const names = tools.flatMap(({ definition }) => ("name" in definition ? [definition.name] : []));
  const calls = written.map((call) => ({
    ...call,
    name: names.find((name) => letters(name) === letters(call.name)) ?? call.name,
  }));

  async function use({ id, name, input }: Anthropic.ToolUseBlockParam, index: number): Promise<Block> {
    try {
      const run = tools.find(({ definition }) => "name" in definition && definition.name === name)?.run;
      const usable = [...names.filter((one) => !one.startsWith("submit_")), finish.tool];
      if (!run) throw new Error(`${name} is not a tool of this assignment. Use ${usable.join(", ")}.`);
      if (index >= MOST_CALLS)
        throw new Error(`Only ${MOST_CALLS} calls are run in one turn. Ask again if you need it.`);
      const text = await run(input);
      emit({ type: "tool", label, tool: name, input });
      return toolResult(id, text);
    } catch (error) {
      emit({
        type: "tool",
        label,
        tool: name,
        input: name.startsWith("submit_") ? {} : input,
        error: messageOf(error),
      });
      return toolResult(id, messageOf(error), true);
    }
  }

  const results = await Promise.all(calls.filter(({ name }) => name !== finish.tool).map(use));
  const states: Answers["submission"][] = [];
  for (const { id, input } of calls.filter(({ name }) => name === finish.tool)) {
    try {
      const more = await finish.accept(input);
      states.push(more ? "partial" : "accepted");
      results.push(toolResult(id, more ?? "Received.", more !== undefined));
    } catch (error) {
      states.push("rejected");
      results.push(
        toolResult(id, `${messageOf(error)}\nCall ${finish.tool} again, with all that you have to report.`, true),
      );
    }
  }
  return {
    results,
    submission: (["rejected", "partial", "accepted"] as const).find((state) => states.includes(state)),
  };
}
