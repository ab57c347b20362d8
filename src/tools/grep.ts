import { braceExpand } from "minimatch";
import { z } from "zod";
import { unique } from "../collections.js";
import { isMostlyBinary, readText, withEscapes } from "../git/blob-text.js";
import type { GitOutput } from "../git/process.js";
import { SUBMODULE, type Tree } from "../git/tree.js";
import { toolSchema } from "../loop/schema.js";
import { mayBePartOfKey } from "../secrets/recognise.js";
import { clip, eachLine, messageOf } from "../text.js";
import { inTime, rowsThatFit, shownPath, treePath, type Workspace } from "./workspace.js";

export const GREP = toolSchema(
  "Grep",
  "Find lines by Perl regular expression; (?i) ignores case.",
  z.object({
    pattern: z.string(),
    path: z.string().optional(),
    glob: z.string().optional(),
    context: z.coerce.number().optional().describe("lines around a match"),
  }),
);

const MOST_LINES = 150;
const MOST_LOG_ROWS = 10_000;
const LONGEST_LINE = 300;
const TIMEOUT_MS = 8000;

/** A line of context has no column. */
type Row = { path: string; line: number; column?: number; text: string };
type Search = { pattern: string; folder: string; glob?: string; context: number };

/** As in ripgrep, a glob with no slash matches at any depth. Any other may start at the root or at `folder`. */
function pathspecs({ folder, glob }: Search): string[] {
  if (!glob) return folder ? [`:(literal)${folder}`] : [];
  const under = folder ? `${folder.replace(/[*?[\]\\]/g, "\\$&")}/` : "";
  return inTime(() => braceExpand(glob.replace(/^!?(\.?\/)?/, "")))
    .slice(0, 50)
    .flatMap((one) => (one.includes("/") ? [one, under + one] : [`**/${one}`]))
    .map((one) => `:(glob${glob.startsWith("!") ? ",exclude" : ""})${one}`);
}

/** Translates common Perl syntax to POSIX extended syntax, for a git built without PCRE. */
const asExtended = (pattern: string): string[] => [
  ...(pattern.includes("(?i)") ? ["-i"] : []),
  "-E",
  "-e",
  pattern
    .replaceAll("(?i)", "")
    .replaceAll("(?:", "(")
    .replace(/\\./g, (escaped) => ({ "\\d": "[0-9]", "\\s": "[[:space:]]", "\\w": "[[:alnum:]_]" })[escaped] ?? escaped)
    .replace(/(?<!\\)([*+])\?/g, "$1"),
];

async function inTree(tree: Tree, search: Search): Promise<{ rows: Row[]; cut: boolean }> {
  const { pattern, folder, context } = search;
  const isInside = (path: string): boolean => !folder || path === folder || path.startsWith(`${folder}/`);
  const inside = [...(await tree.entries())].filter(([path]) => isInside(path));
  if (inside.length === 0) throw new Error(`The repository has no file or folder ${shownPath(folder)}.`);
  await tree.repo.ensure(inside.flatMap(([, { mode, oid }]) => (mode === SUBMODULE ? [] : [oid])));

  const options = { allow: [1], limit: 2 ** 22, timeoutMs: TIMEOUT_MS, env: { LC_ALL: "C.UTF-8" } };
  // One NUL makes git treat a source file as binary, so search with `--text` and drop binary lines afterwards.
  const flags = ["grep", "-z", "-n", "--column", "--text", `--context=${context}`];
  const run = (expression: string[]): Promise<GitOutput> =>
    tree.repo.git([...flags, ...expression, tree.id, "--", ...pathspecs(search)], options);
  const { bytes, cut } = await run(["-P", "-e", pattern])
    .catch((error) => (/USE_LIBPCRE/.test(messageOf(error)) ? run(asExtended(pattern)) : Promise.reject(error)))
    .catch((error) => {
      throw new Error(`${messageOf(error)} Correct or simplify the pattern.`);
    });
  const rows = [
    ...withEscapes(bytes)
      .replaceAll("\r\n", "\n")
      .matchAll(new RegExp(`${tree.id}:([^\\0]*)\\0(\\d+)\\0(?:(\\d+)\\0)?([^\\n]*)\\n`, "g")),
  ]
    .map(
      ([, path = "", line, column, text = ""]): Row => ({
        path,
        line: Number(line),
        column: column ? Number(column) : undefined,
        text,
      }),
    )
    .filter(({ path, text }) => isInside(path) && !isMostlyBinary(text));
  return { rows, cut };
}

function inLog(path: string, log: string, { pattern, context }: Search): { rows: Row[]; cut: boolean } {
  const expression = new RegExp(pattern.replace("(?i)", ""), pattern.includes("(?i)") ? "i" : "");
  const rows: Row[] = [];
  const before: Row[] = [];
  let line = 0;
  let lastMatch = Number.NEGATIVE_INFINITY;
  return inTime(() => {
    for (const text of eachLine(log)) {
      if (rows.length > MOST_LOG_ROWS) return { rows, cut: true };
      const row = { path, line: ++line, column: text.search(expression) + 1 || undefined, text };
      if (row.column) lastMatch = line;
      if (line - lastMatch <= context) rows.push(...before.splice(0), row);
      else if (before.push(row) > context) before.shift();
    }
    return { rows, cut: false };
  });
}

export async function grep({ tree, mask: runMask, logs }: Workspace, input: unknown): Promise<string> {
  const { pattern, path = "", glob, context = 0 } = GREP.parse(input);
  const entries = await tree.entries();
  const folder = treePath(path, (one) => entries.has(one) || logs.has(one));
  const search = { pattern, folder, glob, context: Math.min(20, Math.max(0, Math.floor(context))) };
  const log = logs.get(folder);
  const { rows, cut } =
    log === undefined ? await inTree(tree, search) : inLog(folder, runMask.hide(log, folder), search);
  if (rows.length === 0 && !cut) return "No line matches.";

  const first = rows.slice(0, MOST_LINES);
  // One line of a private key is not recognised by itself, so the files of such lines are scanned whole.
  let mask = runMask;
  for (const one of unique(first.filter(({ text }) => mayBePartOfKey(text)).map((row) => row.path))) {
    const entry = entries.get(one);
    if (entry) mask = mask.including((await readText(tree.repo, entry.oid)).text, one);
  }
  const shown = rowsThatFit(
    first.map(({ path: file, line, column = 0, text }, i) => {
      const before =
        file !== first[i - 1]?.path
          ? `${mask.hide(shownPath(file))}\n`
          : search.context > 0 && first[i - 1]?.line !== line - 1
            ? "--\n"
            : "";
      const whole = mask.hide(text, file);
      const part =
        whole.length > LONGEST_LINE && column > 150 ? `…${whole.slice(Math.min(column, whole.length) - 100)}` : whole;
      return `${before}${line}\t${clip(part, LONGEST_LINE)}`;
    }),
  );
  if (shown.length === rows.length && !cut) return shown.join("\n");
  return [
    ...shown,
    `[${shown.length} of ${cut ? "over " : ""}${rows.length} lines. To see more, narrow the pattern, path or glob.]`,
  ].join("\n");
}
