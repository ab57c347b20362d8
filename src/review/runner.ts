import { setMaxListeners } from "node:events";
import type { Emit, Run } from "../loop/assignment.js";
import { converse } from "../loop/converse.js";
import { type Access, hasCredential } from "../model/credentials.js";
import { createGateway } from "../model/gateway.js";
import { connect } from "../model/provider.js";
import { totalUsage } from "../model/usage.js";
import type { Settings } from "../settings/schema.js";
import type { RunFolder } from "./run-folder.js";

/** When the run must end, and a signal that fires then or when it is cancelled. */
export type Deadline = { at: number; signal: AbortSignal };

export function deadlineFor(settings: Settings, began: number, cancelled: AbortSignal): Deadline {
  const at = began + settings["timeout-minutes"] * 60_000;
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  setTimeout(
    () => controller.abort(new DOMException("The run timed out.", "TimeoutError")),
    Math.max(0, at - Date.now()),
  ).unref();
  if (cancelled.aborted) controller.abort();
  cancelled.addEventListener("abort", () => controller.abort());
  return { at, signal: controller.signal };
}

export type Setup = {
  access: Access;
  settings: Settings;
  deadline: Deadline;
  folder: RunFolder;
  progress: Emit;
  whyNoKey: string;
};

/** Runs assignments on the model, all under one budget and one deadline, and keeps them in the run folder. */
export async function createRun({ access, settings, deadline, folder, progress, whyNoKey }: Setup): Promise<Run> {
  const emit: Emit = (event) => {
    progress(event);
    folder.trace(event);
  };
  if (!hasCredential(access)) return folder.memoised(withoutModel(whyNoKey), emit);
  const gateway = createGateway(await connect(access), {
    capUsd: settings["max-cost"],
    deadline: deadline.at,
    signal: deadline.signal,
  });
  return folder.memoised((assignment) => converse(assignment, gateway, emit), emit);
}

/** Runs nothing. The checks that need no model still count, and all else is reported as missing. */
export const withoutModel =
  (why: string): Run =>
  async ({ agent, finish }) => ({
    kind: "failed",
    why,
    value: await finish.value(),
    transcript: { model: agent.model, messages: [] },
    usage: totalUsage([]),
    seconds: 0,
  });
