// Collects every agent that could run, one for each name, and resolves their `needs`.

import { readFileSync } from "node:fs";
import type { TextFile } from "../git/config-files.js";
import { decode, messageOf } from "../text.js";
import { type AgentDefinition, parseAgentFile } from "./definition.js";

export const ROLES = ["security", "performance", "test-coverage", "correctness"] as const;
export type Role = (typeof ROLES)[number];

export type Roster = {
  agents: AgentDefinition[];
  /** The four default reviewers: the built-in ones, or the repository's replacements. */
  roles: Map<Role, AgentDefinition>;
  orchestrator: AgentDefinition;
  /** By `plainName`. An agent that fills a role is also listed under the role's name. */
  byName: Map<string, AgentDefinition>;
  find(name: string): AgentDefinition | undefined;
  warnings: string[];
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

export const parseAgentFiles = (files: TextFile[]): AgentDefinition[] =>
  files.flatMap((file) => parseAgentFile(file) ?? []);

/** Earlier `sources` take precedence, and the built-in agents come last. */
export function buildRoster(sources: AgentDefinition[][]): Roster {
  const { orchestrator, ...others } = builtInFiles();
  const warnings: string[] = [];
  const named = new Map<string, AgentDefinition>();
  const roles = new Map<Role, AgentDefinition>();

  for (const source of [...sources, Object.values(others).map(builtIn)]) {
    for (const agent of source) {
      const first = named.get(plainName(agent.name));
      if (agent.broken) warnings.push(`\`${agent.source}\` cannot be used as an agent: ${agent.broken}.`);
      if (!first) named.set(plainName(agent.name), agent);
      else if (source.includes(first))
        warnings.push(`\`${agent.source}\` is ignored: \`${first.source}\` has the same name.`);
    }
    for (const role of ROLES.filter((one) => !roles.has(one))) {
      const fits = source.filter(({ name }) => plainName(name).replace(SUFFIX, "") === role);
      const agent = fits.find(({ name }) => plainName(name) === role) ?? fits[0];
      if (agent) roles.set(role, agent);
    }
  }
  for (const [role, agent] of roles) if (named.get(role)?.source === BUILT_IN) named.set(role, agent);
  return {
    agents: [...new Set(named.values())],
    roles: new Map(ROLES.map((role) => [role, roles.get(role) as AgentDefinition])),
    orchestrator: builtIn(orchestrator),
    byName: named,
    find: (name) => named.get(plainName(name)),
    warnings,
  };
}

export function requireAgent(roster: Roster, name: string, where: string): AgentDefinition {
  const agent = roster.find(name);
  if (agent?.broken)
    throw new Error(
      `\`${agent.source}\` cannot be used as an agent: ${agent.broken}. Fix the agent, or stop using it.`,
    );
  if (agent) return agent;
  const known = roster.agents.map((one) => one.name).join(", ");
  throw new Error(`${where} names \`${name}\`, but there is no such agent. The agents are: ${known}.`);
}

/** These agents and all that they need, in dependency order. */
export function withNeeds(roster: Roster, agents: AgentDefinition[]): AgentDefinition[] {
  const ordered = new Set<AgentDefinition>();
  function visit(agent: AgentDefinition, path: AgentDefinition[]): void {
    if (path.includes(agent)) {
      const cycle = [...path.slice(path.indexOf(agent)), agent].map(({ name }) => `\`${name}\``).join(" → ");
      throw new Error(`Agents need each other in a cycle: ${cycle}. Remove one of these from \`needs\`.`);
    }
    if (ordered.has(agent)) return;
    for (const name of agent.needs)
      visit(requireAgent(roster, name, `\`needs\` in \`${agent.source}\``), [...path, agent]);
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
