// Tells the ledger how the code stands now: where each finding has moved to, and which rulings' files are unchanged.

import type { Files } from "../../change/files.js";
import type { Place } from "../../change/place.js";
import { createQuoteFinder, type QuoteFinder } from "../../change/quotes.js";
import type { Tree } from "../../git/tree.js";
import type { CurrentCode } from "../../ledger/advance.js";
import { unchangedGrounds } from "../../ledger/grounds.js";
import type { Ledger } from "../../ledger/ledger.js";
import type { Mask } from "../../secrets/mask.js";

async function stillThere(places: Place[], quotes: QuoteFinder): Promise<Place[]> {
  const followed = await Promise.all(places.map(async (place) => ({ ...place, ...(await quotes.follow(place)) })));
  return followed.flatMap(({ isGone, ...place }) => (isGone ? [] : [place]));
}

export async function currentCode(
  stored: Ledger,
  head: Tree,
  files: Files,
  diff: string,
  mask: Mask,
): Promise<CurrentCode> {
  const quotes = createQuoteFinder(head, files.changed, mask);
  const places: CurrentCode["places"] = new Map();
  for (const finding of stored.findings.filter(({ byCode }) => !byCode)) {
    const citations = finding.citations && (await stillThere(finding.citations, quotes));
    if (finding.isUnplaced) {
      places.set(finding.id, { isGone: false, citations });
      continue;
    }
    // A finding recovered from the index has no quote. If the head has not moved, its line number gives the quote back.
    const isOnItsLine =
      finding.isRecovered &&
      finding.heldOn === stored.diff &&
      finding.quote === "" &&
      finding.side === "head" &&
      stored.heads.at(-1) === head.id;
    const { quote, occurrence } = (isOnItsLine && (await quotes.byGuess(finding))) || finding;
    places.set(finding.id, { ...(await quotes.follow({ ...finding, quote, occurrence })), citations });
  }
  const extent =
    files.changed.length === 0 ? "empty" : files.selected.length === 0 ? "only skipped files" : "reviewable";
  return { head: head.id, diff, extent, places, unchanged: unchangedGrounds(stored.findings, files.inHead) };
}
