// Decides for each changed file whether it is reviewed whole, shown in outline, skipped, or cannot be reviewed.
import pLimit from "p-limit";
import { readStart } from "../git/blob-text.js";
import { type FileDiff, LARGEST_BINARY_KB, MOST_PATCH_MB, readPatches } from "../git/diff.js";
import { patchSize } from "../git/hunks.js";
import { attributesOf, type Change } from "../git/tree.js";
import { type FileNote, NOT_TEXT } from "../ledger/report.js";
import { matcher } from "../settings/globs.js";
import type { Settings } from "../settings/schema.js";
import { count } from "../text.js";
import { MEDIA, mayRun, noiseKind } from "./file-kinds.js";
import { outliner } from "./outline.js";

export type Selection = {
  /** What reviewers are given, whole or in outline. */
  selected: FileDiff[];
  skipped: FileNote[];
  /** Files that should be reviewed and cannot be. */
  unreadable: FileNote[];
};

const MARKS = { generated: "linguist-generated", vendored: "linguist-vendored" };
const MOST_FILES = 10_000;

async function skipRule(
  change: Change,
  files: FileDiff[],
  settings: Settings,
): Promise<(path: string) => string | undefined> {
  const paths = files.flatMap(({ path, oldPath }) => (path === oldPath ? [path] : [path, oldPath]));
  const attributes = await attributesOf(change.trusted, paths, Object.values(MARKS));
  const [included, excluded] = [matcher(settings.include), matcher(settings.exclude, false)];
  return (path) => {
    if (settings.include.length > 0 && !included(path)) return "not in `include`";
    if (excluded(path)) return "in `exclude`";
    const marks = attributes.get(path) ?? {};
    const mark = Object.entries(MARKS).find(([, attribute]) => marks[attribute]);
    if (mark) return `${mark[0]}, by \`.gitattributes\``;
    const noise = noiseKind(path);
    // A mark that is turned off says that the file is the repository's own work.
    return Object.keys(marks).length > 0 && noise !== MEDIA ? undefined : noise;
  };
}

/** Of files with the name of an image or the like, those that are executable scripts. */
async function scriptsAmong({ head }: Change, files: FileDiff[]): Promise<string[]> {
  const starts = await pLimit(8).map(files, async ({ after }) =>
    after?.mode === "100755" ? (await readStart(head.repo, after.oid, 2)).bytes.toString("latin1", 0, 2) : "",
  );
  return files.filter((_, i) => starts[i] === "#!").map(({ path }) => path);
}

function whyUnreadable({ binary, isCut, after, hunks, outline }: FileDiff): string | undefined {
  if (isCut && !outline) return `over ${MOST_PATCH_MB} MB to compare`;
  const isTooLarge = binary && after && hunks.length === 0;
  return isTooLarge ? `possibly a program, mostly not text and over ${LARGEST_BINARY_KB} kB` : undefined;
}

/** `scan` is shown every patch that can be read, also of skipped files, before any of it is dropped. */
export async function selectFiles(
  change: Change,
  files: FileDiff[],
  settings: Settings,
  scan: (files: FileDiff[]) => Promise<void>,
): Promise<Selection> {
  const whySkipped = await skipRule(change, files, settings);
  // A move out of review deletes reviewed code, and a move into it adds code that nobody has read.
  const reasons = new Map(files.map(({ path, oldPath }) => [path, whySkipped(oldPath) && whySkipped(path)]));
  for (const path of await scriptsAmong(
    change,
    files.filter(({ path }) => reasons.get(path) === MEDIA),
  ))
    reasons.delete(path);
  const movesIntoReview = ({ path, oldPath }: FileDiff): boolean =>
    path !== oldPath && Boolean(whySkipped(oldPath)) && !reasons.get(path);
  const outline = await outliner(
    change.head,
    files.filter(({ path }) => !reasons.get(path)),
  );
  const toRead = files
    .filter(({ path }) => reasons.get(path) !== MEDIA)
    .map((file) => (movesIntoReview(file) ? { ...file, before: undefined } : file));

  const selection: Selection = { selected: [], skipped: [], unreadable: [] };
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
      if (reason) selection.unreadable.push({ path: file.path, reason });
      else selection.selected.push(file);
      whole.files += file.outline ? 0 : 1;
      whole.size += reason ? 0 : patchSize(file);
    }
    if (whole.files > MOST_FILES || whole.size > MOST_PATCH_MB * 2 ** 20)
      throw new Error(
        `This change has more than ${count(MOST_FILES, "file")} or ${MOST_PATCH_MB} MB of diff to review. Split it, or add what needs no review to \`exclude\` on the base branch.`,
      );
  }
  selection.skipped = [...reasons].flatMap(([path, reason]) => (reason ? [{ path, reason }] : []));
  return selection;
}
