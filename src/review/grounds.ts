// What a ruling of fixed or refuted rests on. Each ground is a version: `PATH@OBJECT` for a file, or the hash of the diff.
import type { Places } from "../change/places.js";
import { unique } from "../collections.js";
import type { Entry } from "../git/tree.js";
import { type Finding, isClosed } from "../ledger/finding.js";
import type { InformedRuling } from "./judge.js";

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

/** Those of the files' versions among the findings' grounds that are still as they were. */
export function unchangedGrounds(findings: Finding[], entries: Entries): Set<string> {
  const grounds = findings.flatMap(({ status }) => (isClosed(status) ? status.restsOn : []));
  return new Set(grounds.filter((one) => one === versionOf(entries, one.slice(0, one.lastIndexOf("@")))));
}

export async function groundsOf(finding: Finding, ruling: InformedRuling, around: Surroundings): Promise<string[]> {
  const { entries, places, diff, sinceLastRun } = around;
  if (ruling.verdict !== "fixed" && ruling.verdict !== "refuted") return [];
  const filesFor = async (names: string[]): Promise<string[]> =>
    (await Promise.all(unique(names).map(places.filesNamed))).flat();
  const evidence = (ruling.evidence ?? []).map(({ path }) => path);
  const named = await filesFor([...evidence, ...([ruling.reason, ...evidence].join(" ").match(FILE_NAME) ?? [])]);
  // A ruling that names no other file may still rest on one that the orchestrator read.
  const cited = named.some((path) => path !== finding.path) ? named : await filesFor(ruling.read);

  // If the code is still there and the finding held before, what resolved it is among the files that changed in between.
  const heldBefore =
    ruling.verdict === "fixed" ||
    finding.earlierRuling?.is === "fixed" ||
    (finding.confirmed && finding.confirmed.diff !== diff);
  const wasResolvedElsewhere = heldBefore && !finding.isGone;
  const changedSince = sinceLastRun?.diff === finding.heldOn ? sinceLastRun?.paths : undefined;
  const paths = unique([finding.path, ...cited, ...((wasResolvedElsewhere && changedSince) || [])]);
  const mustRestOnWholeDiff = paths.length > MOST_GROUNDS || (wasResolvedElsewhere && !changedSince);
  return [
    ...paths.slice(0, MOST_GROUNDS).map((path) => versionOf(entries, path)),
    ...(mustRestOnWholeDiff ? [diff] : []),
  ];
}
