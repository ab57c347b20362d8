// The step of `advance` that carries out the orchestrator's rulings. One that cannot be carried out changes nothing.

import { isWithin } from "../change/place.js";
import { unique } from "../collections.js";
import { atLeast, moreSevere, type Severity } from "../severity.js";
import {
  byId,
  citationsAmong,
  claimsOf,
  type Finding,
  isOpen,
  isSameClaim,
  priorityOf,
  secretsOf,
  survivorOf,
} from "./finding.js";

export const RULINGS = ["confirmed", "refuted", "duplicate", "fixed"] as const;

/** What the orchestrator says of one finding. */
export type Ruling = {
  id: string;
  verdict: (typeof RULINGS)[number];
  reason: string;
  duplicate_of?: string | null;
  severity?: Severity | null;
  priority?: number | null;
  evidence?: { path: string }[] | null;
};

/** A ruling, with the versions of the files that it depends on, and the opinions that may have swayed it. */
export type GroundedRuling = Ruling & { restsOn: string[] } & Pick<Finding, "precedent" | "opinionsSeen">;

const confirmed = (finding: Finding, diff: string, severity = finding.severity): Finding => ({
  ...finding,
  severity,
  confirmed: { diff, severity },
  heldOn: diff,
  earlierRuling: undefined,
  isRecovered: undefined,
  isUnproven: undefined,
});

function ruled(judged: Finding, ruling: GroundedRuling, diff: string): Finding {
  const { verdict, reason, severity, priority, restsOn, precedent, opinionsSeen } = ruling;
  const holds = verdict === "confirmed" || verdict === "duplicate";
  const finding = holds && priority != null ? { ...judged, priority } : judged;
  if (verdict === "confirmed") {
    const isLowered = severity && !atLeast(severity, finding.severity);
    const downgrade = isLowered ? { from: finding.downgrade?.from ?? finding.severity, reason } : finding.downgrade;
    // A lower grade that stays goes on resting on the opinions behind the ruling that gave it.
    const keepsLowerGrade = finding.downgrade && (severity ?? finding.severity) === finding.severity;
    const opinions = keepsLowerGrade && finding.opinionsSeen ? {} : { precedent, opinionsSeen };
    return confirmed({ ...finding, downgrade, ...opinions }, diff, severity ?? undefined);
  }
  if (verdict === "duplicate" || (verdict === "fixed" && finding.heldOn === diff)) return finding;
  // A finding that was never shown is recorded as refuted, so that it is not listed as fixed.
  return {
    ...finding,
    precedent,
    opinionsSeen,
    status: { is: finding.since ? verdict : "refuted", reason, diff, restsOn },
  };
}

/** Without an appeal, a confirmed finding can only become more severe, or repeated runs could wear it down. */
function upheld(finding: Finding, ruling: GroundedRuling, floor: Severity): GroundedRuling {
  const isRejected = ruling.verdict === "refuted" || ruling.verdict === "fixed";
  return {
    ...ruling,
    verdict: "confirmed",
    priority: isRejected ? undefined : ruling.priority,
    precedent: finding.precedent,
    opinionsSeen: finding.opinionsSeen,
    severity: isRejected ? floor : moreSevere(floor, ruling.severity ?? finding.severity),
  };
}

/** Which of two findings stands for both. */
function keptOf(duplicate: Finding, target: Finding): Finding {
  if (target.byCode) return target;
  // A minor note must not stand for a real defect, or a reader would dismiss the defect as a nit.
  const isMinor = ({ shownAs, severity }: Finding): boolean => (shownAs ?? severity) === "info";
  if (isMinor(duplicate) !== isMinor(target)) return isMinor(target) ? duplicate : target;
  if (!duplicate.since || target.since) return target;
  // The id that people have already seen is the one to keep, with the new wording if that tells of something worse.
  const { title, detail, fix } = atLeast(duplicate.shownAs ?? duplicate.severity, target.severity) ? duplicate : target;
  return { ...duplicate, title, detail, fix };
}

