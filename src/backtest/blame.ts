// Follows every line through the history, to say which change wrote the lines that a later one rewrites or borders.
//
// `git blame` walks the history anew for each file of each fix, which takes minutes for a year of a large repository.
// Here each patch is read once, in order.

import { squash } from "../change/place.js";
import type { FileDiff } from "../git/diff.js";
import type { PastChange } from "../git/history.js";
import { type Line, linesIn } from "../git/hunks.js";

/** The change that wrote a line. Undefined if the line is older than the history that was read. */
export type Origin = PastChange | undefined;

/** The origin of each line of code that a change rewrote or deleted, and of each that stands beside what it added. */
export type Blame = { rewritten: Origin[]; bordering: Origin[] };

/** A shorter line, such as `return null;`, is recognised outside its hunk only together with a neighbour. */
const DISTINCTIVE_LENGTH = 20;
const NO_LOGIC =
  /^\s*(\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|<!--|(import|using|use|package|#include)\s|from\s\S+\simport\s)/;

const isLogic = ({ text }: Line): boolean => /[\p{L}\d]/u.test(text) && !NO_LOGIC.test(text);

type ReadHunk = { file: FileDiff; lines: Line[]; oldStart: number };
/** `oldOrigins` has the origin of each of its `lines` before the change. */
type BlamedHunk = ReadHunk & { oldOrigins: Origin[] };

/** The nearest unchanged line of code on each side of every run of changed lines, as its index in `lines`. */
function bordersIn(lines: Line[]): number[] {
  const logic = [...lines.keys()].filter((i) => isLogic(lines[i] as Line));
  const isChanged = (i: number | undefined): boolean => i !== undefined && lines[i]?.sign !== " ";
  return logic.filter((i, n) => !isChanged(i) && (isChanged(logic[n - 1]) || isChanged(logic[n + 1])));
}

/** The texts by which each of these lines is recognised after a move: itself, and itself with the line before or after it. */
function fingerprintsOf(lines: Line[]): string[][] {
  const codes = lines.map(({ text }) => squash(text));
  // The two separators differ, so that the two lines of a pair do not share a fingerprint.
  return codes.map((code, i) =>
    [`${codes[i - 1] ?? ""}\n${code}`, `${code}\r${codes[i + 1] ?? ""}`, code].filter(
      ({ length }) => length > DISTINCTIVE_LENGTH,
    ),
  );
}

/** The fingerprints of the lines that a hunk deletes, each with the line's origin. */
function deletionsIn({ lines, oldOrigins }: BlamedHunk): [string, Origin][] {
  const old = [...lines.entries()].filter(([, { sign }]) => sign !== "+");
  const fingerprints = fingerprintsOf(old.map(([, line]) => line));
  return old.flatMap(([i, { sign }], n) =>
    sign === "-" ? (fingerprints[n] ?? []).map((one): [string, Origin] => [one, oldOrigins[i]]) : [],
  );
}

/** Gives a function that takes each change with its patches, the oldest first, and gives the blame for what it touched. */
export function createBlamer(): (change: PastChange, files: FileDiff[]) => Blame {
  const originsByPath = new Map<string, Origin[]>();

  /** For each line of the hunk, its origin before the change. Added lines have none. */
  function originsBefore({ file, lines, oldStart }: ReadHunk): Origin[] {
    const origins = originsByPath.get(file.path);
    let index = oldStart - 1;
    return lines.map(({ sign }) => (sign === "+" ? undefined : origins?.[index++]));
  }

  /** `newOrigins` has, for each of the file's hunks, the origins of the lines that it leaves. */
  function update({ path, before, after }: FileDiff, hunks: (ReadHunk & { newOrigins: Origin[] })[]): void {
    const old = (before && originsByPath.get(path)) || [];
    const origins: Origin[] = [];
    let next = 0;
    for (const { lines, oldStart, newOrigins } of hunks) {
      for (; next < oldStart - 1; next++) origins.push(old[next]);
      for (const origin of newOrigins) origins.push(origin);
      next += lines.filter(({ sign }) => sign !== "+").length;
    }
    if (after) originsByPath.set(path, origins.concat(old.slice(next)));
    else originsByPath.delete(path);
  }

  /** The origins of the lines that a hunk leaves. A line that was only moved or re-indented keeps its origin. */
  function originsAfter(
    { lines, oldOrigins }: BlamedHunk,
    change: PastChange,
    deletedAnywhere: Map<string, Origin>,
  ): Origin[] {
    const deletedHere = new Map(
      lines.flatMap(({ sign, text }, i) => (sign === "-" ? [[squash(text), oldOrigins[i]]] : [])),
    );
    const kept = [...lines.entries()].filter(([, { sign }]) => sign !== "-");
    const fingerprints = fingerprintsOf(kept.map(([, line]) => line));
    return kept.map(([i, { sign, text }], n) => {
      if (sign === " ") return oldOrigins[i];
      if (deletedHere.has(squash(text))) return deletedHere.get(squash(text));
      const moved = fingerprints[n]?.find((one) => deletedAnywhere.has(one));
      return moved ? deletedAnywhere.get(moved) : change;
    });
  }

  return (change, files) => {
    const hunks = files.flatMap((file) =>
      file.hunks.map((hunk): BlamedHunk => {
        const read = { file, lines: [...linesIn(hunk)], oldStart: hunk.oldStart };
        return { ...read, oldOrigins: originsBefore(read) };
      }),
    );
    const deletedAnywhere = new Map(hunks.flatMap(deletionsIn));
    const byFile = Map.groupBy(
      hunks.map((hunk) => ({ ...hunk, newOrigins: originsAfter(hunk, change, deletedAnywhere) })),
      ({ file }) => file,
    );
    for (const file of files) update(file, byFile.get(file) ?? []);
    return {
      rewritten: hunks.flatMap(({ lines, oldOrigins }) =>
        lines.flatMap((line, i) => (line.sign === "-" && isLogic(line) ? [oldOrigins[i]] : [])),
      ),
      bordering: hunks.flatMap(({ lines, oldOrigins }) => bordersIn(lines).map((i) => oldOrigins[i])),
    };
  };
}
