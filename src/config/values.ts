// The kinds of value that a setting can have. Inputs and flags are text, while a settings file's values have YAML's types.
import { parseDocument } from "yaml";
import { z } from "zod";
import { jsonOr } from "../loop/schema.js";
import { nearestTo, splitList } from "../text.js";

const fromText = <T>(read: (text: string) => unknown, schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((value) => (typeof value === "string" ? read(value.trim()) : value), schema);

/** Text copied from a web page may have no-break spaces, which YAML does not treat as spaces. Throws if it is invalid. */
export function parseYaml(text: string): unknown {
  const document = parseDocument(text.replaceAll("\u00A0", " "), { logLevel: "silent" });
  if (document.errors[0]) throw document.errors[0];
  return document.toJS();
}

/** For a list or a map of maps. As an input it is written in YAML or JSON. */
export const nestedValue = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((value) => {
    try {
      return typeof value === "string" ? parseYaml(value) : value;
    } catch {
      // The schema then says what the value must be.
      return value;
    }
  }, schema);

/** Inputs are often typed as YAML lists, which the runner passes on as text. */
function items(text: string): string[] {
  const bare = /^\[[^[\]]*\]$/.test(text) ? text.slice(1, -1) : text;
  return splitList(bare);
}

const listWith = (item: z.ZodType<string>): z.ZodType<string[]> => fromText(items, z.array(item, "must be a list"));

export const textValue = z.string("must be text").trim();
export const listValue = listWith(textValue.min(1, "must not have an empty entry"));
export const hostsValue = listWith(
  textValue
    .toLowerCase()
    .regex(/^[a-z\d-]+(\.[a-z\d-]+)+(\/\S*)?$/, "must list hosts such as nodejs.org, with no scheme or wildcard"),
);

export const flagValue = fromText(
  (word) => (/^(true|yes|on)$/i.test(word) ? true : /^(false|no|off)$/i.test(word) ? false : word),
  z.boolean("must be true or false"),
);

const numberIn = (word: string): unknown => (/^\$?[\d.]+$/.test(word) ? Number(word.replace("$", "")) : word);

export function positiveValue(most: number): z.ZodType<number> {
  const error = `must be a number above 0 and at most ${most}, such as 2.5`;
  return fromText(numberIn, z.number(error).positive(error).max(most, error));
}

const priceError = "must be US dollars for a million tokens, such as 2.5";
export const priceValue = fromText(numberIn, z.number(priceError).min(0, priceError).max(10_000, priceError));

const contextError = "must be a number of tokens, at least 32000";
export const contextValue = fromText(
  (word) => numberIn(word.replace(/[,_]/g, "").replace(/k$/i, "000").replace(/m$/i, "000000")),
  z.int(contextError).min(32_000, contextError),
);

const agentsError = 'must be JSON such as {"name": {"description": "…", "prompt": "…"}}';
export const inlineAgentsValue = fromText(
  jsonOr,
  z.record(z.string(), z.record(z.string(), z.unknown(), agentsError), agentsError),
);

const WAIVE_WORDS = ["write", "not-author", "admin", "code-owners"] as const;
const waiveError = `must be one of ${WAIVE_WORDS.join(", ")}, or a list of logins and teams such as [alice, acme/payments]`;
const loginOrTeam = z
  .string(waiveError)
  .trim()
  .regex(/^@?[\w-]+(\[bot\]|\/[\w.-]+)?$/, waiveError)
  .refine((name) => !(WAIVE_WORDS as readonly string[]).includes(name), waiveError);

/** One bare word is never a login, or a misspelt `admin` would be taken for one. */
export const waiveValue = fromText(
  (text) => (/^[\w-]+$/.test(text) ? text.toLowerCase().replace(/^code_?owners$/, "code-owners") : items(text)),
  z.union([z.enum(WAIVE_WORDS), z.array(loginOrTeam).min(1, waiveError)], waiveError),
);

/** A map with only these keys. A key with no value counts as left out. */
export function mapValue<Shape extends z.ZodRawShape>(
  shape: Shape,
  example: string,
): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? unknownKeyText(issue.keys[0] as string, Object.keys(shape))
      : `must be like ${example}`;
  const filled = (value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).filter(([key, one]) => one !== null || !(key in shape)))
      : value;
  return z.preprocess(filled, z.strictObject(shape, { error })) as never;
}

export function unknownKeyText(key: string, known: string[]): string {
  const meant = nearestTo(key, known);
  return `has the unknown key \`${key}\`. ${meant ? `Did you mean \`${meant}\`? ` : ""}The keys are: ${known.join(", ")}.`;
}
