import { parseDocument } from "yaml";
import { nearestTo } from "../text.js";

/** Keyed by the name in lower case without `-` and `_`. `key` keeps the original spelling. */
export type Fields = Map<string, { key: string; value: unknown }>;

const KNOWN = new Set(
  `name description tools allowedtools disallowedtools model effort maxturns maxtokens systemprompt skills memory paths
  needs hooks mcpservers permissionmode background omitclaudemd autocompactwindow isolation color initialprompt
  experimental failon foreach path globs alwaysapply applyto excludeagent`.split(/\s+/),
);
const FREE_TEXT = new Set(["description", "systemprompt", "initialprompt"]);

export const plainKey = (key: string): string => key.toLowerCase().replace(/[-_]/g, "");
const keyOf = (line: string): string | undefined => line.match(/^([A-Za-z][\w-]*)[ \t]*:/)?.[1];

export const toFields = (object: object): Fields =>
  new Map(Object.entries(object).map(([key, value]) => [plainKey(key), { key, value }]));

function asYaml(text: string): Fields | undefined {
  try {
    const document = parseDocument(text, { uniqueKeys: false, logLevel: "silent" });
    const value = document.errors.length === 0 && document.toJS();
    return value && typeof value === "object" && !Array.isArray(value) ? toFields(value) : undefined;
  } catch {
    // An alias with no anchor, as in `tools: *x`, throws.
    return undefined;
  }
}

/** For invalid YAML, as in one real agent file in ten: mostly a description with `: ` or unindented lines. */
function keyByKey(lines: string[]): Fields {
  const fields: { key: string; lines: string[] }[] = [];
  let examples = 0;
  for (const line of lines) {
    const key = plainKey(keyOf(line) ?? "");
    const inText = FREE_TEXT.has(fields.at(-1)?.key ?? "");
    if (key && (!inText || (KNOWN.has(key) && examples <= 0))) fields.push({ key, lines: [line] });
    else fields.at(-1)?.lines.push(line);
    if (/^<example>\s*$/.test(line)) examples = Number(lines.some((one) => one.includes("</example>")));
    if (line.includes("</example>")) examples = 0;
  }
  return new Map(
    fields.map(({ key, lines: own }) => {
      const text = own.join("\n");
      const written = text.slice(text.indexOf(":") + 1).trim();
      const parsed = FREE_TEXT.has(key) && !/^["'|>]/.test(written) ? undefined : asYaml(text);
      const value = FREE_TEXT.has(key) ? written : written.replace(/\s+#.*/g, "");
      return [key, parsed?.get(key) ?? { key: keyOf(text) ?? key, value }];
    }),
  );
}

/** Front matter may follow a heading or a comment. Text between `---` lines with no known key is not front matter. */
export function splitFrontMatter(text: string): { fields: Fields; body: string } {
  const lines = text.split("\n");
  const isRule = (line: string): boolean => /^---+\s*$/.test(line);
  const open = lines.findIndex((line) => !/^(\s*|#.*|<!--.*-->\s*)$/.test(line));
  const close = lines.findIndex((line, i) => i > open && isRule(line));
  const block = lines.slice(open + 1, close < 0 ? undefined : close);
  if (!isRule(lines[open] ?? "") || !block.some((line) => KNOWN.has(plainKey(keyOf(line.trimStart()) ?? "")))) {
    return { fields: new Map(), body: text.trim() };
  }
  if (close < 0) throw new Error("its front matter has no closing `---` line");
  return {
    fields: asYaml(block.join("\n")) ?? keyByKey(block),
    body: lines
      .slice(close + 1)
      .join("\n")
      .trim(),
  };
}

/** What this and other tools call the field that limits a file to some paths. */
const GLOB_FIELDS = ["paths", "globs", "applyTo", "appliesTo", "files", "include"];

/** The one of the `known` fields that an unknown key was probably meant to be. `globField` is the one that takes globs. */
export function fieldMeantBy(key: string, known: string[], globField: string): string | undefined {
  // OpenCode's `mode` is a field of its own, and no misspelling of `model`.
  if (key === "mode") return undefined;
  return nearestTo(key, known) ?? (nearestTo(key, GLOB_FIELDS) && globField);
}

export const misspeltText = (written: string, meant: string): string =>
  `\`${written}\` is ignored, and is probably a mistake for \`${meant}\``;
