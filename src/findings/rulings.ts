import { unique } from "../collections.js";
import { atLeast, type Finding, isOpen, type Severity } from "./finding.js";

export const VERDICTS = ["confirmed", "refuted", "duplicate", "fixed"] as const;

/** What a judge says of one finding. */
export type Ruling = {
  id: string;
  verdict: (typeof VERDICTS)[number];
  reason: string;
  duplicate_of?: string | null;
  severity?: Severity | null;
};

export type Grounds = {
  diff: string;
  /** The patches whose change would end this verdict. */
  restsOn(finding: Finding, verdict: "refuted" | "fixed"): string[];
};

function ruled(finding: Finding, { verdict, reason, severity }: Ruling, grounds: Grounds): Finding {
  if (verdict === "confirmed") return { ...finding, severity: severity ?? finding.severity, judgedOn: grounds.diff };
  if (verdict === "duplicate") return finding;
  // What nobody has been shown cannot have been fixed.
  const state = finding.since ? verdict : "refuted";
  return { ...finding, state, reason, restsOn: grounds.restsOn(finding, state) };
}

/** A finding with no ruling, or with one that cannot be carried out, stays open and unverified. */
export function applyRulings(before: Finding[], rulings: Ruling[], grounds: Grounds): Finding[] {
  const findings = new Map(before.map((finding) => [finding.id, finding]));
  const valid = rulings.filter(({ id }) => findings.get(id)?.state === "open" && !findings.get(id)?.byCode);
  for (const ruling of valid) findings.set(ruling.id, ruled(findings.get(ruling.id) as Finding, ruling, grounds));

  function survivor(id: string | null | undefined, steps = findings.size): Finding | undefined {
    const finding = findings.get(id ?? "");
    return finding?.state === "duplicate" && steps > 0 ? survivor(finding.into, steps - 1) : finding;
  }
  function close(finding: Finding, into: Finding, reason: string): void {
    findings.set(finding.id, { ...finding, state: "duplicate", into: into.id, reason });
  }

  for (const { id, duplicate_of, reason, severity: regrade } of valid.filter(
    ({ verdict }) => verdict === "duplicate",
  )) {
    const [claimed, target] = [survivor(id), survivor(duplicate_of)];
    if (!claimed || !target || !isOpen(claimed)) continue;
    // A merge alone lowers nothing. It does where the judge graded both, or matched it to what was dismissed.
    const isDeliberate = !isOpen(target) || valid.some((one) => one.id === target.id && one.severity);
    const finding =
      regrade && (isDeliberate || atLeast(regrade, claimed.severity)) ? { ...claimed, severity: regrade } : claimed;
    if (target.id === finding.id) {
      // Each was called a duplicate of the other, so both were taken for real.
      if (duplicate_of !== id) findings.set(finding.id, { ...finding, judgedOn: grounds.diff });
    } else if (isOpen(target)) {
      // The id that people have already seen is the one to keep.
      const [kept, merged] = finding.since && !target.since && !target.byCode ? [finding, target] : [target, finding];
      const severity = atLeast(kept.severity, merged.severity) ? kept.severity : merged.severity;
      findings.set(kept.id, {
        ...kept,
        severity,
        judgedOn: target.judgedOn,
        agents: unique([...kept.agents, ...merged.agents]),
      });
      close(merged, kept, reason);
    } else if (target.state === "dismissed" && atLeast(target.severity, finding.severity)) {
      close(finding, target, reason);
    }
  }
  return [...findings.values()];
}
