// The settings that a run goes by, and who may waive under them.

import { pathRulesFor } from "../config/path-rules.js";
import type { Settings } from "../config/settings.js";
import { changedFiles } from "../git/diff.js";
import { createWaiving, differsByPath, type Waiving } from "../github/waiving.js";
import type { PlanSources } from "../review/plan/plan.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

export type Terms = { settings: Settings; waiving: Waiving };

/** Without `sources`, these are the strict terms that hold until, or unless, the configuration loads. */
export async function termsFor(
  { github, inputSettings }: ActionRun,
  { pull }: PullRequest,
  sources?: PlanSources,
): Promise<Terms> {
  const { settings, rulesAt } = sources?.config ?? { settings: inputSettings, rulesAt: pathRulesFor(inputSettings) };
  const changed =
    sources && differsByPath(settings) ? await changedFiles(sources.change.base, sources.change.head) : [];
  return {
    settings,
    waiving: createWaiving({ github, author: pull.author, rulesAt, changed, isProvisional: !sources }),
  };
}
