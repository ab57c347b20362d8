// The steps of `advance` that turn what reviewers and checks report into findings.
import { unique } from "../collections.js";
import { digest } from "../text.js";
import {
  atLeast,
  byId,
  bySeverity,
  type Claim,
  type Finding,
  graver,
  isClosed,
  isOpen,
  isSameReport,
  isWithin,
  reopened,
  SEVERITIES,
  type Severity,
  secretsOf,
  squash,
  survivorOf,
  titleKey,
} from "./finding.js";

/** A claim made by code. `key` says what it is about, wherever that stands. */
export type Checked = Claim & { key: string };

function freeId(parts: unknown[], taken: { has(id: string): boolean }): string {
  for (let ordinal = 0; ; ordinal++) {
    const id = digest(...parts, ordinal).slice(0, 6);
    if (!taken.has(id)) return id;
  }
}

const thisOrGraver = (severity: Severity): Severity[] => SEVERITIES.filter((one) => atLeast(one, severity));

/**
 * Commands outlive a lost ledger, and name only an id. So the id is made of the title, the code and the severity: a
 * dismissal then closes the same claim again, or a less severe one, and no other.
 */
function idOf(claim: Claim, findings: Map<string, Finding>, dismissed: string[]): string {
  const taken = { has: (id: string): boolean => findings.has(id) && !findings.get(id)?.isUnproven };
  const { path, quote, occurrence, title } = claim;
  const ids = thisOrGraver(claim.severity).map((severity) =>
    freeId([path, squash(quote), occurrence, titleKey(title), severity], taken),
  );
  return ids.findLast((id) => dismissed.includes(id)) ?? (ids.at(-1) as string);
}

/** Whether a finding that is not open already answers this claim. */
function settles(known: Finding, claim: Claim, findings: Map<string, Finding>, diff: string): boolean {
  const survivor = survivorOf(known.id, findings);
  if (!survivor || claim.isAmbiguous || !atLeast(survivor.severity, claim.severity)) return false;
  if (isClosed(survivor.status)) return survivor === known && survivor.status.diff === diff;
  // A dismissal or a merge was of these lines, and says nothing of those beside them.
  return isWithin(claim, known);
}

/** An open finding after a claim has repeated it. Its wording stays, unless the claim is more severe or better founded. */
function repeated(finding: Finding, { agent, ...claim }: Claim): Finding {
  const isBetter = finding.isRecovered || finding.isGone || !atLeast(finding.severity, claim.severity);
  const unlessClaimed = { suggestion: undefined, caveat: undefined, inPatch: undefined, isAmbiguous: undefined };
  return {
    ...finding,
    ...(isBetter && { ...unlessClaimed, ...claim, isRecovered: undefined, isGone: undefined }),
    severity: graver(finding.severity, claim.severity),
    agents: unique([...finding.agents, agent]),
    secrets: secretsOf(finding, claim),
  };
}

const newFinding = ({ agent, ...claim }: Claim, id: string, diff: string): Finding => ({
  ...claim,
  id,
  agents: [agent],
  status: { is: "open" },
  heldOn: diff,
});

/** `dismissed` has the ids that dismissals name. */
export function admitClaims(known: Finding[], claims: Claim[], diff: string, dismissed: string[]): Finding[] {
  const findings = byId(known);
  for (const claim of claims.toSorted(bySeverity)) {
    const same = [...findings.values()].filter((one) => !one.byCode && !one.isUnproven && isSameReport(claim, one));
    const open = same.find(isOpen);
    const settled = open ? undefined : same.find((one) => settles(one, claim, findings, diff));
    if (settled?.status.is === "duplicate") findings.set(settled.id, { ...settled, heldOn: diff });
    if (settled) continue;
    // Only `/review reopen` opens a dismissed finding, so a claim that goes beyond one is a finding of its own.
    const closed = same.find(({ status }) => status.is !== "dismissed");
    const twin = open ?? (closed && reopened(closed));
    const finding = twin ? repeated(twin, claim) : newFinding(claim, idOf(claim, findings, dismissed), diff);
    findings.set(finding.id, finding);
  }
  return [...findings.values()];
}

/** A check's findings are open exactly while it reports them, unless they are dismissed. */
export function admitChecked(known: Finding[], claims: Checked[], diff: string): Finding[] {
  const earlier = byId(known);
  const taken = new Set(known.filter(({ byCode }) => !byCode).map(({ id }) => id));
  const current = claims.toSorted(bySeverity).map(({ key, agent, ...claim }): Finding => {
    const ids = thisOrGraver(claim.severity).map((severity) => freeId(["", key, 0, agent, severity], taken));
    // A finding that the check has come to grade lower keeps its id.
    const id = ids.find((one) => earlier.get(one)?.path === claim.path) ?? (ids.at(-1) as string);
    taken.add(id);
    const { status, since, shownAs, ignoresUpTo } = earlier.get(id) ?? {};
    const finding: Finding = { ...claim, id, agents: [agent], byCode: true, status: { is: "open" }, ignoresUpTo };
    return status && !isClosed(status) ? { ...finding, status, since, shownAs } : finding;
  });
  const reported = byId(current);
  const passed = (finding: Finding): Finding =>
    finding.byCode && isOpen(finding)
      ? { ...finding, status: { is: "fixed", reason: "The check passes now.", diff, restsOn: [] } }
      : finding;
  return [...known.filter(({ id }) => !reported.has(id)).map(passed), ...current];
}
