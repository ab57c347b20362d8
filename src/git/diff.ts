// Lists the files that differ between two trees, and reads their patches in batches to limit memory.

import { isUtf8 } from "node:buffer";
import { pack, sum, unique } from "../collections.js";
import { splitLines } from "../text.js";
import { decodeSource, isBinaryBlob, isMostlyBinary, readStart, withEscapes } from "./blob-text.js";
import { type Hunk, parseHunks } from "./hunks.js";
import { blobSizes, type Repository, readBlobs, writeObject } from "./repository.js";
import { SUBMODULE, type Tree, type TreeEntry } from "./tree.js";

export type FileDiff = {
  path: string;
  /** Differs from `path` after a rename. */
  oldPath: string;
  before?: TreeEntry;
  after?: TreeEntry;
  /** The bytes of both versions together. */
  size: number;
  /** Empty until the patch has been read. */
  hunks: Hunk[];
  /** Git's patch was binary or not UTF-8, so the hunks show decoded text and not the exact bytes. */
  isConverted?: boolean;
  /** Set if the file is mostly not text. Only "code" of at most `LARGEST_BINARY_KB` has hunks. */
  binary?: "code" | "data";
  /** The patch is over `MOST_PATCH_MB`, and the hunks are only its start. */
  isCut?: boolean;
  /** Why the hunks are only an outline of the patch, if they are. */
  outline?: string;
};

/** Whether a file that starts with these bytes could be run, however binary it looks. */
export type MayRun = (file: FileDiff, bytes: Buffer) => boolean;

export const MOST_PATCH_MB = 32;
export const LARGEST_BINARY_KB = 256;
const MOST_PATCH_BYTES = MOST_PATCH_MB * 2 ** 20;
const BATCH_BYTES = 4 * 2 ** 20;
const UTF_16_MARK = /\n[-+ ](\\xFF\\xFE|\\xFE\\xFF)/;
const DIFF = ["--no-ext-diff", "--no-textconv"];

const blobsOf = ({ before, after }: Pick<FileDiff, "before" | "after">): string[] =>
  [before, after].flatMap((entry) => (entry && entry.mode !== SUBMODULE ? [entry.oid] : []));

/** The files in the output of `git diff-tree -z --raw`. Their `size` is not known yet. */
export function filesInRawDiff(text: string): FileDiff[] {
  const rows = [...text.matchAll(/:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]*)|\w)\0([^\0]*)\0/g)];
  return rows.map(([, oldMode = "", mode = "", oldOid = "", oid = "", oldPath, path = ""]) => ({
    path,
    oldPath: oldPath ?? path,
    before: /^0+$/.test(oldOid) ? undefined : { mode: oldMode, oid: oldOid },
    after: /^0+$/.test(oid) ? undefined : { mode, oid },
    size: 0,
    hunks: [],
  }));
}

/** The size is NaN for a file of which the repository lacks a version. */
export async function withSizes(repo: Repository, files: FileDiff[]): Promise<FileDiff[]> {
  const oids = unique(files.flatMap(blobsOf));
  await repo.ensure(oids);
  const sizes = await blobSizes(repo, oids);
  return files.map((file) => ({ ...file, size: sum(blobsOf(file), (oid) => sizes.get(oid) ?? 0) }));
}

export async function changedFiles(base: Tree, head: Tree): Promise<FileDiff[]> {
  const { text } = await head.repo.git(["diff-tree", "-z", "--raw", "-r", "-M", base.id, head.id]);
  return withSizes(head.repo, filesInRawDiff(text));
}

