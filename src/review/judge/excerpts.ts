// Gives the orchestrator the lines that a finding rests on, so that it need not look up what the reviewer has read.

import { hasLine, readable } from "../../change/patch-text.js";
import type { Place } from "../../change/place.js";
import type { Slice } from "../../change/slices.js";
import { readText } from "../../git/blob-text.js";
import { SUBMODULE, type Tree } from "../../git/tree.js";
import type { Finding } from "../../ledger/finding.js";
import { placeOf } from "../../prompts/dossier.js";
import type { Mask } from "../../secrets/mask.js";
import { clip, splitLines } from "../../text.js";

/** The lines shown around a cited line. What follows a line, such as the body of a function, says more than what precedes it. */
const AROUND = { before: 4, after: 10 };
const LONGEST_LINE = 200;

const isShown = (slices: Slice[], { path, side, line }: Place): boolean =>
  slices.some((slice) => slice.path === path && hasLine(slice, side, line));

async function linesAround({ path, line }: Place, head: Tree, mask: Mask): Promise<string[]> {
  const entry = (await head.entries()).get(path);
  if (!entry || entry.mode === SUBMODULE) return [];
  // The whole file is masked first, because no rule recognises a few lines of a private key.
  const lines = splitLines(mask.hide((await readText(head.repo, entry.oid)).text, path));
  const first = Math.max(1, line - AROUND.before);
  return lines
    .slice(first - 1, line + AROUND.after)
    .map((text, i) => `${first + i}\t${clip(readable(text), LONGEST_LINE)}`);
}

/** A text for each place that the finding cites, and for its own if the dossier's `slices` do not show that. */
export async function excerptsFor(finding: Finding, slices: Slice[], head: Tree, mask: Mask): Promise<string[]> {
  async function excerpt(place: Place): Promise<string> {
    const rows = place.side === "base" || isShown(slices, place) ? [] : await linesAround(place, head, mask);
    return [placeOf(place), ...(rows.length > 0 ? rows : [clip(place.quote, LONGEST_LINE)])].join("\n");
  }
  const isInHead = finding.side === "head" && !finding.isUnplaced && !finding.inPatch;
  const own = isInHead && !isShown(slices, finding) ? [`Around ${await excerpt(finding)}`] : [];
  const cited = await Promise.all((finding.evidence ?? []).map(excerpt));
  return [...own, ...cited.map((text) => `It cites ${text}`)];
}
