import { type Definition, parseInlineAgents } from "../agents/definition.js";
import { buildRoster, parseAgentFiles, plainName, type Roster, requireAgent, withNeeds } from "../agents/roster.js";
import { type ConfigFiles, configFiles, type TextFile } from "../git/config-files.js";
import type { Tree } from "../git/tree.js";
import type { Settings } from "./schema.js";
import { type Given, resolveSettings, SETTINGS_PATHS } from "./sources.js";

/** What does not come from the repository. */
export type Outside = { given: Given; userAgents?: TextFile[] };

/** Settings and agents, checked against each other. */
export type Config = {
  outside: Outside;
  files: ConfigFiles;
  settings: Settings;
  roster: Roster;
  /** The agents that `agents` names, and those that it drops. */
  named: Definition[];
  dropped: Definition[];
  orchestrator: Definition;
};

function chosen(entries: string[], roster: Roster): Pick<Config, "named" | "dropped"> {
  const minus = entries.filter((entry) => entry.startsWith("-"));
  if (minus.length > 0 && minus.length < entries.length) {
    throw new Error("`agents` mixes names and `-name` entries. List the agents to run, or only those to drop.");
  }
  const find = (name: string): Definition => requireAgent(roster, name, "`agents`");
  const dropped = minus.map((entry) => roster.find(entry.slice(1)) ?? find(entry.slice(1)));
  const named = minus.length > 0 ? [] : [...new Set(entries.map(find))];
  withNeeds(roster, named.length > 0 ? named : [...roster.roles.values()].filter((agent) => !dropped.includes(agent)));
  return { named, dropped };
}

export async function loadConfig(trusted: Tree, outside: Outside): Promise<Config> {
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
  return { outside, files, settings, roster, orchestrator, ...chosen(settings.agents, roster) };
}
