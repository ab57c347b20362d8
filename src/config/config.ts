// Loads the settings and the agents, and checks them against each other.

import { type AgentDefinition, parseInlineAgents } from "../agents/definition.js";
import { buildRoster, parseAgentFiles, plainName, type Roster, requireAgent, withNeeds } from "../agents/roster.js";
import { type ConfigFiles, configFiles, type TextFile } from "../git/config-files.js";
import type { Tree } from "../git/tree.js";
import { type Models, modelsFor } from "../model/names.js";
import type { Settings } from "./settings.js";
import { type RawSettings, resolveSettings, SETTINGS_PATHS } from "./sources.js";

/** The configuration that does not come from the repository: inputs or flags, and the user's own agents. */
export type OutsideConfig = { given: RawSettings; userAgents?: TextFile[] };

export type Config = {
  outside: OutsideConfig;
  files: ConfigFiles;
  settings: Settings;
  roster: Roster;
  models: Models;
  /** The agents that `agents` names, and those that it drops. */
  named: AgentDefinition[];
  dropped: AgentDefinition[];
  orchestrator: AgentDefinition;
};

function chosen(names: string[], roster: Roster): Pick<Config, "named" | "dropped"> {
  const minus = names.filter((name) => name.startsWith("-"));
  if (minus.length > 0 && minus.length < names.length) {
    throw new Error("`agents` mixes names and `-name` entries. List the agents to run, or only those to drop.");
  }
  const find = (name: string): AgentDefinition => requireAgent(roster, name, "`agents`");
  const dropped = minus.map((name) => roster.find(name.slice(1)) ?? find(name.slice(1)));
  const named = minus.length > 0 ? [] : [...new Set(names.map(find))];
  // Throws if an agent that these need is missing or in a cycle.
  withNeeds(roster, named.length > 0 ? named : [...roster.roles.values()].filter((agent) => !dropped.includes(agent)));
  return { named, dropped };
}

export async function loadConfig(trusted: Tree, outside: OutsideConfig): Promise<Config> {
  const files = await configFiles(trusted);
  const [settingsFiles, agentFiles] = await Promise.all([
    files.read(SETTINGS_PATHS),
    files.markdownUnder(".claude/agents"),
  ]);
  if (settingsFiles.length > 1) throw new Error(`Both \`${SETTINGS_PATHS.join("` and `")}\` exist. Keep one.`);
  const settings = resolveSettings(outside.given, settingsFiles[0]);
  const roster = buildRoster([
    parseInlineAgents(settings["agents-json"]),
    parseAgentFiles(agentFiles),
    parseAgentFiles(outside.userAgents ?? []),
  ]);
  const judge = settings.orchestrator;
  const isBuiltIn = !judge || (plainName(judge) === "orchestrator" && !roster.find(judge));
  const orchestrator = isBuiltIn ? roster.orchestrator : requireAgent(roster, judge, "`orchestrator`");
  // Throws if an agent that it needs is missing or in a cycle.
  if (!isBuiltIn) withNeeds(roster, [orchestrator]);
  const models = modelsFor(settings.model, settings.provider);
  return { outside, files, settings, roster, models, orchestrator, ...chosen(settings.agents, roster) };
}
