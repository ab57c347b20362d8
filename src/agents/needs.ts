// Finds the agents that a name stands for, and all that those need.

import { messageOf } from "../text.js";
import type { AgentDefinition } from "./definition.js";
import { plainName, type Roster } from "./roster.js";

/** A setting or a `needs` names an agent that does not exist. */
export class UnknownAgent extends Error {}

function unknownAgent(roster: Roster, name: string, where: string): UnknownAgent {
  const known = roster.agents.map((one) => one.name).join(", ");
  return new UnknownAgent(`${where} names \`${name}\`, but there is no such agent. The agents are: ${known}.`);
}

/** What a name in the settings stands for: all the agents of that role, or all that have that name in their files. */
export function agentsCalled(roster: Roster, name: string, where: string): AgentDefinition[] {
  const found = roster.find(name);
  const role = found && roster.roleOf.get(found);
  const all = roster.agents.filter((agent) =>
    role === plainName(name)
      ? roster.roleOf.get(agent) === role
      : agent === found || plainName(agent.writtenName) === plainName(name),
  );
  if (all.length === 0) throw unknownAgent(roster, name, where);
  return all;
}

/** Throws if there is no such agent, or if it is broken. */
export function requireAgent(roster: Roster, name: string, where: string, from?: AgentDefinition): AgentDefinition {
  const agent = roster.find(name, from);
  if (!agent) throw unknownAgent(roster, name, where);
  if (agent.broken)
    throw new Error(
      `\`${agent.source}\` cannot be used as an agent: ${agent.broken}. Fix the agent, or stop using it.`,
    );
  return agent;
}

export const needsOf = (roster: Roster, agent: AgentDefinition): AgentDefinition[] =>
  agent.needs.map((name) => requireAgent(roster, name, `\`needs\` in \`${agent.source}\``, agent));

/** These agents and all that they need, in dependency order. */
export function withNeeds(roster: Roster, agents: AgentDefinition[]): AgentDefinition[] {
  const ordered = new Set<AgentDefinition>();
  function visit(agent: AgentDefinition, path: AgentDefinition[]): void {
    if (path.includes(agent)) {
      const cycle = [...path.slice(path.indexOf(agent)), agent].map(({ name }) => `\`${name}\``).join(" → ");
      throw new Error(`Agents need each other in a cycle: ${cycle}. Remove one of these from \`needs\`.`);
    }
    if (ordered.has(agent)) return;
    for (const need of needsOf(roster, agent)) visit(need, [...path, agent]);
    ordered.add(agent);
  }
  for (const agent of agents) visit(requireAgent(roster, agent.name, "The panel"), []);
  return [...ordered];
}

export function whyUnusable(roster: Roster, agent: AgentDefinition): string | undefined {
  try {
    withNeeds(roster, [agent]);
  } catch (error) {
    return messageOf(error);
  }
}

export const usableAgents = (roster: Roster): AgentDefinition[] =>
  roster.agents.filter((agent) => !whyUnusable(roster, agent));
