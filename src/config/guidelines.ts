// The written rules that apply to the changed files, and which of them fit into a dossier.

import type { TextFile } from "../git/config-files.js";
import { clip } from "../text.js";
import type { Config } from "./config.js";
import { type Policy, policyLabel } from "./policies.js";
import { findRuleFiles, type RuleFile } from "./rule-files.js";
import { scopeTest } from "./scope.js";

/** `appliesTo` has the changed files that it is about. `heading` names it, and says where it applies if its path does not. */
export type Guideline = TextFile & {
  heading: string;
  appliesTo: Set<string>;
  /** It is the `instructions` of an entry of `overrides`, which agents are always shown. */
  isSetting?: boolean;
};

/** In characters, for one dossier. */
export const GUIDELINES_SIZE = 60_000;

/** The rule files of the repository, then those of its policies. Those below the root only for folders that `isWanted`. */
export async function allRuleFiles(
  { files, filesThen = files, settings, policies }: Config,
  isWanted: (folder: string) => boolean,
): Promise<RuleFile[]> {
  async function inPolicy({ name, files, settings }: Policy): Promise<RuleFile[]> {
    const found = await findRuleFiles(files, settings.values.guidelines ?? [], isWanted);
    return found.map((rule) => ({ ...rule, path: policyLabel(name) + rule.path }));
  }
  return (
    await Promise.all([findRuleFiles(filesThen, settings.guidelines, isWanted), ...policies.map(inPolicy)])
  ).flat();
}

function headingOf({ path, folder, globs }: RuleFile): string {
  if (globs.length > 0) return `${path} (for ${clip(globs.map((glob) => folder + glob).join(", "), 300)})`;
  return path.startsWith(folder) ? path : `${path} (for ${folder})`;
}

function guidelineFrom(rule: RuleFile, changed: string[]): Guideline {
  const { path, text, folder, globs } = rule;
  return {
    path,
    text,
    heading: headingOf(rule),
    appliesTo: new Set(changed.filter(scopeTest({ folder, paths: globs }))),
  };
}

/** A file can be found twice, as when another imports it. It keeps its first place, and applies wherever either does. */
function joined(same: Guideline[]): Guideline {
  const first = same[0] as Guideline;
  const appliesTo = new Set(same.flatMap((one) => [...one.appliesTo]));
  return same.find((one) => one.appliesTo.size === appliesTo.size) ?? { ...first, heading: first.path, appliesTo };
}

/** The guidelines that bear on any changed file: the instructions in `overrides`, those written for reviews, then the others. */
export async function loadGuidelines(config: Config, changed: string[]): Promise<Guideline[]> {
  const instructions = config.settings.overrides.map((override, i) => ({
    path: `entry ${i + 1} of overrides`,
    heading: `For ${override.paths.join(", ")}`,
    text: override.instructions ?? "",
    appliesTo: new Set(changed.filter((path) => config.rulesAt(path).overrides.includes(override))),
    isSetting: true,
  }));
  const rules = await allRuleFiles(config, (folder) => changed.some((path) => path.startsWith(folder)));
  const fromFiles = rules
    .sort((a, b) => Number(b.isForReviews) - Number(a.isForReviews))
    .map((rule) => guidelineFrom(rule, changed));
  const applying = [...instructions, ...fromFiles].filter(({ text, appliesTo }) => text !== "" && appliesTo.size > 0);
  return [...Map.groupBy(applying, ({ path }) => path).values()].map(joined);
}

/** Of the guidelines for these files: those that fit into `size` characters, each whole, and the rest. */
export function guidelinesFor(
  all: Guideline[],
  paths: string[],
  size: number,
): Record<"shown" | "listed", Guideline[]> {
  const applying = all.filter(({ appliesTo }) => paths.some((path) => appliesTo.has(path)));
  // CLAUDE.md is often a link to AGENTS.md.
  const repeats = (one: Guideline, earlier: Guideline): boolean =>
    earlier.text === one.text && paths.every((path) => earlier.appliesTo.has(path) || !one.appliesTo.has(path));
  const result: Record<"shown" | "listed", Guideline[]> = { shown: [], listed: [] };
  let left = size;
  for (const one of applying.filter((one, i) => !applying.slice(0, i).some((earlier) => repeats(one, earlier)))) {
    const fits = one.isSetting || one.text.length <= left;
    result[fits ? "shown" : "listed"].push(one);
    if (fits) left -= one.text.length;
  }
  return result;
}
