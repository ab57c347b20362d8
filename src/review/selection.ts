import pLimit from "p-limit";

import { isMostlyBinary, LARGEST_FILE_MB } from "../git/blob-text.js";
import { diffAsText, type FileDiff, linesOf } from "../git/diff.js";
import { attributesOf, type Change } from "../git/tree.js";
import { matcher } from "../settings/globs.js";
import type { Settings } from "../settings/schema.js";

export type Left = { path: string; reason: string };

export type Selection = {
  selected: FileDiff[];
  skipped: (Left & { file: FileDiff })[];
  /** Files that should be reviewed and cannot be. */
  unreadable: Left[];
};

const MEDIA = "media or binary";
/** By name alone: nothing inside a file can exempt it. `vendor` counts only at the root, since elsewhere it may mean a seller. */
const NOISE: [RegExp, string][] = [
  [
    /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|go\.(work\.)?sum|Package\.resolved|\.terraform\.lock\.hcl)$|\.lock(b|file)?$/i,
    "lockfile",
  ],
  [/[.-]min\.(m?js|css)$|\.([cm]?js|css|ts)\.map$/i, "minified"],
  [/^(vendor|third[_-]party|Pods)\/|(^|\/)(node_modules|bower_components|\.yarn\/(cache|releases))\//, "vendored"],
  [/\.(snap|ambr)$/i, "snapshot"],
  [
    /\.(png|jpe?g|gif|webp|avif|bmp|tiff?|ico|icns|svg|psd|heic|mp[34]|m4[av]|mov|avi|mkv|webm|wav|ogg|flac|woff2?|[ot]tf|eot|pdf|docx|xlsx?|pptx|zip|t?gz|bz2|xz|zst|7z|tar|jar|wasm|so|dll|dylib|exe|class|pyc|sqlite3?|parquet|onnx|npy)$/i,
    MEDIA,
  ],
];
const MARKS = { generated: "linguist-generated", vendored: "linguist-vendored" };
/** Of a file that is mostly not text, a model is given no more than this. */
const MOST_BINARY = 100_000;

async function skipRule(
  change: Change,
  files: FileDiff[],
  settings: Settings,
): Promise<(path: string) => string | undefined> {
  const paths = files.flatMap(({ path, oldPath }) => (path === oldPath ? [path] : [path, oldPath]));
  const attributes = await attributesOf(change.trusted, paths, Object.values(MARKS));
  const [included, excluded] = [matcher(settings.include), matcher(settings.exclude)];
  return (path) => {
    if (settings.include.length > 0 && !included(path)) return "not in `include`";
    if (excluded(path)) return "in `exclude`";
    const marks = attributes.get(path) ?? {};
    const mark = Object.entries(MARKS).find(([, attribute]) => marks[attribute]);
    if (mark) return `${mark[0]}, by \`.gitattributes\``;
    const noise = NOISE.findLast(([pattern]) => pattern.test(path))?.[1];
    // A mark that is turned off says that the file is the repository's own work.
    return Object.keys(marks).length > 0 && noise !== MEDIA ? undefined : noise;
  };
}

function whyUnreadable(file: FileDiff): string | undefined {
  if (!file.hunks) return `is over ${LARGEST_FILE_MB} MB`;
  const text = linesOf(file)
    .map((line) => line.text)
    .join("\n");
  const isBinary = text.length > MOST_BINARY && isMostlyBinary(text);
  return isBinary ? "is a large binary file" : undefined;
}

export async function selectFiles(change: Change, files: FileDiff[], settings: Settings): Promise<Selection> {
  const whySkipped = await skipRule(change, files, settings);
  const selection: Selection = { selected: [], skipped: [], unreadable: [] };

  const judged = await pLimit(8).map(files, async (file) => {
    const [now, earlier] = [whySkipped(file.path), whySkipped(file.oldPath)];
    // A move out of review deletes reviewed code, and a move into it adds code that nobody has read.
    const reason = earlier && now;
    const isNewcomer = Boolean(earlier && !now);
    if (reason === MEDIA || (file.hunks && !isNewcomer)) return { file, reason };
    const hunks = await diffAsText(change.head.repo, isNewcomer ? undefined : file.before, file.after);
    return { file: { ...file, hunks }, reason };
  });
  for (const { file, reason } of judged) {
    const obstacle = reason ? undefined : whyUnreadable(file);
    if (reason) selection.skipped.push({ path: file.path, reason, file });
    else if (obstacle) selection.unreadable.push({ path: file.path, reason: obstacle });
    else selection.selected.push(file);
  }
  return selection;
}

export const isProse = (path: string): boolean =>
  /\.(md|markdown|rst|adoc|txt)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|README|CHANGELOG)$/i.test(path) &&
  !/(requirements|constraints|CMakeLists|robots)[^/]*\.txt$|(^|\/)requirements\//i.test(path);
