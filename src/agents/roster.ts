// Collects every agent that could run, decides which replaces which, and resolves their `needs`.

import { readFileSync } from "node:fs";
import { present, remember } from "../collections.js";
import type { TextFile } from "../git/config-files.js";
import { decode, messageOf } from "../text.js";
import { type AgentDefinition, isScoped, parseAgentFile } from "./definition.js";

export const ROLES = ["security", "performance", "test-coverage", "correctness"] as const;
export type Role = (typeof ROLES)[number];

export type Roster = {
  /** The nearest first. */
  agents: AgentDefinition[];
  /** The four default reviewers: the built-in ones, or the agents that replace them everywhere. */
  roles: Map<Role, AgentDefinition>;
  /** The role of those four, and of the scoped or advisory agents that are named after one. */
  roleOf: Map<AgentDefinition, Role>;
  orchestrator: AgentDefinition;
  /** By `plainName`. An agent that fills a role is also listed under the role's name. */
  byName: Map<string, AgentDefinition>;
  /** With `from`, an agent of the same package or policy comes first. */
  find(name: string, from?: AgentDefinition): AgentDefinition | undefined;
  /** Each has the `folder` of the agent that it is about. */
  warnings: { text: string; folder: string }[];
  /** Each agent of a policy that a nearer one replaces everywhere. */
  replaced: { agent: AgentDefinition; by: AgentDefinition }[];
};

export const BUILT_IN = "built-in";
/** An agent named after a role, with or without one of these suffixes, replaces that built-in reviewer. */
const SUFFIX = /-(code-reviewer|reviewer|review|analyzer|checker)$/;

export const plainName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

function builtIn(url: URL): AgentDefinition {
  return {
    ...(parseAgentFile({ path: "agent.md", text: decode(readFileSync(url)) }) as AgentDefinition),
    source: BUILT_IN,
  };
}

/** The bundler includes these files only if each URL is a literal. */
export const builtInFiles = (): Record<Role | "orchestrator" | "general-purpose" | "explore" | "plan", URL> => ({
  security: new URL("./built-in/security.md", import.meta.url),
  performance: new URL("./built-in/performance.md", import.meta.url),
  "test-coverage": new URL("./built-in/test-coverage.md", import.meta.url),
  correctness: new URL("./built-in/correctness.md", import.meta.url),
  orchestrator: new URL("./built-in/orchestrator.md", import.meta.url),
  "general-purpose": new URL("./built-in/general-purpose.md", import.meta.url),
  explore: new URL("./built-in/explore.md", import.meta.url),
  plan: new URL("./built-in/plan.md", import.meta.url),
});

export const parseAgentFiles = (files: TextFile[], { folder = "" } = {}): AgentDefinition[] =>
  present(files.map(parseAgentFile)).map((agent) => ({ ...agent, folder }));

/** Such an agent never takes the whole place of one from further away, which would weaken the review. */
const isPartial = (agent: AgentDefinition): boolean => isScoped(agent) || agent.failOn !== undefined;

/** Where an agent is from. It is the prefix that tells agents with one name apart. */
const homeOf = ({ policy, folder, source }: AgentDefinition): string =>
  source === BUILT_IN ? BUILT_IN : (policy ?? (folder.slice(0, -1) || "repo"));

const hasSameName = (a: AgentDefinition, b: AgentDefinition): boolean =>
  plainName(a.writtenName) === plainName(b.writtenName);

/** The agents that no earlier one with their name replaces. */
function unreplaced(sources: AgentDefinition[][]): Pick<Roster, "agents" | "warnings" | "replaced"> {
  const warnings: Roster["warnings"] = [];
  const replaced: Roster["replaced"] = [];
  const kept = new Map<string, AgentDefinition[]>();
  for (const source of sources) {
    for (const agent of source) {
      const warn = (text: string): number =>
        warnings.push({ text: `\`${agent.source}\` ${text}.`, folder: agent.folder });
      const namesakes = remember(kept, plainName(agent.name), () => []);
      const replacement = namesakes.find((one) => !isPartial(one) || homeOf(one) === homeOf(agent));
      if (agent.broken) warn(`cannot be used as an agent: ${agent.broken}`);
      if (!replacement) namesakes.push(agent);
      else if (source.includes(replacement)) warn(`is ignored: \`${replacement.source}\` has the same name`);
      else if (agent.policy && agent.policy !== replacement.policy) replaced.push({ agent, by: replacement });
    }
  }
  return {
    agents: sources.flat().filter((agent) => kept.get(plainName(agent.name))?.includes(agent)),
    warnings,
    replaced,
  };
}

/** The partial agents that are named after a role, and last the nearest one that fills it everywhere. */
function fillersOf(role: Role, sources: AgentDefinition[][]): AgentDefinition[] {
  const isExact = ({ name }: AgentDefinition): number => Number(plainName(name) === role);
  const fitting = sources.flatMap((source) =>
    source
      .filter(({ name }) => plainName(name).replace(SUFFIX, "") === role)
      .sort((a, b) => Number(isPartial(b)) - Number(isPartial(a)) || isExact(b) - isExact(a)),
  );
  return fitting.slice(0, fitting.findIndex((agent) => !isPartial(agent)) + 1);
}

/** Of the agents with one name, the farthest keeps it, unless it is a package's. */
function withUniqueName(agent: AgentDefinition, all: AgentDefinition[]): AgentDefinition {
  const namesakes = all.filter((other) => hasSameName(agent, other));
  const keepsName = namesakes.length === 1 || (namesakes.at(-1) === agent && !agent.folder);
  return keepsName ? agent : { ...agent, name: `${homeOf(agent)}:${agent.name}` };
}

/** `sources` come nearest first, and the built-in agents after them. */
export function buildRoster(given: AgentDefinition[][]): Roster {
  const { orchestrator, ...others } = builtInFiles();
  const sources = [...given, Object.values(others).map(builtIn)];
  const { agents: kept, ...remarks } = unreplaced(sources);
  const keptSources = sources.map((source) => source.filter((agent) => kept.includes(agent)));
  const fillers = new Map(ROLES.flatMap((role) => fillersOf(role, keptSources).map((agent) => [agent, role])));
  const isReplacedBuiltIn = (agent: AgentDefinition): boolean =>
    agent.source === BUILT_IN && ROLES.includes(agent.name as Role) && !fillers.has(agent);
  const left = kept.filter((agent) => !isReplacedBuiltIn(agent));
  const renamed = new Map(left.map((agent) => [agent, withUniqueName(agent, left)]));

  const agents = [...renamed.values()];
  const roleOf = new Map([...fillers].map(([agent, role]) => [renamed.get(agent) as AgentDefinition, role]));
  // The last filler of a role is the one that stays in this map.
  const roles = new Map([...roleOf].map(([agent, role]) => [role, agent]));
  const byName = new Map<string, AgentDefinition>([
    ...roles,
    ...agents.map((agent) => [plainName(agent.name), agent] as const),
  ]);
  const find: Roster["find"] = (name, from) =>
    (from && byName.get(plainName(`${homeOf(from)}:${name.trim()}`))) ?? byName.get(plainName(name));
  return { agents, roles, roleOf, orchestrator: builtIn(orchestrator), byName, find, ...remarks };
}

/** Whether two agents do one job: they fill the same role, or have the same name in their files. */
export const haveSameJob = ({ roleOf }: Roster, a: AgentDefinition, b: AgentDefinition): boolean =>
  roleOf.has(a) ? roleOf.get(a) === roleOf.get(b) : hasSameName(a, b);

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