function merged(duplicate: Finding, target: Finding, diff: string): Finding[] {
  const kept = keptOf(duplicate, target);
  const absorbed = kept.id === target.id ? duplicate : target;
  const severity = moreSevere(kept.severity, absorbed.severity);
  const both = {
    ...kept,
    severity,
    priority: duplicate.priority === undefined ? target.priority : Math.max(duplicate.priority, priorityOf(target)),
    citations: citationsAmong([...(kept.citations ?? []), ...(absorbed.citations ?? [])], kept),
    agents: unique([...kept.agents, ...absorbed.agents]),
    claims: claimsOf(kept),
    secrets: secretsOf(kept, absorbed),
  };
  return [
    target.confirmed?.diff === diff ? confirmed(both, diff) : both,
    { ...absorbed, status: { is: "duplicate", into: kept.id } },
  ];
}

/** The findings that a ruling of `duplicate` changes. `graded` has the ids that the orchestrator gave a severity. */
function asDuplicate(ruling: Ruling, findings: Map<string, Finding>, graded: Set<string>, diff: string): Finding[] {
  const claimed = survivorOf(ruling.id, findings);
  const target = survivorOf(ruling.duplicate_of ?? "", findings);
  if (
    !claimed ||
    !target ||
    !isOpen(claimed) ||
    claimed.byCode ||
    target.isUnproven ||
    ruling.duplicate_of === ruling.id
  )
    return [];
  // The two findings were called duplicates of each other, so the orchestrator thinks the problem is real.
  if (target.id === claimed.id) return [confirmed(claimed, diff)];

  // Lower a duplicate's severity only if the target was graded too, or cannot be (dismissed, or made by a check).
  const keepsItsGrade = target.byCode || target.status.is === "dismissed";
  const mayLower = (keepsItsGrade || graded.has(target.id)) && claimed.id === ruling.id;
  const regrade = ruling.severity ?? claimed.severity;
  const finding = { ...claimed, severity: mayLower ? regrade : moreSevere(regrade, claimed.severity) };
  if (keepsItsGrade && !atLeast(target.severity, finding.severity)) return [confirmed(finding, diff)];
  if (target.status.is === "dismissed") return [{ ...finding, status: { is: "duplicate", into: target.id } }];
  return isOpen(target) ? merged(finding, target, diff) : [];
}

/** A new finding that matches a dismissed one, and has been graded down to its severity, becomes its duplicate. */
function orDismissed(finding: Finding, all: Finding[]): Finding {
  const dismissed = all.find(
    (one) =>
      one.status.is === "dismissed" &&
      !one.isUnproven &&
      !finding.isAmbiguous &&
      isSameClaim(finding, one) &&
      isWithin(finding, one),
  );
  return dismissed && isOpen(finding) && !finding.since && atLeast(dismissed.severity, finding.severity)
    ? { ...finding, status: { is: "duplicate", into: dismissed.id } }
    : finding;
}

/** `isAppeal` is set when someone whom `waive` allows has asked for the findings to be judged again. */
export function applyRulings(before: Finding[], given: GroundedRuling[], diff: string, isAppeal: boolean): Finding[] {
  const findings = byId(before);
  const rulings = given.flatMap((ruling) => {
    const finding = findings.get(ruling.id);
    if (!finding || !isOpen(finding) || finding.byCode) return [];
    return [
      finding.confirmed?.diff === diff && !isAppeal ? upheld(finding, ruling, finding.confirmed.severity) : ruling,
    ];
  });
  for (const ruling of rulings)
    findings.set(ruling.id, orDismissed(ruled(findings.get(ruling.id) as Finding, ruling, diff), before));

  for (const { id, severity } of given.filter((one) => rulings.some((ruling) => ruling.id === one.id)))
    if (severity) findings.set(id, { ...(findings.get(id) as Finding), gradedAs: severity });
  const judgedEarlier = before.filter(
    ({ id, confirmed }) => confirmed?.diff === diff && !rulings.some((one) => one.id === id),
  );
  const graded = new Set([...rulings.filter(({ severity }) => severity), ...judgedEarlier].map(({ id }) => id));
  // Two batches may each call their finding a duplicate of the other's. The lower priority goes first, and so gives way.
  const duplicates = rulings.filter(({ verdict }) => verdict === "duplicate");
  for (const ruling of duplicates.sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0)))
    for (const finding of asDuplicate(ruling, findings, graded, diff)) findings.set(finding.id, finding);
  return [...findings.values()];
}
