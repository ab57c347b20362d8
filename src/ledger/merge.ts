// The step of `advance` that merges in what another run has published since this run began.

import { unique } from "../collections.js";
import { atLeast } from "../severity.js";
import { byId, type Finding, isOpen } from "./finding.js";
import type { Ledger } from "./ledger.js";

const fingerprint = (finding: Finding | undefined): string =>
  JSON.stringify([finding?.status, finding?.severity, finding?.confirmed]);

/** If both runs changed a finding, ours wins unless theirs is open and ours is closed or less severe. */
function eitherOf(base: Finding | undefined, ours: Finding, theirs: Finding): Finding {
  if (fingerprint(theirs) === fingerprint(base)) return ours;
  if (fingerprint(ours) === fingerprint(base)) return theirs;
  const isWorse = isOpen(theirs) && !(isOpen(ours) && atLeast(ours.severity, theirs.severity));
  return isWorse ? theirs : ours;
}

/** `base` is what both runs started from. */
export function mergeLedgers(ours: Ledger, base: Ledger, theirs: Ledger): Ledger {
  // If the other run had another diff or salt, take only its open findings, not what it closed or covered.
  const isSameCode = theirs.diff === ours.diff;
  const [earlier, findings] = [byId(base.findings), byId(ours.findings)];
  for (const finding of theirs.findings.filter(({ byCode }) => !byCode)) {
    const own = findings.get(finding.id);
    const isNews =
      isOpen(finding) && !(own && (isOpen(own) || earlier.has(finding.id)) && atLeast(own.severity, finding.severity));
    if (isSameCode) findings.set(finding.id, own ? eitherOf(earlier.get(finding.id), own, finding) : finding);
    else if (isNews) findings.set(finding.id, finding);
  }
  const agents = unique([...Object.keys(ours.coverage), ...(isSameCode ? Object.keys(theirs.coverage) : [])]);
  return {
    ...ours,
    findings: [...findings.values()],
    coverage: Object.fromEntries(
      agents.map((agent) => [agent, { ...(isSameCode && theirs.coverage[agent]), ...ours.coverage[agent] }]),
    ),
    costUsd: ours.costUsd + Math.max(0, theirs.costUsd - base.costUsd),
    seen: Math.max(ours.seen, theirs.seen),
    seenInThreads: unique([...(ours.seenInThreads ?? []), ...(theirs.seenInThreads ?? [])]),
    unanswered: unique([...(ours.unanswered ?? []), ...(theirs.unanswered ?? [])]),
    joined: unique([...ours.joined, ...theirs.joined]),
    secrets: unique([...ours.secrets, ...theirs.secrets]),
  };
}
