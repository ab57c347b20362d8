// Ends a run whose pull request changed during the review. Its result is not shown, but it is stored in the comment, so
// that the next run pays only for what changed.

import type { RunFolder } from "../executor/run-folder.js";
import { findOwn, marker, writeComment } from "../github/discussion.js";
import { writeState } from "../github/state.js";
import { advance } from "../ledger/advance.js";
import { isBlocked } from "../ledger/gate.js";
import { shortSha } from "../render/wording.js";
import type { Reviewed } from "../review/review.js";
import { messageOf } from "../text.js";
import { MOST_COMMENT_BYTES, mustKeepState } from "./comment.js";
import type { ActionRun } from "./inputs.js";
import { roundedCost, skip } from "./outputs.js";
import { hasNewerState, type PullRequest, type PullState } from "./state.js";
import { type CommitStatus, createCommitStatus } from "./status.js";

export const isOutdated = (pr: PullRequest, now: PullState): boolean =>
  now.pull.head !== pr.pull.head || now.pull.baseRef !== pr.pull.baseRef;

/** If the next run has published already, this run's findings are merged into its state. Gives whether one now blocks it. */
async function storeForNextRun(pr: PullRequest, now: PullState, { ledger: own, facts }: Reviewed): Promise<boolean> {
  const { discussion, seal, pull } = pr;
  const isOvertaken = hasNewerState(now, pr);
  if (mustKeepState(now, isOvertaken ? 0 : facts.usage.costUsd)) return false;
  const ledger = isOvertaken ? advance(now.stored, [{ kind: "merge", base: pr.stored, theirs: own }]) : own;
  const head = (isOvertaken && now.state?.index?.head) || pull.head;
  const { failOn, failOnFor, secrets } = facts;

  const body = findOwn(discussion, now.comments)?.body;
  const visible = body
    ?.replace(marker(discussion.name), "")
    .replace(now.state?.line ?? "", "")
    .trim();
  const waiting = `## Review Panel: waiting for the latest commit\n\nThe pull request changed while ${shortSha(pull.head)} was being reviewed.`;
  const text = `${visible ?? waiting}\n\n${writeState(ledger, { head, failOn, failOnFor, secrets }, seal).line}`;
  if (Buffer.byteLength(marker(discussion.name) + text) < MOST_COMMENT_BYTES)
    await writeComment(discussion, now.comments, text);
  return isOvertaken && head === now.pull.head && isBlocked(ledger, facts) && !isBlocked(now.stored, facts);
}

/** Gives the step's exit code. */
export async function endOutdated(
  run: ActionRun,
  pr: PullRequest,
  now: PullState,
  status: CommitStatus,
  result: Reviewed & { folder: RunFolder },
): Promise<number> {
  const reviewed = shortSha(pr.pull.head);
  const blocksNewHead = await storeForNextRun(pr, now, result).catch((error) => run.log.warning(messageOf(error)));
  if (blocksNewHead) {
    const text = `The review of ${reviewed} ended late, with new findings. Run the workflow again`;
    await createCommitStatus(run, now.pull.head, pr.pull.number).end("error", text);
  }
  if (now.pull.head === pr.pull.head) await status.abandon("The base branch changed during the review; run it again");
  const outputs = { "cost-usd": roundedCost(result.facts.usage.costUsd), "run-folder": result.folder.path };
  return skip(run.log, `The pull request changed while ${reviewed} was being reviewed.`, outputs);
}
