// Migrates the findings in a state of format 1. Its other fields are the same in format 2.

import type { Finding, Status } from "../ledger/finding.js";

export type OldFinding = Omit<Finding, "status"> & {
  state: Status["is"];
  reason?: string;
  by?: string;
  into?: string;
  /** Hashes of patches, or `gone` for a finding that was fixed by removing its code. */
  restsOn?: string[];
  judgedOn?: string;
  raisedAfter?: number;
};

function statusOf({ state, reason = "", by = "", into = "" }: OldFinding, diff: string): Status {
  if (state === "open") return { is: state };
  if (state === "duplicate") return { is: state, into };
  if (state === "dismissed") return { is: state, by, reason };
  // Format 1 did not record which files a ruling cited, so it holds only while the whole diff stays the same.
  return { is: state, reason, diff, restsOn: [diff] };
}

/** `diff` is the ledger's hash of all patches. */
export function migrated(old: OldFinding, diff: string): Finding {
  const { state, reason, by, into, restsOn, judgedOn, raisedAfter, ...finding } = old;
  return {
    ...finding,
    status: statusOf(old, diff),
    isGone: restsOn?.includes("gone") || undefined,
    heldOn: judgedOn ?? diff,
    confirmed: judgedOn ? { diff: judgedOn, severity: finding.severity } : undefined,
    shownAs: finding.since ? finding.severity : undefined,
    ignoresUpTo: raisedAfter,
  };
}
