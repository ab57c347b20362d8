// Finds the agents that the settings name, and checks that they can run.

import type { AgentDefinition } from "../agents/definition.js";
import { agentsCalled, plainName, type Roster, requireAgent, withNeeds } from "../agents/roster.js";
import { groupBy, unique } from "../collections.js";
import { matcher } from "./globs.js";
import type { Settings } from "./settings.js";

export type NamedAgents = {
  /** The agents that `agents` names, and those that it drops. */
  named: AgentDefinition[];
  dropped: AgentDefinition[];
  always: AgentDefinition[];
  /** The agents that `always` names in an entry of `overrides`, each with the test for those entries' paths. */
  alwaysOn: Map<AgentDefinition, (path: string) => boolean>;
  orchestrator: AgentDefinition;
};

function orchestratorIn({ orchestrator: name }: Settings, roster: Roster): AgentDefinition {
  if (!name || (plainName(name) === "orchestrator" && !roster.find(name))) return roster.orchestrator;
  const agent = requireAgent(roster, name, "`orchestrator`");
  // Throws if an agent that it needs is missing or in a cycle.
  withNeeds(roster, [agent]);
  return agent;
}

export function namedAgents(settings: Settings, roster: Roster): NamedAgents {
  const called = (names: string[], where: string): AgentDefinition[] =>
    unique(names.flatMap((name) => agentsCalled(roster, name, where)));
  const drops = settings.agents.filter((name) => name.startsWith("-")).map((name) => name.slice(1));
  const dropped = called(drops, "`agents`");
  const named = drops.length > 0 ? [] : called(settings.agents, "`agents`");
  const always = called(settings.always, "`always`");

  const pairs = settings.overrides.flatMap(({ always = [], paths }) =>
    called(always, "`always` in `overrides`").map((agent) => ({ agent, matches: matcher(paths) })),
  );
  const alwaysOn = new Map(
    [...groupBy(pairs, ({ agent }) => agent)].map(([agent, own]) => [
      agent,
      (path: string) => own.some(({ matches }) => matches(path)),
    ]),
  );

  const usual = named.length > 0 ? named : [...roster.roles.values()].filter((agent) => !dropped.includes(agent));
  // Throws if one of these is broken, or needs an agent that is missing or in a cycle. A package's agent stops only the
  // reviews of that package.
  withNeeds(
    roster,
    [...usual, ...always, ...alwaysOn.keys()].filter(({ folder }) => !folder),
  );
  return { named, dropped, always, alwaysOn, orchestrator: orchestratorIn(settings, roster) };
}
