// Words and number formats that the comment, the log and the terminal share.

import { SEVERITIES, type Severity } from "../config/severity.js";
import type { Report } from "../ledger/report.js";
import { promptTokens, type Usage } from "../model/usage.js";
import { count } from "../text.js";

export const LABELS: Record<Severity, string> = { critical: "Critical", warning: "Warning", info: "Minor" };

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

/** The conclusion in a few words. It holds no text from a model or a user, so it needs no escaping. */
export function headline(report: Report): string {
  if (hasNothingToReview(report)) return "Nothing to review";
  const { critical, warning, info } = countBySeverity(report);
  const counts = [critical && `${critical} critical`, warning && count(warning, "warning"), info && `${info} minor`]
    .filter(Boolean)
    .join(", ");
  if (report.gaps.length > 0) return counts ? `${counts}, incomplete` : "Incomplete";
  return counts || (report.dismissed.length > 0 ? "No open findings" : "No findings");
}

export const coverageLine = ({ covered, total }: { covered: number; total: number }): string =>
  `Tests ran ${Math.floor((100 * covered) / total)}% of the changed lines (${covered} of ${total} measured).`;
