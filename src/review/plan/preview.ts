// What `--dry-run` shows of a plan. Its fields are the JSON output.

import type { Files } from "../../change/files.js";
import { sum, unique } from "../../collections.js";
import { guidelinesFor } from "../../config/guidelines.js";
import { maskForPeople } from "../../secrets/mask.js";
import { mapStrings } from "../../text.js";
import { noteTexts } from "./notes.js";
import { reasonText } from "./panel.js";
import { estimateUsd, listedGuidelinesIn } from "./parts.js";
import type { Plan } from "./plan.js";

export type Preview = {
  agents: { name: string; model: string; reason: string }[];
  mayJoin: string[];
  files: { selected: string[] } & Pick<Files, "outlined" | "skipped" | "unreadable">;
  /** The guidelines that agents are shown, and those that are only listed for them to read. */
  guidelines: Record<"shown" | "listed", string[]>;
  parts: number;
  estimatedCostUsd: number;
  maxCostUsd: number;
  notices: string[];
};

const TEAM_NOTICE = "The estimate leaves out the team, since its lead decides how much there is to do.";

/** All of its text is masked. `mistakes` are added to its notices. */
export function previewOf(
  { panel, files, parts, settings, notes, secrets, background, isTeamOwed }: Plan,
  mistakes: string[] = [],
): Preview {
  const { selected, outlined, skipped, unreadable } = files;
  const mask = maskForPeople(secrets);
  const listed = listedGuidelinesIn(parts);
  const { shown } = guidelinesFor(
    background.guidelines,
    selected.map(({ path }) => path),
    Number.POSITIVE_INFINITY,
  );
  const preview: Preview = {
    agents: [...panel.reasons].map(([agent, reason]) => ({
      name: agent.name,
      model: agent.model.id,
      reason: reasonText(agent, reason),
    })),
    mayJoin: panel.routing ? panel.candidates.map(({ name }) => name) : [],
    files: { selected: selected.map(({ path }) => path), outlined, skipped, unreadable },
    guidelines: { shown: shown.map(({ path }) => path).filter((path) => !listed.includes(path)), listed },
    parts: parts.length,
    estimatedCostUsd: sum(parts, (part) => estimateUsd(part)),
    maxCostUsd: settings["max-cost"],
    notices: unique([...noteTexts(notes, panel.reviewers), ...mistakes, ...(isTeamOwed ? [TEAM_NOTICE] : [])]),
  };
  return mapStrings(preview, (text) => mask.hide(text));
}
