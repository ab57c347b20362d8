// Concludes the review from the pull request as it is now, and writes the comment, the outputs and the status.
import * as core from "@actions/core";
import { explained, isForbidden } from "../github/client.js";
import { postInlineReview } from "../github/inline-review.js";
import { findHolder, type Holder, heldText } from "../github/shared-commit.js";
import type { State } from "../github/status.js";
import { type Thread, writeComment } from "../github/thread.js";
import { advance, type Event } from "../ledger/advance.js";
import { conclude } from "../ledger/conclude.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import { writeResults } from "../render/files.js";
import { type Page, renderMarkdown } from "../render/markdown.js";
import { headline, short, tally } from "../render/wording.js";
import type { Reviewed } from "../review/review.js";
import type { RunFolder } from "../review/run-folder.js";
import { redacted } from "../secrets/mask.js";
import type { Settings } from "../settings/schema.js";
import { clipAtWord, messageOf } from "../text.js";
import { type Check, createCheck, type Undelivered } from "./check.js";
import { composeComment, keepForNextRun } from "./comment.js";
import type { Job } from "./job.js";
import { waiversIn } from "./orders.js";
import { costOfReplies } from "./replies.js";
import { hasNewerState, isLockedOut, type Situation, type Standing } from "./situation.js";

export type Result = Reviewed & { settings: Settings; folder: RunFolder };

/** The status to post. `isShared`: the commit is another pull request's too. */
type Status = { state: State; text: string; holder?: Holder; isShared?: boolean };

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

const roundedCost = (usd: number): number => Number(usd.toFixed(4));

export const setCost = (usd: number): void => core.setOutput("cost-usd", roundedCost(usd));

async function statusFor(report: Report, thread: Thread, cancelled: AbortSignal): Promise<Status> {
  const { override, verdict, gaps } = report;
  const own = verdict === "incomplete" ? `Incomplete: ${gaps[0]}` : headline(report);
  const text = override ? `Overridden by ${override.by}: ${override.reason}` : own;
  if (cancelled.aborted) return { state: "error", text };
  if (!report.passes) return { state: verdict === "fail" ? "failure" : "error", text };
  try {
    const { holder, isShared } = await findHolder(thread, report.head);
    return holder
      ? { state: holder.state, text: heldText(holder), holder, isShared }
      : { state: "success", text, isShared };
  } catch (error) {
    // A token that cannot read statuses cannot post one either, which is reported when it tries.
    if (isForbidden(error)) return { state: "success", text };
    return {
      state: "error",
      text: `Run it again. ${explained(error, "read the commit's statuses", "statuses: write")}`,
    };
  }
}

/** Takes in what happened during the run: another run's state, and new commands. */
async function concluded(
  job: Job,
  situation: Situation,
  now: Standing,
  result: Result,
): Promise<{ ledger: Ledger; report: Report }> {
  const { facts, settings } = result;
  const { orders, override } = await waiversIn(job, situation, now, settings);
  const isOvertaken = hasNewerState(now, situation);
  const merge: Event[] = isOvertaken ? [{ kind: "merge", base: situation.prior, theirs: now.prior }] : [];
  const ledger = advance(result.ledger, [...merge, { kind: "orders", orders }, { kind: "shown", head: facts.head }]);
  const report = conclude(ledger, {
    ...facts,
    override: override && { by: override.by, reason: clipAtWord(override.reason, 500) },
    // The sealed part may hold findings that have been edited out of the index.
    onIncomplete: isLockedOut(situation) || job.cancelled.aborted ? "fail" : facts.onIncomplete,
    seconds: (Date.now() - job.began) / 1000,
  });
  const totalCostUsd = report.totalCostUsd + costOfReplies(situation.thread, now.comments);
  return { ledger, report: redacted({ ...report, totalCostUsd }, job.masker) };
}

/** Writes the comment, the summary and the annotations, and the status last. Gives the step's exit code. */
export async function publish(job: Job, situation: Situation, check: Check, result: Result): Promise<number> {
  const { log, hub, trigger, masker } = job;
  const { settings, folder } = result;
  const { pull, thread } = situation;
  // If the comments cannot be read now, what was found is still published, but another run may have found more.
  const reread = await situation.reread().catch((error: Error) => error);
  const now = reread instanceof Error ? situation : reread;
  const stoppedBy = reread instanceof Error ? `${reread.message} Run the workflow again.` : result.facts.stoppedBy;
  const spentUsd = result.facts.usage.costUsd;
  const cost = { "cost-usd": roundedCost(spentUsd), "run-folder": folder.path };
  if (now.pull.head !== pull.head || now.pull.baseRef !== pull.baseRef) {
    folder.remask();
    const kept = { ledger: result.ledger, failOn: settings["fail-on"], spentUsd };
    const wouldBlock = await keepForNextRun(situation, now, kept, masker).catch((error) =>
      log.warning(messageOf(error)),
    );
    if (wouldBlock)
      await createCheck(job, now.pull.head, pull.number).end(
        "error",
        `The review of ${short(pull.head)} ended late, with new findings. Run the workflow again`,
      );
    if (now.pull.head === pull.head) await check.abandon("The base branch changed during the review; run it again");
    log.info(`Skipped. The pull request changed while ${short(pull.head)} was being reviewed.`);
    setOutputs({ verdict: "skipped", ...cost });
    return 0;
  }

  const { ledger, report: found } = await concluded(job, situation, now, {
    ...result,
    facts: { ...result.facts, stoppedBy },
  });
  let status = await statusFor(found, thread, job.cancelled);
  const page: Page = {
    name: settings.name === "review-panel" ? undefined : settings.name,
    repositoryUrl: hub.url,
    runUrl: job.runUrl,
    howToContinue: "To go on, run the workflow again (a re-run, a manual run or `/review`); finished work is kept.",
    heldBy: status.holder?.number,
  };
  const { text, report } = composeComment(situation, now, { ledger, report: found, page }, masker);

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
    ...writeResults(folder, report, ledger.patch),
  });
  let undelivered: Undelivered | undefined = await check.end(status.state, status.text, url);
  if (status.isShared && !undelivered) {
    // The other pull request's run may have ended at the same moment.
    const latest = await statusFor(report, thread, job.cancelled);
    if (latest.state !== status.state) undelivered = await check.correct(latest.state, latest.text, url);
    status = latest;
  }

  // Another pull request that is still being reviewed will fail its own step if it has to.
  const isGreenHere = status.state === "success" || status.holder?.state === "pending";
  const isReadOnly = trigger.kind === "pull" && !trigger.isPrivileged && pull.isFork && undelivered?.isForbidden;
  const passes = settings["fail-job"] ? isGreenHere && url : !undelivered || isReadOnly;
  const complain = passes ? log.warning : log.error;
  report.gaps.forEach(complain);
  if (report.passes && status.state !== "success" && !job.cancelled.aborted) complain(status.text);
  if (isReadOnly)
    complain(
      "A fork's pull request gets a read-only token, so there is no comment or status. The job summary has the result.",
    );
  else if (posted instanceof Error) complain(`${posted.message} The job summary has the findings.`);
  if (undelivered && !isReadOnly) (settings["fail-job"] ? log.warning : log.error)(undelivered.message);
  log.info(`Review Panel: ${headline(report)}. The verdict is ${report.verdict}.${url ? ` ${url}` : ""}`);
  return passes && !job.cancelled.aborted ? 0 : 1;
}
