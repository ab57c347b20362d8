// Chooses the precedents that the orchestrator is shown, and works out which one a ruling rests on.

import { isSameCode, squash } from "../../change/place.js";
import { unique } from "../../collections.js";
import { type Finding, titleKey } from "../../ledger/finding.js";
import { mayExcuse, type Precedent } from "../../ledger/precedent.js";
import { applyRules, blocksIn } from "../plan/change-rules.js";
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
  const haveQuotes = squash(precedent.quote) !== "" && squash(finding.quote) !== "";
  return (
    (haveQuotes && isSameCode(precedent.quote, finding.quote)) || titleKey(precedent.title) === titleKey(finding.title)
  );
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
export function allowedFor(plan: JudgePlan, findings: Finding[], precedents: Precedent[]): Precedent[] {
  if (precedents.length === 0) return [];
  const blocks = blocksIn(plan.ledger, plan.rules);
  const { waiverKey } = applyRules(plan.rules);
  // One team's dismissal says nothing for a file that only others may waive.
  const isAllowed = (precedent: Precedent, finding: Finding): boolean =>
    mayExcuse(precedent, finding, blocks) && waiverKey(precedent) === waiverKey(finding);
  return precedents.filter((precedent) => findings.every((one) => isAllowed(precedent, one)));
}

export const precedentsToShow = (plan: JudgePlan, batch: Finding[], precedents: Precedent[]): Precedent[] =>
  byLikeness(plan, allowedFor(plan, batch, precedents), batch).slice(0, MOST_SHOWN);

const longWords = (text: string): string[] => unique(text.toLowerCase().match(/[\p{L}\d_]{4,}/gu) ?? []);

/** Whether a ruling's reason has at least half of the longer words of a dismissal's, and at least two. */
function repeatsReason(reason: string, precedent: Precedent): boolean {
  const [words, own] = [longWords(reason), longWords(precedent.reason)];
  return own.filter((word) => words.includes(word)).length >= Math.max(2, own.length / 2);
}

/**
 * The orchestrator is asked to name the precedent's pull request in its reason. In case it does not, a ruling also rests
 * on a precedent whose reason it repeats, that has the finding's title or code, or that is in its file and is alluded to.
 */
export function precedentBehind(
  plan: JudgePlan,
  finding: Finding,
  reason: string,
  shown: Precedent[],
): Precedent | undefined {
  const ranked = byLikeness(plan, shown, [finding]);
  const isNamed = ({ pull }: Precedent): boolean =>
    new RegExp(`(#|pull/|pull request |\\bPR ?)${pull}\\b`, "i").test(reason);
  const alludes = /\b(precedent|dismissal|(was|previously) dismissed|(earlier|previous) (pull request|PR))\b/i.test(
    reason,
  );
  return (
    ranked.find(isNamed) ??
    ranked.find((one) => repeatsReason(reason, one)) ??
    ranked.find((one) => hasSameTitleOrCode(one, finding) || (alludes && isInSameFile(plan, one, finding)))
  );
}
