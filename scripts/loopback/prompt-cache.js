// The Messages API's view of a prompt: its size, its cached prefixes and its price. A token is four characters.
import { createHash } from "node:crypto";

/** Dollars for a million tokens of input, of output and read from the cache. */
export const PRICES = {
  "claude-sonnet-5-6": { input: 2, output: 10, read: 0.1 },
  "claude-sonnet-5": { input: 2, output: 10, read: 0.2 },
  "claude-sonnet-4-6": { input: 3, output: 15, read: 0.3 },
  "claude-opus-5-6": { input: 4, output: 20, read: 0.2 },
  "claude-haiku-5-5": { input: 0.1, output: 0.5, read: 0.01 },
  "claude-fable-5-2": { input: 8, output: 40, read: 0.2 },
  "house-model": { input: 9, output: 45, read: 0.9 },
};
const SHORTEST_CACHED = 512;

/** The API takes text by itself, or a list of blocks. */
export const blocksOf = (content = []) => (typeof content === "string" ? [{ type: "text", text: content }] : content);

export function textOf(block) {
  if (block.type === "tool_result") return blocksOf(block.content).map(textOf).join("\n");
  return block.text ?? block.thinking ?? JSON.stringify(block.input ?? block);
}

/** One entry for each tool and each block of the prompt, with the hash and the size of everything up to its end. */
export function positions({ model, tools = [], system, output_config, messages }) {
  const hash = createHash("sha256").update(JSON.stringify([model, output_config]));
  // The Agent SDK starts its system prompt with a header for billing, which the API leaves out of the cache's key.
  const instructions = blocksOf(system).filter(({ text }) => !text.startsWith("x-anthropic-billing-header"));
  let tokens = 0;
  return [{ role: "tools", content: tools }, { role: "system", content: instructions }, ...messages].flatMap(
    ({ role, content }) =>
      blocksOf(content).map(({ cache_control, ...block }) => {
        const before = hash.copy().digest("hex");
        hash.update(role + block.type + textOf(block));
        tokens += textOf(block).length / 4;
        return {
          role,
          block,
          before,
          prefix: hash.copy().digest("hex"),
          tokens: Math.ceil(tokens),
          isBreakpoint: Boolean(cache_control),
        };
      }),
  );
}

export function createCache() {
  const written = new Set();
  return {
    /** `commit` makes this prompt's entries readable, which happens when its response starts. */
    look(all) {
      const breakpoints = all.filter(({ isBreakpoint, tokens }) => isBreakpoint && tokens >= SHORTEST_CACHED);
      const read = all.findLast(({ prefix }) => written.has(prefix))?.tokens ?? 0;
      const write = Math.max(0, (breakpoints.at(-1)?.tokens ?? 0) - read);
      const usage = {
        input_tokens: all.at(-1).tokens - read - write,
        cache_creation_input_tokens: write,
        cache_read_input_tokens: read,
      };
      return { usage, commit: () => breakpoints.map(({ prefix }) => written.add(prefix)) };
    },
    clear: () => written.clear(),
  };
}

export function priceOf(model, usage) {
  const { input, output, read } = PRICES[model];
  const tokens =
    (usage.input_tokens + usage.cache_creation_input_tokens * 1.25) * input +
    usage.cache_read_input_tokens * read +
    usage.output_tokens * output;
  return tokens / 1e6 + (usage.server_tool_use?.web_search_requests ?? 0) * 0.01;
}
