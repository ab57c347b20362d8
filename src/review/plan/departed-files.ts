// A departed file was reviewed on an earlier commit and is no longer in the diff. The rest of the change may have relied
// on it, so some of the rest is reviewed again.

import { SLICE_SIZE } from "../../change/patch-text.js";
import type { Slice } from "../../change/slices.js";
import { stemOf } from "../../change/split.js";
import { pack, sum, unique } from "../../collections.js";
import type { FileDiff } from "../../git/diff.js";
import { type Coverage, coveredPaths } from "../../ledger/coverage.js";
import type { Ledger } from "../../ledger/ledger.js";

/** In characters. Beyond it, the agents have to search for what relied on a departed file. */
const REVIEW_AGAIN_SIZE = 8000;
const MOST_WATCHED = 200;

const sizeOf = ({ text }: Slice): number => text.length;

export function departedFiles({ coverage, watched }: Ledger, changed: FileDiff[]): string[] {
  const inDiff = new Set(changed.flatMap(({ path, oldPath }) => [path, oldPath]));
  return unique([...coveredPaths(coverage), ...watched]).filter((path) => !inDiff.has(path));
}

/** All of a small change, or the slices that name a departed file. At least one slice, so that the agents are told. */
function toReviewAgain(departed: string[], slices: Slice[]): Slice[] {
  if (sum(slices, sizeOf) <= SLICE_SIZE) return slices;
  const stems = new Set(departed.map(stemOf));
  const wordsOf = ({ text }: Slice): string[] => text.toLowerCase().match(/[\w-]+/g) ?? [];
  const naming = slices.filter((slice) => wordsOf(slice).some((word) => stems.has(word)));
  return pack(naming, sizeOf, REVIEW_AGAIN_SIZE)[0] ?? slices.toSorted((a, b) => sizeOf(a) - sizeOf(b)).slice(0, 1);
}

/** The slices that keep their coverage. */
export function unaffectedBy(departed: string[], slices: Slice[]): Slice[] {
  const again = new Set(departed.length > 0 ? toReviewAgain(departed, slices) : []);
  return slices.filter((slice) => !again.has(slice));
}

/** After an unfinished run: the files that had coverage and have lost it. The next run checks whether they departed. */
export function filesToWatch(watched: string[], before: Coverage, after: Coverage): string[] {
  const covered = new Set(coveredPaths(after));
  return unique([...watched, ...coveredPaths(before)])
    .filter((path) => !covered.has(path))
    .slice(0, MOST_WATCHED);
}
