// What the settings come to for one path, once `overrides` and CODEOWNERS are applied.
import { isDeepStrictEqual } from "node:util";
import { remember, unique } from "../collections.js";
import type { FailOn } from "../severity.js";
import { parseCodeOwners } from "./code-owners.js";
import { matcher } from "./globs.js";
import type { Settings } from "./settings.js";

export type PathRules = {
  /** The entries of `overrides` that match, in their order. */
  overrides: Settings["overrides"];
  failOn: FailOn;
  waive: Settings["waive"];
  /** Under `code-owners` or a list: who may waive, in lower case and without a leading `@`. */
  waivers: string[];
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
    const waivers = waive === "code-owners" ? ownersOf(path) : typeof waive === "string" ? [] : waive;
    return {
      overrides,
      failOn: overrides.findLast((one) => one["fail-on"])?.["fail-on"] ?? settings["fail-on"],
      waive,
      waivers: unique(waivers.map((name) => name.toLowerCase().replace(/^@/, ""))).sort(),
    };
  }
  const known = new Map<string, PathRules>();
  return (path) => remember(known, path, () => rulesAt(path));
}

export const haveSameWaivers = (a: PathRules, b: PathRules): boolean =>
  a.waivers.length + b.waivers.length > 0 ? isDeepStrictEqual(a.waivers, b.waivers) : a.waive === b.waive;
