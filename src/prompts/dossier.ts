// Builds the dossier: the prompt that all agents on a part share, so that it is cached and paid for once.

import { describeChange } from "../change/patch-text.js";
import { type Place, placeText } from "../change/place.js";
import { type PushNotes, withNotes } from "../change/since-last-review.js";
import type { Slice } from "../change/slices.js";
import { pack } from "../collections.js";
import type { Guideline } from "../config/guidelines.js";
import type { FileDiff } from "../git/diff.js";
import type { Finding } from "../ledger/finding.js";
import type { Dossier } from "../loop/assignment.js";
import type { ForModels, Mask } from "../secrets/mask.js";
import { clip, clipAtWord, count, digest } from "../text.js";
import { shownPath } from "../tools/workspace.js";
import { sections, tagged } from "./tags.js";
import { promptText } from "./texts.js";

/** What every part's dossier says about the change as a whole. */
export type Background = {
  /** The pull request's title and description. */
  description: string;
  /** The `instructions` setting. */
  instructions: string;
  guidelines: Guideline[];
  /** How many characters of them one dossier may hold. */
  guidelinesSize: number;
  /** From `fileList`. */
  fileRows: string[];
  logNames: string[];
  /** Findings that reviewers are told not to report again. */
  known: Finding[];
  /** Files that an earlier commit changed and this one does not. */
  departed: string[];
  /** What has changed in each file since the last commit that was reviewed. */
  sinceLastReview: Map<string, PushNotes>;
};

const TEXT_SIZE = 6000;
const MOST_FILES = 300;
const MOST_KNOWN = 50;
/** In characters, for one call to the router. */
const ROUTING_SIZE = 60_000;

/** A row for each changed file. */
export const fileList = (reviewed: FileDiff[], skipped: string[]): string[] => [
  ...reviewed.map((file) => [shownPath(file.path), ...describeChange(file)].join(", ")),
  ...skipped.map((path) => `${shownPath(path)}, not for review`),
];

function firstFiles(rows: string[]): string {
  const rest = rows.length - MOST_FILES;
  return [...rows.slice(0, MOST_FILES), ...(rest > 0 ? [`and ${count(rest, "more file")}`] : [])].join("\n");
}

export const placeOf = (place: Pick<Place, "path" | "line" | "side">): string =>
  placeText({ ...place, path: shownPath(place.path) });

export function summaryOf(finding: Finding): string {
  const { status } = finding;
  const dismissal = status.is === "dismissed" ? ` (dismissed: ${clipAtWord(status.reason, 200)})` : "";
  return `${finding.id} ${finding.severity} ${placeOf(finding)} ${finding.title}${dismissal}`;
}

export const dossierOf = (system: string, blocks: ForModels[]): Dossier => ({
  key: digest(system, blocks),
  system,
  blocks,
});

/** What differs between parts. `isWhole`: these slices are the whole change. */
type PartContents = { slices: Slice[]; guidelines: Record<"shown" | "listed", Guideline[]>; isWhole: boolean };

function guidelinesText({ shown, listed }: PartContents["guidelines"]): string {
  const rows = listed.map(({ heading, text }) => `${heading}, ${count(text.length, "character")}`);
  return sections(
    ...shown.map(({ heading, text }) => `# ${heading}\n${text}`),
    rows.length > 0 &&
      `# More guidelines\nThese apply too, but did not fit here. Read those that bear on your work:\n${firstFiles(rows)}`,
  );
}

/** Parts with the same guidelines share the first block, and its cache entry. */
export function buildDossier(
  background: Background,
  { slices, guidelines, isWhole }: PartContents,
  mask: Mask,
): Dossier {
  const { instructions, logNames, known, departed, sinceLastReview } = background;
  const logs = logNames.slice(0, 50).map(shownPath).join("\n");
  const common = sections(
    tagged(
      "repo-guidelines",
      sections(instructions && `# For this review\n${mask.hide(instructions)}`, guidelinesText(guidelines)),
    ),
    tagged("pr-text", clip(mask.hide(background.description), TEXT_SIZE)),
    tagged("pr-files", firstFiles(background.fileRows) || "None."),
    logs && tagged("build-evidence", `Logs that Read can open:\n${logs}`),
  );
  const listed = mask.hide(known.slice(0, MOST_KNOWN).map(summaryOf).join("\n"));
  const diff = sections(
    !isWhole && "This is a part of the change. The other files are reviewed separately.",
    departed.length > 0 &&
      `These files were changed earlier in this pull request and no longer are: ${departed.map(shownPath).join(", ")}. Check that nothing in the change still depends on what was withdrawn.`,
    slices.some(({ path }) => sinceLastReview.has(path)) &&
      "What is new since the last review is marked. Start there; the rest of the diff is yours to review too.",
    ...slices.map(({ path, text }) => withNotes(text, sinceLastReview.get(path))),
  );
  const own = sections(
    listed && tagged("known-findings", `Already reported; do not report these again.\n${listed}`),
    tagged("pr-diff", diff || "None."),
  );
  return dossierOf(promptText("system"), [mask.hideKnown(common), mask.hideKnown(own)]);
}

/** The router sees every file's name, in as many calls as that takes. The description is left out, since it could argue against a reviewer. */
export const routingDossiers = (fileRows: string[], mask: Mask): Dossier[] =>
  pack(fileRows, ({ length }) => length + 1, ROUTING_SIZE).map((rows) =>
    dossierOf(promptText("route"), [mask.hideKnown(tagged("pr-files", rows.join("\n")))]),
  );
