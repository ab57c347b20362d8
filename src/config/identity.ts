// Hashes of what shapes a review, so that stored results are reused only by the panel that made them.

import { whyUnusable } from "../agents/needs.js";
import { digest } from "../text.js";
import { agentResolver } from "./agent.js";
import type { Config } from "./config.js";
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
  "resume",
];

export const settingsKey = (settings: Settings): string =>
  digest(SETTING_NAMES.filter((name) => !NOT_SHAPING.includes(name)).map((name) => [name, settings[name]]));

/** Each usable agent's `coverageKey`, by its name. */
export async function agentKeys(config: Config): Promise<Record<string, string>> {
  const resolve = await agentResolver(config);
  const usable = config.roster.agents.filter((agent) => !whyUnusable(config.roster, agent));
  return Object.fromEntries([...usable, config.orchestrator].map((agent) => [agent.name, resolve(agent).coverageKey]));
}
