// After a review: posts the new findings on their lines, and says in each older thread what became of its finding.

import type { Settings } from "../config/settings.js";
import { explainFailure } from "../github/client.js";
import type { Discussion } from "../github/discussion.js";
import { postInlineReview } from "../github/inline-review.js";
import { type ThreadNote, updateThreads } from "../github/threads.js";
import { byId, survivorOf } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import { closingNote, duplicateNote, gradeText } from "../render/finding.js";
import { SEVERITY_NAMES } from "../render/wording.js";
import type { ActionRun } from "./inputs.js";
import type { PullState } from "./state.js";

/** A duplicate's thread follows the finding that it was merged into. */
function noteOn(id: string, ledger: Ledger, { findings, fixed, refuted, dismissed }: Report): ThreadNote | undefined {
  const survivor = survivorOf(id, byId(ledger.findings));
  const finding = [...findings, ...fixed, ...refuted, ...dismissed].find((one) => one.id === survivor?.id);
  if (!finding) return undefined;
  if (finding.state !== "open")
    return { text: closingNote(finding), isClosed: true, grade: SEVERITY_NAMES[finding.severity] };
  return { text: finding.id === id ? "" : duplicateNote(finding.id), isClosed: false, grade: gradeText(finding) };
}

/** The main comment has all that these say, so a failure is only a warning. */
export async function publishThreads(
  { log }: ActionRun,
  discussion: Discussion,
  { threadComments }: PullState,
  { ledger, report, settings }: { ledger: Ledger; report: Report; settings: Settings },
): Promise<void> {
  const warn = (doing: string) => (error: unknown) => log.warning(explainFailure(error, doing, "pull-requests: write"));
  if (settings["inline-comments"])
    await postInlineReview(discussion, threadComments, report).catch(warn("post inline comments"));
  await updateThreads(discussion, threadComments, (id) => noteOn(id, ledger, report)).catch(
    warn("update inline comments"),
  );
}
