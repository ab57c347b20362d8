// What the settings come to for one path, once `overrides` and CODEOWNERS are applied.

import { remember, unique } from "../collections.js";
import type { FileDiff } from "../git/diff.js";
import type { FailOn } from "../severity.js";
import { parseCodeOwners } from "./code-owners.js";
import { matcher } from "./globs.js";
import type { Settings } from "./settings.js";

export type PathRules = {
  /** The entries of `overrides` that match, in their order. */
  overrides: Settings["overrides"];
  failOn: FailOn;
  waive: Settings["waive"];
  /** Under `code-owners` or a list: the logins and teams that may waive, in lower case and without a leading `@`. */
  people: string[];
};

export type PathSettings = Pick<Settings, "fail-on" | "waive" | "overrides">;

export type RulesAt = (path: string) => PathRules;

export const usesCodeOwners = ({ waive, overrides }: Settings): boolean =>
  [waive, ...overrides.map((one) => one.waive)].includes("code-owners");

/** Of the entries of `overrides` that match a path, the last that has a value gives it. `codeOwners` is the text of CODEOWNERS. */
export function pathRulesFor(settings: PathSettings, codeOwners = ""): RulesAt {
  const ownersOf = parseCodeOwners(codeOwners);
  const entries = settings.overrides.map((override) => ({ override, matches: matcher(override.paths) }));
  function rulesAt(path: string): PathRules {
    const overrides = entries.filter(({ matches }) => matches(path)).map(({ override }) => override);
    const waive = overrides.findLast((one) => one.waive)?.waive ?? settings.waive;
    const people = waive === "code-owners" ? ownersOf(path) : typeof waive === "string" ? [] : waive;
    return {
      overrides,
      failOn: overrides.findLast((one) => one["fail-on"])?.["fail-on"] ?? settings["fail-on"],
      waive,
      people: unique(people.map((name) => name.toLowerCase().replace(/^@/, ""))).sort(),
    };
  }
  const known = new Map<string, PathRules>();
  return (path) => remember(known, path, () => rulesAt(path));
}

export type ChangedPath = Pick<FileDiff, "path" | "oldPath">;

/** A moved file belongs to both of its places, or a move would bring it under weaker rules. */
export const placesOf = ({ path, oldPath }: ChangedPath): string[] => unique([path, oldPath]);

/** Where a finding is. */
export type Located = { path: string; isUnplaced?: boolean };

/** Gives a function from a finding to the paths whose rules it is held to. One with no place could be about any changed file. */
export function placesFinder(changed: ChangedPath[]): (finding: Located) => string[] {
  const byPath = new Map(changed.map((file) => [file.path, file]));
  return ({ path, isUnplaced }) => {
    const file = byPath.get(path);
    if (file) return placesOf(file);
    return isUnplaced && changed.length > 0 ? changed.flatMap(placesOf) : [path];
  };
}
