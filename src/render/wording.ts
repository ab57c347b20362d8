// Words and number formats that the comment, the log and the terminal share.

import { placeText } from "../change/place.js";
import { present } from "../collections.js";
import { lacksRuling, type Report, type ReportedFinding } from "../ledger/report.js";
import { promptTokens, type Usage } from "../model/usage.js";
import { SEVERITIES, type Severity } from "../severity.js";
import { count } from "../text.js";
import { tiersOf } from "./tiers.js";

export const SEVERITY_NAMES: Record<Severity, string> = { critical: "critical", warning: "warning", info: "minor" };

export const REVIEWED_BEFORE = "All of this code has been reviewed before.";
/** In characters: how much of a failing test is shown. */
export const LONGEST_TEST = 4000;
export const NO_PLACE = "(its place was not found)";
export const IN_PATCH = "(in the suggested patch)";

export const dollars = (usd: number): string =>
  `$${usd > 0 && usd < 0.0095 ? Math.max(usd, 0.001).toFixed(3) : usd.toFixed(2)}`;
export const duration = (seconds: number): string =>
  seconds < 90 ? `${Math.max(1, Math.round(seconds))} s` : `${(seconds / 60).toFixed(1)} min`;
export const shortSha = (sha: string): string => sha.slice(0, 7);

const tokens = (n: number): string => (n < 1000 ? String(n) : `${(n / 1000).toFixed(n < 10_000 ? 1 : 0)}k`);
export const tokenUse = (usage: Usage): string =>
  `${tokens(promptTokens(usage))} tokens in (${tokens(usage.cacheRead)} cached), ${tokens(usage.output)} out`;

export const countBySeverity = ({ findings }: Report): Record<Severity, number> =>
  Object.fromEntries(
    SEVERITIES.map((severity) => [severity, findings.filter((one) => one.severity === severity).length]),
  ) as never;

export const hasNothingToReview = ({ files, findings, gaps }: Report): boolean =>
  files.reviewed.length + files.outlined.length + files.unreviewed.length + findings.length + gaps.length === 0;

function findingCounts(report: Report): string {
  const { blocking, worthALook, rest } = tiersOf(report);
  const verb = report.override ? "would block" : blocking.length === 1 ? "blocks" : "block";
  const counts = present([
    blocking.length && `${blocking.length} ${verb} merging`,
    worthALook.length && `${worthALook.length} to look at`,
  ]);
  return counts.length === 0 && rest.length > 0 ? count(rest.length, "low-priority finding") : counts.join(", ");
}

/** The conclusion in a few words. It holds no text from a model or a user, so it needs no escaping. */
export function headline(report: Report): string {
  if (hasNothingToReview(report)) return "Nothing to review";
  const counts = findingCounts(report);
  const depth = report.depth === "quick" ? " (quick review)" : "";
  if (report.gaps.length > 0) return (counts ? `${counts}, incomplete` : "Incomplete") + depth;
  const isAnyExcused = report.dismissed.length > 0 || report.refuted.some(({ precedent }) => precedent);
  return (counts || (isAnyExcused ? "No open findings" : "No findings")) + depth;
}

export const tierTitles = ({ override }: Pick<Report, "override">): Record<"blocking" | "worthALook", string> => ({
  blocking: override ? "Would block merging" : "Blocks merging",
  worthALook: "Worth a look",
});

export const severityText = (finding: ReportedFinding): string =>
  SEVERITY_NAMES[finding.severity] +
  (lacksRuling(finding) ? " (unverified)" : "") +
  (finding.reproducedBy ? " · reproduced" : "") +
  (finding.isAdvisory ? " · advisory" : "");

/** Where a finding is, as plain text. */
export function whereText(finding: ReportedFinding): string {
  if (finding.isUnplaced) return `${finding.path} ${NO_PLACE}`;
  return finding.inPatch ? `${placeText(finding)} ${IN_PATCH}` : placeText(finding);
}

/** What became of the findings since the commit that was reviewed before. False if there is nothing to tell. */
export function sinceLine({ earlierHead, head, findings, fixed, refuted }: Report): string | false {
  const closedNow = (all: ReportedFinding[]): number =>
    all.filter(({ since, closedOn }) => since && closedOn === head).length;
  const added = findings.filter(({ isNew }) => isNew).length;
  const counts = {
    fixed: closedNow(fixed),
    refuted: closedNow(refuted),
    new: added,
    "still open": findings.length - added,
  };
  const told = Object.entries(counts).flatMap(([word, number]) => (number > 0 ? [`${number} ${word}`] : []));
  return earlierHead !== undefined && told.length > 0 && `Since ${shortSha(earlierHead)}: ${told.join(", ")}.`;
}

export const coverageLine = ({ covered, total }: { covered: number; total: number }): string =>
  `Tests ran ${Math.floor((100 * covered) / total)}% of the changed lines (${covered} of ${total} measured).`;
