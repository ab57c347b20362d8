import { count, splitLines } from "../text.js";
import { isMostlyBinary, LARGEST_FILE_MB, sourceText } from "./blob-text.js";
import { blobSizes, gitConfig, type Repository, readBlobs, writeObject } from "./repository.js";
import type { Entry, Tree } from "./tree.js";

/** `number` counts in the old file for a deleted line, and in the new file otherwise. */
export type Line = { sign: "+" | "-" | " "; number: number; text: string; end: "LF" | "CRLF" | "none" };
export type Hunk = { heading: string; lines: Line[] };

export type FileDiff = {
  path: string;
  /** Differs from `path` after a rename. */
  oldPath: string;
  before?: Entry;
  after?: Entry;
  /** Undefined where git printed none, because it takes the file for binary or the file is very large. */
  hunks?: Hunk[];
};

const MOST_FILES = 10_000;
const MOST_PATCH_MB = 32;

const tooLarge = (what: string): Error =>
  new Error(
    `This change has ${what}, and the limit is ${count(MOST_FILES, "file")} and ${MOST_PATCH_MB} MB of diff, skipped files included, since they are scanned for secrets. Split it.`,
  );

function parseHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  let [before, after] = [0, 0];
  for (const row of splitLines(patch)) {
    const sign = row[0];
    const header = sign === "@" && row.match(/^@@ -(\d+)\S* \+(\d+)\S* @@ ?(.*)/s);
    if (header) {
      [before, after] = [Number(header[1]), Number(header[2])];
      hunks.push({ heading: (header[3] ?? "").trimEnd(), lines: [] });
    } else if (sign === "\\") {
      Object.assign(hunks.at(-1)?.lines.at(-1) ?? {}, { end: "none" });
    } else if (hunks.length > 0 && (sign === "+" || sign === "-" || sign === " ")) {
      const number = sign === "-" ? before : after;
      const end = row.endsWith("\r") ? "CRLF" : "LF";
      const text = row.slice(number === 1 && row[1] === "\uFEFF" ? 2 : 1, end === "CRLF" ? -1 : undefined);
      hunks.at(-1)?.lines.push({ sign, number, text, end });
      if (sign !== "+") before++;
      if (sign !== "-") after++;
    }
  }
  return hunks;
}

/** Patches are matched to files by their two object ids, which spares us git's quoting of paths. */
function hunksByObjects(patch: string): Map<string, Hunk[] | undefined> {
  const found = new Map<string, Hunk[] | undefined>();
  for (const section of patch.split(/\n(?=diff --git )/)) {
    const objects = section.match(/\nindex (\w+\.\.\w+)/)?.[1];
    if (objects) found.set(objects, /\nBinary files /.test(section) ? undefined : parseHunks(section));
  }
  return found;
}

export async function diffTrees(base: Tree, head: Tree): Promise<FileDiff[]> {
  const { git } = head.repo;
  const range = ["-r", "-M", base.id, head.id];
  const { text } = await git(["diff-tree", "-z", "--raw", ...range]);
  const rows = [...text.matchAll(/:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]*)|\w)\0([^\0]*)\0/g)];
  if (rows.length > MOST_FILES) throw tooLarge(count(rows.length, "file"));

  const patch = await git(["diff-tree", "-p", "--full-index", "--no-ext-diff", "--no-textconv", ...range], {
    env: gitConfig([["core.bigFileThreshold", `${LARGEST_FILE_MB}m`]]),
    limit: MOST_PATCH_MB * 2 ** 20,
  });
  if (patch.cut) throw tooLarge(`more than ${MOST_PATCH_MB} MB of diff`);
  const hunks = hunksByObjects(patch.text);

  return rows.map(([, oldMode = "", mode = "", oldOid = "", oid = "", oldPath, path = ""]) => {
    const none = "0".repeat(oid.length);
    // A file that becomes a symlink, or the reverse, is printed as a deletion and an addition.
    const keys = hunks.has(`${oldOid}..${oid}`) ? [`${oldOid}..${oid}`] : [`${oldOid}..${none}`, `${none}..${oid}`];
    const pieces = oldOid === oid ? [] : keys.map((key) => hunks.get(key));
    return {
      path,
      oldPath: oldPath ?? path,
      before: oldOid === none ? undefined : { mode: oldMode, oid: oldOid },
      after: oid === none ? undefined : { mode, oid },
      hunks: pieces.every((piece) => piece !== undefined) ? pieces.flat() : undefined,
    };
  });
}

/** Compares two blobs as text, whatever git takes them for. Undefined if one is over the size limit. */
export async function diffAsText(repo: Repository, before?: Entry, after?: Entry): Promise<Hunk[] | undefined> {
  const oids = [before, after].flatMap((entry) => entry?.oid ?? []);
  const sizes = await blobSizes(repo, oids);
  // A deletion adds nothing that could run, so it can be judged by its name.
  if (!sizes.every((size) => size <= LARGEST_FILE_MB * 2 ** 20)) return after ? undefined : [];
  const texts = (await readBlobs(repo, oids)).map(sourceText);
  if (!after && isMostlyBinary(texts[0] ?? "")) return [];
  const sides = [before ? texts[0] : "", after ? texts.at(-1) : ""];
  const written = await Promise.all(sides.map((text = "") => writeObject(repo, text)));
  return parseHunks((await repo.git(["diff", "--text", "--no-ext-diff", "--no-textconv", ...written])).text);
}

export const linesOf = (file: FileDiff): Line[] => file.hunks?.flatMap((hunk) => hunk.lines) ?? [];