/** Diffs the decoded text of a file's versions, even if git considers the file binary. */
async function asText(repo: Repository, file: FileDiff, blobs: Buffer[], mayRun: MayRun): Promise<FileDiff> {
  const latest = blobs.at(-1) as Buffer;
  const isBinary = isBinaryBlob(latest);
  const kind = mayRun(file, latest) ? ("code" as const) : ("data" as const);
  const converted = { ...file, isConverted: true, binary: isBinary ? kind : undefined };
  const isTooLarge = isBinary
    ? blobs.some(({ length }) => length > LARGEST_BINARY_KB * 1024)
    : file.size > MOST_PATCH_BYTES;
  if (isTooLarge || (isBinary && (kind === "data" || !file.after))) return { ...converted, isCut: !isBinary };
  const texts = blobs.map(decodeSource);
  const sides = [file.before ? texts[0] : "", file.after ? texts.at(-1) : ""];
  const written = await Promise.all(sides.map((text = "") => writeObject(repo, text)));
  return { ...converted, hunks: parseHunks((await repo.git(["diff", "--text", ...DIFF, ...written])).text) };
}

/** Diffs two temporary trees in which each file is named by its index, so git's path quoting needs no parsing. */
async function rawPatches(repo: Repository, files: FileDiff[]): Promise<{ patches: Buffer[]; cut: boolean }> {
  const listing = (side: "before" | "after"): string =>
    files
      .map(({ [side]: entry }, i) =>
        entry ? `${entry.mode} ${entry.mode === SUBMODULE ? "commit" : "blob"} ${entry.oid}\t${i}\n` : "",
      )
      .join("");
  const trees = await repo.git(["mktree", "--missing", "--batch"], {
    input: `${listing("before")}\n${listing("after")}\n`,
  });
  const { bytes, cut } = await repo.git(["diff-tree", "-p", "--no-renames", ...DIFF, ...splitLines(trees.text)], {
    limit: MOST_PATCH_BYTES,
  });
  const starts = [...bytes.toString("latin1").matchAll(/(?:^|\n)(?=diff --git a\/(\d+) )/g)].map((match) => ({
    file: Number(match[1]),
    at: match.index + match[0].length,
  }));
  // A file that becomes a symlink, or the reverse, is printed twice in a row: as a deletion and as an addition.
  const sections = Map.groupBy(starts.keys(), (i) => starts[i]?.file);
  const patches = files.map((_, file) => {
    const own = sections.get(file) ?? [];
    return own.length > 0
      ? bytes.subarray(starts[own[0] as number]?.at, starts[(own.at(-1) as number) + 1]?.at)
      : Buffer.alloc(0);
  });
  return { patches, cut };
}

async function withHunks(repo: Repository, files: FileDiff[], mayRun: MayRun): Promise<FileDiff[]> {
  const { patches, cut } = await rawPatches(repo, files);
  const read: FileDiff[] = [];
  const toDecode: number[] = [];
  for (const [i, file] of files.entries()) {
    const patch = patches[i] as Buffer;
    const text = withEscapes(patch);
    const isConverted = !isUtf8(patch);
    // Git detects binary files only by a NUL byte, and cannot decode UTF-16.
    const needsBlobs =
      text.includes("\nBinary files ") || (isConverted && (UTF_16_MARK.test(text) || isMostlyBinary(text)));
    if (needsBlobs) toDecode.push(i);
    // Parse each section alone, or the `---` and `+++` headers of the second would read as changed lines.
    const sections = needsBlobs ? [] : text.split(/(?<=\n)(?=diff --git )/);
    read.push({ ...file, hunks: sections.flatMap(parseHunks), isConverted, isCut: cut });
  }

  const oids = toDecode.flatMap((i) => blobsOf(files[i] as FileDiff));
  const isHuge = files.some(({ size }) => size > MOST_PATCH_BYTES);
  const blobs = isHuge
    ? await Promise.all(oids.map(async (oid) => (await readStart(repo, oid, BATCH_BYTES)).bytes))
    : await readBlobs(repo, oids);
  for (const i of toDecode) {
    const file = files[i] as FileDiff;
    read[i] = await asText(repo, file, blobs.splice(0, blobsOf(file).length), mayRun);
  }
  return read;
}

export async function* readPatches(repo: Repository, files: FileDiff[], mayRun: MayRun): AsyncGenerator<FileDiff[]> {
  for (const batch of pack(files, ({ size }) => size, BATCH_BYTES)) yield await withHunks(repo, batch, mayRun);
}
