// What the action does on a pull request: read it, see what is asked, review, publish, and reply.
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.js";
import { openRunFolder } from "../executor/run-folder.js";
import { GIT_FOLDER_PREFIX } from "../git/repository.js";
import type { Command } from "../github/commands.js";
import { acknowledge, commentKey, isSameComment } from "../github/discussion.js";
import type { Waiving } from "../github/waiving.js";
import { stoppedFacts } from "../ledger/facts.js";
import type { Finding } from "../ledger/finding.js";
import type { Gate } from "../ledger/gate.js";
import { inline } from "../render/escape.js";
import { shortSha } from "../render/wording.js";
import { answer } from "../review/answer.js";
import { type OpenReview, openReview, review } from "../review/review.js";
import { namedSecrets } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import type { FailOn } from "../severity.js";
import { count, messageOf } from "../text.js";
import { type Asked, readAsked, withCommandsSeen } from "./commands.js";
import { answerFix } from "./fix.js";
import type { ActionRun } from "./inputs.js";
import { hasModelAccess } from "./model-access.js";
import { FetchFailure, hostFor, loadSources } from "./open.js";
import { opinionSourcesFor } from "./opinions.js";
import { roundedCost, setCost, skip } from "./outputs.js";
import { publish } from "./publish.js";
import { type Answerer, reply } from "./replies.js";
import { type PullRequest, readPullRequest } from "./state.js";
import { type CommitStatus, createCommitStatus } from "./status.js";
import { type Terms, termsFor } from "./terms.js";

