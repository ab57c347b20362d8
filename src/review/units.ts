import { createHmac } from "node:crypto";
import { posix } from "node:path";
import type { Guideline } from "../briefs/guidelines.js";
import { isProse, isTest } from "../change/file-kinds.js";
import { describeChange, SLICE_SIZE, type Slice, slicesOf } from "../change/patch-text.js";
import { groupBy, pack, sum } from "../collections.js";
import type { FileDiff } from "../git/diff.js";
import { digest, splitLines } from "../text.js";

/** The smallest thing that counts as reviewed: a file's patch, or a slice of a large one. */
export type Unit = Slice & { path: string; hash: string };

/** In characters: about 30,000 tokens. */
export const PART_SIZE = 120_000;

const RISKY_PATH =
  /auth(?!or)|authoriz|login|passw|secur|crypt|permission|payment|billing|admin|migrat|\.sql$|\.github\/workflows|dockerfile|\.tf$/i;
const RISKY_CODE =
  /\b(eval|exec|system|popen|spawn|innerHTML|dangerouslySet|pickle|deserialize|password|secret|jwt)|\b(select\b.{1,200}\bfrom|delete from|insert into)\b/i;

/** Where the hunks do not have every byte of the patch, the file's versions stand for it. */
const versionsOf = (file: FileDiff): unknown[] =>
  file.isConverted || file.outline || file.hunks.length === 0 ? [[file.before, file.after]] : [];

/** A hash of the patch's bytes. Line numbers are left out, so that a rebase changes nothing. */
export function patchHash(file: FileDiff): string {
  const text = file.hunks.map(({ rows }) => rows).join("");
  // Stored hashes were made from a list of lines, which for a very large patch would take too much memory.
  const rows = text.length > PART_SIZE ? text : splitLines(text);
  return digest(file.path, describeChange(file), ...(text ? [rows] : []), ...versionsOf(file));
}

export function unitsOf(file: FileDiff, guidelines: Guideline[], salt: string, hide: (text: string) => string): Unit[] {
  const rules = guidelines.filter((one) => one.appliesTo(file.path)).map(({ text }) => text);
  const slices = slicesOf(file, hide);
  const about = slices.length > 1 && digest(file.path, describeChange(file), versionsOf(file), rules);
  const copies = new Map<string, number>();
  return slices.map((slice) => {
    const copy = copies.get(slice.content) ?? 0;
    copies.set(slice.content, copy + 1);
    // Stored coverage holds these hashes, so a change to how they are made has every open pull request reviewed again.
    const content = about ? `${about} ${slice.content} ${copy}` : `${digest(patchHash(file), rules)} 0 1`;
    return {
      ...slice,
      path: file.path,
      hash: createHmac("sha256", salt).update(content).digest("base64url").slice(0, 8),
    };
  });
}

/** `src/cart.ts`, `test_cart.py` and `CartTest.java` all give `cart`. */
export const stemOf = (path: string): string =>
  posix
    .basename(path)
    .replace(/^test_|(?<=.)(([._-](test|spec)s?|Tests?)(?=\.)|\.).*/g, "")
    .toLowerCase();

function risk(units: Unit[]): number {
  const path = units[0]?.path ?? "";
  if (isProse(path)) return 4;
  if (isTest(path)) return 3;
  return RISKY_PATH.test(path) ? 0 : units.some(({ text }) => RISKY_CODE.test(text)) ? 1 : 2;
}

/** Each file with its tests, the riskiest first, and otherwise by path, which keeps neighbours together. */
function families(units: Unit[]): Unit[][] {
  const paths = [...new Set(units.map(({ path }) => path))];
  const sources = groupBy(
    paths.filter((path) => !isTest(path)),
    stemOf,
  );
  function subject(path: string): string {
    const alike = isTest(path) ? (sources.get(stemOf(path)) ?? []) : [];
    return alike.find((source) => posix.dirname(source) === posix.dirname(path)) ?? alike[0] ?? path;
  }
  return [...groupBy(units, ({ path }) => subject(path))]
    .map(([path, all]) => {
      const own = all.filter((unit) => unit.path === path);
      return { risk: risk(own), units: [...own, ...all.filter((unit) => unit.path !== path)] };
    })
    .sort((a, b) => a.risk - b.risk)
    .map((family) => family.units);
}

/** As few parts as `most` allows, of about the same size, since the slowest sets the pace. */
export function split(units: Unit[], most = PART_SIZE): Unit[][] {
  const sizeOf = (some: Unit[]): number => sum(some, ({ text }) => text.length);
  const limit = Math.max(most, SLICE_SIZE / 4);
  const groups = families(units).flatMap((family) =>
    sizeOf(family) > limit / 2 ? family.map((unit) => [unit]) : [family],
  );
  const fewest = pack(groups, sizeOf, limit);
  const even = pack(groups, sizeOf, Math.min(limit, (1.1 * sizeOf(units)) / fewest.length));
  return (even.length === fewest.length ? even : fewest).map((part) => part.flat());
}
