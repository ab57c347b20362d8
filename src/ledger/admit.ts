// The steps of `advance` that turn what reviewers and checks report into findings.

import { isWithin, squash } from "../change/place.js";
import { unique } from "../collections.js";
import { atLeast, lessSevere, moreSevere, SEVERITIES, type Severity } from "../severity.js";
import { digest } from "../text.js";
import {
  byId,
  byImportance,
  type Claim,
  type ClaimRecord,
  citationsAmong,
  claimsOf,
  type Finding,
  isClosed,
  isOpen,
  isSameClaim,
  reopened,
  secretsOf,
  survivorOf,
  titleKey,
} from "./finding.js";

/** A claim made by a check. `key` identifies the problem even if it moves. */
export type CheckClaim = Claim & { key: string };

function freeId(parts: unknown[], taken: { has(id: string): boolean }): string {
  for (let ordinal = 0; ; ordinal++) {
    const id = digest(...parts, ordinal).slice(0, 6);
    if (!taken.has(id)) return id;
  }
}

const thisOrHigher = (severity: Severity): Severity[] => SEVERITIES.filter((one) => atLeast(one, severity));

/**
 * A dismissal names only an id, and must still work if the ledger is lost. So the id is a hash of the code, title and
 * severity, and a claim takes the id of a dismissal at the same or a higher severity.
 */
function idOf(claim: Claim, findings: Map<string, Finding>, dismissed: string[]): string {
  const taken = { has: (id: string): boolean => findings.has(id) && !findings.get(id)?.isUnproven };
  const { path, quote, occurrence, title } = claim;
  const ids = thisOrHigher(claim.severity).map((severity) =>
    freeId([path, squash(quote), occurrence, titleKey(title), severity], taken),
  );
  return ids.findLast((id) => dismissed.includes(id)) ?? (ids.at(-1) as string);
}

/** Whether `known`, which is not open, makes this claim redundant. */
function settles(known: Finding, claim: Claim, findings: Map<string, Finding>, diff: string): boolean {
  const survivor = survivorOf(known.id, findings);
  if (!survivor || claim.isAmbiguous || !atLeast(survivor.severity, claim.severity)) return false;
  if (isClosed(survivor.status)) return survivor === known && survivor.status.diff === diff;
  // A dismissal or a merge covers only the finding's own lines.
  return isWithin(claim, known);
}

/** One claim for each agent. The earlier ones count for no more than the orchestrator has left of them. */
function claimsWith(finding: Finding, claim: ClaimRecord): ClaimRecord[] {
  const earlier = claimsOf(finding).map((one) => ({ ...one, severity: lessSevere(one.severity, finding.severity) }));
  const own = earlier.find(({ agent }) => agent === claim.agent) ?? claim;
  // A claim that could block stays so when the change later touches its file.
  const isOnOthersFile = own.limits?.isOnOthersFile && claim.limits?.isOnOthersFile;
  const limits = claim.limits && { ...claim.limits, isOnOthersFile };
  return [
    ...earlier.filter((one) => one !== own),
    { ...claim, severity: moreSevere(own.severity, claim.severity), limits },
  ];
}

/** Adds a repeated claim to a finding. The claim's wording wins if it is more severe, or the finding's is stale. */
function repeated(finding: Finding, { agent, limits, ...claim }: Claim): Finding {
  const isBetter = finding.isRecovered || finding.isGone || !atLeast(finding.severity, claim.severity);
  const unlessClaimed = { suggestion: undefined, caveat: undefined, inPatch: undefined, isAmbiguous: undefined };
  return {
    ...finding,
    ...(isBetter && { ...unlessClaimed, ...claim, priority: undefined, isRecovered: undefined, isGone: undefined }),
    citations: citationsAmong([...(claim.citations ?? []), ...(finding.citations ?? [])], finding),
    severity: moreSevere(finding.severity, claim.severity),
    agents: unique([...finding.agents, agent]),
    claims: claimsWith(finding, { agent, severity: claim.severity, limits }),
    secrets: secretsOf(finding, claim),
  };
}

const newFinding = ({ agent, limits, ...claim }: Claim, id: string, diff: string): Finding => ({
  ...claim,
  id,
  agents: [agent],
  claims: [{ agent, severity: claim.severity, limits }],
  status: { is: "open" },
  heldOn: diff,
});

/** `dismissed` lists the ids named by dismiss commands. */
export function admitClaims(known: Finding[], claims: Claim[], diff: string, dismissed: string[]): Finding[] {
  const findings = byId(known);
  for (const claim of claims.toSorted(byImportance)) {
    const same = [...findings.values()].filter((one) => !one.byCode && !one.isUnproven && isSameClaim(claim, one));
    const open = same.find(isOpen);
    const settled = open ? undefined : same.find((one) => settles(one, claim, findings, diff));
    if (settled?.status.is === "duplicate") findings.set(settled.id, { ...settled, heldOn: diff });
    if (settled) continue;
    // Only `/review reopen` reopens a dismissed finding, so a wider or more severe claim becomes a new finding.
    const closed = same.find(({ status }) => status.is !== "dismissed");
    const twin = open ?? (closed && reopened(closed));
    const finding = twin ? repeated(twin, claim) : newFinding(claim, idOf(claim, findings, dismissed), diff);
    findings.set(finding.id, finding);
  }
  return [...findings.values()];
}

/** A check's findings are open exactly while it reports them, unless they are dismissed. */
export function admitCheckClaims(known: Finding[], claims: CheckClaim[], diff: string): Finding[] {
  const earlier = byId(known);
  const taken = new Set(known.filter(({ byCode }) => !byCode).map(({ id }) => id));
  const current = claims.toSorted(byImportance).map(({ key, agent, ...claim }): Finding => {
    const ids = thisOrHigher(claim.severity).map((severity) => freeId(["", key, 0, agent, severity], taken));
    // A finding keeps its id when the check lowers its severity.
    const id = ids.find((one) => earlier.get(one)?.path === claim.path) ?? (ids.at(-1) as string);
    taken.add(id);
    const { status, since, shownAs, ignoresUpTo, ignoresInThreads } = earlier.get(id) ?? {};
    const finding: Finding = {
      ...claim,
      id,
      agents: [agent],
      byCode: true,
      status: { is: "open" },
      ignoresUpTo,
      ignoresInThreads,
    };
    return status && !isClosed(status) ? { ...finding, status, since, shownAs } : finding;
  });
  const reported = byId(current);
  const passed = (finding: Finding): Finding =>
    finding.byCode && isOpen(finding)
      ? { ...finding, status: { is: "fixed", reason: "The check passes now.", diff, restsOn: [] } }
      : finding;
  return [...known.filter(({ id }) => !reported.has(id)).map(passed), ...current];
}
