// Builds a conversation's messages in the form that the API accepts.

import type Anthropic from "@anthropic-ai/sdk";
import type { Assignment } from "./assignment.js";

type Message = Anthropic.MessageParam;
export type Block = Anthropic.ContentBlockParam;

const BREAKPOINT = { cache_control: { type: "ephemeral" } } as const;

export const textBlock = (text: string): Anthropic.TextBlockParam => ({ type: "text", text: text.toWellFormed() });

export const toolResult = (id: string, text: string, isError = false): Block => ({
  type: "tool_result",
  tool_use_id: id,
  content: text.toWellFormed(),
  ...(isError && { is_error: true }),
});

const blocksOf = (message: Message | undefined): Block[] => (message?.content ?? []) as Block[];
const isThinking = (block: Block): boolean => block.type === "thinking" || block.type === "redacted_thinking";

export function opening<T>({ dossier, task, after }: Assignment<T>): Message[] {
  if (!after) {
    const shared = dossier.blocks.map((text) => ({ ...textBlock(text), ...BREAKPOINT }));
    return [{ role: "user", content: [...shared, textBlock(task)] }];
  }
  const open = blocksOf(after.messages.at(-1)).filter((block) => block.type === "tool_use");
  return [
    ...after.messages,
    { role: "user", content: [...open.map(({ id }) => toolResult(id, "Received.")), textBlock(task)] },
  ];
}

/** Puts a cache breakpoint on the last user block. Bedrock rejects automatic caching, so this is explicit. */
export function withBreakpoint(messages: Message[]): Message[] {
  const last = messages.at(-1);
  if (last?.role !== "user") return messages;
  const blocks = blocksOf(last);
  return messages.with(-1, { ...last, content: blocks.with(-1, { ...blocks.at(-1), ...BREAKPOINT } as Block) });
}

/** A response without its blank text blocks, which the API rejects in a history. Empty if only thinking is left. */
export function returnable(message: Anthropic.Message): Block[] {
  const blocks = (message.content as Block[]).filter((block) => block.type !== "text" || block.text.trim() !== "");
  return blocks.every(isThinking) ? [] : blocks;
}

/** Thinking blocks are bound to the model that wrote them. */
export const withoutThinking = (messages: Message[]): Message[] =>
  messages.map(
    (message) => ({ ...message, content: blocksOf(message).filter((block) => !isThinking(block)) }) as Message,
  );

/** Whether a server tool call has no result yet. The API then needs the response sent back with no text after it. */
export const awaitsServerTool = (blocks: Block[]): boolean =>
  blocks.some(
    (call) =>
      call.type === "server_tool_use" && !blocks.some((one) => "tool_use_id" in one && one.tool_use_id === call.id),
  );
