// Parses a patch into hunks. Their lines are produced lazily, since a file can have millions.

import { sum } from "../collections.js";

/** `number` counts in the old file for a deleted line, and in the new file otherwise. */
export type Line = { sign: "+" | "-" | " "; number: number; text: string; end: "LF" | "CRLF" | "none" };

export type Hunk = {
  heading: string;
  oldStart: number;
  newStart: number;
  /** The lines as git prints them, each with its sign and its newline. */
  rows: string;
  /** In an outline, how many lines before this hunk are left out. */
  omitted?: number;
};

export function parseHunks(patch: string): Hunk[] {
  const headers = [...patch.matchAll(/\n@@ -(\d+)\S* \+(\d+)\S* @@ ?([^\n]*)/g)];
  return headers.map(({ 0: header, 1: oldStart, 2: newStart, 3: heading = "", index }, i) => ({
    heading: heading.trimEnd(),
    oldStart: Number(oldStart),
    newStart: Number(newStart),
    rows: patch.slice(index + header.length + 1, (headers[i + 1]?.index ?? patch.lastIndexOf("\n")) + 1),
  }));
}

export function* linesIn({ rows, oldStart, newStart }: Hunk): Generator<Line> {
  let before = oldStart;
  let after = newStart;
  for (let at = 0, next = 0; at < rows.length; at = next) {
    next = rows.indexOf("\n", at) + 1;
    const sign = rows[at];
    if (sign !== "+" && sign !== "-" && sign !== " ") continue;
    const number = sign === "-" ? before : after;
    const isCrlf = rows[next - 2] === "\r";
    const text = rows.slice(at + (number === 1 && rows[at + 1] === "\uFEFF" ? 2 : 1), next - (isCrlf ? 2 : 1));
    yield { sign, number, text, end: rows[next] === "\\" ? "none" : isCrlf ? "CRLF" : "LF" };
    if (sign !== "+") before++;
    if (sign !== "-") after++;
  }
}

export function* linesOf({ hunks }: { hunks: Hunk[] }): Generator<Line> {
  for (const hunk of hunks) yield* linesIn(hunk);
}

export function numbersOf(file: { hunks: Hunk[] }, sign: Line["sign"]): number[] {
  const numbers: number[] = [];
  for (const line of linesOf(file)) if (line.sign === sign) numbers.push(line.number);
  return numbers;
}

export const patchSize = ({ hunks }: { hunks: Hunk[] }): number => sum(hunks, ({ rows }) => rows.length);

/** `keeps` is called once for each line, in order, so it may hold state. */
export function keepLines(hunks: Hunk[], keeps: (line: Line) => boolean): Hunk[] {
  const kept: Hunk[] = [];
  let omitted = 0;
  for (const hunk of hunks) {
    let { oldStart, newStart } = hunk;
    let open: Hunk | undefined;
    for (const line of linesIn(hunk)) {
      if (keeps(line)) {
        if (!open) {
          open = { heading: "", oldStart, newStart, rows: "", omitted };
          kept.push(open);
        }
        open.rows += `${line.sign}${line.text}\n`;
        omitted = 0;
      } else {
        open = undefined;
        omitted++;
      }
      if (line.sign !== "+") oldStart++;
      if (line.sign !== "-") newStart++;
    }
  }
  if (omitted > 0) kept.push({ heading: "", oldStart: 0, newStart: 0, rows: "", omitted });
  // In V8 a substring keeps the whole patch in memory; a copy does not.
  return structuredClone(kept);
}
