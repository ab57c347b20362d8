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
/** A model with no known price is counted at the dearest, so that the cap still holds. */
const UNKNOWN: Row = [10, 50, 1, 2e5, OLDER];

const CURRENT = new Map([
  ["sonnet", "claude-sonnet-5-6"],
  ["opus", "claude-opus-5-6"],
  ["haiku", "claude-haiku-5-5"],
  ["fable", "claude-fable-5-2"],
  ["mythos", "claude-mythos-5-2"],
  ["best", "claude-opus-5-6"],
  ["opusplan", "claude-opus-5-6"],
  ["default", "claude-sonnet-5-6"],
]);

function describe(id: string, [input, output, cacheRead, context = 1e6, efforts = [...EFFORTS]]: Row): Model {
  return { id, input, output, cacheRead, context, efforts };
}
const known = (id: string): Model => describe(id, PRICES[id] as Row);

/** The line and version in a name such as `claude-3-5-sonnet-20241022` or `Claude Sonnet 4.5 (copilot)`. */
function parse(name: string): { id: string; current: string; isNewer: boolean } | undefined {
  const [, line = "", major, minor] =
    name.toLowerCase().match(/(sonnet|opus|haiku|fable|mythos)(?:[-_ ](\d{1,2})\b(?:[-.](\d{1,2})\b)?)?/) ?? [];
  const current = CURRENT.get(line);
  if (!current) return undefined;
  const id = ["claude", line, major, minor].filter(Boolean).join("-");
  return { id, current, isNewer: id.localeCompare(current, "en", { numeric: true }) > 0 };
}

export type Resolved = { model: Model; notice?: string };

/**
 * `inherited` is the run's model, for a name in an agent file. Without it the name is the `model` setting, whose author
 * knows the endpoint: a gateway's or a cloud's own id is then sent as written.
 */
export function resolveModel(name: string, inherited?: Model): Resolved {
  const plain = name
    .trim()
    .toLowerCase()
    .replace(/\[1m\]$/, "");
  if (plain === "inherit") return { model: inherited ?? known("claude-sonnet-5-6") };
  const alias = CURRENT.get(plain);
  if (alias) return { model: known(alias) };

  const parsed = parse(plain);
  const row = parsed && PRICES[parsed.id];
  const asWritten = !inherited && (!parsed || /[/:@]|anthropic\./.test(plain));
  if (asWritten || (parsed?.isNewer && plain.startsWith("claude-"))) {
    const notice = row ? undefined : `the price of \`${name}\` is not known, so it counts as the dearest model`;
    return { model: describe(name.trim(), row ?? UNKNOWN), notice };
  }
  if (parsed && row) return { model: known(parsed.id) };
  const model = parsed ? known(parsed.current) : (inherited as Model);
  return { model, notice: `model \`${name}\` is retired or unknown, so \`${model.id}\` stands in` };
}

export const cheapestModel = (): Model => known("claude-haiku-5-5");

/** Refusals come from classifiers that differ between generations, so the second try goes to another one. */
export const modelAfterRefusal = (refused: Model): Model =>
  known(refused.id.includes("sonnet-4-6") ? "claude-sonnet-5-6" : "claude-sonnet-4-6");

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
