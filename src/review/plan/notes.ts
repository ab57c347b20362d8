// What users should know about how their settings and agents were understood.

import { type AgentDefinition, isScoped } from "../../agents/definition.js";
import { BUILT_IN, type Role, type Roster } from "../../agents/roster.js";
import { present, unique } from "../../collections.js";
import type { Agent } from "../../config/agent.js";
import type { Config } from "../../config/config.js";
import type { Guideline } from "../../config/guidelines.js";
import { type Policy, policyLabel } from "../../config/policies.js";
import type { Settings } from "../../config/settings.js";
import { SETTINGS_PATHS } from "../../config/sources.js";
import type { Part } from "../../executor/executor.js";
import { FAMILIES, isAlias } from "../../model/names.js";
import { looser } from "../../severity.js";
import { inBackticks, nearestTo } from "../../text.js";
import type { Choice } from "./choice.js";
import { listedGuidelinesIn } from "./parts.js";

/** A warning is about a fault in the set-up, and stands out in the log. */
export type Note = { text: string; isWarning: boolean };

/** What planning found. `paths` are the files to review. */
type Planned = { choice: Choice; paths: string[]; parts: Part[]; guidelines?: Guideline[]; warnings: string[] };

const MOST_NAMED = 10;

function roleNote(agent: AgentDefinition, role: Role, { chosen }: Choice): string | false {
  const who = `\`${agent.name}\` (\`${agent.source}\`)`;
  if (agent.source === BUILT_IN) return false;
  if (agent.failOn) return chosen.has(agent) && `${who} is advisory, so it runs beside the usual \`${role}\` reviewer.`;
  if (isScoped(agent)) return chosen.has(agent) && `${who} replaces the usual \`${role}\` reviewer on its own files.`;
  return `${who} replaces the built-in \`${role}\` reviewer.`;
}

/** An agent's `fail-on` can only let more through, which its author may not expect. */
function failOnNote({ name, failOn }: AgentDefinition, { rulesAt }: Config, paths: string[]): string | false {
  const isIgnored = failOn !== undefined && paths.every((path) => looser(failOn, rulesAt(path).failOn) !== failOn);
  return (
    isIgnored &&
    `\`${name}\`: \`fail-on: ${failOn}\` does nothing here. An agent's \`fail-on\` can only loosen the setting; to tighten it, use \`overrides\`.`
  );
}

function guidelinesNote(parts: Part[]): string | false {
  const listed = listedGuidelinesIn(parts);
  const more = listed.length > MOST_NAMED ? ` and ${listed.length - MOST_NAMED} more` : "";
  return (
    listed.length > 0 &&
    `Not all guidelines fit into the prompt. These are only listed there, for agents to read: ${inBackticks(listed.slice(0, MOST_NAMED))}${more}.`
  );
}

function emptyPolicyNote({ name, settings }: Policy, roster: Roster, guidelines: Guideline[]): string | false {
  const givesAgents = [...roster.agents, ...roster.replaced.map(({ agent }) => agent)].some(
    ({ policy }) => policy === name,
  );
  const givesGuidelines = guidelines.some(({ path }) => path.startsWith(policyLabel(name)));
  const isEmpty = Object.keys(settings.values).length === 0 && !givesAgents && !givesGuidelines;
  return (
    isEmpty &&
    `The policy \`${name}\` gives no settings, agents or guidelines. Its settings belong in \`${SETTINGS_PATHS[0]}\`.`
  );
}

const misspeltAliases = ({ models, model }: Settings): string[] =>
  Object.keys(models).flatMap((name) => {
    const meant = !isAlias(name) && name !== model && nearestTo(name, FAMILIES.split("|"));
    return meant ? [`\`models\` has an entry for \`${name}\`. Did you mean \`${meant}\`?`] : [];
  });

export function setupNotes(config: Config, { choice, paths, parts, guidelines, warnings }: Planned): Note[] {
  const { settings, roster, models, policies } = config;
  const [firstExcluded] = settings.exclude;
  const allWarnings = present([
    ...roster.warnings.map(({ text, folder }) => (!folder || paths.some((path) => path.startsWith(folder))) && text),
    ...choice.warnings,
    ...warnings,
    ...misspeltAliases(settings),
    ...policies.map((policy) => guidelines && paths.length > 0 && emptyPolicyNote(policy, roster, guidelines)),
    firstExcluded?.startsWith("!") &&
      `\`exclude\` starts with \`${firstExcluded}\`, which does nothing: a \`!\` takes back what an earlier glob excluded. To review only some files, use \`include\`.`,
  ]);
  const remarks = present([
    ...policies.map(({ name, tree }) => `The policy \`${name}\` is at ${tree.id.slice(0, 7)}.`),
    ...config.notices,
    ...roster.replaced.map(({ agent, by }) => `\`${by.source}\` replaces \`${agent.source}\`.`),
    ...[...roster.roleOf].map(([agent, role]) => roleNote(agent, role, choice)),
    ...[...choice.chosen.keys()].map((agent) => paths.length > 0 && failOnNote(agent, config, paths)),
    models.main.notice && `\`model\`: ${models.main.notice}.`,
    guidelinesNote(parts),
  ]);
  return [
    ...allWarnings.map((text) => ({ text, isWarning: true })),
    ...remarks.map((text) => ({ text, isWarning: false })),
  ];
}

/** The plan's notes, and what was ignored or changed in these agents' definitions. */
export const noteTexts = (notes: Note[], agents: Agent[]): string[] =>
  unique([...notes.map(({ text }) => text), ...agents.flatMap(({ notices }) => notices)]);
