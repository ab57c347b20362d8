// A fix's edits as a masked patch, and as replacements of whole lines.

import type { Range } from "../../collections.js";
import { readText } from "../../git/blob-text.js";
import { type Hunk, type Line, linesIn, parseHunks } from "../../git/hunks.js";
import { patchBetween, type Tree } from "../../git/tree.js";
import type { Mask } from "../../secrets/mask.js";

/** The lines `first` to `last` of a file, and what takes their place. `lines` is empty if the edit is more than that. */
export type Replacement = { path: string; first: number; last: number; lines: string[] };

/** Changes with at most this many lines between them make one replacement. */
const NEARBY_LINES = 2;

export async function changedPaths(from: Tree, to: Tree): Promise<string[]> {
  const [before, after] = await Promise.all([from.entries(), to.entries()]);
  return [...after].flatMap(([path, { oid }]) => (before.get(path)?.oid === oid ? [] : [path]));
}

async function textIn(tree: Tree, path: string): Promise<string> {
  const entry = (await tree.entries()).get(path);
  return entry ? (await readText(tree.repo, entry.oid)).text : "";
}

/** The edited files are scanned whole, because no rule recognises the few lines of a private key that a patch may show. */
export async function maskedPatch<Masked extends string>(from: Tree, to: Tree, mask: Mask<Masked>): Promise<string> {
  let patch = await patchBetween(from, to);
  for (const path of await changedPaths(from, to))
    patch = mask.including(await textIn(from, path), path).hideKnown(patch, path);
  return mask.hide(patch);
}

/** A replacement has at least one line on each side, since GitHub can suggest nothing else. */
function replacementsIn(path: string, hunk: Hunk): Replacement[] {
  const lines = [...linesIn(hunk)];
  const runs: Range[] = [];
  for (const [i, { sign }] of lines.entries()) {
    if (sign === " ") continue;
    const run = runs.at(-1);
    if (run && i - run.last <= NEARBY_LINES + 1) run.last = i;
    else runs.push({ first: i, last: i });
  }
  return runs.map(({ first, last }) => {
    const isOneSided = lines.slice(first, last + 1).every(({ sign }) => sign === lines[first]?.sign);
    const [from, to] = !isOneSided ? [first, last] : first > 0 ? [first - 1, last] : [first, last + 1];
    const isOld = ({ sign }: Line): boolean => sign !== "+";
    const start = hunk.oldStart + lines.slice(0, from).filter(isOld).length;
    const own = lines.slice(from, to + 1);
    const replacing = own.filter(({ sign }) => sign !== "-");
    // A suggestion has lines only: it cannot add or remove a final newline, and may lose a byte order mark.
    const isExact =
      own.findLast(isOld)?.end === replacing.at(-1)?.end && !(start === 1 && hunk.rows.includes("\uFEFF"));
    return {
      path,
      first: start,
      last: start + own.filter(isOld).length - 1,
      lines: isExact ? replacing.map(({ text }) => text) : [],
    };
  });
}

/** A new file makes one replacement with no lines to replace. */
export async function replacementsBetween(from: Tree, to: Tree): Promise<Replacement[]> {
  const patches = await Promise.all(
    (await changedPaths(from, to)).map(async (path) => ({ path, patch: await patchBetween(from, to, path) })),
  );
  return patches.flatMap(({ path, patch }) => parseHunks(patch).flatMap((hunk) => replacementsIn(path, hunk)));
}
