import { createHash } from "node:crypto";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { distance } from "fastest-levenshtein";

/** A settings file, a prompt or a report as text, by the WHATWG Encoding Standard, with LF line ends. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes).replace(/\r\n?/g, "\n");

export const splitLines = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

/** Joins many short pieces, without holding them all in memory at once. */
export function joinAll(pieces: Iterable<string>): string {
  const chunks: string[] = [];
  let chunk: string[] = [];
  for (const piece of pieces) {
    if (chunk.push(piece) < 10_000) continue;
    chunks.push(chunk.join(""));
    chunk = [];
  }
  return chunks.join("") + chunk.join("");
}

/** The lines of a text one at a time, for a text that may have millions. */
export function* eachLine(text: string): Generator<string> {
  for (let at = 0, end = 0; at < text.length; at = end + 1) {
    end = text.indexOf("\n", at);
    if (end < 0) end = text.length;
    yield text.slice(at, end);
  }
}

export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;

/** For text that is masked later: half of a secret would no longer be recognised. */
export const clipAtWord = (text: string, length: number): string =>
  text.length <= length ? text : clip(text, length).replace(/(?<![!-~])[!-~]+…$/, "…");

export const count = (n: number, noun: string): string => `${n.toLocaleString("en-US")} ${noun}${n === 1 ? "" : "s"}`;

export const digest = (...values: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(values)).digest("hex");

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Splits at commas and line ends, but not inside `{a,b}` or `Agent(a, b)`. YAML's dashes and quotes are dropped. */
export const splitList = (text: string): string[] =>
  (text.match(/(?:\{[^{}\n]*\}|\([^()\n]*\)|[^,\n])+/g) ?? [])
    .map((item) => item.trim())
    .filter(Boolean)
    .map((item) => item.replace(/^- +/, "").replace(/^(["'])(.*)\1$/, "$2"));

/** Applies `change` to every string inside a JSON value. It is also given the nearest key. */
export function mapStrings<T>(value: T, change: (text: string, key: string) => string, key = ""): T {
  if (typeof value === "string") return change(value, key) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, key)) as T;
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name)])) as T;
}

/** Whether a text is mostly words, as a name in code is and random letters are not. */
export const readsAsWords = (text: string): boolean =>
  /^[A-Z_ -]+$/.test(text) ||
  (text.match(/[A-Z]?[a-z]{3,}/g) ?? []).join("").length > 0.65 * text.replace(/[\s_-]/g, "").length;

export const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

export const inBackticks = (names: string[]): string => names.map((name) => `\`${name}\``).join(", ");

/** The one of `names` that `written` is most likely a misspelling of. */
export function nearestTo(written: string, names: readonly string[]): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
  const letters = (name: string): string => [...bare(name)].sort().join("");
  // Two swapped letters are one slip, though they take two edits.
  const edits = (name: string): number =>
    distance(bare(written), bare(name)) / (letters(written) === letters(name) ? 2 : 1);
  return names.filter((name) => edits(name) <= (name.length > 5 ? 2 : 1)).sort((a, b) => edits(a) - edits(b))[0];
}
