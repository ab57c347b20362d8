// `review-panel config`: each setting with where it came from, and what applies to some paths.

import { withNeeds } from "../agents/needs.js";
import { skipRule } from "../change/files.js";
import type { Config } from "../config/config.js";
import { type Guideline, guidelinesFor, loadGuidelines } from "../config/guidelines.js";
import { likelyMistakes } from "../config/mistakes.js";
import { SETTING_NAMES, type Settings } from "../config/settings.js";
import { modelMappings, modelVariable } from "../model/mapping.js";
import { renderJson } from "../render/files.js";
import { chooseAgents } from "../review/plan/choice.js";
import { setupNotes } from "../review/plan/notes.js";
import { reasonText } from "../review/plan/panel.js";
import { sizesFor } from "../review/plan/parts.js";
import { MASKED } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import type { FailOn } from "../severity.js";
import { mapStrings } from "../text.js";
import { renderConfig } from "./config-text.js";
import { isRoot } from "./paths.js";
import type { CliRun } from "./target.js";

/** The fields of `--format json`. `from` has the nearest place first. */
export type ShownConfig = {
  settings: Record<string, { value: unknown; from: string[] }>;
  paths: PathConfig[];
  notices: string[];
};

export type PathConfig = {
  path: string;
  /** Why a change to it would not be reviewed. */
  skipped?: string;
  /** The entries of `overrides` that match, counted from 1. */
  overrides: number[];
  failOn: FailOn;
  waive: Settings["waive"];
  /** Its code owners, where `waive` goes by them. */
  owners?: string[];
  agents: { name: string; source: string; reason: string }[];
  mayJoin: string[];
  guidelines: Record<"shown" | "listed", string[]>;
};

function settingsOf({ settings, origins, outside }: Config): ShownConfig["settings"] {
  const all: ShownConfig["settings"] = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, { value: settings[name] ?? null, from: origins.get(name) ?? ["default"] }]),
  );
  const mappings = modelMappings(settings.models, outside.env);
  const variables = [...mappings.keys()].map(modelVariable).filter((name) => outside.env[name]?.trim());
  const from = [...(origins.get("models") ?? []), ...variables];
  if (from.length > 0) all.models = { value: Object.fromEntries(mappings), from };
  const fromVariable =
    !settings["anthropic-base-url"] && settings.provider === "anthropic" && outside.env.ANTHROPIC_BASE_URL;
  if (fromVariable) all["anthropic-base-url"] = { value: fromVariable, from: ["ANTHROPIC_BASE_URL"] };
  return mapStrings(all, (text) => text.replace(/(?<=^\w+:\/\/)[^/]*(?=@)/, MASKED));
}

/** What would apply to a change of this path alone. A folder stands for a new file in it. */
async function appliedTo({ config, change }: CliRun, written: string): Promise<PathConfig> {
  const folder = isRoot(written) ? "" : written.replace(/\/?$/, "/");
  const isFolder = written.endsWith("/") || config.files.paths.some((path) => path.startsWith(folder));
  const path = isFolder ? `${folder}new-file` : written;
  const file = { path, oldPath: path };
  const { overrides, failOn, waive, people } = config.rulesAt(path);
  const skipped = (await skipRule(change, [file], config.settings))(path);
  const { chosen, candidates, filesAssigned, failOnOf } = chooseAgents(config, [file]);
  const agents = withNeeds(config.roster, [...chosen.keys()]).filter(
    (agent) => filesAssigned.get(agent)?.has(path) ?? true,
  );
  const { guidelinesSize } = sizesFor(
    [...agents, ...candidates, config.orchestrator].map(({ model, failOn }) => ({
      ...config.models.forAgent(model ?? "inherit"),
      failOn,
    })),
  );
  const { shown, listed } = guidelinesFor(await loadGuidelines(config, [path]), [path], guidelinesSize);
  const pathsOf = (all: Guideline[]): string[] => (skipped ? [] : all.map((one) => one.path));
  return {
    path: isFolder ? folder || "./" : path,
    skipped,
    overrides: overrides.map((one) => config.settings.overrides.indexOf(one) + 1),
    failOn,
    waive,
    owners: waive === "code-owners" ? people : undefined,
    agents: (skipped ? [] : agents).map((agent) => ({
      name: agent.name,
      source: agent.source,
      reason: reasonText({ failOn: failOnOf.get(agent) }, chosen.get(agent) ?? "another agent needs it"),
    })),
    mayJoin: skipped ? [] : candidates.map(({ name }) => name),
    guidelines: { shown: pathsOf(shown), listed: pathsOf(listed) },
  };
}

/** `paths` are from the repository's root. */
export async function showConfig(run: CliRun, paths: string[]): Promise<number> {
  const { config, args, screen } = run;
  const outside = paths.find((path) => /^\.\.(\/|$)/.test(path));
  if (outside) throw new Error(`${outside} is outside the repository.`);
  const isNew = (path: string): boolean =>
    !isRoot(path) && !config.files.paths.some((one) => `${one}/`.startsWith(path.replace(/\/?$/, "/")));
  const notes = setupNotes(config, {
    choice: chooseAgents(config, []),
    paths: config.files.paths,
    parts: [],
    warnings: [],
  });
  const unmasked: ShownConfig = {
    settings: settingsOf(config),
    paths: await Promise.all(paths.map((path) => appliedTo(run, path))),
    notices: [
      ...paths.filter(isNew).map((path) => `\`${path}\` does not exist. It is shown as a new file would be.`),
      ...notes.map(({ text }) => text),
      ...(await likelyMistakes(config)),
    ],
  };
  const mask = maskForPeople(run.credentials);
  const shown = mapStrings(unmasked, (text) => mask.hide(text));
  screen.print(args.format === "json" ? renderJson(shown) : renderConfig(shown, screen.paint));
  return 0;
}
