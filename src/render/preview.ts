// The dry run as text for a terminal.

import type { Preview } from "../review/plan/preview.js";
import { count } from "../text.js";
import { plainLine } from "./escape.js";
import type { Paint } from "./terminal.js";
import { dollars } from "./wording.js";

export function renderPreview(
  { agents, mayJoin, files, parts, estimatedCostUsd, maxCostUsd, notices }: Preview,
  paint: Paint,
): string {
  const section = (title: string, rows: string[]): string[] =>
    rows.length > 0 ? [[paint("bold", title), ...rows.map((row) => `  ${plainLine(row)}`)].join("\n")] : [];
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
    ...section("Notes", notices),
    parts > 0
      ? `Estimated cost: about ${dollars(estimatedCostUsd)}. The cap is ${dollars(maxCostUsd)}.`
      : "Nothing to review.",
    ...(estimatedCostUsd > maxCostUsd ? ["That may not be enough to finish: raise --max-cost."] : []),
  ].join("\n\n");
}
