import { createHash, createHmac } from "node:crypto";
import { posix } from "node:path";
import type { Guideline } from "../briefs/guidelines.js";
import { isProse, isTest } from "../change/file-kinds.js";
import { describeChange, SLICE_SIZE, type Slice, slicesOf } from "../change/patch-text.js";
import { groupBy, pack, sum } from "../collections.js";
import type { FileDiff } from "../git/diff.js";
import { digest, eachLine, joinAll } from "../text.js";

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

/** The patch's rows as a JSON list, in pieces. */
function* rowsAsJson({ hunks }: FileDiff): Generator<string> {
  let separator = ",[";
  for (const { rows } of hunks) {
    for (const row of eachLine(rows)) {
      yield separator + JSON.stringify(row);
      separator = ",";
    }
  }
  if (separator === ",") yield "]";
}

/**
 * A hash of the patch's bytes. Line numbers are left out, so that a rebase changes nothing. Stored coverage depends on
 * it: a change to how it is made has every open pull request reviewed again.
 */
export function patchHash(file: FileDiff): string {
  const about = JSON.stringify([file.path, describeChange(file)]).slice(0, -1);
  const versions = versionsOf(file).map((one) => `,${JSON.stringify(one)}`);
  return createHash("sha256")
    .update(`${about}${joinAll(rowsAsJson(file))}${versions.join("")}]`)
    .digest("hex");
}

const rulesFor = ({ path }: FileDiff, guidelines: Guideline[]): string[] =>
  guidelines.filter((one) => one.appliesTo(path)).map(({ text }) => text);

const keyed = (content: string, salt: string): string =>
  createHmac("sha256", salt).update(content).digest("base64url").slice(0, 8);

/** Hashes for a patch's slices that go by the whole patch, and by their place in it. */
function byWholePatch(file: FileDiff, slices: number, guidelines: Guideline[], salt: string): string[] {
  const content = digest(patchHash(file), rulesFor(file, guidelines));
  return Array.from({ length: slices }, (_, i) => keyed(`${content} ${i} ${slices}`, salt));
}

/** Hashes that go by each slice alone, so that an edit to one leaves the others covered. */
function byOwnContent(file: FileDiff, slices: Slice[], guidelines: Guideline[], salt: string): string[] {
  const about = digest(file.path, describeChange(file), versionsOf(file), rulesFor(file, guidelines));
  const copies = new Map<string, number>();
  return slices.map(({ content }) => {
    copies.set(content, (copies.get(content) ?? 0) + 1);
    return keyed(`${about} ${content} ${copies.get(content)}`, salt);
  });
}

export function unitsOf(file: FileDiff, guidelines: Guideline[], salt: string, hide: (text: string) => string): Unit[] {
  const slices = slicesOf(file, hide);
  const hashes =
    slices.length > 1 ? byOwnContent(file, slices, guidelines, salt) : byWholePatch(file, 1, guidelines, salt);
  return slices.map((slice, i) => ({ ...slice, path: file.path, hash: hashes[i] as string }));
}

/** Format 1 hashed every slice by the whole patch. Gives each of a file's slices with its hash then and now. */
export function formerHashes(file: FileDiff, units: Unit[], guidelines: Guideline[], salt: string): [string, string][] {
  const own = units.filter(({ path }) => path === file.path);
  return byWholePatch(file, own.length, guidelines, salt).map((former, i) => [former, (own[i] as Unit).hash]);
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
