// Collects every agent that could run, and decides which replaces which.

import { readFileSync } from "node:fs";
import { present, remember } from "../collections.js";
import type { TextFile } from "../git/config-files.js";
import { decode } from "../text.js";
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
const isScopedOrAdvisory = (agent: AgentDefinition): boolean => isScoped(agent) || agent.failOn !== undefined;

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
      const replacement = namesakes.find((one) => !isScopedOrAdvisory(one) || homeOf(one) === homeOf(agent));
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

/** The scoped or advisory agents that are named after a role, and last the nearest one that fills it everywhere. */
function agentsForRole(role: Role, sources: AgentDefinition[][]): AgentDefinition[] {
  const isExact = ({ name }: AgentDefinition): number => Number(plainName(name) === role);
  const fitting = sources.flatMap((source) =>
    source
      .filter(({ name }) => plainName(name).replace(SUFFIX, "") === role)
      .sort((a, b) => Number(isScopedOrAdvisory(b)) - Number(isScopedOrAdvisory(a)) || isExact(b) - isExact(a)),
  );
  return fitting.slice(0, fitting.findIndex((agent) => !isScopedOrAdvisory(agent)) + 1);
}

/** Of the agents with one name, the farthest keeps it, unless it is a package's. */
function withUniqueName(agent: AgentDefinition, all: AgentDefinition[]): AgentDefinition {
  const namesakes = all.filter((other) => hasSameName(agent, other));
  const keepsName = namesakes.length === 1 || (namesakes.at(-1) === agent && !agent.folder);
  return keepsName ? agent : { ...agent, name: `${homeOf(agent)}:${agent.name}` };
}

/** `given` has a list of agents for each source, the nearest first. The built-in agents come after them. */
export function buildRoster(given: AgentDefinition[][]): Roster {
  const { orchestrator, ...others } = builtInFiles();
  const sources = [...given, Object.values(others).map(builtIn)];
  const { agents: kept, warnings, replaced } = unreplaced(sources);
  const keptSources = sources.map((source) => source.filter((agent) => kept.includes(agent)));
  const withRole = new Map(ROLES.flatMap((role) => agentsForRole(role, keptSources).map((agent) => [agent, role])));
  const isReplacedBuiltIn = (agent: AgentDefinition): boolean =>
    agent.source === BUILT_IN && ROLES.includes(agent.name as Role) && !withRole.has(agent);
  const left = kept.filter((agent) => !isReplacedBuiltIn(agent));
  const renamed = new Map(left.map((agent) => [agent, withUniqueName(agent, left)]));

  const agents = [...renamed.values()];
  const roleOf = new Map([...withRole].map(([agent, role]) => [renamed.get(agent) as AgentDefinition, role]));
  // A role's last agent is the one that stays in this map.
  const roles = new Map([...roleOf].map(([agent, role]) => [role, agent]));
  const byName = new Map<string, AgentDefinition>([
    ...roles,
    ...agents.map((agent) => [plainName(agent.name), agent] as const),
  ]);
  const find: Roster["find"] = (name, from) =>
    (from && byName.get(plainName(`${homeOf(from)}:${name.trim()}`))) ?? byName.get(plainName(name));
  return { agents, roles, roleOf, orchestrator: builtIn(orchestrator), byName, find, warnings, replaced };
}

/** Whether two agents do one job: they fill the same role, or have the same name in their files. */
export const haveSameJob = ({ roleOf }: Roster, a: AgentDefinition, b: AgentDefinition): boolean =>
  roleOf.has(a) ? roleOf.get(a) === roleOf.get(b) : hasSameName(a, b);
