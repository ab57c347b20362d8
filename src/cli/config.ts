// `review-panel config`: each setting with where it came from, and what applies to some paths.

import { withNeeds } from "../agents/roster.js";
import { skipRule } from "../change/files.js";
import { present } from "../collections.js";
import type { Config } from "../config/config.js";
import { GUIDELINES_SIZE, type Guideline, guidelinesFor, loadGuidelines } from "../config/guidelines.js";
import { likelyMistakes } from "../config/mistakes.js";
import { SETTING_NAMES, type Settings } from "../config/settings.js";
import { modelMappings, modelVariable } from "../model/mapping.js";
import { renderJson } from "../render/files.js";
import { terminalSection } from "../render/preview.js";
import { chooseAgents } from "../review/plan/choice.js";
import { setupNotes } from "../review/plan/notes.js";
import { reasonText } from "../review/plan/panel.js";
import { maskForPeople } from "../secrets/mask.js";
import type { FailOn } from "../severity.js";
import { clip, mapStrings } from "../text.js";
import type { CliRun } from "./commands.js";

/** The fields of `--format json`. `from` has the nearest place first. */
type ShownConfig = {
  settings: Record<string, { value: unknown; from: string[] }>;
  paths: Applied[];
  notices: string[];
};

type Applied = {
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

const LONGEST_VALUE = 200;

function settingsOf({ settings, origins, outside }: Config): ShownConfig["settings"] {
  const all = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, { value: settings[name] ?? null, from: origins.get(name) ?? ["default"] }]),
  );
  const mappings = modelMappings(settings.models, outside.env);
  const variables = [...mappings.keys()].map(modelVariable).filter((name) => outside.env[name]?.trim());
  const from = [...(origins.get("models") ?? []), ...variables];
  return { ...all, ...(from.length > 0 && { models: { value: Object.fromEntries(mappings), from } }) };
}

/** What would apply to a change of this path alone. A folder stands for a new file in it. */
async function appliedTo({ config, change }: CliRun, written: string): Promise<Applied> {
  const folder = /^\.?\/?$/.test(written) ? "" : written.replace(/\/?$/, "/");
  const isFolder = written.endsWith("/") || config.files.paths.some((path) => path.startsWith(folder));
  const path = isFolder ? `${folder}new-file` : written;
  const file = { path, oldPath: path };
  const { overrides, failOn, waive, waivers } = config.rulesAt(path);
  const skipped = (await skipRule(change, [file], config))(path);
  const { chosen, candidates, filesOf } = chooseAgents(config, [file]);
  const agents = withNeeds(config.roster, [...chosen.keys()]).filter((agent) => filesOf.get(agent)?.has(path) ?? true);
  const { shown, listed } = guidelinesFor(await loadGuidelines(config, [path]), [path], GUIDELINES_SIZE);
  const pathsOf = (all: Guideline[]): string[] => (skipped ? [] : all.map((one) => one.path));
  return {
    path: isFolder ? folder || "./" : path,
    skipped,
    overrides: overrides.map((one) => config.settings.overrides.indexOf(one) + 1),
    failOn,
    waive,
    owners: waive === "code-owners" ? waivers : undefined,
    agents: (skipped ? [] : agents).map((agent) => ({
      name: agent.name,
      source: agent.source,
      reason: reasonText({ failOn: agent.failOn }, chosen.get(agent) ?? "another agent needs it"),
    })),
    mayJoin: skipped ? [] : candidates.map(({ name }) => name),
    guidelines: { shown: pathsOf(shown), listed: pathsOf(listed) },
  };
}

const valueText = (value: unknown): string =>
  clip(typeof value === "string" && /^\S+$/.test(value) ? value : JSON.stringify(value), LONGEST_VALUE);

function settingRows([name, { value, from }]: [string, ShownConfig["settings"][string]]): string[] {
  const origin = `(${from.join(" + ")})`;
  if (from[0] === "default" || (name !== "overrides" && name !== "models"))
    return [`${name}: ${value === null ? "not set" : valueText(value)}  ${origin}`];
  const entries = Object.entries(value as object).map(
    ([key, one]) => `  ${name === "models" ? key : Number(key) + 1}: ${valueText(one)}`,
  );
  return [`${name}:  ${origin}`, ...entries];
}

function pathRows({ skipped, overrides, failOn, waive, owners, agents, mayJoin, guidelines }: Applied): string[] {
  const list = (title: string, rows: string[]): string[] =>
    rows.length > 0 ? [`${title}:`, ...rows.map((row) => `  ${row}`)] : [`${title}: none`];
  return present([
    skipped && `not reviewed: ${skipped}`,
    overrides.length > 0 && `overrides: ${overrides.join(", ")}`,
    `fail-on: ${failOn}`,
    `waive: ${[waive].flat().join(", ")}${owners ? ` (${owners.join(", ") || "it has none, so an admin"})` : ""}`,
    ...list(
      "agents",
      agents.map(({ name, source, reason }) => `${name} (${source}): ${reason}`),
    ),
    mayJoin.length > 0 && `the router may add: ${mayJoin.join(", ")}`,
    ...list("guidelines", [...guidelines.shown, ...guidelines.listed.map((path) => `${path} (only listed)`)]),
  ]);
}

/** `paths` are from the repository's root. */
export async function showConfig(run: CliRun, paths: string[]): Promise<number> {
  const { config, args, screen } = run;
  const outside = paths.find((path) => /^\.\.(\/|$)/.test(path));
  if (outside) throw new Error(`${outside} is outside the repository.`);
  const isNew = (path: string): boolean =>
    !/^\.?\/?$/.test(path) && !config.files.paths.some((one) => `${one}/`.startsWith(path.replace(/\/?$/, "/")));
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
  const text = [
    ...terminalSection("Settings", Object.entries(shown.settings).flatMap(settingRows), screen.paint),
    ...shown.paths.flatMap((one) => terminalSection(one.path, pathRows(one), screen.paint)),
    ...terminalSection("Notes", shown.notices, screen.paint),
  ];
  screen.print(args.format === "json" ? renderJson(shown) : text.join("\n\n"));
  return 0;
}
