import { z } from "zod";
import { present, unique } from "../collections.js";
import { readText } from "../git/blob-text.js";
import { looseBoolean, toolSchema } from "../loop/schema.js";
import { mayBePartOfKey } from "../secrets/recognise.js";
import { clip, eachLine } from "../text.js";
import { type Matches, type Row, type Search, searchTree } from "./tree-search.js";
import { inTime, rowsThatFit, shownPath, treePath, type Workspace } from "./workspace.js";

export const GREP = toolSchema(
  "Grep",
  "Find lines by Perl regular expression.",
  z.object({
    pattern: z.string(),
    path: z.string().optional(),
    glob: z.string().optional(),
    "-B": z.coerce.number().optional().describe("lines before a match"),
    "-A": z.coerce.number().optional().describe("lines after"),
    "-C": z.coerce.number().optional().describe("both"),
    "-i": looseBoolean.optional().describe("ignore case"),
  }),
);

/** A search that asks for context is often a way to read functions, so it may give more lines. */
const MOST_LINES = { matchesOnly: 150, withContext: 400 };
const MOST_CONTEXT = 100;
const MOST_LOG_ROWS = 10_000;
const LONGEST_LINE = 300;

function inLog(path: string, log: string, { pattern, before, after }: Search): Matches {
  const expression = new RegExp(pattern.replace("(?i)", ""), pattern.includes("(?i)") ? "i" : "");
  const rows: Row[] = [];
  const waiting: Row[] = [];
  let line = 0;
  let lastMatch = Number.NEGATIVE_INFINITY;
  return inTime(() => {
    for (const text of eachLine(log)) {
      if (rows.length > MOST_LOG_ROWS) return { rows, cut: true };
      const row = { path, line: ++line, column: text.search(expression) + 1 || undefined, text };
      if (row.column) lastMatch = line;
      if (line - lastMatch <= after) rows.push(...waiting.splice(0), row);
      else if (waiting.push(row) > before) waiting.shift();
    }
    return { rows, cut: false };
  });
}

const contextLines = (asked = 0): number => Math.min(MOST_CONTEXT, Math.max(0, Math.floor(asked)));

export async function grep(workspace: Workspace, input: unknown): Promise<string> {
  const { tree, mask: runMask, logs } = workspace;
  // Claude Code's tool has both `-C` and `context`, so models write either.
  const asked = GREP.parse({ "-C": (input as { context?: unknown }).context, ...(input as object) });
  const { path = "", glob, "-C": context, "-B": before = context, "-A": after = context } = asked;
  const pattern = asked["-i"] ? `(?i)${asked.pattern}` : asked.pattern;
  const entries = await tree.entries();
  const folder = treePath(path, (one) => entries.has(one) || logs.has(one));
  const search = { pattern, folder, glob, before: contextLines(before), after: contextLines(after) };
  const log = logs.get(folder);
  const { rows, cut, note } =
    log === undefined ? await searchTree(workspace, search) : inLog(folder, runMask.hide(log, folder), search);
  if (rows.length === 0 && !cut) return present(["No line matches.", note]).join("\n");

  const hasContext = search.before + search.after > 0;
  const first = rows.slice(0, hasContext ? MOST_LINES.withContext : MOST_LINES.matchesOnly);
  // One line of a private key is not recognised by itself, so the files of such lines are scanned whole.
  let mask = runMask;
  for (const one of unique(first.filter(({ text }) => mayBePartOfKey(text)).map((row) => row.path))) {
    const entry = entries.get(one);
    if (entry) mask = mask.including((await readText(tree.repo, entry.oid)).text, one);
  }
  const shown = rowsThatFit(
    first.map(({ path: file, line, column = 0, text }, i) => {
      const heading =
        file !== first[i - 1]?.path
          ? `${mask.hide(shownPath(file))}\n`
          : hasContext && first[i - 1]?.line !== line - 1
            ? "--\n"
            : "";
      const whole = mask.hide(text, file);
      const part =
        whole.length > LONGEST_LINE && column > 150 ? `…${whole.slice(Math.min(column, whole.length) - 100)}` : whole;
      return `${heading}${line}\t${clip(part, LONGEST_LINE)}`;
    }),
  );
  const more =
    (shown.length < rows.length || cut) &&
    `[${shown.length} of ${cut ? "over " : ""}${rows.length} lines. To see more, narrow the pattern, path or glob.]`;
  return present([...shown, more, note]).join("\n");
}
