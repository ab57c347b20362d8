// Reads settings from where they are written: inputs or flags, and settings files.
import type { z } from "zod";
import { present, unique } from "../collections.js";
import type { ConfigFiles, TextFile } from "../git/config-files.js";
import { clip, messageOf } from "../text.js";
import { ACTION_INPUTS, FILE_SETTINGS, RUN_SETTINGS, SETTINGS, type SettingName, type Settings } from "./settings.js";
import { parseYaml, unknownKeyText } from "./values.js";

export const SETTINGS_PATHS = [".github/review-panel.yml", ".github/review-panel.yaml"];

/** Inputs or flags, as they were typed. */
export type RawSettings = Partial<Record<SettingName, string>>;

/** The settings that one place gives. `origin` names that place for people. */
export type SettingsSource = { origin: string; values: Partial<Settings> };

/** The keys that lead to the wrong value. A list of words counts as one value, so that its wrong entry is seen among the others. */
function stepsTo({ path }: z.core.$ZodIssue): PropertyKey[] {
  const isEntryOfOverrides = path[0] === "overrides" && path.length === 2;
  return typeof path.at(-1) === "number" && !isEntryOfOverrides ? path.slice(0, -1) : path;
}

/** An input is still text here, and is shown whole. */
const valueAt = (steps: PropertyKey[], values: unknown): unknown =>
  steps.reduce(
    (parent, step) => (typeof parent === "string" ? parent : (parent as Record<PropertyKey, unknown>)?.[step]),
    values,
  );

const nameOf = (steps: PropertyKey[]): string =>
  steps
    .map((step) => (typeof step === "number" ? `entry ${step + 1}` : `\`${String(step)}\``))
    .reverse()
    .join(" of ")
    .replace(/^entry/, "Entry");

function explain(issue: z.core.$ZodIssue, values: Record<string, unknown>, where: string): string {
  const steps = stepsTo(issue);
  const [name, value] = [nameOf(steps) + where, valueAt(steps, values)];
  if (issue.code === "unrecognized_keys") return `${name} ${issue.message}`;
  if (value === undefined) return `${name} is missing.`;
  const rule = issue.code === "invalid_value" ? `must be one of ${issue.values.join(", ")}` : issue.message;
  return `${name} ${rule}, but is ${clip(JSON.stringify(value), 80)}.`;
}

/** Gives only the settings that are written. Throws if any is not valid. */
function validated(written: object, where: string): Partial<Settings> {
  const values = Object.fromEntries(
    Object.entries(written).filter(([, value]) => value != null && (typeof value !== "string" || value.trim() !== "")),
  );
  const result = SETTINGS.safeParse(values);
  if (!result.success)
    throw new Error(unique(result.error.issues.map((issue) => explain(issue, values, where))).join(" "));
  return Object.fromEntries(Object.entries(result.data).filter(([name]) => name in values));
}

function yamlOf({ path, text }: TextFile): unknown {
  try {
    return parseYaml(text) ?? {};
  } catch (error) {
    const problem = messageOf(error).split("\n")[0]?.replace(/:$/, "") ?? "";
    const hint = present([
      /alias/i.test(problem) && " Put a glob that starts with * in quotes.",
      problem.includes("character @") && " Write a login without its @.",
    ]);
    throw new Error(`\`${path}\` is not valid YAML: ${problem}.${hint.join("")}`);
  }
}

export function settingsInFile(file: TextFile): SettingsSource {
  if (file.text.includes("\0")) throw new Error(`\`${file.path}\` is not text. Save it as UTF-8.`);
  const values = yamlOf(file);
  if (typeof values !== "object" || Array.isArray(values)) {
    throw new Error(`\`${file.path}\` must hold lines such as \`fail-on: warning\`.`);
  }
  for (const key of Object.keys(values as object).filter((one) => !Object.hasOwn(FILE_SETTINGS, one))) {
    throw new Error(
      Object.hasOwn({ ...RUN_SETTINGS, ...ACTION_INPUTS }, key)
        ? `\`${key}\` cannot be set in \`${file.path}\`. Give it as an input of the workflow.`
        : `\`${file.path}\` ${unknownKeyText(key, Object.keys(FILE_SETTINGS))}`,
    );
  }
  return { origin: file.path, values: validated(values as object, ` in \`${file.path}\``) };
}

/** `label` goes before the file's path in messages. */
export async function readSettingsFile(files: ConfigFiles, label = ""): Promise<SettingsSource> {
  const [file, second] = await files.read(SETTINGS_PATHS);
  if (second)
    throw new Error(`Both \`${SETTINGS_PATHS.map((path) => label + path).join("` and `")}\` exist. Keep one.`);
  return settingsInFile({ path: label + (file?.path ?? SETTINGS_PATHS[0]), text: file?.text ?? "" });
}

export const GIVEN = "input or flag";

export const settingsGiven = (given: RawSettings): SettingsSource => ({ origin: GIVEN, values: validated(given, "") });

export const defaultSettings = (): Settings => SETTINGS.parse({});

/** The valid inputs, with the strictest `waive` and `on-incomplete`. For use until, or unless, the settings load. */
export function validSettingsIn(given: RawSettings): Settings {
  const valid = Object.entries(given).filter(([key, value]) => SETTINGS.safeParse({ [key]: value }).success);
  const { values } = settingsGiven(Object.fromEntries(valid));
  return { ...defaultSettings(), ...values, waive: "admin", overrides: [], "on-incomplete": "fail" };
}
