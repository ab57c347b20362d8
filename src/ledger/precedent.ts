// A precedent is a finding that was dismissed on an earlier, merged pull request.

import { clip } from "../text.js";
import { type Finding, withoutRuling } from "./finding.js";
import type { Blocks } from "./gate.js";
import type { Ledger } from "./ledger.js";
import { reporterFor } from "./reporter.js";

/** Its text is masked for the secrets that the earlier pull request knew. */
export type Precedent = Pick<Finding, "path" | "line" | "severity" | "title" | "detail" | "quote"> & {
  pull: number;
  url: string;
  by: string;
  reason: string;
  /** It was dismissed by an admin, or by someone other than that pull request's author. */
  mayExcuseBlocking: boolean;
};

/** What a merged pull request's ledger says of each dismissal. */
export function dismissalsIn(ledger: Ledger): Omit<Precedent, "pull" | "url" | "mayExcuseBlocking">[] {
  const reporter = reporterFor(ledger, { head: "", failOn: "none", secrets: [] });
  return ledger.findings.flatMap((finding) => {
    const { status, byCode, isRecovered, secrets } = finding;
    // A check's findings are never judged, and the wording of a recovered finding may have been forged.
    if (status.is !== "dismissed" || byCode || isRecovered) return [];
    const { path, line, severity, title, detail, reason = "" } = reporter.finding(finding);
    const quote = secrets ? "" : clip(reporter.text(finding.quote), 300);
    return [{ path, line, severity, title, detail: clip(detail, 400), quote, by: status.by, reason }];
  });
}

/** Whether the orchestrator may be shown a precedent, or the reason of a ruling that saw one, while it judges the finding. */
export const mayExcuse = (
  { mayExcuseBlocking }: Pick<Precedent, "mayExcuseBlocking">,
  finding: Finding,
  blocks: Blocks,
): boolean => !finding.wasReopened && (mayExcuseBlocking || !blocks(finding));

/** After `fail-on` is made stricter, a finding that an author's own dismissal may have excused is judged again. */
export function underFailOn(finding: Finding, blocks: Blocks): Finding {
  const { opinionsSeen, status } = finding;
  if (!opinionsSeen || opinionsSeen.mayExcuseBlocking || (status.is !== "open" && status.is !== "refuted"))
    return finding;
  const unjudged = withoutRuling(finding);
  return blocks(unjudged) ? unjudged : finding;
}
