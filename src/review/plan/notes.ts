// What users should know about how their settings and agents were understood.

import { BUILT_IN } from "../../agents/roster.js";
import { present, unique } from "../../collections.js";
import type { Agent } from "../../config/agent.js";
import type { Config } from "../../config/config.js";
import { GUIDELINES_SIZE } from "../../config/guidelines.js";
import { count, inBackticks } from "../../text.js";

/** A warning is about a fault in the set-up, and is also written to the log. */
export type Note = { text: string; isWarning: boolean };

/** `warnings` are those found while planning. */
export function setupNotes({ settings, roster, models }: Config, warnings: string[], cutGuidelines: string[]): Note[] {
  const [firstExcluded] = settings.exclude;
  const allWarnings = present([
    ...roster.warnings,
    ...warnings,
    firstExcluded?.startsWith("!") &&
      `\`exclude\` starts with \`${firstExcluded}\`, which does nothing: a \`!\` takes back what an earlier glob excluded. To review only some files, use \`include\`.`,
  ]);
  const remarks = present([
    ...[...roster.roles].map(
      ([role, { name, source }]) =>
        source !== BUILT_IN && `\`${name}\` (\`${source}\`) replaces the built-in \`${role}\` reviewer.`,
    ),
    models.main.notice && `\`model\`: ${models.main.notice}.`,
    cutGuidelines.length > 0 &&
      `Guidelines were cut to ${count(GUIDELINES_SIZE, "character")} in all: ${inBackticks(cutGuidelines)}.`,
  ]);
  return [
    ...allWarnings.map((text) => ({ text, isWarning: true })),
    ...remarks.map((text) => ({ text, isWarning: false })),
  ];
}

/** The plan's notes, and what was ignored or changed in these agents' definitions. */
export const noteTexts = (notes: Note[], agents: Agent[]): string[] =>
  unique([...notes.map(({ text }) => text), ...agents.flatMap(({ notices }) => notices)]);
