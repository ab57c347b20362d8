// The known models, with their prices and limits.

export const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;
export type Effort = (typeof EFFORTS)[number];

/** Prices are US dollars for a million tokens. `id` is Anthropic's name for the model, unless the user gave another. */
export type Model = {
  id: string;
  input: number;
  output: number;
  cacheRead: number;
  context: number;
  efforts: readonly Effort[];
};

const OLDER: Effort[] = ["low", "medium", "high"];
type Row = [input: number, output: number, cacheRead: number, context?: number, efforts?: Effort[]];

const PRICES: Record<string, Row> = {
  "claude-opus-5-6": [4, 20, 0.2],
  "claude-opus-5-5": [4, 20, 0.2],
  "claude-opus-5": [5, 25, 0.5],
  "claude-opus-4-8": [5, 25, 0.5],
  "claude-opus-4-7": [5, 25, 0.5],
  "claude-opus-4-6": [5, 25, 0.5, 1e6, [...OLDER, "max"]],
  "claude-sonnet-5-6": [2, 10, 0.1],
  "claude-sonnet-5-5": [2, 10, 0.1],
  "claude-sonnet-5": [2, 10, 0.2],
  "claude-sonnet-4-6": [3, 15, 0.3, 1e6, [...OLDER, "max"]],
  "claude-haiku-5-5": [0.1, 0.5, 0.01],
  "claude-haiku-4-5": [1, 5, 0.1, 2e5, []],
  "claude-fable-5-2": [8, 40, 0.2],
  "claude-fable-5-1": [10, 50, 0.25],
  "claude-fable-5": [10, 50, 1],
  "claude-mythos-5-2": [8, 40, 0.2],
  "claude-mythos-5-1": [10, 50, 0.25],
  "claude-mythos-5": [10, 50, 1],
};
/** A model with no known price is charged at the highest, so that `max-cost` still holds. */
const UNKNOWN: Row = [10, 50, 1, 2e5, OLDER];

/** For a gateway's name that gives the model family but no known version: the family's highest price. */
const FAMILY_PRICES: Record<string, Row> = {
  sonnet: [3, 15, 0.3, 2e5, OLDER],
  opus: [5, 25, 0.5, 2e5, OLDER],
  haiku: [1, 5, 0.1, 2e5, []],
};

function describe(id: string, [input, output, cacheRead, context = 1e6, efforts = [...EFFORTS]]: Row): Model {
  return { id, input, output, cacheRead, context, efforts };
}

export const isListed = (id: string): boolean => Object.hasOwn(PRICES, id);

/** `id` is sent to the API. The price is that of `listedAs` if it is known, or else that of the family `line`. */
export const modelCalled = (id: string, listedAs = id, line = ""): Model =>
  describe(id, isListed(listedAs) ? (PRICES[listedAs] as Row) : (FAMILY_PRICES[line] ?? UNKNOWN));

/** Dollars for one token, given the size of the prompt: Haiku 5.5 costs five times as much above 100,000 tokens. */
export function rates(model: Model, promptTokens = 0): Record<"input" | "write" | "read" | "output", number> {
  const scale = (model.id.includes("haiku-5-5") && promptTokens > 100_000 ? 5 : 1) / 1e6;
  return {
    input: model.input * scale,
    write: model.input * 1.25 * scale,
    read: model.cacheRead * scale,
    output: model.output * scale,
  };
}
