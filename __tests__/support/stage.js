import { scripted } from "../../scripts/loopback/script.js";
import { createStage } from "../../scripts/loopback/stage.js";
import { startInProcess } from "./in-process.js";
import * as sample from "./sample.js";

const open = [];
afterEach(() => {
  for (const stage of open.splice(0)) stage.close();
});

/**
 * The sample pull request with these files added, on loopback servers. The other options are those of `scripted`.
 * With `isBuilt`, the action and the CLI run from `dist`, each time in a new process.
 */
export async function stageWith({ base, head, isBuilt, ...script } = {}) {
  const stage = await createStage(
    (repo) => repo.branch({ ...sample.base, ...base }, { ...sample.head, ...head }),
    scripted(script),
    isBuilt ? {} : { start: startInProcess },
  );
  open.push(stage);
  return Object.assign(stage, { rescript: (options) => Object.assign(stage.model, { script: scripted(options) }) });
}

export const builtStageWith = (options) => stageWith({ ...options, isBuilt: true });
