// Loads the settings and the agents, from the repository and its policies, and checks them against each other.

import { type AgentDefinition, parseInlineAgents } from "../agents/definition.js";
import { buildRoster, parseAgentFiles, type Roster } from "../agents/roster.js";
import { present, unique } from "../collections.js";
import { noiseKind } from "../file-kinds.js";
import { type ConfigFiles, configFiles, type TextFile } from "../git/config-files.js";
import type { Environment } from "../git/process.js";
import type { Tree } from "../git/tree.js";
import { modelsFor } from "../model/mapping.js";
import type { Models } from "../model/names.js";
import { readCodeOwners } from "./code-owners.js";
import { type Combined, combineSettings } from "./combine.js";
import { type NamedAgents, namedAgents } from "./named-agents.js";
import { pathRulesFor, type RulesAt, usesCodeOwners } from "./path-rules.js";
import { type FetchPolicy, loadPolicies, type Policy, policyLabel } from "./policies.js";
import { type RawSettings, readSettingsFile, settingsGiven } from "./sources.js";

/** What configuration needs from outside the repository. */
export type OutsideConfig = {
  /** The inputs or flags. */
  given: RawSettings;
  userAgents?: TextFile[];
  /** For `ANTHROPIC_DEFAULT_SONNET_MODEL` and its siblings. */
  env: Environment;
  fetchPolicy: FetchPolicy;
  /** The CLI was given `--run`, so agents may run commands and hooks. */
  mayRun?: boolean;
};

export type Config = Combined & {
  outside: OutsideConfig;
  files: ConfigFiles;
  /** In a backtest: the repository before the change. Guidelines and memories come from it, since today's may tell of the bug. */
  filesThen?: ConfigFiles;
  /** The nearest first. */
  policies: Policy[];
  /** The text of CODEOWNERS, if any `waive` goes by it. */
  codeOwners: string;
  rulesAt: RulesAt;
  roster: Roster;
  models: Models;
} & NamedAgents;

const AGENTS_FOLDER = /^(|.+?\/)\.claude\/agents(\/|$)/i;

/** Whether a file is in the `.claude/agents` of the root or of a package. */
export const isInAgentsFolder = (path: string): boolean => AGENTS_FOLDER.test(path);

const agentFiles = (files: ConfigFiles, folder: string): Promise<TextFile[]> =>
  files.readUnder(`${folder}.claude/agents`, /\.md$/i);

/** One list for each package that has agents, the deepest first. Those in vendored code are someone else's. */
function packageAgents(files: ConfigFiles): Promise<AgentDefinition[][]> {
  const folders = present(unique(files.paths.map((path) => path.match(AGENTS_FOLDER)?.[1])))
    .filter((folder) => !folder.startsWith(".claude/") && !noiseKind(`${folder}agent.md`))
    .sort((a, b) => b.split("/").length - a.split("/").length);
  return Promise.all(folders.map(async (folder) => parseAgentFiles(await agentFiles(files, folder), { folder })));
}

async function policyAgents({ name, files, settings }: Policy): Promise<AgentDefinition[][]> {
  const all = [parseInlineAgents(settings.values["agents-json"] ?? {}), parseAgentFiles(await agentFiles(files, ""))];
  return all.map((agents) =>
    agents.map((agent) => ({ ...agent, policy: name, source: policyLabel(name) + agent.source })),
  );
}

export async function loadConfig(trusted: Tree, outside: OutsideConfig): Promise<Config> {
  const files = await configFiles(trusted);
  const given = settingsGiven(outside.given);
  const [file, rootAgents, inPackages] = await Promise.all([
    readSettingsFile(files),
    agentFiles(files, ""),
    packageAgents(files),
  ]);
  const own = { ...file.values, ...given.values };
  const policies = await loadPolicies(own.extends, outside.fetchPolicy);
  const combined = combineSettings(
    given,
    file,
    policies.map(({ settings }) => settings),
  );
  const { settings } = combined;
  const codeOwners = usesCodeOwners(settings) ? await readCodeOwners(files) : "";
  const roster = buildRoster([
    ...inPackages,
    parseInlineAgents(own["agents-json"] ?? {}),
    parseAgentFiles(rootAgents),
    ...(await Promise.all(policies.map(policyAgents))).flat(),
    parseAgentFiles(outside.userAgents ?? []),
  ]);
  return {
    ...combined,
    ...namedAgents(combined, roster),
    outside,
    files,
    policies,
    roster,
    codeOwners,
    rulesAt: pathRulesFor(settings, codeOwners),
    models: modelsFor(settings, outside.env),
  };
}
