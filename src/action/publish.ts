import * as core from "@actions/core";
import { dismiss, markRaised } from "../findings/ledger.js";
import { conclude, type Report } from "../findings/report.js";
import { explained } from "../github/client.js";
import { postInlineReview } from "../github/inline-review.js";
import type { State } from "../github/status.js";
import { writeComment } from "../github/thread.js";
import { mapProse } from "../mask.js";
import { writeResults } from "../render/files.js";
import { type Page, renderMarkdown } from "../render/markdown.js";
import { headline, short, tally } from "../render/wording.js";
import type { Reviewed } from "../review/review.js";
import type { RunFolder } from "../review/run-folder.js";
import type { Settings } from "../settings/schema.js";
import { messageOf } from "../text.js";
import type { Check } from "./check.js";
import { composeComment, keepForNextRun } from "./comment.js";
import type { Job } from "./job.js";
import { waiversIn } from "./orders.js";
import type { Situation } from "./situation.js";

/** `isStopped`: the review could not start, which no setting lets through. */
export type Result = Reviewed & { settings: Settings; folder: RunFolder; isStopped: boolean };

/** A larger summary is dropped without a word. */
const MOST_SUMMARY_BYTES = 1_000_000;

export function skip({ log }: Pick<Job, "log">, why: string): number {
  log.info(`Skipped. ${why}`);
  setOutputs({ verdict: "skipped" });
  return 0;
}

export function setOutputs(outputs: Record<string, string | number | undefined>): void {
  for (const [name, value] of Object.entries({ critical: 0, warning: 0, info: 0, "cost-usd": 0, ...outputs }))
    core.setOutput(name, value ?? "");
}

function stateOf({ verdict }: Report, { settings, isStopped }: Result, { isLockedOut }: Situation): State {
  if (verdict !== "incomplete") return verdict === "pass" ? "success" : "failure";
  return settings["on-incomplete"] === "pass" && !isStopped && !isLockedOut ? "success" : "error";
}

function statusText(report: Report): string {
  if (report.override) return `Overridden by ${report.override.by}: ${report.override.reason}`;
  return report.verdict === "incomplete" ? `Incomplete: ${report.gaps[0]}` : headline(report);
}

/** Writes the comment, the summary and the annotations, and the status last. Gives the step's exit code. */
export async function publish(job: Job, situation: Situation, check: Check, result: Result): Promise<number> {
  const { log, hub, trigger } = job;
  const { settings, folder } = result;
  const { pull, thread } = situation;
  // If GitHub cannot be read now, what was found still belongs to the commit that was reviewed.
  const now = await situation.reread().catch(() => situation);
  const cost = { "cost-usd": Number(result.report.usage.costUsd.toFixed(4)), "run-folder": folder.path };
  if (now.pull.head !== pull.head || now.pull.baseRef !== pull.baseRef) {
    await keepForNextRun(situation, now.comments, result.ledger).catch((error) => log.warning(messageOf(error)));
    if (now.pull.head === pull.head) await check.abandon("The base branch changed during the review; run it again");
    log.info(`Skipped. The pull request changed while ${short(pull.head)} was being reviewed.`);
    setOutputs({ verdict: "skipped", ...cost });
    return 0;
  }

  const waivers = await waiversIn(job, situation, now, settings);
  const override = waivers.override && { by: waivers.override.by, reason: waivers.override.reason };
  const ledger = {
    ...result.ledger,
    findings: dismiss(markRaised(situation.prior.findings, result.ledger.findings, now.commands), waivers.dismissals),
  };
  const concluded = mapProse(
    conclude(ledger, { ...result.report, override, seconds: (Date.now() - job.began) / 1000 }),
    job.masker.mask,
  );
  const state = job.cancelled.aborted ? "error" : stateOf(concluded, result, situation);
  const page: Page = {
    name: settings.name === "review-panel" ? undefined : settings.name,
    repositoryUrl: hub.url,
    runUrl: job.runUrl,
    howToContinue: "To finish it, run the workflow again (a re-run, a manual run or `/review`); finished work is kept.",
    letThrough: concluded.verdict === "incomplete" && state === "success",
  };
  const { text, report } = composeComment(situation, ledger, concluded, page);

  const posted = await writeComment(thread, now.comments, text).catch((error: Error) => error);
  const url = typeof posted === "string" ? posted : undefined;
  if (settings["inline-comments"] && url) {
    await postInlineReview(thread, report).catch((error) =>
      log.warning(explained(error, "post inline comments", "pull-requests: write")),
    );
  }
  await core.summary
    .addRaw(renderMarkdown(report, page, MOST_SUMMARY_BYTES), true)
    .write()
    .catch((error) => log.warning(messageOf(error)));
  log.annotate(report.findings);
  setOutputs({
    verdict: report.verdict,
    ...tally(report),
    ...cost,
    "comment-url": url,
    ...writeResults(folder, report, result.patch),
  });
  const undelivered = await check.end(state, statusText(report), url);

  const isReadOnly = trigger.kind === "pull" && !trigger.isPrivileged && pull.isFork && undelivered?.isForbidden;
  const passes = settings["fail-job"] ? state === "success" && url : !undelivered || isReadOnly;
  const complain = passes ? log.warning : log.error;
  report.gaps.forEach(complain);
  if (isReadOnly)
    complain(
      "A fork's pull request gets a read-only token, so there is no comment or status. The job summary has the result.",
    );
  else if (posted instanceof Error) complain(`${posted.message} The job summary has the findings.`);
  if (undelivered && !isReadOnly) (settings["fail-job"] ? log.warning : log.error)(undelivered.message);
  log.info(`Review Panel: ${headline(report)}. The verdict is ${report.verdict}.${url ? ` ${url}` : ""}`);
  return passes && !job.cancelled.aborted ? 0 : 1;
}
