import { pack } from "../collections.js";
import { type FileDiff, type Line, linesOf } from "../git/diff.js";
import { SUBMODULE, SYMLINK } from "../git/tree.js";
import { mayBePartOfKey } from "../recognise.js";
import { shownPath } from "../tools/workspace.js";

/** A piece of a file's patch as models read it. `shown` has the lines of the new file that can be read there in one piece. */
export type Slice = { text: string; shown: number[] };

/** Fixed, because coverage is kept by the slice. */
export const SLICE_SIZE = 30_000;
const ROW_SIZE = 4000;
const KINDS: Record<string, string> = { [SYMLINK]: "symbolic link", [SUBMODULE]: "submodule", "100755": "executable" };

/** Line ends are not shown, so a change to them has to be said. */
function changedEnds(file: FileDiff): (string | false)[] {
  const lines = file.before && file.after ? linesOf(file) : [];
  const has = (signs: string, end: Line["end"]): boolean =>
    lines.some((line) => signs.includes(line.sign) && line.end === end);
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
  return [
    !before && "new",
    !after && "deleted",
    oldPath !== path && `renamed from ${shownPath(oldPath)}`,
    isNewMode && `mode ${before.mode} to ${after.mode}`,
    (kind !== "executable" || !before || isNewMode) && kind,
    ...changedEnds(file),
  ].filter((note): note is string => Boolean(note));
}

export function heading(file: FileDiff, ...more: string[]): string {
  const notes = [...describeChange(file), ...more];
  return `## ${shownPath(file.path)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

/** Bytes that are not text say nothing to a reader, and cost a token each. Code between them is kept. */
export const readable = (text: string): string => text.replace(/(?:(?![\t\n\r])[\p{Cc}\uFFFD])+/gu, "\uFFFD");

/** A long line goes on in further rows, with `…` for its sign. */
function rowsOf({ number, sign }: Line, text: string): string[] {
  const pieces = text.length <= ROW_SIZE ? [text] : (text.match(new RegExp(`.{1,${ROW_SIZE}}`, "gsu")) as string[]);
  return pieces.map((piece, i) => `${number}${i === 0 ? sign : "…"}${piece}`);
}

/** The line that git names a hunk by. It is cut at 80 bytes, where half a secret would no longer be recognised. */
const signature = (line: string): string =>
  mayBePartOfKey(line) ? "" : Buffer.byteLength(line) < 76 ? line : line.replace(/\S*$/, "");

/** Every line of the patch is in exactly one slice. `hide` masks a line before it can be cut. */
export function slicesOf(file: FileDiff, hide: (text: string) => string): Slice[] {
  const mixed = new Set(file.hunks?.filter(({ lines }) => lines.some(({ sign }) => sign === "-")));
  const rows = (file.hunks ?? []).flatMap((hunk, i) => [
    ...(i > 0 || hunk.heading ? [{ text: `@@ ${hide(signature(hunk.heading))}`.trimEnd(), shown: [], size: 0 }] : []),
    ...hunk.lines.flatMap((line) =>
      rowsOf(line, readable(hide(line.text))).map((text) => ({
        text,
        shown: mixed.has(hunk) ? [] : [line.number],
        // Without the number, so that code which only moves is cut at the same places.
        size: text.length - String(line.number).length + 5,
      })),
    ),
  ]);
  const runs = rows.length > 0 ? pack(rows, ({ size }) => size, SLICE_SIZE) : [[]];
  return runs.map((run, i) => ({
    text: [
      heading(file, ...(runs.length > 1 ? [`piece ${i + 1} of ${runs.length}`] : [])),
      ...run.map(({ text }) => text),
    ].join("\n"),
    shown: run.flatMap(({ shown }) => shown),
  }));
}

export const hasLine = ({ text }: Slice, side: "head" | "base", number: number): boolean =>
  [...(side === "head" ? "+ " : "-")].some((sign) => text.includes(`\n${number}${sign}`));
