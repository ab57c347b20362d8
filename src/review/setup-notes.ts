// What users should know about how their settings and agents were taken.
import { BUILT_IN } from "../agents/roster.js";
import { GUIDELINES_SIZE } from "../briefs/guidelines.js";
import type { Models } from "../model/names.js";
import type { Config } from "../settings/config.js";
import { count } from "../text.js";

export function setupNotes(
  { settings, roster }: Config,
  models: Models,
  cutGuidelines: string[],
): { warnings: string[]; notices: string[] } {
  const [firstExcluded] = settings.exclude;
  const notices = [
    ...[...roster.roles].map(
      ([role, { name, source }]) =>
        source !== BUILT_IN && `\`${name}\` (\`${source}\`) replaces the built-in \`${role}\` reviewer.`,
    ),
    models.main.notice && `\`model\`: ${models.main.notice}.`,
    cutGuidelines.length > 0 &&
      `Guidelines were cut to ${count(GUIDELINES_SIZE, "character")} in all: \`${cutGuidelines.join("`, `")}\`.`,
  ];
  return {
    notices: notices.filter((notice): notice is string => Boolean(notice)),
    warnings: firstExcluded?.startsWith("!")
      ? [
          `\`exclude\` starts with \`${firstExcluded}\`, which does nothing: a \`!\` takes back what an earlier entry excluded. To review only some files, use \`include\`.`,
        ]
      : [],
  };
}
