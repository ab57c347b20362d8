import { parseDocument } from "yaml";
import type { z } from "zod";
import type { TextFile } from "../git/config-files.js";
import { clip, messageOf } from "../text.js";
import { ACTION_INPUTS, FILE_SETTINGS, RUN_SETTINGS, SETTINGS, type SettingName, type Settings } from "./settings.js";

export const SETTINGS_PATHS = [".github/review-panel.yml", ".github/review-panel.yaml"];

/** Inputs or flags, as they were typed. */
export type RawSettings = Partial<Record<SettingName, string>>;

function explain(issue: z.core.$ZodIssue, values: Record<string, unknown>, where: string): string {
  const key = String(issue.path[0]);
  const rule = issue.code === "invalid_value" ? `must be one of ${issue.values.join(", ")}` : issue.message;
  return `\`${key}\`${where} ${rule}, but is ${clip(JSON.stringify(values[key]), 80)}.`;
}

function parse(values: Record<string, unknown>, where: string): Settings {
  const result = SETTINGS.safeParse(values);
  if (result.success) return result.data;
  throw new Error(result.error.issues.map((issue) => explain(issue, values, where)).join(" "));
}

const withoutBlanks = (values: object): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(values).filter(([, value]) => value != null && (typeof value !== "string" || value.trim() !== "")),
  );

/** Text copied from a web page may have no-break spaces, which YAML does not treat as spaces. */
function yamlOf({ path, text }: TextFile): unknown {
  try {
    const document = parseDocument(text.replaceAll("\u00A0", " "), { logLevel: "silent" });
    if (document.errors[0]) throw document.errors[0];
    return document.toJS() ?? {};
  } catch (error) {
    const hint = /alias/i.test(messageOf(error)) ? " Put a glob that starts with * in quotes." : "";
    throw new Error(`\`${path}\` is not valid YAML: ${messageOf(error).split("\n")[0]?.replace(/:$/, "")}.${hint}`);
  }
}

function fileValues(file: TextFile): Record<string, unknown> {
  if (file.text.includes("\0")) throw new Error(`\`${file.path}\` is not text. Save it as UTF-8.`);
  const values = yamlOf(file);
  if (typeof values !== "object" || Array.isArray(values)) {
    throw new Error(`\`${file.path}\` must hold lines such as \`fail-on: warning\`.`);
  }
  for (const key of Object.keys(values as object).filter((one) => !Object.hasOwn(FILE_SETTINGS, one))) {
    throw new Error(
      Object.hasOwn({ ...RUN_SETTINGS, ...ACTION_INPUTS }, key)
        ? `\`${key}\` cannot be set in \`${file.path}\`. Give it as an input of the workflow.`
        : `\`${file.path}\` has the unknown key \`${key}\`. The keys are: ${Object.keys(FILE_SETTINGS).join(", ")}.`,
    );
  }
  const filled = withoutBlanks(values as object);
  parse(filled, ` in \`${file.path}\``);
  return filled;
}

/** Inputs override the file, which overrides the defaults. Even overridden values in the file must be valid. */
export const resolveSettings = (given: RawSettings, file?: TextFile): Settings =>
  parse({ ...(file && fileValues(file)), ...withoutBlanks(given) }, "");

/** The valid inputs, with the strictest `waive` and `on-incomplete`. For use until, or unless, the settings load. */
export function validSettingsIn(given: RawSettings): Settings {
  const valid = Object.entries(withoutBlanks(given)).filter(
    ([key, value]) => SETTINGS.safeParse({ [key]: value }).success,
  );
  return parse({ ...Object.fromEntries(valid), waive: "admin", "on-incomplete": "fail" }, "");
}
