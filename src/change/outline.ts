// Shortens bulky patches to an outline: large removals, data, notebook outputs and large generated files. Reviewers can
// still read the rest with their tools.

import { posix } from "node:path";
import { isInRanges, type Range, rangesOf, sum } from "../collections.js";
import { isData, isGenerated } from "../file-kinds.js";
import type { FileDiff } from "../git/diff.js";
import { keepLines, type Line, linesOf, numbersOf, patchSize } from "../git/hunks.js";
import { type Repository, readBlobs } from "../git/repository.js";
import type { Tree } from "../git/tree.js";
import { outputLines } from "./notebook.js";

type Keeps = (line: Line) => boolean;

/** In characters. A smaller patch is shown whole, and so are deleted files up to this total. */
const BULK_SIZE = 40_000;
const SMALL_EDIT = { lines: 20, size: 200_000 };
const OUTLINE_SIZE = 2000;
const ALL_DELETED_OUTLINES_SIZE = 60_000;
/** In a file that is not deleted, this many deleted lines in a row are a large removal. */
const LONG_REMOVAL = 400;

/** Git LFS keeps the content outside the repository, so reviewers see only its hash and size. */
const isLfsPointer = ({ size, hunks }: FileDiff): boolean =>
  size < 400 && hunks.some(({ rows }) => /^[+ ]version https:\/\/git-lfs\S+\n(.*\n)*\+oid sha256:/.test(rows));

/** Context does not count, and an edit of a few lines is small even if they are long. */
function hasBulk(file: FileDiff): boolean {
  const changed = { lines: 0, size: 0 };
  for (const { sign, text } of linesOf(file)) {
    if (sign === " ") continue;
    changed.lines++;
    changed.size += text.length + 2;
    const isSmallEdit = file.before && changed.lines <= SMALL_EDIT.lines && changed.size <= SMALL_EDIT.size;
    if (changed.size > BULK_SIZE && !isSmallEdit) return true;
  }
  return false;
}

/** Keeps the lines that `fits` accepts until those of each sign fill `size`. */
function sample(size: number, fits: Keeps = () => true): Keeps {
  const used = { "+": 0, "-": 0, " ": 0 };
  return (line) => {
    if (used[line.sign] >= size || line.text.length > size || !fits(line)) return false;
    used[line.sign] += line.text.length + 8;
    return true;
  };
}

/** In most languages, a line that is unindented or starts with one of these words declares a type or a function. */
const isDeclaration: Keeps = ({ sign, text }) =>
  sign !== " " &&
  /^([A-Za-z@]|\s{1,4}(public|protected|def|func|fn|function|class)\b)/.test(text) &&
  !/^(import|from|using|use)\b/.test(text);

/** The long runs of deleted lines. Code that is added again was moved or re-indented, and an edit in it must be seen. */
function longRemovals(file: FileDiff): Range[] {
  const runs = rangesOf(numbersOf(file, "-")).filter(({ first, last }) => last - first + 1 >= LONG_REMOVAL);
  if (runs.length === 0) return [];
  const added = new Set<string>();
  for (const { sign, text } of linesOf(file)) if (sign === "+") added.add(text.trim());
  const gone = new Set<number>();
  for (const { sign, text, number } of linesOf(file)) if (sign === "-" && !added.has(text.trim())) gone.add(number);
  return runs.filter(({ first, last }) => {
    let lost = 0;
    for (let number = first; number <= last; number++) if (gone.has(number)) lost++;
    return lost >= LONG_REMOVAL / 2;
  });
}

/** Keeps every line, except that long runs of deleted lines are reduced to a sample of their declarations. */
function outsideLongRemovals(file: FileDiff): Keeps | undefined {
  const long = longRemovals(file);
  const isSampled = sample(OUTLINE_SIZE, isDeclaration);
  if (long.length === 0) return undefined;
  return (line) => line.sign !== "-" || !isInRanges(long, line.number) || isSampled(line);
}

async function outsideOutputs(repo: Repository, { before, after }: FileDiff): Promise<Keeps> {
  const [old, now] = await Promise.all(
    [before, after].map(async (entry) => (entry ? outputLines(String(await readBlobs(repo, [entry.oid]))) : undefined)),
  );
  return ({ sign, number }) => !(sign === "-" ? old : now)?.has(number);
}

/** The folders that a file is in, the outermost first. */
const foldersOf = (path: string): string[] => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** The deleted files to outline. Up to `BULK_SIZE` stay whole, starting with the folders that lose least. */
function bulkDeletions(files: FileDiff[], remaining: string[]): Set<string> {
  const deleted = files.filter(({ after }) => !after);
  if (sum(deleted, ({ size }) => size) <= BULK_SIZE) return new Set();
  const stay = new Set(remaining.flatMap(foldersOf));
  // A deleted folder and its subfolders count as one folder.
  const folderOf = (path: string): string => foldersOf(path).find((folder) => !stay.has(folder)) ?? posix.dirname(path);
  const folders = [...Map.groupBy(deleted, ({ path }) => folderOf(path)).values()];
  const weighed = folders.flatMap((folder) => {
    const folderSize = sum(folder, ({ size }) => size);
    return folder.map((file) => ({ ...file, folderSize }));
  });
  const bulk = new Set<string>();
  let room = BULK_SIZE;
  for (const { path, size } of weighed.sort((a, b) => a.folderSize - b.folderSize || a.size - b.size)) {
    if (size > room) bulk.add(path);
    else room -= size;
  }
  return bulk;
}

/** The returned function outlines a bulky file, and returns any other unchanged. */
export async function outliner(head: Tree, files: FileDiff[]): Promise<(file: FileDiff) => Promise<FileDiff>> {
  const deletions = bulkDeletions(files, [...(await head.entries()).keys()]);
  const deletionSize = Math.min(OUTLINE_SIZE, Math.floor(ALL_DELETED_OUTLINES_SIZE / deletions.size));

  return async (file) => {
    const outlined = (outline: string, keeps: Keeps): FileDiff => ({
      ...file,
      outline,
      hunks: keepLines(file.hunks, keeps),
    });
    if (deletions.has(file.path))
      return outlined("large removal", sample(deletionSize, isData(file.path) ? undefined : isDeclaration));
    if (isLfsPointer(file)) return { ...file, outline: "Git LFS pointer" };
    const isNotebook = /\.ipynb$/i.test(file.path);
    // An embedded image is one long line, which `hasBulk` would count as a small edit.
    const isBulk = file.isCut || (isNotebook ? patchSize(file) > BULK_SIZE : hasBulk(file));
    if (!file.after || !isBulk) return file;
    if (isData(file.path)) return outlined("data", sample(OUTLINE_SIZE));
    if (isGenerated(file.path)) return outlined("generated", sample(2 * OUTLINE_SIZE, isDeclaration));
    // The outlines below must keep every line that may be code, so they need the whole patch.
    if (file.isCut) return file;
    const keeps = isNotebook ? await outsideOutputs(head.repo, file) : outsideLongRemovals(file);
    const shorter = keeps && outlined(isNotebook ? "notebook outputs" : "large removal", keeps);
    return shorter && patchSize(file) - patchSize(shorter) > BULK_SIZE / 2 ? shorter : file;
  };
}
