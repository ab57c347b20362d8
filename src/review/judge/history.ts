// Tells the orchestrator what the ledger knows about a finding: how it was reported, and what was ruled there before.

import { overlaps } from "../../change/place.js";
import { present } from "../../collections.js";
import type { Finding } from "../../ledger/finding.js";
import type { Blocks } from "../../ledger/gate.js";
import type { Ledger } from "../../ledger/ledger.js";
import { mayExcuse } from "../../ledger/precedent.js";

export function historyNotes(finding: Finding, ledger: Ledger, blocks: Blocks): string[] {
  const { earlierRuling, downgrade, heldOn, since } = finding;
  // An earlier ruling's reason may repeat an opinion that must not excuse this finding.
  const mayRepeat = ({ opinionsSeen }: Pick<Finding, "opinionsSeen">): boolean =>
    !opinionsSeen || mayExcuse(opinionsSeen, finding, blocks);
  // Only duplicates on the same lines are listed. Those elsewhere get their own ruling if this finding closes.
  const merged = ledger.findings.filter(
    (one) => one.status.is === "duplicate" && one.status.into === finding.id && !one.isGone && overlaps(one, finding),
  );
  const refutedHere = ledger.findings.flatMap(({ status, ...other }) =>
    status.is === "refuted" && mayRepeat(other) && overlaps(other, finding)
      ? [
          `"${other.title}" was refuted here before: ${status.reason} Refute this too, if it is the same problem and that still holds.`,
        ]
      : [],
  );
  return present([
    finding.caveat,
    ...refutedHere.slice(0, 3),
    ...merged
      .slice(0, 3)
      .map(({ title, detail }) => `Also reported as "${title}": ${detail} Confirm it if either account holds.`),
    downgrade &&
      `It was reported as ${downgrade.from}, and graded lower: ${mayRepeat(finding) ? downgrade.reason : "a comment excused it."} If that no longer holds, grade it again.`,
    earlierRuling &&
      mayRepeat(finding) &&
      `This was ${earlierRuling.is} here before: ${earlierRuling.reason} Check whether that holds for the code as it is now.`,
    heldOn === ledger.diff
      ? since && "The change is as it was when this was reported, so it cannot have been fixed."
      : since && "Reported on an earlier commit of this pull request. Check whether it still holds.",
    finding.isRecovered && "Its line may have moved since.",
    finding.inPatch && "The quoted code is in the panel's suggested patch, which your tools show.",
    finding.isGone &&
      !finding.inPatch &&
      "The quoted code is no longer there; it may have been fixed, or only rewritten.",
  ]);
}
