import type { Places } from "../change/places.js";
import type { Code } from "../ledger/advance.js";
import type { Ledger } from "../ledger/ledger.js";

/** Where the code of each known finding is now. */
export async function followAll(
  { findings, heads, diff }: Ledger,
  places: Places,
  head: string,
): Promise<Code["places"]> {
  const followed: Code["places"] = new Map();
  for (const finding of findings.filter(({ byCode }) => !byCode)) {
    if (finding.isUnplaced) {
      followed.set(finding.id, { isGone: false });
      continue;
    }
    // The index has no quotes, but on the commit that it was confirmed on a finding's line is still right.
    const isOnItsLine =
      finding.isRecovered &&
      finding.heldOn === diff &&
      finding.quote === "" &&
      finding.side === "head" &&
      heads.at(-1) === head;
    const { quote = finding.quote, occurrence = finding.occurrence } =
      (isOnItsLine && (await places.byGuess(finding))) || {};
    followed.set(finding.id, await places.follow({ ...finding, quote, occurrence }));
  }
  return followed;
}
