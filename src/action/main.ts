import * as core from "@actions/core";
import type { Environment } from "../git/process.js";
import { plainLine } from "../render/escape.js";
import { createMasker } from "../secrets/mask.js";
import { messageOf } from "../text.js";
import { createCheck } from "./check.js";
import { type Job, readJob } from "./job.js";
import { createLog } from "./log.js";
import { setOutputs, skip } from "./publish.js";
import { handlePullRequest } from "./pull-request.js";

/** A pull request enters the queue only with its own status, so the group needs no second review. */
async function handleMergeGroup(job: Job, sha: string): Promise<number> {
  const undelivered = await createCheck(job, sha).end("success", "Reviewed on the pull request");
  setOutputs({ verdict: "pass" });
  if (undelivered) (job.early["fail-job"] ? job.log.warning : job.log.error)(undelivered.message);
  return undelivered && !job.early["fail-job"] ? 1 : 0;
}

/** Gives the step's exit code. */
export async function runAction(env: Environment, cancelled: AbortSignal): Promise<number> {
  const masker = createMasker();
  const log = createLog(masker);
  try {
    const job = readJob(env, masker, log, cancelled);
    const { trigger } = job;
    if (trigger.kind === "none") return skip(job, trigger.why);
    return await (trigger.kind === "merge-group"
      ? handleMergeGroup(job, trigger.sha)
      : handlePullRequest(job, trigger.number));
  } catch (error) {
    log.error(messageOf(error));
    core.debug(plainLine(masker.redact((error as Error).stack ?? "")));
    setOutputs({ verdict: "incomplete" });
    return 1;
  }
}
