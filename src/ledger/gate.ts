// Decides which findings block merging. A merged finding blocks if any of the claims behind it would.

import { groupBy } from "../collections.js";
import { atLeast, type FailOn, reaches } from "../severity.js";
import { byId, claimsOf, type Finding, isOpen, survivorOf } from "./finding.js";
import type { Ledger } from "./ledger.js";

export type Gate = {
  /** The `fail-on` setting. */
  failOn: FailOn;
  /** What takes its place for this finding: for a claim by `agent`, or without one for a claim by an ordinary reviewer. */
  failOnFor?(finding: Finding, agent?: string): FailOn;
};

/** Whether a finding blocks merging. */
export type Blocks = (finding: Finding) => boolean;

/** `findings` are all those of the ledger, since a finding's duplicates count too. */
export function blockTest(findings: Finding[], { failOn, failOnFor = () => failOn }: Gate): Blocks {
  const all = byId(findings);
  const duplicates = groupBy(
    findings.filter(({ status }) => status.is === "duplicate"),
    ({ id }) => survivorOf(id, all)?.id,
  );
  return (finding) => {
    if (!isOpen(finding)) return false;
    const claims = [finding, ...(duplicates.get(finding.id) ?? [])].flatMap((one) =>
      claimsOf(one).map(({ agent, severity }) => ({
        severity,
        failOn: failOnFor(one, agent),
        isGone: one !== finding && one.isGone,
      })),
    );
    const standing = claims.filter(({ isGone }) => !isGone);
    const reached = standing.filter((claim) => reaches(finding.severity, claim.failOn));
    // A severity above that of every claim is the orchestrator's, and counts for them all.
    const wasRaised = !claims.some(({ severity }) => atLeast(severity, finding.severity));
    if (wasRaised || reached.length === standing.length) return reached.length > 0;
    // The severity may come from a claim that cannot block, so each of the others counts only at its own.
    return reached.some((claim) => reaches(claim.severity, claim.failOn));
  };
}

export const isBlocked = ({ findings }: Ledger, gate: Gate): boolean => findings.some(blockTest(findings, gate));

/** Whether a finding that does not block would, had an ordinary reviewer made it. */
export const wouldBlockFromOthers = (finding: Finding, { failOn, failOnFor = () => failOn }: Gate): boolean =>
  isOpen(finding) && reaches(finding.severity, failOnFor(finding));
