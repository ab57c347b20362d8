// Decides which findings block merging. A merged finding blocks if any of the claims behind it would.

import { present } from "../collections.js";
import { type FailOn, lessSevere, moreSevere, reaches, type Severity } from "../severity.js";
import { byId, type ClaimRecord, claimsOf, type Finding, isOpen, survivorOf } from "./finding.js";
import type { Ledger } from "./ledger.js";

export type Gate = {
  /** The `fail-on` setting. */
  failOn: FailOn;
  /** The `fail-on` for this finding's file. With a `claim`, it is loosened if that claim's agent is advisory or scoped. */
  failOnFor?(finding: Finding, claim?: ClaimRecord): FailOn;
};

/** Whether a finding blocks merging. */
export type Blocks = (finding: Finding) => boolean;

/** `findings` are all those of the ledger, since a finding's duplicates count too. */
export function blockTest(findings: Finding[], { failOn, failOnFor = () => failOn }: Gate): Blocks {
  const all = byId(findings);
  const duplicates = Map.groupBy(
    findings.filter(({ status }) => status.is === "duplicate"),
    ({ id }) => survivorOf(id, all)?.id,
  );
  return (finding) => {
    if (!isOpen(finding)) return false;
    const merged = [finding, ...(duplicates.get(finding.id) ?? [])];
    const claims = merged.flatMap((one) => claimsOf(one).map((claim) => ({ ...claim, failOn: failOnFor(one, claim) })));
    if (claims.every((claim) => reaches(finding.severity, claim.failOn))) return true;
    // The finding's severity may be that of a claim that cannot block. So each claim counts at its own severity, or at a
    // higher one that the orchestrator gave.
    const grades = present(merged.map(({ gradedAs }) => gradedAs));
    const countsAs = ({ severity }: ClaimRecord): Severity =>
      lessSevere(finding.severity, grades.reduce(moreSevere, severity));
    return claims.some((claim) => reaches(countsAs(claim), claim.failOn));
  };
}

export const isBlocked = ({ findings }: Ledger, gate: Gate): boolean => findings.some(blockTest(findings, gate));

/** Whether an open finding does not block, but would if an agent with no scope and no `fail-on` had reported it. */
export const isAdvisory = (finding: Finding, blocks: Blocks, { failOn, failOnFor = () => failOn }: Gate): boolean =>
  isOpen(finding) && !blocks(finding) && reaches(finding.severity, failOnFor(finding));
