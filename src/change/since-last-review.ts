// Marks in the diff what a push has changed, so that reviewers see at once what is new to them.

import { rangesOf } from "../collections.js";
import { mayRun } from "../file-kinds.js";
import { type FileDiff, readPatches } from "../git/diff.js";
import { type Hunk, linesIn, numbersOf } from "../git/hunks.js";
import type { Tree } from "../git/tree.js";

/** `byLine` has the notes that stand before a line of the head. `outside` lists changed lines that the diff does not show. */
export type PushNotes = { byLine: Map<number, string>; outside: number[] };

const MOST_OUTSIDE = 10;

/** Where a hunk deletes lines and adds none: the number of the head's line that follows. */
function removalsIn(hunk: Hunk): number[] {
  const removals: number[] = [];
  let next = Math.max(1, hunk.newStart);
  let isRemoving = false;
  for (const { sign, number } of linesIn(hunk)) {
    if (isRemoving && sign === " ") removals.push(number);
    isRemoving = sign === "-";
    if (!isRemoving) next = number + 1;
  }
  return isRemoving ? [...removals, next] : removals;
}

/** `file` is its whole patch, and `pushed` its patch from the last commit reviewed. */
function notesFor(file: FileDiff, pushed: FileDiff): PushNotes {
  const own = new Set(numbersOf(file, "+"));
  const context = new Set(numbersOf(file, " "));
  const added = numbersOf(pushed, "+");
  const notes = new Map(
    pushed.hunks.flatMap(removalsIn).map((line) => [line, "[Since the last review, lines were removed here]"]),
  );
  // The push either took back an edit, or merged these lines from the base branch.
  for (const { first } of rangesOf(added.filter((line) => !own.has(line))))
    notes.set(first, "[Changed since the last review, to what the base has]");
  for (const { first, last } of rangesOf(added.filter((line) => own.has(line))))
    notes.set(first, `[New since the last review: ${first === last ? `line ${first}` : `lines ${first}-${last}`}]`);
  const outside = [...notes.keys()].filter((line) => !own.has(line) && !context.has(line));
  return { byLine: notes, outside: outside.sort((a, b) => a - b).slice(0, MOST_OUTSIDE) };
}

/** The notes for each of these files that differs from how it was in `earlier`. */
export async function notesSince(earlier: Tree, files: FileDiff[]): Promise<Map<string, PushNotes>> {
  const entries = await earlier.entries();
  const whole = new Map(files.map((file) => [file.path, file]));
  const pushed = files
    .map((file) => ({ ...file, before: entries.get(file.path) ?? entries.get(file.oldPath) }))
    .filter(({ before, after, outline, binary }) => after && before?.oid !== after.oid && !outline && !binary);
  const notes = new Map<string, PushNotes>();
  for await (const batch of readPatches(earlier.repo, pushed, mayRun))
    for (const one of batch) notes.set(one.path, notesFor(whole.get(one.path) as FileDiff, one));
  return notes;
}

/** A slice's text, with each note before its line, and the lines that it does not show below its heading. */
export function withNotes(text: string, notes: PushNotes | undefined): string {
  if (!notes) return text;
  const marked = text.replace(/\n(\d+)[+~ ]/g, (row, number) => {
    const note = notes.byLine.get(Number(number));
    return note ? `\n${note}${row}` : row;
  });
  if (notes.outside.length === 0) return marked;
  const note = `[Since the last review, code that is not shown here changed too, near line ${notes.outside.join(", ")}]`;
  return marked.replace(/\n|$/, `\n${note}$&`);
}
