// Marks in the diff what a push has changed, so that reviewers see at once what is new to them.

import { rangesOf } from "../collections.js";
import { mayRun } from "../file-kinds.js";
import { type FileDiff, readPatches } from "../git/diff.js";
import { linesIn, numbersOf } from "../git/hunks.js";
import type { Tree } from "../git/tree.js";

/** The notes for one file, by the number of the line in the head that each stands before. */
export type LineNotes = Map<number, string>;

/** `file` is its whole patch, and `pushed` its patch from the last commit reviewed. */
function notesFor(file: FileDiff, pushed: FileDiff): LineNotes {
  const notes: LineNotes = new Map();
  for (const hunk of pushed.hunks) {
    const lines = [...linesIn(hunk)];
    for (const [i, { sign, number }] of lines.entries())
      if (sign === " " && lines[i - 1]?.sign === "-")
        notes.set(number, "[Since the last review, lines were removed here]");
  }
  // Lines that came with a merge of the base branch are not the pull request's own.
  const own = new Set(numbersOf(file, "+"));
  for (const { first, last } of rangesOf(numbersOf(pushed, "+").filter((number) => own.has(number))))
    notes.set(first, `[New since the last review: ${first === last ? `line ${first}` : `lines ${first}-${last}`}]`);
  return notes;
}

/** The notes for each of these files that differs from how it was in `earlier`. */
export async function notesSince(earlier: Tree, files: FileDiff[]): Promise<Map<string, LineNotes>> {
  const entries = await earlier.entries();
  const whole = new Map(files.map((file) => [file.path, file]));
  const pushed = files
    .map((file) => ({ ...file, before: entries.get(file.path) ?? entries.get(file.oldPath) }))
    .filter(({ before, after, outline, binary }) => after && before?.oid !== after.oid && !outline && !binary);
  const notes = new Map<string, LineNotes>();
  for await (const batch of readPatches(earlier.repo, pushed, mayRun))
    for (const one of batch) notes.set(one.path, notesFor(whole.get(one.path) as FileDiff, one));
  return notes;
}

/** A slice's text, with each note before its line. */
export function withNotes(text: string, notes: LineNotes | undefined): string {
  if (!notes) return text;
  return text.replace(/\n(\d+)[+~ ]/g, (row, number) => {
    const note = notes.get(Number(number));
    return note ? `\n${note}${row}` : row;
  });
}
