import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "../github/commands.js";
import { acknowledge } from "../github/thread.js";
import { stoppedFacts } from "../ledger/conclude.js";
import { bySeverity, isStanding } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import { short } from "../render/wording.js";
import { answer } from "../review/answer.js";
import { type Reviewed, review } from "../review/review.js";
import { openRunFolder } from "../review/run-folder.js";
import { withoutModel } from "../review/runner.js";
import { count, messageOf } from "../text.js";
import { type Check, createCheck } from "./check.js";
import type { Job } from "./job.js";
import { readWishes, type Wishes, withKnownId } from "./orders.js";
import { FetchFailure, load, type Prepared, prepare } from "./prepare.js";
import { publish, setCost, skip } from "./publish.js";
import { reply } from "./replies.js";
import { readSituation, type Situation } from "./situation.js";

/** What keeps a review from starting is published like any result, and can be overridden. */
const orProblem = <T>(work: Promise<T>): Promise<T | Error> =>
  work.catch((error) => (error instanceof Error ? error : new Error(String(error))));

async function reviewed(
  { log, early }: Job,
  { prior, pull }: Situation,
  prepared: Prepared | Error,
  wishes: Wishes,
): Promise<Reviewed> {
  if (prepared instanceof Error)
    return { ledger: prior, facts: stoppedFacts(pull.head, pull.base, early["fail-on"], prepared.message) };
  const { plan, run } = prepared;
  plan.warnings.forEach(log.warning);
  log.info(
    `${short(pull.head)} has ${count(plan.selected.length, "file")} to review and ${plan.skipped.length} to skip.`,
  );
  // An override must work while the API is down, so it waits for no model.
  return review(
    plan,
    wishes.override && !wishes.askedAgain ? withoutModel("this commit is overridden") : run,
    pull.head,
  );
}

function respond(
  job: Job,
  situation: Situation,
  prepared: Prepared | Error,
  commands: Command[],
  ledger: Ledger,
): Promise<{ isPosted: boolean; costUsd: number }> {
  const findings = ledger.findings.filter(isStanding).sort(bySeverity);
  const checked = commands.flatMap((command) =>
    withKnownId(
      command,
      findings.map(({ id }) => id),
      situation,
    ),
  );
  return reply(job, situation, checked, async (text) =>
    prepared instanceof Error
      ? { agent: "orchestrator", costUsd: 0, why: prepared.message }
      : answer(prepared.plan, prepared.run, { text, findings, historyOf: prepared.folder.historyOf }),
  );
}

async function act(job: Job, situation: Situation, check: Check, dir: string): Promise<number> {
  const { trigger } = job;
  const { pull, commands, thread, prior } = situation;
  if (!pull.isOpen) return skip(job, `Pull request ${pull.number} is closed.`);
  const whyUnchecked = trigger.kind === "comment" && situation.unchecked.get(trigger.comment.id);
  if (whyUnchecked) throw new Error(whyUnchecked);
  for (const why of new Set(situation.unchecked.values())) job.log.warning(why);
  if (trigger.kind === "comment" && !commands.some(({ id }) => id === trigger.comment.id)) {
    return skip(
      job,
      "The comment is edited, only quotes a command, is for another panel, or is from someone without write access.",
    );
  }
  const [loaded] = await Promise.all([
    orProblem(load(job, pull, dir)),
    trigger.kind === "comment" && acknowledge(thread, trigger.comment.id),
  ]);
  const settings = loaded instanceof Error ? job.early : loaded.config.settings;
  const wishes = await readWishes(job, situation, settings);
  const isOnlyAskedAgain =
    trigger.kind !== "pull" && wishes.askedAgain && wishes.fresh.every(({ kind }) => kind === "review");
  const { head, verdict } = (situation.state?.ledger && situation.state.index) || {};
  if (loaded instanceof FetchFailure && isOnlyAskedAgain && head === pull.head && verdict === "pass")
    throw new Error(`${loaded.message} The earlier review of this commit stands.`);
  if (!wishes.onlyReplies) check.begin();
  const prepared = loaded instanceof Error ? loaded : await orProblem(prepare(job, situation, loaded, wishes));
  if (wishes.onlyReplies) {
    const { isPosted, costUsd } = await respond(job, situation, prepared, wishes.fresh, prior);
    skip(job, "A question or a mistyped command changes no verdict.");
    setCost(costUsd);
    return isPosted ? 0 : 1;
  }

  const result = await reviewed(job, situation, prepared, wishes);
  const isStopped = prepared instanceof Error;
  // A cancelled run leaves its commands for the next.
  const seen = job.cancelled.aborted ? prior.seen : Math.max(prior.seen, ...commands.map(({ id }) => id));
  const folder = isStopped
    ? openRunFolder(job.temp, job.masker, pull.head, { ...settings, resume: undefined })
    : prepared.folder;
  const code = await publish(job, situation, check, {
    ...result,
    ledger: { ...result.ledger, seen },
    settings,
    folder,
  });
  const { costUsd } = await respond(
    job,
    situation,
    prepared,
    wishes.fresh.filter(({ kind }) => !isStopped || (kind !== "dismiss" && kind !== "reopen")),
    result.ledger,
  );
  if (costUsd > 0) setCost(result.facts.usage.costUsd + costUsd);
  return code;
}

/** Reads the pull request as it is now, does what is missing, and publishes. Gives the step's exit code. */
export async function handlePullRequest(job: Job, number: number): Promise<number> {
  const dir = mkdtempSync(join(job.temp, "review-panel-git-"));
  let check: Check | undefined;
  try {
    const situation = await readSituation(job, number, (pull) => {
      check = createCheck(job, pull.head, number);
      if (pull.isOpen && job.trigger.kind === "pull") check.begin();
    });
    return await act(job, situation, check as Check, dir);
  } catch (error) {
    await check?.abandon(`The review failed: ${messageOf(error)}`);
    throw error;
  } finally {
    if (job.cancelled.aborted) await check?.abandon("The review was cancelled");
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
