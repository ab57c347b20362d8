import type { Definition } from "../agents/definition.js";
import { routingDossier } from "../briefs/dossier.js";
import { SUBMIT_PLAN } from "../briefs/submissions.js";
import { routeTask } from "../briefs/tasks.js";
import { cheapestModel } from "../model/catalog.js";
import { clip } from "../text.js";
import type { Crew } from "./crew.js";
import { plainFinish } from "./finishes.js";
import type { Plan } from "./plan.js";

/** The agents that join, each with the router's reason; or why there is no answer. */
export type Routed = { chosen: Map<Definition, string>; failure?: string };

export async function route({ routing, material, masker, config }: Plan, crew: Crew): Promise<Routed> {
  const chosen = new Map<Definition, string>();
  if (!routing) return { chosen };
  const described = routing.candidates.map(({ name, description, prompt }) => ({
    name,
    description: masker.mask(description ?? prompt),
  }));
  const outcome = await crew.run(
    {
      agent: { name: "router", model: cheapestModel(), effort: "low", maxTurns: 4, maxTokens: 1000 },
      label: "router",
      dossier: routingDossier(masker.hide(material.files)),
      task: routeTask(described, routing.most),
      tools: [{ definition: SUBMIT_PLAN.definition }],
      finish: plainFinish(SUBMIT_PLAN, masker),
      purse: "judging",
    },
    "router",
  );
  if (outcome.kind !== "submitted") return { chosen, failure: outcome.why };
  for (const { name, reason } of outcome.value?.agents ?? []) {
    const agent = config.roster.find(name);
    if (agent && routing.candidates.includes(agent) && chosen.size < routing.most)
      chosen.set(agent, `routed: ${clip(reason, 200)}`);
  }
  return { chosen };
}
