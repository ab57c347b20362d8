// What `review-panel config` shows, as text for a terminal.

import { present } from "../collections.js";
import { guidelineRows, terminalSection } from "../render/preview.js";
import type { Paint } from "../render/terminal.js";
import { clip } from "../text.js";
import type { PathConfig, ShownConfig } from "./config.js";

const LONGEST_VALUE = 200;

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

function pathRows({ skipped, overrides, failOn, waive, owners, agents, mayJoin, guidelines }: PathConfig): string[] {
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
    ...list("guidelines", guidelineRows(guidelines)),
  ]);
}

export const renderConfig = ({ settings, paths, notices }: ShownConfig, paint: Paint): string =>
  [
    ...terminalSection("Settings", Object.entries(settings).flatMap(settingRows), paint),
    ...paths.flatMap((one) => terminalSection(one.path, pathRows(one), paint)),
    ...terminalSection("Notes", notices, paint),
  ].join("\n\n");
