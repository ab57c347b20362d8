// Decides for each changed file whether it is reviewed whole, shown in outline, skipped, or cannot be reviewed.

import pLimit from "p-limit";
import { matcher } from "../config/globs.js";
import { type ChangedPath, placesOf } from "../config/path-rules.js";
import type { Settings } from "../config/settings.js";
import { MEDIA, mayRun, noiseKind, startsAsScript } from "../file-kinds.js";
import { readStart } from "../git/blob-text.js";
import { changedFiles, type FileDiff, LARGEST_BINARY_KB, MOST_PATCH_MB, readPatches } from "../git/diff.js";
import { patchSize } from "../git/hunks.js";
import { attributesOf, type Change, type TreeEntry } from "../git/tree.js";
import { count } from "../text.js";
import { outliner } from "./outline.js";

export type FileNote = { path: string; reason: string };

/** The reason given for a file that is skipped for its content, and not for its name. */
export const NOT_TEXT = "mostly not text";

export type Files = {
  /** Every changed file. Only the selected ones have their hunks. */
  changed: FileDiff[];
  /** Every file of the head, changed or not. */
  inHead: Map<string, TreeEntry>;
  /** What reviewers are given, whole or in outline. */
  selected: FileDiff[];
  outlined: FileNote[];
  skipped: FileNote[];
  /** Files that should be reviewed and cannot be. */
  unreadable: FileNote[];
};

const MARKS = { generated: "linguist-generated", vendored: "linguist-vendored" };
const MOST_FILES = 10_000;

/** Gives a function that says why a path of one of these files is skipped for its name, if it is. */
export async function skipRule(
  change: Pick<Change, "trusted">,
  files: ChangedPath[],
  settings: Settings,
): Promise<(path: string) => string | undefined> {
  const paths = files.flatMap(placesOf);
  const attributes = await attributesOf(change.trusted, paths, Object.values(MARKS));
  const [included, excluded] = [matcher(settings.include), matcher(settings.exclude, false)];
  return (path) => {
    if (settings.include.length > 0 && !included(path)) return "not in `include`";
    if (excluded(path)) return "in `exclude`";
    const marks = attributes.get(path) ?? {};
    const mark = Object.entries(MARKS).find(([, attribute]) => marks[attribute]);
    if (mark) return `${mark[0]}, by \`.gitattributes\``;
    const noise = noiseKind(path);
    // `-linguist-generated` or `-linguist-vendored` brings back a file that its name would have skipped.
    return Object.keys(marks).length > 0 && noise !== MEDIA ? undefined : noise;
  };
}

/** Finds executable scripts that are named like media files. */
async function scriptsAmong({ head }: Change, files: FileDiff[]): Promise<string[]> {
  const isScript = await pLimit(8).map(
    files,
    async ({ after }) => after?.mode === "100755" && startsAsScript((await readStart(head.repo, after.oid, 2)).bytes),
  );
  return files.filter((_, i) => isScript[i]).map(({ path }) => path);
}

function whyUnreadable({ binary, isCut, after, hunks, outline }: FileDiff): string | undefined {
  if (isCut && !outline) return `over ${MOST_PATCH_MB} MB to compare`;
  const isTooLarge = binary && after && hunks.length === 0;
  return isTooLarge ? `possibly a program, mostly not text and over ${LARGEST_BINARY_KB} kB` : undefined;
}

/** `scan` gets every patch that can be read, in full, including those of skipped and outlined files. */
export async function selectFiles(
  change: Change,
  settings: Settings,
  scan: (files: FileDiff[]) => Promise<void>,
): Promise<Files> {
  const [files, inHead] = await Promise.all([changedFiles(change.base, change.head), change.head.entries()]);
  const whySkipped = await skipRule(change, files, settings);
  // A moved file is skipped only if both of its paths are. Otherwise a move could remove or add code unreviewed.
  const reasons = new Map(files.map(({ path, oldPath }) => [path, whySkipped(oldPath) && whySkipped(path)]));
  const media = files.filter(({ path }) => reasons.get(path) === MEDIA);
  for (const path of await scriptsAmong(change, media)) reasons.delete(path);
  const movesIntoReview = ({ path, oldPath }: FileDiff): boolean =>
    path !== oldPath && Boolean(whySkipped(oldPath)) && !reasons.get(path);
  const kept = files.filter(({ path }) => !reasons.get(path));
  const outline = await outliner(change.head, kept);
  const toRead = files
    .filter(({ path }) => reasons.get(path) !== MEDIA)
    .map((file) => (movesIntoReview(file) ? { ...file, before: undefined } : file));

  const selected: FileDiff[] = [];
  const unreadable: FileNote[] = [];
  const whole = { files: 0, size: 0 };
  for await (const batch of readPatches(change.head.repo, toRead, mayRun)) {
    await scan(batch);
    for (const read of batch.filter(({ path }) => !reasons.get(path))) {
      if (read.binary === "data") {
        reasons.set(read.path, NOT_TEXT);
        continue;
      }
      const file = await outline(read);
      const reason = whyUnreadable(file);
      if (reason) unreadable.push({ path: file.path, reason });
      else selected.push(file);
      whole.files += file.outline ? 0 : 1;
      whole.size += reason ? 0 : patchSize(file);
    }
    if (whole.files > MOST_FILES || whole.size > MOST_PATCH_MB * 2 ** 20)
      throw new Error(
        `This change has more than ${count(MOST_FILES, "file")} or ${MOST_PATCH_MB} MB of diff to review. Split it, or add what needs no review to \`exclude\` on the base branch.`,
      );
  }
  return {
    changed: [...new Map([...files, ...selected].map((file) => [file.path, file])).values()],
    inHead,
    selected,
    outlined: selected.flatMap(({ path, outline }) => (outline ? [{ path, reason: outline }] : [])),
    skipped: [...reasons].flatMap(([path, reason]) => (reason ? [{ path, reason }] : [])),
    unreadable,
  };
}
