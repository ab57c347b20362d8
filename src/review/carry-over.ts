import { admitChecked, type Checked } from "../findings/admit.js";
import { type Finding, isOpen } from "../findings/finding.js";
import { type Dismissal, dismiss, lapse, WHILE_GONE } from "../findings/ledger.js";
import type { Places } from "./places.js";

export type Now = {
  places: Places;
  /** The hashes of the patches under review. */
  patches: Set<string>;
  /** The hash of the whole diff. */
  diff: string;
  isEmpty: boolean;
  checked: Checked[];
  dismissals: Dismissal[];
  askedAgain: boolean;
};

/** Brings the known findings up to this diff. `gone` has the ids of those whose quote is no longer there. */
export async function carryOver(known: Finding[], now: Now): Promise<{ findings: Finding[]; gone: Set<string> }> {
  const gone = new Set<string>();
  const followed: Finding[] = [];
  for (const finding of known) {
    const { isThere, ...place } = finding.byCode ? { isThere: true } : await now.places.follow(finding);
    if (!isThere) gone.add(finding.id);
    followed.push({ ...finding, ...place });
  }
  const standing = lapse(followed, new Set([...now.patches, now.diff]), ({ id }) => !gone.has(id));
  const findings = dismiss(admitChecked(standing, now.checked), now.dismissals).map((finding): Finding => {
    if (finding.byCode || !isOpen(finding)) return finding;
    // With nothing to review there may be no key, so the orchestrator is asked only about code that is still there.
    if (now.isEmpty || (now.patches.size === 0 && gone.has(finding.id)))
      return { ...finding, state: "fixed", restsOn: [WHILE_GONE] };
    return now.askedAgain ? { ...finding, judgedOn: undefined } : finding;
  });
  return { findings, gone };
}
