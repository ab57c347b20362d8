// The dry run as text for a terminal.

import type { Preview } from "../review/plan/preview.js";
import { count } from "../text.js";
import { plainLine } from "./escape.js";
import type { Paint } from "./terminal.js";
import { dollars, REVIEWED_BEFORE } from "./wording.js";

/** A title with its rows below it, which keep their own indentation. Empty if there is no row. */
export function terminalSection(title: string, rows: string[], paint: Paint): string[] {
  const indented = rows.map((row) => `  ${row.match(/^ */)?.[0]}${plainLine(row.trimStart())}`);
  return rows.length > 0 ? [[paint("bold", plainLine(title)), ...indented].join("\n")] : [];
}

export const guidelineRows = ({ shown, listed }: Preview["guidelines"]): string[] => [
  ...shown,
  ...listed.map((path) => `${path} (only listed)`),
];

export function renderPreview(
  { agents, mayJoin, files, guidelines, parts, estimatedCostUsd, maxCostUsd, notices }: Preview,
  paint: Paint,
): string {
  const section = (title: string, rows: string[]): string[] => terminalSection(title, rows, paint);
  return [
    ...section(
      "Agents",
      agents.map(({ name, model, reason }) => `${name} (${model}): ${reason}`),
    ),
    ...section("The router may add", mayJoin),
    ...section(`${count(files.selected.length, "file")} to review, in ${count(parts, "part")}`, files.selected),
    ...section(
      "Of those, only in outline",
      files.outlined.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    ...section(
      "Skipped",
      files.skipped.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    ...section(
      "Cannot be reviewed",
      files.unreadable.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    ...section("Guidelines", guidelineRows(guidelines)),
    ...section("Notes", notices),
    parts > 0
      ? `Estimated cost: about ${dollars(estimatedCostUsd)}. The cap is ${dollars(maxCostUsd)}.`
      : files.selected.length > 0 && agents.length > 0
        ? `${REVIEWED_BEFORE} To estimate a new review, add --fresh.`
        : "Nothing to review.",
    ...(estimatedCostUsd > maxCostUsd ? ["That may not be enough to finish: raise --max-cost."] : []),
  ].join("\n\n");
}