/** Gives the step's exit code. Whatever happens, the status is not left pending. */
export async function handlePullRequest(run: ActionRun, number: number): Promise<number> {
  const dir = mkdtempSync(join(run.tempDir, GIT_FOLDER_PREFIX));
  let status: CommitStatus | undefined;
  try {
    const pr = await readPullRequest(run, number, (pull) => {
      status = createCommitStatus(run, pull.head, number);
      if (pull.isOpen && run.trigger.kind === "pull") status.begin();
    });
    return await respond(run, pr, status as CommitStatus, dir);
  } catch (error) {
    await status?.abandon(`The review failed: ${messageOf(error)}`);
    throw error;
  } finally {
    if (run.cancelled.aborted) await status?.abandon("The review was cancelled");
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Opens the review, and then reviews or only replies, as the event and the commands ask. */
async function respond(run: ActionRun, pr: PullRequest, status: CommitStatus, dir: string): Promise<number> {
  const why = whyToSkip(run, pr);
  if (why) return skip(run.log, why);

  const acknowledged = run.trigger.kind === "comment" && acknowledge(pr.discussion, run.trigger.comment);
  let terms = await termsFor(run, pr);
  let asked: Asked;
  let opened: OpenReview;
  try {
    const sources = await loadSources(run, pr, dir).finally(() => acknowledged);
    terms = await termsFor(run, pr, sources);
    asked = await readAsked(run, pr, terms.waiving);
    if (!asked.onlyReplies) status.begin();
    opened = await openReview(hostFor(run, pr.pull, terms.settings), sources, asked);
  } catch (error) {
    return publishStopped(run, pr, status, terms, error);
  }
  return reviewAndPublish(run, pr, status, { asked, opened, waiving: terms.waiving });
}

async function reviewAndPublish(
  run: ActionRun,
  pr: PullRequest,
  status: CommitStatus,
  { asked, opened, waiving }: { asked: Asked; opened: OpenReview; waiving: Waiving },
): Promise<number> {
  const { plan, executor, folder } = opened;
  const answerer: Answerer = {
    answer: (question, findings) => answer(opened, question, findings),
    // The plan's ledger has followed the findings to this commit, which the stored one may not have.
    fix: (ledger, ids) => answerFix(run, pr, opened, asked.onlyReplies ? plan.ledger : ledger, ids),
    waive: waiving.rule,
  };
  if (asked.onlyReplies) return replyOnly(run, pr, asked.newCommands, answerer);

  const { selected, skipped } = plan.files;
  const mask = maskForPeople(plan.secrets);
  for (const { text, isWarning } of plan.notes) run.log[isWarning ? "warning" : "info"](mask.hide(text));
  run.log.info(
    `${shortSha(pr.pull.head)} has ${count(selected.length, "file")} to review and ${skipped.length} to skip.`,
  );
  // An override must work while the API is down, so it waits for no model.
  const isOverridden = asked.override && !asked.askedAgain;
  const reviewing = isOverridden ? executor.withoutModel("this commit is overridden") : executor;
  const opinionSources =
    !isOverridden && hasModelAccess(run, pr.pull) ? opinionSourcesFor(run, pr, waiving) : undefined;
  const { ledger, facts } = await review({ ...opened, executor: reviewing }, opinionSources);
  const result = { ledger: withCommandsSeen(run, pr, asked, ledger), facts, settings: plan.settings, waiving, folder };
  const exitCode = await publish(run, pr, status, result);
  const { costUsd } = await reply(run, pr, asked.newCommands, ledger, answerer);
  if (costUsd > 0) setCost(facts.usage.costUsd + costUsd);
  return exitCode;
}

/** Without a review it is not known what blocks now, so each finding does what it did in the last one. */
function lastGate({ state }: PullRequest, settings: Settings): Gate {
  const failOn = settings["fail-on"];
  const blocked = new Map(state?.index?.findings.map(({ id, blocks }) => [id, blocks]));
  function failOnFor({ id, severity }: Finding): FailOn {
    if (!blocked.has(id)) return failOn;
    return blocked.get(id) ? severity : "none";
  }
  return { failOn, failOnFor };
}

/** Whatever kept the review from starting is published as an incomplete review, which can be overridden like any other. */
async function publishStopped(
  run: ActionRun,
  pr: PullRequest,
  status: CommitStatus,
  { settings, waiving }: Terms,
  error: unknown,
): Promise<number> {
  const { pull, stored, state } = pr;
  const asked = await readAsked(run, pr, waiving);
  const secrets = [...run.credentials, ...namedSecrets(stored.secrets)];
  const mask = maskForPeople(secrets);
  const stoppedBy = messageOf(error);
  const answerer: Answerer = {
    answer: async ({ text }) => ({
      question: mask.hide(text),
      agent: "orchestrator",
      costUsd: 0,
      why: mask.hide(stoppedBy),
    }),
    fix: async () => ({ text: `Nothing could be fixed: ${inline(mask.hide(stoppedBy))}`, costUsd: 0 }),
    waive: waiving.rule,
  };
  if (asked.onlyReplies) return replyOnly(run, pr, asked.newCommands, answerer);

  const isOnlyAskedAgain =
    run.trigger.kind !== "pull" && asked.askedAgain && asked.newCommands.every(({ kind }) => kind === "review");
  const hasPassed = state?.ledger && state.index?.head === pull.head && state.index.verdict === "pass";
  if (error instanceof FetchFailure && isOnlyAskedAgain && hasPassed)
    throw new Error(`${stoppedBy} The earlier review of this commit stands.`);

  status.begin();
  const exitCode = await publish(run, pr, status, {
    ledger: withCommandsSeen(run, pr, asked, stored),
    facts: stoppedFacts({ head: pull.head, base: pull.base, ...lastGate(pr, settings), secrets, stoppedBy }),
    settings,
    waiving,
    folder: openRunFolder(run.tempDir, pull.head, secrets, { ...settings, resume: undefined }),
  });
  // Without a review it is not known which ids exist, so none is called unknown.
  const toAnswer = asked.newCommands.filter(({ kind }) => kind !== "dismiss" && kind !== "reopen");
  await reply(run, pr, toAnswer, stored, answerer);
  return exitCode;
}

function whyToSkip(run: ActionRun, { pull, commands, undecided }: PullRequest): string | undefined {
  const { trigger, log } = run;
  if (!pull.isOpen) return `Pull request ${pull.number} is closed.`;
  const comment = trigger.kind === "comment" ? trigger.comment : undefined;
  if (comment?.thread && !hasModelAccess(run, pull))
    return "This run has no API key; runs from a fork's threads never do. The next run that has one follows the command. To start one, comment `/review help` outside any thread.";
  const failure = comment && undecided.get(commentKey(comment));
  if (failure) throw new Error(failure);
  for (const why of new Set(undecided.values())) log.warning(why);
  if (comment && !commands.some((command) => isSameComment(command, comment)))
    return "The comment is edited, only quotes a command, is for another panel, or is from someone without write access.";
}

async function replyOnly(run: ActionRun, pr: PullRequest, commands: Command[], answerer: Answerer): Promise<number> {
  const { isPosted, costUsd } = await reply(run, pr, commands, pr.stored, answerer);
  skip(run.log, "A question, a fix or a mistyped command changes no verdict.", { "cost-usd": roundedCost(costUsd) });
  return isPosted ? 0 : 1;
}
