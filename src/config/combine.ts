// Makes one set of settings from the inputs, the repository's settings file and those of its policies.
import { isDeepStrictEqual } from "node:util";
import { plainName } from "../agents/roster.js";
import { unique } from "../collections.js";
import { SETTING_NAMES, type SettingName, type Settings } from "./settings.js";
import { defaultSettings, GIVEN, type SettingsSource } from "./sources.js";

export type Combined = {
  settings: Settings;
  /** Where each setting is written, the nearest place first. There is none for a default. */
  origins: Map<SettingName, string[]>;
  /** For users: the values of the settings file that an input hides. */
  notices: string[];
};

/** Whether an entry of `agents` drops an agent. */
export const isDrop = (entry: string): boolean => entry.startsWith("-");

/** A nearer `-name` takes a farther name back. Once any name is left, exactly those agents run, so no drop is needed. */
function agentsAddedUp(farther: string[], nearer: string[]): string[] {
  const drops = nearer.filter(isDrop).map(plainName);
  const all = unique([...farther.filter((name) => !drops.includes(`-${plainName(name)}`)), ...nearer]);
  return all.every(isDrop) ? all : all.filter((entry) => !isDrop(entry));
}

/** Undefined if the nearer value simply wins. */
function addedUp(name: SettingName, farther: unknown, nearer: unknown): unknown {
  if (name === "agents") return agentsAddedUp(farther as string[], nearer as string[]);
  if (name === "instructions") return unique([farther, nearer]).join("\n\n");
  if (name === "models" || name === "agents-json") return { ...(farther as object), ...(nearer as object) };
  if (!Array.isArray(farther) || !Array.isArray(nearer)) return undefined;
  // A repeated entry keeps its later place, since the last glob that matches decides.
  return [...farther.filter((one) => !nearer.some((other) => isDeepStrictEqual(one, other))), ...nearer];
}

function checkAgents({ origin, values: { agents = [] } }: SettingsSource): void {
  if (!agents.some(isDrop) || agents.every(isDrop)) return;
  const where = origin === GIVEN ? "" : ` in \`${origin}\``;
  throw new Error(
    `\`agents\`${where} mixes names and \`-name\` entries. List the agents to run, or only those to drop.`,
  );
}

/** An input replaces the file's value. The result is added to what the policies give, which come nearest first. */
export function combineSettings(given: SettingsSource, file: SettingsSource, policies: SettingsSource[]): Combined {
  [given, file, ...policies].forEach(checkAgents);
  const settings: Record<string, unknown> = defaultSettings();
  const origins = new Map<SettingName, string[]>();
  const notices: string[] = [];
  for (const name of SETTING_NAMES) {
    const sources = [...policies.toReversed(), name in given.values ? given : file].filter(
      ({ values }) => name in values,
    );
    for (const { origin, values } of sources) {
      const earlier = origins.get(name);
      const both = earlier && addedUp(name, settings[name], values[name]);
      settings[name] = both ?? values[name];
      origins.set(name, both === undefined ? [origin] : [origin, ...(earlier ?? [])]);
    }
    const hidden = [file, ...policies].find(
      ({ origin, values }) => name in values && !origins.get(name)?.includes(origin),
    );
    if (name in given.values && hidden && !isDeepStrictEqual(hidden.values[name], given.values[name]))
      notices.push(`The input or flag \`${name}\` hides the value in \`${hidden.origin}\`.`);
  }
  return { settings: settings as Settings, origins, notices };
}
