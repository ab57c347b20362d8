// Splits the slices of a change into parts, with the riskiest code first and each test beside the file that it tests.

import { posix } from "node:path";
import { pack, sum } from "../collections.js";
import { isProse, isTest } from "../file-kinds.js";
import { SLICE_SIZE } from "./patch-text.js";
import type { Slice } from "./slices.js";

/** In characters: about 30,000 tokens. */
export const PART_SIZE = 120_000;

const RISKY_PATH =
  /auth(?!or)|authoriz|login|passw|secur|crypt|permission|payment|billing|admin|migrat|\.sql$|\.github\/workflows|dockerfile|\.tf$/i;
const RISKY_CODE =
  /\b(eval|exec|system|popen|spawn|innerHTML|dangerouslySet|pickle|deserialize|password|secret|jwt)|\b(select\b.{1,200}\bfrom|delete from|insert into)\b/i;

/** `src/cart.ts`, `test_cart.py` and `CartTest.java` all give `cart`. */
export const stemOf = (path: string): string =>
  posix
    .basename(path)
    .replace(/^test_|(?<=.)(([._-](test|spec)s?|Tests?)(?=\.)|\.).*/g, "")
    .toLowerCase();

/** 0 is the riskiest. */
function risk(slices: Slice[]): number {
  const path = slices[0]?.path ?? "";
  if (isProse(path)) return 4;
  if (isTest(path)) return 3;
  return RISKY_PATH.test(path) ? 0 : slices.some(({ text }) => RISKY_CODE.test(text)) ? 1 : 2;
}

/** Each file with its tests, the riskiest first, and otherwise by path, which keeps neighbours together. */
function families(slices: Slice[]): Slice[][] {
  const paths = [...new Set(slices.map(({ path }) => path))];
  const sources = Map.groupBy(
    paths.filter((path) => !isTest(path)),
    stemOf,
  );
  function subject(path: string): string {
    const alike = isTest(path) ? (sources.get(stemOf(path)) ?? []) : [];
    return alike.find((source) => posix.dirname(source) === posix.dirname(path)) ?? alike[0] ?? path;
  }
  return [...Map.groupBy(slices, ({ path }) => subject(path))]
    .map(([path, all]) => {
      const own = all.filter((slice) => slice.path === path);
      return { risk: risk(own), slices: [...own, ...all.filter((slice) => slice.path !== path)] };
    })
    .sort((a, b) => a.risk - b.risk)
    .map((family) => family.slices);
}

/** As few parts as `most` characters allow. They are of about equal size, because the review waits for the slowest. */
export function splitIntoParts(slices: Slice[], most = PART_SIZE): Slice[][] {
  const sizeOf = (some: Slice[]): number => sum(some, ({ text }) => text.length);
  const limit = Math.max(most, SLICE_SIZE / 4);
  const groups = families(slices).flatMap((family) =>
    sizeOf(family) > limit / 2 ? family.map((slice) => [slice]) : [family],
  );
  const fewest = pack(groups, sizeOf, limit);
  const even = pack(groups, sizeOf, Math.min(limit, (1.1 * sizeOf(slices)) / fewest.length));
  return (even.length === fewest.length ? even : fewest).map((part) => part.flat());
}
