// Cuts the files under review into slices, and gives each the hash under which its coverage is stored.

import { createHash, createHmac } from "node:crypto";
import type { Guideline } from "../config/guidelines.js";
import type { FileDiff } from "../git/diff.js";
import type { Mask } from "../secrets/mask.js";
import { digest, eachLine, joinAll } from "../text.js";
import { cutPatch, describeChange, type Piece } from "./patch-text.js";

/** The smallest thing that counts as reviewed: a file's patch, or a piece of a large one. */
export type Slice = Pick<Piece, "text" | "shown"> & { path: string; hash: string };

export type Sliced = {
  slices: Slice[];
  /** A hash of all the patches under review. */
  diff: string;
  /** From format 1's hash to the current hash, for the slices of large files. */
  renamedHashes: Map<string, string>;
};

/** If the hunks do not hold every byte of the patch, the file's object ids are hashed too. */
const versionsOf = (file: FileDiff): unknown[] =>
  file.isConverted || file.outline || file.hunks.length === 0 ? [[file.before, file.after]] : [];

/** The patch's rows as a JSON list, in pieces. */
function* rowsAsJson({ hunks }: FileDiff): Generator<string> {
  let separator = ",[";
  for (const { rows } of hunks) {
    for (const row of eachLine(rows)) {
      yield separator + JSON.stringify(row);
      separator = ",";
    }
  }
  if (separator === ",") yield "]";
}

/**
 * A hash of the patch's bytes. Line numbers are left out, so that a rebase changes nothing. Stored coverage depends on
 * it: a change to how it is made has every open pull request reviewed again.
 */
function patchHash(file: FileDiff): string {
  const about = JSON.stringify([file.path, describeChange(file)]).slice(0, -1);
  const versions = versionsOf(file).map((one) => `,${JSON.stringify(one)}`);
  return createHash("sha256")
    .update(`${about}${joinAll(rowsAsJson(file))}${versions.join("")}]`)
    .digest("hex");
}

/** A slice's hash includes the guidelines for its file, so that a changed guideline has the file reviewed again. */
export function sliceFiles(files: FileDiff[], guidelines: Guideline[], salt: string, mask: Mask): Sliced {
  const salted = (text: string): string => createHmac("sha256", salt).update(text).digest("base64url").slice(0, 8);
  const patchHashes = files.map(patchHash);
  const renamedHashes = new Map<string, string>();

  const slices = files.flatMap((file, n) => {
    const { path } = file;
    const rules = guidelines.filter(({ appliesTo }) => appliesTo.has(path)).map(({ text }) => text);
    const pieces = cutPatch(file, (text) => mask.hideKnown(text, path));
    const wholePatch = digest(patchHashes[n], rules);
    const about = pieces.length > 1 && digest(path, describeChange(file), versionsOf(file), rules);
    // Format 1 showed re-indented blocks twice, so it cut a file that has any at other places.
    const isCutAsInFormat1 = !about || !pieces.some(({ text }) => /\n\d+~/.test(text));
    const copies = new Map<string, number>();
    return pieces.map(({ text, shown, content }, i): Slice => {
      const byWholePatch = salted(`${wholePatch} ${i} ${pieces.length}`);
      if (!about) return { path, text, shown, hash: byWholePatch };
      // Each piece of a large file is hashed by its own lines, so that an edit to one leaves the others covered.
      copies.set(content, (copies.get(content) ?? 0) + 1);
      const hash = salted(`${about} ${content} ${copies.get(content)}`);
      if (isCutAsInFormat1) renamedHashes.set(byWholePatch, hash);
      return { path, text, shown, hash };
    });
  });
  return { slices, diff: digest(salt, patchHashes).slice(0, 16), renamedHashes };
}
