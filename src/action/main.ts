// The action's entry: reads the inputs, and hands the event to the code for its kind.

import type { Environment } from "../git/process.js";
import { maskForPeople } from "../secrets/mask.js";
import { messageOf } from "../text.js";
import { type ActionRun, readCredentials, readInputs } from "./inputs.js";
import { createLog } from "./log.js";
import { setOutputs, skip } from "./outputs.js";
import { handlePullRequest } from "./pull-request.js";
import { createCommitStatus } from "./status.js";

/** A pull request enters the merge queue only once its own status passes, so the group needs no second review. */
async function handleMergeGroup(run: ActionRun, sha: string): Promise<number> {
  const undelivered = await createCommitStatus(run, sha).end("success", "Reviewed on the pull request");
  setOutputs({ verdict: "pass" });
  if (!undelivered) return 0;
  const statusIsRequired = !run.inputSettings["fail-job"];
  run.log[statusIsRequired ? "error" : "warning"](undelivered.message);
  return statusIsRequired ? 1 : 0;
}

/** Gives the step's exit code. */
export async function runAction(env: Environment, cancelled: AbortSignal): Promise<number> {
  const credentials = readCredentials(env);
  const log = createLog(maskForPeople(credentials));
  try {
    const run = readInputs({ env, credentials, log, cancelled });
    const { trigger } = run;
    if (trigger.kind === "none") return skip(log, trigger.why);
    if (trigger.kind === "merge-group") return await handleMergeGroup(run, trigger.sha);
    return await handlePullRequest(run, trigger.number);
  } catch (error) {
    log.error(messageOf(error));
    log.debug((error as Error).stack ?? "");
    setOutputs({ verdict: "incomplete" });
    return 1;
  }
}
