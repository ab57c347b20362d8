// Chooses the precedents that the orchestrator is shown, and works out which one a ruling rests on.

import { squash } from "../../change/place.js";
import { atLeast } from "../../config/severity.js";
import { type Finding, LEAST_PRIORITY, titleKey } from "../../ledger/finding.js";
import { mayExcuse, type Precedent } from "../../ledger/precedent.js";
import type { Ruling } from "../../ledger/rulings.js";
import type { JudgePlan } from "./batches.js";

const MOST_SHOWN = 8;

/** Undefined for a file that the change adds, which has no history. */
export function pathInBase({ files }: JudgePlan, path: string): string | undefined {
  const file = files.changed.find((one) => one.path === path);
  return file ? file.before && file.oldPath : path;
}

const isInSameFile = (plan: JudgePlan, precedent: Precedent, { path }: Finding): boolean =>
  precedent.path === path || precedent.path === pathInBase(plan, path);

function hasSameTitleOrCode(precedent: Precedent, finding: Finding): boolean {
  const [one, other] = [squash(precedent.quote), squash(finding.quote)];
  const isSameCode = one !== "" && other !== "" && (one.includes(other) || other.includes(one));
  return isSameCode || titleKey(precedent.title) === titleKey(finding.title);
}

/** Those most like one of the findings first. Among equals, the order is kept. */
function byLikeness(plan: JudgePlan, precedents: Precedent[], findings: Finding[]): Precedent[] {
  const likeness = (precedent: Precedent): number =>
    Math.max(
      ...findings.map(
        (one) => 2 * Number(hasSameTitleOrCode(precedent, one)) + Number(isInSameFile(plan, precedent, one)),
      ),
    );
  return precedents.toSorted((a, b) => likeness(b) - likeness(a));
}

/** The precedents that may excuse every one of these findings. The orchestrator sees all of a batch at once. */
export const allowedFor = (plan: JudgePlan, findings: Finding[], precedents: Precedent[]): Precedent[] =>
  precedents.filter((precedent) => findings.every((one) => mayExcuse(precedent, one, plan.settings["fail-on"])));

export const precedentsToShow = (plan: JudgePlan, batch: Finding[], precedents: Precedent[]): Precedent[] =>
  byLikeness(plan, allowedFor(plan, batch, precedents), batch).slice(0, MOST_SHOWN);

/**
 * The orchestrator is asked to name the precedent's pull request in its reason. In case it does not, a ruling that
 * refutes or lowers a finding is also taken to rest on a precedent with the same title or code, or on one that it alludes to.
 */
export function precedentBehind(
  plan: JudgePlan,
  finding: Finding,
  ruling: Ruling,
  shown: Precedent[],
): Precedent | undefined {
  const { verdict, severity, priority, reason } = ruling;
  const ranked = byLikeness(plan, shown, [finding]);
  const named = ranked.find(({ pull }) => new RegExp(`(#|pull/|pull request |\\bPR ?)${pull}\\b`, "i").test(reason));
  const isRefuted = verdict === "refuted" || (verdict === "fixed" && !finding.since);
  const isLowered = verdict === "confirmed" && severity && !atLeast(severity, finding.severity);
  if (!isRefuted && !isLowered)
    return verdict === "confirmed" && (priority ?? 100) < LEAST_PRIORITY ? named : undefined;
  const alludes = /precedent|dismiss/i.test(reason);
  return named ?? ranked.find((one) => alludes || hasSameTitleOrCode(one, finding));
}
