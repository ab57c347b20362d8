// What `--dry-run` shows of a plan. Its fields are the JSON output.

import type { Files } from "../../change/files.js";
import { sum } from "../../collections.js";
import { maskForPeople } from "../../secrets/mask.js";
import { mapStrings } from "../../text.js";
import { noteTexts } from "./notes.js";
import { estimateUsd } from "./parts.js";
import type { Plan } from "./plan.js";

export type Preview = {
  agents: { name: string; model: string; reason: string }[];
  mayJoin: string[];
  files: { selected: string[] } & Pick<Files, "outlined" | "skipped" | "unreadable">;
  parts: number;
  estimatedCostUsd: number;
  maxCostUsd: number;
  notices: string[];
};

/** All of its text is masked. */
export function previewOf({ panel, files, parts, settings, notes, secrets }: Plan): Preview {
  const { selected, outlined, skipped, unreadable } = files;
  const mask = maskForPeople(secrets);
  const preview: Preview = {
    agents: [...panel.reasons].map(([{ name, model }, reason]) => ({ name, model: model.id, reason })),
    mayJoin: panel.routing ? panel.candidates.map(({ name }) => name) : [],
    files: { selected: selected.map(({ path }) => path), outlined, skipped, unreadable },
    parts: parts.length,
    estimatedCostUsd: sum(parts, (part) => estimateUsd(part)),
    maxCostUsd: settings["max-cost"],
    notices: noteTexts(notes, panel.reviewers),
  };
  return mapStrings(preview, (text) => mask.hide(text));
}
