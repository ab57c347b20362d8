import type { Definition } from "../agents/definition.js";
import { routingDossiers } from "../briefs/dossier.js";
import { SUBMIT_PLAN } from "../briefs/submissions.js";
import { routeTask } from "../briefs/tasks.js";
import { clip } from "../text.js";
import type { Crew } from "./crew.js";
import { plainFinish } from "./finishes.js";
import type { Plan } from "./plan.js";

/** The agents that join, each with the router's reason; and why the router failed, if it did. */
export type Routed = { chosen: Map<Definition, string>; failure?: string };

export async function route({ routing, material, masker, config, models }: Plan, crew: Crew): Promise<Routed> {
  const routed: Routed = { chosen: new Map() };
  if (!routing) return routed;
  const described = routing.candidates.map(({ name, description, prompt }) => ({
    name,
    description: masker.mask(description ?? prompt),
  }));
  const model = models.router;
  const outcomes = routingDossiers(material.files.map((row) => masker.hide(row))).map((dossier) =>
    crew.run(
      {
        agent: {
          name: "router",
          model,
          modelAfterRefusal: models.afterRefusal(model),
          effort: "low",
          maxTurns: 4,
          maxTokens: 1000,
        },
        label: "router",
        dossier,
        task: routeTask(described, routing.most),
        tools: [{ definition: SUBMIT_PLAN.definition }],
        finish: plainFinish(SUBMIT_PLAN, masker),
        purse: "judging",
      },
      "router",
    ),
  );
  for (const outcome of await Promise.all(outcomes)) {
    if (outcome.kind !== "submitted") routed.failure = outcome.why;
    for (const { name, reason } of outcome.value?.agents ?? []) {
      const agent = config.roster.find(name);
      if (agent && routing.candidates.includes(agent) && routed.chosen.size < routing.most)
        routed.chosen.set(agent, `routed: ${clip(reason, 200)}`);
    }
  }
  return routed;
}
