// What users should know about how their settings and agents were understood.

import { type AgentDefinition, isScoped } from "../../agents/definition.js";
import { BUILT_IN, type Role } from "../../agents/roster.js";
import { present, unique } from "../../collections.js";
import type { Agent } from "../../config/agent.js";
import type { Config } from "../../config/config.js";
import type { Part } from "../../executor/executor.js";
import { looser } from "../../severity.js";
import { inBackticks } from "../../text.js";
import type { Choice } from "./choice.js";

/** A warning is about a fault in the set-up, and is also written to the log. */
export type Note = { text: string; isWarning: boolean };

/** What planning found. `paths` are the files to review. */
type Planned = { choice: Choice; paths: string[]; parts: Part[]; warnings: string[] };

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
    `\`${name}\`: \`fail-on: ${failOn}\` does nothing here, since an agent's cannot be stricter than the setting. Use \`overrides\` for that.`
  );
}

function guidelinesNote(parts: Part[]): string | false {
  const listed = unique(parts.flatMap(({ listedGuidelines = [] }) => listedGuidelines.map(({ path }) => path)));
  const more = listed.length > MOST_NAMED ? ` and ${listed.length - MOST_NAMED} more` : "";
  return (
    listed.length > 0 &&
    `Not all guidelines fit into the prompt. These are only listed there, for agents to read: ${inBackticks(listed.slice(0, MOST_NAMED))}${more}.`
  );
}

export function setupNotes(config: Config, { choice, paths, parts, warnings }: Planned): Note[] {
  const { settings, roster, models, policies } = config;
  const [firstExcluded] = settings.exclude;
  const allWarnings = present([
    ...roster.warnings.map(({ text, folder }) => (!folder || paths.some((path) => path.startsWith(folder))) && text),
    ...choice.warnings,
    ...warnings,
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
