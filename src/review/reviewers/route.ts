// Asks the router, a small model, which of the repository's other agents should review this change.

import { plainName } from "../../agents/roster.js";
import { unique } from "../../collections.js";
import type { Agent } from "../../config/agent.js";
import { type Executor, firstCallTo } from "../../executor/executor.js";
import { routingDossiers } from "../../prompts/dossier.js";
import { SUBMIT_PLAN } from "../../prompts/submissions.js";
import { routeTask } from "../../prompts/tasks.js";
import { maskForModels } from "../../secrets/mask.js";
import { clipAtWord } from "../../text.js";
import { type Panel, withReasons } from "../plan/panel.js";
import type { Plan } from "../plan/plan.js";
import { mergedIfQuick } from "../plan/quick.js";

/** The panel with the agents that the router chose, and why the router failed, if it did. */
export type Routed = { panel: Panel; routingFailure?: string };

export async function route(
  { panel, background, secrets }: Pick<Plan, "panel" | "background" | "secrets">,
  executor: Executor,
): Promise<Routed> {
  const { routing, candidates } = panel;
  if (!routing) return { panel };
  const mask = maskForModels(secrets);
  const described = candidates.map(({ name, description, prompt, folder }) => ({
    name,
    description: mask.hide((folder ? `(Only for files in ${folder}) ` : "") + (description ?? prompt)),
  }));
  const outcomes = await Promise.all(
    routingDossiers(background.fileRows, mask).map((dossier) =>
      executor.assign(
        panel.router,
        { dossier, slices: [], suffix: "" },
        {
          role: "router",
          onlyTool: SUBMIT_PLAN,
          text: routeTask(described, routing.most + candidates.filter(({ failOn }) => failOn).length),
          collector: (workspace) => firstCallTo(SUBMIT_PLAN, workspace),
        },
      ),
    ),
  );
  const chosen = new Map<Agent, string>();
  for (const { name, reason } of outcomes.flatMap(({ value }) => value?.agents ?? [])) {
    const agent = panel.byName.get(plainName(name));
    // An advisory agent takes no other's place.
    const taken = [...chosen.keys()].filter(({ failOn }) => !failOn).length;
    if (agent && candidates.includes(agent) && (agent.failOn || taken < routing.most))
      chosen.set(agent, `routed: ${clipAtWord(reason, 200)}`);
  }
  const joined = unique([...panel.joined, ...[...chosen.keys()].map(({ name }) => name)]);
  return {
    panel: mergedIfQuick({ ...panel, ...withReasons(new Map([...panel.reasons, ...chosen])), joined }),
    // If the router has chosen for these files before, that choice stands, and a failure now is no gap.
    routingFailure: routing.isRepeat ? undefined : outcomes.findLast(({ why }) => why)?.why,
  };
}
