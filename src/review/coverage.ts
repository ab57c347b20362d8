import { SLICE_SIZE } from "../change/patch-text.js";
import { pack, sum, unique } from "../collections.js";
import type { FileDiff } from "../git/diff.js";
import { type Covered, covers, type Ledger } from "../ledger/ledger.js";
import type { Member } from "./member.js";
import { stemOf, type Unit } from "./units.js";

type Coverage = Ledger["coverage"];

/** In characters. Beyond it the agents have to search for what relied on a departed file. */
const LOOK_AGAIN_SIZE = 8000;
const MOST_WATCHED = 200;

const sizeOf = ({ text }: Unit): number => text.length;
const pathsIn = (coverage: Coverage): string[] => unique(Object.values(coverage).flatMap(Object.values));
const asCovered = (units: Unit[]): Covered => Object.fromEntries(units.map(({ hash, path }) => [hash, path]));

export const lacks = (coverage: Coverage, member: Member, unit: Unit): boolean =>
  !covers(coverage, member.key, unit.hash);

export const isCovered = (coverage: Coverage, members: Member[], units: Unit[]): boolean =>
  units.every((unit) => members.every((member) => !lacks(coverage, member, unit)));

export const withHashesRenamed = (coverage: Coverage, renamed: Map<string, string>): Coverage =>
  Object.fromEntries(
    Object.entries(coverage).map(([agent, covered]) => [
      agent,
      Object.fromEntries(Object.entries(covered).map(([hash, path]) => [renamed.get(hash) ?? hash, path])),
    ]),
  );

/** The files that were reviewed on an earlier commit and are no longer in the diff. */
export function departedFiles({ coverage, watched }: Ledger, files: FileDiff[]): string[] {
  const present = new Set(files.flatMap(({ path, oldPath }) => [path, oldPath]));
  return unique([...pathsIn(coverage), ...watched]).filter((path) => !present.has(path));
}

/** What may have relied on a departed file: all of a small change, or what names it. Never nothing, so that the agents are told. */
function toLookAtAgain(units: Unit[], departed: string[]): Unit[] {
  if (departed.length === 0) return [];
  if (sum(units, sizeOf) <= SLICE_SIZE) return units;
  const stems = new Set(departed.map(stemOf));
  const naming = units.filter(({ text }) =>
    text
      .toLowerCase()
      .match(/[\w-]+/g)
      ?.some((word) => stems.has(word)),
  );
  return naming.length > 0
    ? (pack(naming, sizeOf, LOOK_AGAIN_SIZE)[0] as Unit[])
    : units.toSorted((a, b) => sizeOf(a) - sizeOf(b)).slice(0, 1);
}

/** The coverage that still counts. */
export function standingCoverage(coverage: Coverage, units: Unit[], departed: string[]): Coverage {
  const again = new Set(toLookAtAgain(units, departed));
  const standing = units.filter((unit) => !again.has(unit));
  return Object.fromEntries(
    Object.entries(coverage).map(([agent, covered]) => [
      agent,
      asCovered(standing.filter(({ hash }) => hash in covered)),
    ]),
  );
}

/** Only a submission adds to the coverage. */
export function coverageAfter(
  standing: Coverage,
  members: Member[],
  steps: { member: Member; kind: string; part: { units: Unit[] } }[],
): Coverage {
  return Object.fromEntries(
    members.map((member) => {
      const units = steps.flatMap((step) =>
        step.member === member && step.kind === "submitted" ? step.part.units : [],
      );
      return [member.key, { ...standing[member.key], ...asCovered(units) }];
    }),
  );
}

export function watchedAfter(prior: Ledger, coverage: Coverage): string[] {
  const covered = new Set(pathsIn(coverage));
  return unique([...prior.watched, ...pathsIn(prior.coverage)])
    .filter((path) => !covered.has(path))
    .slice(0, MOST_WATCHED);
}
