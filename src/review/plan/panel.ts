// Chooses the agents that review a change, as far as that takes no model. The router may add more (reviewers/route.ts).

import type { AgentDefinition } from "../../agents/definition.js";
import { BUILT_IN, type Role, whyUnusable, withNeeds } from "../../agents/roster.js";
import { unique } from "../../collections.js";
import { type Agent, withUpstream } from "../../config/agent.js";
import type { Config } from "../../config/config.js";
import { matcher } from "../../config/globs.js";
import { isProse } from "../../file-kinds.js";
import type { Ledger } from "../../ledger/ledger.js";
import { digest } from "../../text.js";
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
  /** The names of the agents that stay on the panel for later commits. */
  joined: string[];
  /** Set under `depth: quick`: the models of the one agent that does all the reviewers' work. */
  quickModels?: QuickModels;
  orchestrator: Agent;
  router: Agent;
  /** Every agent that can run, by `plainName`. */
  byName: Map<string, Agent>;
};

type Choice = { runs: boolean; reason: string };

const MOST_ROUTED = 4;

/** A hash of what the router chooses from. While it stays the same, the router is not asked again. */
export const routingKey = (paths: string[], candidates: Agent[]): string =>
  digest(
    paths,
    candidates.map(({ name, description }) => [name, description]),
  ).slice(0, 16);

/** The chosen agents and all that they need, each with the reason why it runs. */
export function withReasons(chosen: Map<Agent, string>): Pick<Panel, "reviewers" | "reasons"> {
  const reviewers = withUpstream([...chosen.keys()]);
  const neededBy = (agent: Agent): string =>
    `needed by \`${reviewers.find(({ needs }) => needs.includes(agent))?.name}\``;
  return { reviewers, reasons: new Map(reviewers.map((agent) => [agent, chosen.get(agent) ?? neededBy(agent)])) };
}

/** For an agent that `agents` does not name. Undefined leaves the choice to the router. */
function choose(
  agent: AgentDefinition,
  role: Role | undefined,
  config: Config,
  paths: string[],
  joined: string[],
): Choice | undefined {
  const isAboutCode = role === "performance" || role === "test-coverage";
  if (config.named.length > 0) return { runs: false, reason: "not named in `agents`" };
  if (config.dropped.includes(agent)) return { runs: false, reason: "dropped by `agents`" };
  if (agent.paths.length > 0 && paths.some(matcher(agent.paths))) return { runs: true, reason: "its `paths` match" };
  if (joined.includes(agent.name)) return { runs: true, reason: "joined on an earlier commit" };
  if (agent.paths.length > 0) return { runs: false, reason: "its `paths` match no changed file" };
  if (isAboutCode && paths.every(isProse)) return { runs: false, reason: "only prose changed" };
  return role && { runs: true, reason: "runs on every change" };
}

function routerFor({ models }: Config): Agent {
  const model = models.router;
  return {
    name: "router",
    model,
    modelAfterRefusal: models.afterRefusal(model),
    maxTurns: 4,
    maxTokens: 1000,
    effort: "low",
    description: null,
    prompt: "",
    limits: "",
    grants: [],
    needs: [],
    coverageKey: "",
    notices: [],
  };
}

/** `paths` are the files to review. */
export function choosePanel(
  config: Config,
  resolve: (definition: AgentDefinition) => Agent,
  paths: string[],
  { joined, routedOn }: Pick<Ledger, "joined" | "routedOn">,
): { panel: Panel; warnings: string[] } {
  const { roster, named, settings, models } = config;
  const roleOf = new Map([...roster.roles].map(([role, agent]) => [agent, role]));
  const chosen = new Map(named.map((agent) => [agent, "named in `agents`"]));
  const passedOver = new Map<string, string>();
  const undecided: AgentDefinition[] = [];
  const warnings: string[] = [];

  for (const agent of roster.agents.filter((one) => !chosen.has(one))) {
    const isRepositoryAgent = agent.source !== BUILT_IN && agent !== config.orchestrator && !agent.broken;
    if (!roleOf.has(agent) && !isRepositoryAgent) continue;
    const choice = choose(agent, roleOf.get(agent), config, paths, joined);
    const problem = !choice && whyUnusable(roster, agent);
    if (choice?.runs) chosen.set(agent, choice.reason);
    else if (choice) passedOver.set(agent.name, choice.reason);
    else if (problem) warnings.push(`\`${agent.source}\` cannot be used as an agent: ${problem}`);
    else undecided.push(agent);
  }
  const rolesFirst = unique([...roster.roles.values(), ...chosen.keys()]).filter((agent) => chosen.has(agent));
  const running = withNeeds(roster, rolesFirst);
  const candidates = undecided.filter((agent) => !running.includes(agent)).map(resolve);
  const most = MOST_ROUTED - running.filter((agent) => agent.paths.length === 0 && joined.includes(agent.name)).length;
  const mayRoute = candidates.length > 0 && paths.length > 0 && most > 0;
  const joinedByPaths = named.length > 0 ? [] : running.filter((agent) => agent.paths.length > 0);
  const usable = [...roster.byName].filter(([, agent]) => !whyUnusable(roster, agent));

  const panel: Panel = {
    ...withReasons(
      new Map(paths.length > 0 ? rolesFirst.map((agent) => [resolve(agent), chosen.get(agent) as string]) : []),
    ),
    passedOver,
    candidates,
    routing: mayRoute ? { most, isRepeat: routingKey(paths, candidates) === routedOn } : undefined,
    joined: unique([...joined, ...joinedByPaths.map(({ name }) => name)]),
    quickModels:
      settings.depth === "quick"
        ? { model: models.main.model, modelAfterRefusal: models.afterRefusal(models.main.model) }
        : undefined,
    orchestrator: resolve(config.orchestrator),
    router: routerFor(config),
    byName: new Map(usable.map(([name, agent]) => [name, resolve(agent)])),
  };
  return { panel, warnings };
}
