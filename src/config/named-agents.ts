// Finds the agents that the settings name, and checks that they can run.

import type { AgentDefinition } from "../agents/definition.js";
import { agentsCalled, requireAgent, withNeeds } from "../agents/needs.js";
import { plainName, type Roster } from "../agents/roster.js";
import { remember, unique } from "../collections.js";
import { inBackticks } from "../text.js";
import { type Combined, isDrop } from "./combine.js";
import type { SettingName, Settings } from "./settings.js";
import { GIVEN, SETTINGS_PATHS } from "./sources.js";

export type NamedAgents = {
  /** The agents that `agents` names, and those that it drops. */
  named: AgentDefinition[];
  dropped: AgentDefinition[];
  always: AgentDefinition[];
  /** The agents that `always` names in an entry of `overrides`, each with the `paths` of those entries. */
  alwaysOn: Map<AgentDefinition, string[][]>;
  orchestrator: AgentDefinition;
};

function orchestratorIn({ orchestrator: name }: Settings, roster: Roster): AgentDefinition {
  if (!name || (plainName(name) === "orchestrator" && !roster.find(name))) return roster.orchestrator;
  const agent = requireAgent(roster, name, "`orchestrator`");
  // Throws if an agent that it needs is missing or in a cycle.
  withNeeds(roster, [agent]);
  return agent;
}

export function namedAgents({ settings, origins }: Combined, roster: Roster): NamedAgents {
  function called(names: string[], setting: SettingName): AgentDefinition[] {
    const files = origins.get(setting)?.filter((origin) => origin !== GIVEN) ?? [];
    const where = `\`${setting}\`${files.some((file) => !SETTINGS_PATHS.includes(file)) ? `, from ${inBackticks(files)},` : ""}`;
    return unique(names.flatMap((name) => agentsCalled(roster, name, where)));
  }
  const drops = settings.agents.filter(isDrop).map((name) => name.slice(1));
  const dropped = called(drops, "agents");
  const named = drops.length > 0 ? [] : called(settings.agents, "agents");
  const always = called(settings.always, "always");

  const alwaysOn: NamedAgents["alwaysOn"] = new Map();
  for (const { always = [], paths } of settings.overrides)
    for (const agent of called(always, "overrides")) remember(alwaysOn, agent, () => []).push(paths);

  const usual = named.length > 0 ? named : [...roster.roles.values()].filter((agent) => !dropped.includes(agent));
  // Throws if one of these is broken, or needs an agent that is missing or in a cycle. A package's agent stops only the
  // reviews of that package.
  withNeeds(
    roster,
    [...usual, ...always, ...alwaysOn.keys()].filter(({ folder }) => !folder),
  );
  return { named, dropped, always, alwaysOn, orchestrator: orchestratorIn(settings, roster) };
}
