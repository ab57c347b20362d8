import type { Definition } from "../agents/definition.js";
import { BUILT_IN, whyUnusable, withNeeds } from "../agents/roster.js";
import { isProse } from "../change/file-kinds.js";
import type { Config } from "../settings/config.js";
import { matcher } from "../settings/globs.js";

/** Who runs, as far as that is known without a model. The maps give the reason for each agent. */
export type Panel = {
  running: Map<Definition, string>;
  idle: Map<Definition, string>;
  /** For the router to choose from. */
  candidates: Definition[];
  warnings: string[];
};

export function withReasons(config: Config, chosen: Map<Definition, string>): Map<Definition, string> {
  const all = withNeeds(config.roster, [...chosen.keys()]);
  const neederOf = (agent: Definition): string | undefined =>
    all.find(({ needs }) => needs.some((name) => config.roster.find(name) === agent))?.name;
  return new Map(all.map((agent) => [agent, chosen.get(agent) ?? `needed by \`${neederOf(agent)}\``]));
}

export function choosePanel(config: Config, paths: string[], joined: string[]): Panel {
  const { roster, named, dropped } = config;
  const roleOf = new Map([...roster.roles].map(([role, agent]) => [agent, role]));
  const chosen = new Map(named.map((agent) => [agent, "named in `agents`"]));
  const panel: Panel = { running: new Map(), idle: new Map(), candidates: [], warnings: [] };

  for (const agent of roster.agents) {
    const role = roleOf.get(agent);
    const isAtHand = role || (agent.source !== BUILT_IN && agent !== config.orchestrator && !agent.broken);
    if (!isAtHand || chosen.has(agent)) continue;
    if (named.length > 0) panel.idle.set(agent, "not named in `agents`");
    else if (dropped.includes(agent)) panel.idle.set(agent, "dropped by `agents`");
    else if (agent.paths.length > 0 && paths.some(matcher(agent.paths))) chosen.set(agent, "its `paths` match");
    else if (joined.includes(agent.name)) chosen.set(agent, "joined on an earlier commit");
    else if (agent.paths.length > 0) panel.idle.set(agent, "its `paths` match no changed file");
    else if ((role === "performance" || role === "test-coverage") && paths.every(isProse))
      panel.idle.set(agent, "only prose changed");
    else if (role) chosen.set(agent, "runs on every change");
    else {
      const problem = whyUnusable(roster, agent);
      if (problem) panel.warnings.push(`\`${agent.source}\` cannot be used as an agent: ${problem}`);
      else panel.candidates.push(agent);
    }
  }
  const standing = [...roster.roles.values()].filter((agent) => chosen.has(agent));
  panel.running = withReasons(
    config,
    new Map([...standing, ...chosen.keys()].map((agent) => [agent, chosen.get(agent) as string])),
  );
  return { ...panel, candidates: panel.candidates.filter((agent) => !panel.running.has(agent)) };
}
