// The panel: the chosen agents, ready to run, with the orchestrator and the router. The router may add more (reviewers/route.ts).

import { type Grant, READING } from "../../agents/grants.js";
import { whyUnusable, withNeeds } from "../../agents/needs.js";
import { present } from "../../collections.js";
import { type Agent, agentResolver, withUpstream } from "../../config/agent.js";
import type { Config } from "../../config/config.js";
import type { Ledger } from "../../ledger/ledger.js";
import type { Model } from "../../model/catalog.js";
import { count, digest } from "../../text.js";
import type { Choice } from "./choice.js";
import type { QuickModels } from "./quick.js";

export type Panel = {
  /** Each comes after the agents that it needs. There are none if no file is to be reviewed. */
  reviewers: Agent[];
  /** Why each reviewer runs. */
  reasons: Map<Agent, string>;
  /** Why each of these agents does not, by name. */
  passedOver: Map<string, string>;
  /** The repository's agents that run only if the router chooses them. */
  candidates: Agent[];
  /** Set if the router is to be asked. `isRepeat`: it has already chosen among these candidates for these files. */
  routing?: { most: number; isRepeat: boolean };
  /** The names of the agents that the router has chosen. They stay on the panel for later commits. */
  joined: string[];
  /** Set under `depth: quick`: the models of the one agent that does all the reviewers' work. */
  quickModels?: QuickModels;
  orchestrator: Agent;
  router: Agent;
  /** An agent on `model` with no prompt, from which `helperAgent` makes a team's own agents. */
  plain: Agent;
  /** Every agent that can run, by `plainName`. */
  byName: Map<string, Agent>;
};

const MOST_ROUTED = 4;

/** A hash of what the router chooses from. While it stays the same, the router is not asked again. */
export const routingKey = (paths: string[], candidates: Agent[]): string =>
  digest(
    paths,
    candidates.map(({ name, description }) => [name, description]),
  ).slice(0, 16);

/** The chosen agents and all that they need, each with the reason why it runs. */
export function withReasons(chosen: Map<Agent, string>): Pick<Panel, "reviewers" | "reasons"> {
  const reviewers = withUpstream([...chosen.keys()]).filter(({ files }) => files?.size !== 0);
  const neededBy = (agent: Agent): string =>
    `needed by \`${reviewers.find(({ needs }) => needs.includes(agent))?.name}\``;
  return { reviewers, reasons: new Map(reviewers.map((agent) => [agent, chosen.get(agent) ?? neededBy(agent)])) };
}

/** An agent with no definition, prompt or tools, for a task that is answered in one call. */
export function plainAgent(name: string, model: Model, { models }: Config): Agent {
  return {
    name,
    writtenName: name,
    model,
    modelAfterRefusal: models.afterRefusal(model),
    maxTurns: 4,
    hasNoDefinition: true,
    maxTokens: 1000,
    description: null,
    prompt: "",
    limits: "",
    grants: [],
    needs: [],
    coverageKey: "",
    notices: [],
  };
}

/** The name of the agent that takes a task which names no reviewer. */
export const TEAMMATE = "teammate";

/** An agent with no definition, whose whole prompt is in its assignment. It can read, and has these `grants` too; `Bash` counts only under `--run`. */
export const helperAgent = ({ plain }: Pick<Panel, "plain">, name: string, ...grants: Grant[]): Agent => ({
  ...plain,
  name,
  writtenName: name,
  maxTurns: 40,
  maxTokens: undefined,
  grants: [...READING, ...grants],
});

/** `paths` are the files to review. */
export async function makePanel(
  config: Config,
  choice: Choice,
  paths: string[],
  { joined, routedOn }: Pick<Ledger, "joined" | "routedOn">,
): Promise<Panel> {
  const { roster, settings, models } = config;
  const resolve = await agentResolver(config, choice);
  const candidates = choice.candidates.map(resolve);
  const routedBefore = withNeeds(roster, [...choice.chosen.keys()]).filter(
    (agent) => joined.includes(agent.name) && agent.paths.length === 0 && !agent.failOn,
  );
  const most = MOST_ROUTED - routedBefore.length;
  const mayRoute = candidates.length > 0 && paths.length > 0 && most > 0;
  const usable = [...roster.byName].filter(([, agent]) => !whyUnusable(roster, agent));
  return {
    ...withReasons(
      new Map(paths.length > 0 ? [...choice.chosen].map(([agent, reason]) => [resolve(agent), reason]) : []),
    ),
    passedOver: choice.passedOver,
    candidates,
    routing: mayRoute ? { most, isRepeat: routingKey(paths, candidates) === routedOn } : undefined,
    joined,
    quickModels:
      settings.depth === "quick"
        ? { model: models.main.model, modelAfterRefusal: models.afterRefusal(models.main.model) }
        : undefined,
    orchestrator: resolve(config.orchestrator),
    router: { ...plainAgent("router", models.router, config), effort: "low" },
    plain: plainAgent("", models.main.model, config),
    byName: new Map(usable.map(([name, agent]) => [name, resolve(agent)])),
  };
}

/** Why an agent runs, with what limits it. */
export const reasonText = ({ files, failOn }: Pick<Agent, "files" | "failOn">, reason: string): string =>
  present([reason, files && `on ${count(files.size, "file")}`, failOn && `advisory, with \`fail-on: ${failOn}\``]).join(
    "; ",
  );
