// Gives the orchestrator the lines that a finding rests on, so that it need not look up what the reviewer has read.
import { posix } from "node:path";
import { hasLine, readable } from "../../change/patch-text.js";
import type { Place } from "../../change/place.js";
import type { Slice } from "../../change/slices.js";
import { isCode } from "../../file-kinds.js";
import { readText } from "../../git/blob-text.js";
import { SUBMODULE, type Tree } from "../../git/tree.js";
import type { Finding } from "../../ledger/finding.js";
import { placeOf } from "../../prompts/dossier.js";
import type { Mask } from "../../secrets/mask.js";
import { clip, splitLines } from "../../text.js";

/** The lines shown around a cited line. What follows a line, such as the body of a function, says more than what precedes it. */
const AROUND = { before: 4, after: 10 };
const LONGEST_LINE = 200;

/** Only code is given with the lines around it. Beside a line of configuration there may be a password that no rule knows. */
const hasContext = ({ path }: Place): boolean => posix.extname(path) !== "" && isCode(path);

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

/** For each finding of a batch: a text for each place that it cites, and for its own if the dossier does not show that. */
export async function excerptsFor(
  batch: Finding[],
  slices: Slice[],
  head: Tree,
  mask: Mask,
): Promise<Map<Finding, string[]>> {
  const quotedInFull: Place[] = [];
  const isKnown = (place: Place): boolean =>
    place.side === "base" ||
    slices.some((slice) => slice.path === place.path && hasLine(slice, place.side, place.line)) ||
    quotedInFull.some(({ path, line }) => path === place.path && Math.abs(line - place.line) <= AROUND.before);

  /** Of code that the orchestrator has seen already, only the cited line is repeated. */
  async function excerpt(place: Place): Promise<string> {
    if (isKnown(place) || !hasContext(place)) return `${placeOf(place)} ${clip(place.quote, LONGEST_LINE)}`;
    quotedInFull.push(place);
    return [placeOf(place), ...(await linesAround(place, head, mask))].join("\n");
  }

  const excerpts = new Map<Finding, string[]>();
  for (const finding of batch) {
    const needsOwn = !finding.isUnplaced && !finding.inPatch && hasContext(finding) && !isKnown(finding);
    const texts = needsOwn ? [`Around ${await excerpt(finding)}`] : [];
    for (const place of finding.citations ?? []) texts.push(`It cites ${await excerpt(place)}`);
    excerpts.set(finding, texts);
  }
  return excerpts;
}
