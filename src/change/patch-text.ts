// Writes a file's patch as models read it, with line numbers, and cuts a large one into pieces.

import { present, type Range, rangesOf } from "../collections.js";
import { escapeOf } from "../git/blob-text.js";
import type { FileDiff } from "../git/diff.js";
import { type Hunk, type Line, linesOf } from "../git/hunks.js";
import { SUBMODULE, SYMLINK } from "../git/tree.js";
import { mayBePartOfKey } from "../secrets/recognise.js";
import { count, digest } from "../text.js";
import { shownPath } from "../tools/workspace.js";
import { type ShownLine, shownLines } from "./reindented.js";

export type Piece = {
  text: string;
  /** The line ranges of the new file that `text` shows with no deleted lines mixed in. */
  shown: Range[];
  /** A hash of its lines before they were masked, without their numbers. */
  content: string;
};

/** Not a setting, because stored coverage depends on where slices are cut. */
export const SLICE_SIZE = 30_000;
const ROW_SIZE = 4000;
const KINDS: Record<string, string> = { [SYMLINK]: "symbolic link", [SUBMODULE]: "submodule", "100755": "executable" };

/** Models do not see line ends, so a change to them is noted in the heading. */
function changedEnds(file: FileDiff): (string | false)[] {
  const seen = new Set<string>();
  for (const { sign, end } of file.before && file.after ? linesOf(file) : []) seen.add(sign + end);
  const has = (signs: string, end: Line["end"]): boolean => [...signs].some((sign) => seen.has(sign + end));
  return [
    has("+", "CRLF") && has("- ", "LF") && !has("- ", "CRLF") && "new lines end in CRLF",
    has("+", "LF") && has("- ", "CRLF") && !has("+", "CRLF") && "new lines end in LF",
    has("+", "none") !== has("-", "none") && `final newline ${has("+", "none") ? "removed" : "added"}`,
  ];
}

/** What happened to a file, besides its lines. */
export function describeChange(file: FileDiff): string[] {
  const { path, oldPath, before, after } = file;
  const kind = KINDS[(after ?? before)?.mode ?? ""];
  const isNewMode = before && after && before.mode !== after.mode;
  return present([
    !before && "new",
    !after && "deleted",
    oldPath !== path && `renamed from ${shownPath(oldPath)}`,
    isNewMode && `mode ${before.mode} to ${after.mode}`,
    (kind !== "executable" || !before || isNewMode) && kind,
    ...changedEnds(file),
    file.isConverted &&
      before &&
      after &&
      before.oid !== after.oid &&
      file.hunks.length === 0 &&
      "the same text in other bytes",
    file.outline && `in outline: ${file.outline}`,
  ]);
}

const headingOf = (path: string, notes: string[]): string =>
  `## ${shownPath(path)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;

export const heading = (file: FileDiff): string => headingOf(file.path, describeChange(file));

/** Control characters as escapes. A long run of them says nothing to a reader, so only its start is shown. */
export const readable = (text: string): string =>
  text.replace(
    /[^\P{Cc}\t\n\r]+/gu,
    (run) => [...run.slice(0, 8)].map(escapeOf).join("") + (run.length > 8 ? "…" : ""),
  );

/** A long line continues in further rows, which have `…` in place of the sign. */
function rowsOf({ number, sign }: ShownLine, text: string): string[] {
  const pieces = text.length <= ROW_SIZE ? [text] : (text.match(new RegExp(`.{1,${ROW_SIZE}}`, "gsu")) as string[]);
  return pieces.map((piece, i) => `${number}${i === 0 ? sign : "…"}${piece}`);
}

/** Git cuts a hunk's heading at 80 bytes. Drop the last word of a long one, since half a secret would not be masked. */
const signature = (line: string): string =>
  mayBePartOfKey(line) ? "" : Buffer.byteLength(line) < 76 ? line : line.replace(/\S*$/, "");

/** `raw` goes into the slice's hash. `size` ignores the line number, so that moved code is cut at the same places. */
type Row = { text: string; size: number; raw: string; shown?: number };

function* rowsIn(hunk: Hunk, isFirst: boolean, hide: (text: string) => string): Generator<Row> {
  const title = hunk.omitted
    ? `[${count(hunk.omitted, "line")} left out; your tools can read them]`
    : hide(signature(hunk.heading));
  if (!isFirst || title) yield { text: `@@ ${title}`.trimEnd(), size: 0, raw: "" };
  const isMixed = /(^|\n)-/.test(hunk.rows);
  for (const line of shownLines(hunk)) {
    if (line.note) yield { text: line.note, size: 0, raw: "" };
    const raw = `${line.sign}${line.wasIndented ?? ""}${line.end} ${line.text.length > ROW_SIZE ? digest(line.text) : line.text}\n`;
    for (const text of rowsOf(line, readable(hide(line.text))))
      yield { text, size: text.length - String(line.number).length + 5, raw, shown: isMixed ? undefined : line.number };
  }
}

/** Every line of the patch is in exactly one slice. `hide` masks a line before it can be cut. */
export function cutPatch(file: FileDiff, hide: (text: string) => string): Piece[] {
  const bodies: Piece[] = [];
  let rows: Row[] = [];
  let size = 0;
  function endSlice(): void {
    bodies.push({
      text: rows.map(({ text }) => `\n${text}`).join(""),
      shown: rangesOf(rows.flatMap(({ shown }) => shown ?? [])),
      content: digest(rows.map(({ raw }) => raw).join("")),
    });
    rows = [];
    size = 0;
  }
  for (const [i, hunk] of file.hunks.entries()) {
    for (const row of rowsIn(hunk, i === 0, hide)) {
      if (size + row.size > SLICE_SIZE) endSlice();
      rows.push(row);
      size += row.size;
    }
  }
  endSlice();

  const notes = describeChange(file);
  return bodies.map((body, i) => {
    const piece = bodies.length > 1 ? [`piece ${i + 1} of ${bodies.length}`] : [];
    return { ...body, text: headingOf(file.path, [...notes, ...piece]) + body.text };
  });
}

export const hasLine = ({ text }: Pick<Piece, "text">, side: "head" | "base", number: number): boolean =>
  [...(side === "head" ? "+~ " : "-")].some((sign) => text.includes(`\n${number}${sign}`));
