// What a ruling of fixed or refuted rests on. Each ground is a version: `PATH@OBJECT` for a file, or the hash of the diff.
import type { Places } from "../change/places.js";
import { unique } from "../collections.js";
import type { Entry } from "../git/tree.js";
import { type Finding, isClosed } from "../ledger/finding.js";
import type { Ruling } from "../ledger/rulings.js";

/** The files of the head. */
type Entries = Map<string, Entry>;

export type Surroundings = {
  entries: Entries;
  places: Places;
  diff: string;
  /** The diff of the last run, and the files that have changed since, if those are known. */
  sinceLastRun?: { diff: string; paths: string[] };
};

const MOST_GROUNDS = 20;
const FILE_NAME = /[\w@./-]+\.[A-Za-z]\w*/g;

const versionOf = (entries: Entries, path: string): string => `${path}@${entries.get(path)?.oid.slice(0, 12) ?? ""}`;

/** Those of the findings' grounds that are still as they were. */
export function unchangedGrounds(findings: Finding[], entries: Entries, diff: string): Set<string> {
  const grounds = findings.flatMap(({ status }) => (isClosed(status) ? status.restsOn : []));
  return new Set(
    grounds.filter((one) => one === diff || one === versionOf(entries, one.slice(0, one.lastIndexOf("@")))),
  );
}

export async function groundsOf(finding: Finding, ruling: Ruling, around: Surroundings): Promise<string[]> {
  const { entries, places, diff, sinceLastRun } = around;
  if (ruling.verdict !== "fixed" && ruling.verdict !== "refuted") return [];
  const named = [...(ruling.evidence ?? []).map(({ path }) => path), ...(ruling.reason.match(FILE_NAME) ?? [])];
  const cited = (await Promise.all(unique(named).map(places.filesNamed))).flat();
  // What held on another diff and does not on this one was resolved by what changed in between, cited or not.
  const wasResolved =
    ruling.verdict === "fixed" ||
    (finding.confirmed && finding.confirmed.diff !== diff) ||
    finding.earlierRuling?.is === "fixed";
  const between = wasResolved ? sinceLastRun?.diff === finding.heldOn && sinceLastRun?.paths : [];
  const paths = unique([finding.path, ...cited, ...(between || [])]);
  const versions = paths.slice(0, MOST_GROUNDS).map((path) => versionOf(entries, path));
  return between && paths.length <= MOST_GROUNDS ? versions : [...versions, diff];
}
