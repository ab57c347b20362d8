// Concludes the review from the pull request as it is now, and writes the comment, the outputs, the status and the threads.
import * as core from "@actions/core";
import { DEFAULT_NAME, type Settings } from "../config/settings.js";
import type { RunFolder } from "../executor/run-folder.js";
import { writeComment } from "../github/discussion.js";
import { costOfReplies } from "../github/replies.js";
import type { Waiving } from "../github/waiving.js";
import { advance, type LedgerEvent } from "../ledger/advance.js";
import { resultFiles } from "../render/files.js";
import { type Page, renderMarkdown } from "../render/markdown.js";
import { countBySeverity } from "../render/wording.js";
import { concludeReview, type Reviewed } from "../review/review.js";
import { clipAtWord, messageOf } from "../text.js";
import { lastingCommands } from "./commands.js";
import { composeComment } from "./comment.js";
import { exitCodeFor } from "./exit-code.js";
import type { ActionRun } from "./inputs.js";
import { endOutdated, isOutdated } from "./outdated.js";
import { roundedCost, setOutputs } from "./outputs.js";
import { hasNewerState, isLockedOut, type PullRequest, type PullState } from "./state.js";
import { type CommitStatus, statusFor } from "./status.js";
import { publishThreads } from "./threads.js";

type RunResult = Reviewed & { settings: Settings; waiving: Waiving; folder: RunFolder };

/** GitHub drops a larger job summary. */
const MOST_SUMMARY_BYTES = 1_000_000;

/** If the comments cannot be read again, the review is published as incomplete, because another run may have found more. */
async function reread(pr: PullRequest): Promise<{ now: PullState; failure?: string }> {
  try {
    return { now: await pr.reread() };
  } catch (error) {
    return { now: pr, failure: `${messageOf(error)} Run the workflow again.` };
  }
}

/** Takes in what happened on the pull request during the run: another run's state, and new commands. */
async function broughtUpToDate(
  run: ActionRun,
  pr: PullRequest,
  now: PullState,
  { ledger, facts, waiving }: RunResult,
): Promise<Reviewed> {
  const { commands, override } = await lastingCommands(run, pr, now, waiving, [
    ...ledger.findings,
    ...now.stored.findings,
  ]);
  const merge: LedgerEvent[] = hasNewerState(now, pr) ? [{ kind: "merge", base: pr.stored, theirs: now.stored }] : [];
  return {
    ledger: advance(ledger, [...merge, { kind: "commands", commands }]),
    facts: {
      ...facts,
      override: override && { by: override.by, reason: clipAtWord(override.reason, 500) },
      // A sealed part that does not open may hold findings that someone has edited out of the index.
      onIncomplete: isLockedOut(pr) || run.cancelled.aborted ? "fail" : facts.onIncomplete,
      repliesUsd: costOfReplies(pr.discussion, [...now.comments, ...now.threadComments]),
      threadRepliesUsd: costOfReplies(pr.discussion, now.threadComments),
      seconds: (Date.now() - run.began) / 1000,
    },
  };
}

/** Gives the step's exit code. */
export async function publish(
  run: ActionRun,
  pr: PullRequest,
  commitStatus: CommitStatus,
  result: RunResult,
): Promise<number> {
  const { log, cancelled } = run;
  const { settings, folder, facts } = result;
  const { now, failure } = await reread(pr);
  if (isOutdated(pr, now)) return endOutdated(run, pr, now, commitStatus, result);

  const latest = await broughtUpToDate(run, pr, now, result);
  const concluded = concludeReview({ ...latest, facts: { ...latest.facts, stoppedBy: failure ?? facts.stoppedBy } });
  let status = await statusFor(concluded.report, pr.discussion, cancelled);
  const page: Page = {
    name: settings.name === DEFAULT_NAME ? undefined : settings.name,
    repositoryUrl: run.github.url,
    runUrl: run.runUrl,
    howToContinue: "To go on, run the workflow again (a re-run, a manual run or `/review`); finished work is kept.",
    waive: result.waiving.rule,
    heldBy: status.holder?.number,
  };
  const { text, report } = composeComment(pr, now, { ...concluded, facts: latest.facts }, page);
  const { commentUrl, commentFailure } = await writeComment(pr.discussion, now.comments, text).then(
    (url) => ({ commentUrl: url, commentFailure: undefined }),
    (error) => ({ commentUrl: undefined, commentFailure: messageOf(error) }),
  );
  await core.summary
    .addRaw(renderMarkdown(report, page, MOST_SUMMARY_BYTES), true)
    .write()
    .catch((error) => log.warning(messageOf(error)));
  log.annotate(report.findings);
  setOutputs({
    verdict: report.verdict,
    ...countBySeverity(report),
    "cost-usd": roundedCost(facts.usage.costUsd),
    "run-folder": folder.path,
    "comment-url": commentUrl,
    ...folder.writeAll(resultFiles(report, concluded.ledger.patch)),
  });

  let statusFailure = await commitStatus.end(status.state, status.text, commentUrl);
  if (status.isShared && !statusFailure) {
    // The run of the other pull request with this commit may have ended at the same moment, so look again.
    const again = await statusFor(report, pr.discussion, cancelled);
    if (again.state !== status.state) statusFailure = await commitStatus.correct(again.state, again.text, commentUrl);
    status = again;
  }
  if (commentUrl && !cancelled.aborted) await publishThreads(run, pr.discussion, now, { ...concluded, settings });
  return exitCodeFor(run, pr.pull, settings["fail-job"], { report, status, statusFailure, commentUrl, commentFailure });
}
