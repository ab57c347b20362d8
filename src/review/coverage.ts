import { SLICE_SIZE } from "../briefs/patch-text.js";
import { sum, unique } from "../collections.js";
import type { Covered, Ledger } from "../findings/ledger.js";
import type { FileDiff } from "../git/diff.js";
import type { Member } from "./member.js";
import { stemOf, type Unit } from "./units.js";

/** The files that were reviewed on an earlier commit and are no longer in the diff. */
export function departedFiles(coverage: Ledger["coverage"], files: FileDiff[]): string[] {
  const present = new Set(files.flatMap(({ path, oldPath }) => [path, oldPath]));
  return unique(Object.values(coverage).flatMap(Object.values)).filter((path) => !present.has(path));
}

/** What may have relied on a departed file: all of a small change, or what names it. Never nothing, so that the agents are told. */
function toLookAtAgain(units: Unit[], departed: string[]): Unit[] {
  if (departed.length === 0) return [];
  if (sum(units, ({ text }) => text.length) <= SLICE_SIZE) return units;
  const stems = departed.map(stemOf);
  const naming = units.filter(({ text }) => stems.some((stem) => text.toLowerCase().includes(stem)));
  return naming.length > 0 ? naming : units.toSorted((a, b) => a.text.length - b.text.length).slice(0, 1);
}

/** The coverage that still counts. */
export function standingCoverage(coverage: Ledger["coverage"], units: Unit[], departed: string[]): Ledger["coverage"] {
  const again = new Set(toLookAtAgain(units, departed));
  const standing = units.filter((unit) => !again.has(unit));
  return Object.fromEntries(
    Object.entries(coverage).map(([agent, covered]) => [
      agent,
      asCovered(standing.filter(({ hash }) => hash in covered)),
    ]),
  );
}

export const asCovered = (units: Unit[]): Covered => Object.fromEntries(units.map(({ hash, path }) => [hash, path]));

export const lacks = (coverage: Ledger["coverage"], member: Member, unit: Unit): boolean =>
  coverage[member.key]?.[unit.hash] === undefined;
