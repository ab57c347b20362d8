// Hashes of what shapes a review, so that stored results are reused only by the panel that made them.

import { usableAgents } from "../agents/needs.js";
import { digest } from "../text.js";
import { agentResolver } from "./agent.js";
import type { Config } from "./config.js";
import { allRuleFiles } from "./guidelines.js";
import { SETTING_NAMES, type SettingName, type Settings } from "./settings.js";

/** These limit a review, or say what its findings lead to. They do not change what reviewers look for. */
const NOT_SHAPING: SettingName[] = [
  "fail-on",
  "on-incomplete",
  "fail-job",
  "inline-comments",
  "waive",
  "max-cost",
  "timeout-minutes",
  "anthropic-base-url",
  "name",
  "resume",
];

export const settingsKey = (settings: Settings): string =>
  digest(SETTING_NAMES.filter((name) => !NOT_SHAPING.includes(name)).map((name) => [name, settings[name]]));

/** Each usable agent's `coverageKey`, by its name. `--run` is left out, since it does not edit an agent. */
export async function agentKeys(config: Config): Promise<Record<string, string>> {
  const resolve = await agentResolver({ ...config, outside: { ...config.outside, mayRun: false } });
  const usable = usableAgents(config.roster);
  return Object.fromEntries([...usable, config.orchestrator].map((agent) => [agent.name, resolve(agent).coverageKey]));
}

/**
 * The settings, and all else that rulings rest on: the orchestrator, the rule files and the memories. Without them, a finding
 * that was refuted under an uncommitted rule would stay refuted at the push.
 */
export async function setupKey(config: Config, keys: Record<string, string>): Promise<string> {
  const [rules, memories] = await Promise.all([
    allRuleFiles(config, () => true),
    config.files.readUnder(".claude/agent-memory", /\.md$/i),
  ]);
  // A team only adds to a standard review, and the ledger records whether it has.
  const depth = config.settings.depth === "team" ? "standard" : config.settings.depth;
  return digest(settingsKey({ ...config.settings, depth }), keys[config.orchestrator.name], rules, memories);
}
