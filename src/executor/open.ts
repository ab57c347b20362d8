// Connects to the model and opens the run folder, and gives the one executor of a run.
import { setMaxListeners } from "node:events";
import type { Settings } from "../config/settings.js";
import type { OnProgress } from "../loop/assignment.js";
import { converse } from "../loop/converse.js";
import { type Access, hasCredential } from "../model/credentials.js";
import { createGateway, type Limits } from "../model/gateway.js";
import { connect } from "../model/provider.js";
import type { KnownSecret } from "../secrets/learn.js";
import { createExecutor, type Executor, type ExecutorSetup, failWithoutAsking } from "./executor.js";
import { openRunFolder, type RunFolder } from "./run-folder.js";
import type { CommandRunner } from "./session.js";

/** When the run must end, and a signal that fires then or when the run is cancelled. */
export type Deadline = { at: number; signal: AbortSignal };

export function deadlineFor(settings: Settings, began: number, cancelled: AbortSignal): Deadline {
  const at = began + settings["timeout-minutes"] * 60_000;
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const timeOut = (): void => controller.abort(new DOMException("The run timed out.", "TimeoutError"));
  setTimeout(timeOut, Math.max(0, at - Date.now())).unref();
  if (cancelled.aborted) controller.abort();
  setMaxListeners(0, cancelled);
  cancelled.addEventListener("abort", () => controller.abort());
  return { at, signal: controller.signal };
}

/** What differs between the action and the CLI. */
export type Host = Pick<Limits, "withOuterCap"> & {
  access: Access;
  /** What the user is told if `access` has no credential. */
  whyNoKey: string;
  deadline: Deadline;
  /** Where a new run folder is made. */
  tempDir: string;
  onProgress: OnProgress;
  /** Only the CLI has one, under `--run`. */
  runner?: CommandRunner;
};

export async function openExecutor(
  { access, whyNoKey, deadline, tempDir, onProgress, withOuterCap, runner }: Host,
  settings: Settings,
  work: Pick<ExecutorSetup, "change" | "reviewed" | "logs" | "secrets" | "reviewerShare" | "offeredToAll">,
): Promise<{ executor: Executor; folder: RunFolder }> {
  const limits = { capUsd: settings["max-cost"], deadline: deadline.at, signal: deadline.signal, withOuterCap };
  const gateway = hasCredential(access) && createGateway(await connect(access), limits);
  const folder = openRunFolder(tempDir, work.change.head.id, work.secrets, settings);
  const executor = createExecutor({
    ...work,
    converse: gateway ? (assignment, report) => converse(assignment, gateway, report) : failWithoutAsking(whyNoKey),
    folder,
    onProgress,
    runner,
    webDomains: settings["web-domains"],
  });
  return { executor, folder };
}

/** For tasks that review no file, such as learning and labelling. */
export async function openExecutorWithoutReview(
  host: Host,
  settings: Settings,
  change: ExecutorSetup["change"],
  secrets: KnownSecret[],
): Promise<Executor> {
  const work = { change, secrets, reviewed: [], logs: new Map(), reviewerShare: 1 };
  return (await openExecutor(host, settings, work)).executor;
}
