import { readFileSync } from "node:fs";
import type { TextFile } from "../git/config-files.js";
import { decode, messageOf } from "../text.js";
import { type Definition, parseAgentFile } from "./definition.js";

export const ROLES = ["security", "performance", "test-coverage", "correctness"] as const;
export type Role = (typeof ROLES)[number];

/** Every agent that could run, one for each name. */
export type Roster = {
  agents: Definition[];
  /** Who fills each of the four standing roles. */
  roles: Map<Role, Definition>;
  orchestrator: Definition;
  find(name: string): Definition | undefined;
  warnings: string[];
};

export const BUILT_IN = "built-in";
/** An agent named as a role, with one of these or with nothing after it, takes the built-in's place. */
const SUFFIX = /-(code-reviewer|reviewer|review|analyzer|checker)$/;

export const plainName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

function builtIn(url: URL): Definition {
  return { ...(parseAgentFile({ path: "agent.md", text: decode(readFileSync(url)) }) as Definition), source: BUILT_IN };
}

/** The bundler finds these files only where each URL is written out. */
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

export const parseAgentFiles = (files: TextFile[]): Definition[] => files.flatMap((file) => parseAgentFile(file) ?? []);

/** `sources` stand in order of precedence, and the built-ins follow them. */
export function buildRoster(sources: Definition[][]): Roster {
  const { orchestrator, ...others } = builtInFiles();
  const warnings: string[] = [];
  const named = new Map<string, Definition>();
  const roles = new Map<Role, Definition>();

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
    roles: new Map(ROLES.map((role) => [role, roles.get(role) as Definition])),
    orchestrator: builtIn(orchestrator),
    find: (name) => named.get(plainName(name)),
    warnings,
  };
}

export function requireAgent(roster: Roster, name: string, where: string): Definition {
  const agent = roster.find(name);
  if (agent?.broken)
    throw new Error(`\`${agent.source}\` cannot be used as an agent: ${agent.broken}. Mend it, or leave it out.`);
  if (agent) return agent;
  const known = roster.agents.map((one) => one.name).join(", ");
  throw new Error(`${where} names \`${name}\`, but there is no such agent. The agents are: ${known}.`);
}

/** These agents and all that they need, each after those that it needs. */
export function withNeeds(roster: Roster, agents: Definition[]): Definition[] {
  const ordered = new Set<Definition>();
  function visit(agent: Definition, path: Definition[]): void {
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

export function whyUnusable(roster: Roster, agent: Definition): string | undefined {
  try {
    withNeeds(roster, [agent]);
  } catch (error) {
    return messageOf(error);
  }
}
