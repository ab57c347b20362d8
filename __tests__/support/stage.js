import { scripted } from "../../scripts/loopback/script.js";
import { createStage } from "../../scripts/loopback/stage.js";
import * as sample from "./sample.js";

const open = [];
afterEach(() => {
  for (const stage of open.splice(0)) stage.close();
});

/** The sample pull request with these files added. The other options are those of `scripted`. */
export async function stageWith({ base, head, ...script } = {}) {
  const stage = await createStage(
    (repo) => repo.branch({ ...sample.base, ...base }, { ...sample.head, ...head }),
    scripted(script),
  );
  open.push(stage);
  return Object.assign(stage, { rescript: (options) => Object.assign(stage.model, { script: scripted(options) }) });
}

export const titles = ({ report }) => report.findings.map(({ title }) => title);
export const reviewersOf = ({ calls }) =>
  [...new Set(calls.filter(({ finish }) => finish === "submit_findings").map(({ agent }) => agent))].sort();
export const lastCall = ({ calls }, agent) => calls.findLast((call) => call.agent === agent);
export const REJECTED = { status: 400, error: { type: "invalid_request_error" } };
export const failing = (agent) => (call) => call.agent === agent && REJECTED;
