import { describeChange } from "../change/patch-text.js";
import { pack } from "../collections.js";
import type { FileDiff } from "../git/diff.js";
import type { Finding } from "../ledger/finding.js";
import type { Dossier } from "../loop/assignment.js";
import { clip, count, digest } from "../text.js";
import { shownPath } from "../tools/workspace.js";
import { prompt } from "./prompts.js";
import { sections, tagged } from "./tags.js";

export type Contents = {
  /** The title and description. */
  text: string;
  guidelines: string;
  /** From `fileList`. */
  files: string[];
  logs: string[];
  known: Finding[];
  /** Files that an earlier commit changed and this one does not. */
  departed: string[];
  patches: string[];
  /** Whether `patches` is the whole change. */
  isWhole: boolean;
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

export const placeOf = ({ path, line, side }: Pick<Finding, "path" | "line" | "side">): string =>
  `${shownPath(path)}:${line}${side === "base" ? " (deleted)" : ""}`;

export function summaryOf(finding: Finding): string {
  const { status } = finding;
  const dismissal = status.is === "dismissed" ? ` (dismissed: ${clip(status.reason, 200)})` : "";
  return `${finding.id} ${finding.severity} ${placeOf(finding)} ${finding.title}${dismissal}`;
}

const dossier = (system: string, blocks: string[]): Dossier => ({ key: digest(system, blocks), system, blocks });

/** The first block is the same for every part of a change, so that it can be read from the cache. */
export function buildDossier(contents: Contents, hide: (text: string) => string): Dossier {
  const { known, departed, patches, logs } = contents;
  const common = sections(
    tagged("repo-guidelines", contents.guidelines),
    tagged("pr-text", clip(hide(contents.text), TEXT_SIZE)),
    tagged("pr-files", firstFiles(contents.files) || "None."),
    logs.length > 0 &&
      tagged("build-evidence", `Logs that Read can open:\n${logs.slice(0, 50).map(shownPath).join("\n")}`),
  );
  const listed = known.slice(0, MOST_KNOWN).map(summaryOf).join("\n");
  const diff = sections(
    !contents.isWhole && "This is a part of the change. The other files are reviewed separately.",
    departed.length > 0 &&
      `These files were changed earlier in this pull request and no longer are: ${departed.map(shownPath).join(", ")}. Check that nothing in the change still depends on what was withdrawn.`,
    ...patches,
  );
  const own = sections(
    listed && tagged("known-findings", `Already reported; do not report these again.\n${listed}`),
    tagged("pr-diff", diff || "None."),
  );
  return dossier(prompt("system"), [hide(common), hide(own)]);
}

/** The router sees every file's name, in as many calls as that takes. It sees no description, which could talk it out of a reviewer. */
export const routingDossiers = (files: string[]): Dossier[] =>
  pack(files, ({ length }) => length + 1, ROUTING_SIZE).map((rows) =>
    dossier(prompt("route"), [tagged("pr-files", rows.join("\n"))]),
  );
