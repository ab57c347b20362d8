// Looks for what is valid but probably a mistake: a glob that matches nothing, or a field that is nearly a known one.

import { unique } from "../collections.js";
import type { Config } from "./config.js";
import { allRuleFiles } from "./guidelines.js";
import { scopeTest } from "./scope.js";

/** `known` are the paths that a glob could match. */
function unmatched(globs: string[], known: string[], where: string, folder = ""): string[] {
  return globs
    .filter((glob) => !known.some(scopeTest({ folder, paths: [glob.replace(/^!/, "")] })))
    .map((glob) => `${where}: \`${glob}\` matches no file.${folder && ` Globs there are relative to \`${folder}\`.`}`);
}

/** `morePaths` are files that the configuration's own tree lacks, such as those that a change deletes. */
export async function likelyMistakes(config: Config, morePaths: string[] = []): Promise<string[]> {
  const { settings, roster, policies } = config;
  const paths = [...config.files.paths, ...morePaths];
  const rules = await allRuleFiles(config, (folder) => paths.some((path) => path.startsWith(folder)));
  return unique([
    ...unmatched(settings.include, paths, "`include`"),
    ...unmatched(settings.exclude, paths, "`exclude`"),
    ...unmatched(settings.guidelines, [...paths, ...policies.flatMap(({ files }) => files.paths)], "`guidelines`"),
    ...settings.overrides.flatMap((one, i) =>
      unmatched(one.paths, paths, `\`paths\` of entry ${i + 1} of \`overrides\``),
    ),
    ...roster.agents.flatMap((agent) => [
      ...agent.mistakes.map((mistake) => `\`${agent.name}\`: ${mistake}.`),
      ...unmatched(agent.paths, paths, `\`paths\` in \`${agent.source}\``, agent.folder),
    ]),
    ...rules.flatMap((rule) => [
      ...rule.mistakes.map((mistake) => `\`${rule.path}\`: ${mistake}.`),
      ...unmatched(rule.globs, paths, `\`${rule.path}\``, rule.folder),
    ]),
  ]);
}
