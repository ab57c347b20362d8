// Decides whether the step fails, and says in the log what went wrong. With `fail-job` the step carries the verdict.
// Without it the status does, and the step fails only if the status could not be posted.

import type { Pull } from "../github/pull.js";
import type { Report } from "../ledger/report.js";
import { headline } from "../render/wording.js";
import type { ActionRun } from "./inputs.js";
import type { StatusToPost, Undelivered } from "./status.js";

/** What was published, and what could not be. */
type Published = {
  report: Report;
  status: StatusToPost;
  statusFailure?: Undelivered;
  commentUrl?: string;
  commentFailure?: string;
};

export function exitCodeFor(
  { log, trigger, cancelled }: ActionRun,
  pull: Pull,
  failJob: boolean,
  published: Published,
): number {
  const { report, status, statusFailure, commentUrl, commentFailure } = published;
  // If another pull request with this commit is still being reviewed, its own step fails if it has to.
  const isGreenHere = status.state === "success" || status.holder?.state === "pending";
  const isReadOnly = trigger.kind === "pull" && !trigger.isPrivileged && pull.isFork && statusFailure?.isForbidden;
  const passes = failJob ? isGreenHere && commentUrl : !statusFailure || isReadOnly;

  const complain = passes ? log.warning : log.error;
  report.gaps.forEach(complain);
  if (report.passes && status.state !== "success" && !cancelled.aborted) complain(status.text);
  if (isReadOnly)
    complain(
      "A fork's pull request gets a read-only token, so there is no comment or status. The job summary has the result.",
    );
  else if (commentFailure) complain(`${commentFailure} The job summary has the findings.`);
  if (statusFailure && !isReadOnly) log[failJob ? "warning" : "error"](statusFailure.message);
  log.info(`Review Panel: ${headline(report)}. The verdict is ${report.verdict}.${commentUrl ? ` ${commentUrl}` : ""}`);
  return passes && !cancelled.aborted ? 0 : 1;
}
