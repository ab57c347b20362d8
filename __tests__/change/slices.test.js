import * as fc from "fast-check";
import { sliceFiles } from "../../src/change/slices.js";
import { splitIntoParts } from "../../src/change/split.js";
import { maskForModels } from "../../src/secrets/mask.js";

const blob = { mode: "100644", oid: "a" };
const fileOf = (path, texts, from = 1) => ({
  path,
  oldPath: path,
  after: blob,
  hunks: [{ heading: "", oldStart: 0, newStart: from, rows: texts.map((text) => `+${text}\n`).join("") }],
});
const slicesOf = (...files) => sliceFiles(files, [], "salt", maskForModels([])).slices;

test("splitting loses no line, and keeps parts within their size", async () => {
  const line = fc
    .tuple(fc.constantFrom("ab ", "計", "😀"), fc.oneof(fc.nat(40), fc.nat(15_000)))
    .map(([piece, times]) => piece.repeat(times));
  await fc.assert(
    fc.property(
      fc.array(fc.array(line, { maxLength: 25 }), { maxLength: 8 }),
      fc.integer({ min: 40_000, max: 120_000 }),
      (contents, size) => {
        const parts = splitIntoParts(slicesOf(...contents.map((texts, n) => fileOf(`f${n}.js`, texts))), size);
        const read = contents.map(() => []);
        for (const { path, text } of parts.flat()) {
          const own = read[path.match(/\d+/)[0]];
          for (const [, number, rest] of text.matchAll(/^(\d+)[+…](.*)$/gm))
            own[number - 1] = (own[number - 1] ?? "") + rest;
        }
        expect(read).toEqual(contents);
        expect(parts.filter((part) => part.map(({ text }) => text).join("").length > size)).toEqual([]);
      },
    ),
    { seed: 7, numRuns: 60 },
  );
});

test("risky code comes first, and a test follows its file", () => {
  const paths = ["README.md", "lib/cart.js", "lib/list.js", "src/auth/login.js", "test/cart.test.js"];
  const order = splitIntoParts(slicesOf(...paths.map((path) => fileOf(path, ["x"])))).flat();
  expect(order.map(({ path }) => path)).toEqual([
    "src/auth/login.js",
    "lib/cart.js",
    "test/cart.test.js",
    "lib/list.js",
    "README.md",
  ]);
});

test("a patch keeps its hash when it moves, and not when it changes", () => {
  const [first, moved, changed] = slicesOf(
    fileOf("a.js", ["x"]),
    fileOf("a.js", ["x"], 900),
    fileOf("a.js", ["x "]),
  ).map(({ hash }) => hash);
  expect(first).toBe(moved);
  expect(first).not.toBe(changed);
});

test("line ends are part of a patch's hash", () => {
  const [lf, crlf] = slicesOf(fileOf("a.sh", ["run"]), fileOf("a.sh", ["run\r"]));
  expect(crlf.hash).not.toBe(lf.hash);
});

test("an edit to one slice of a large file leaves the hashes of the others", () => {
  const texts = Array.from({ length: 3000 }, (_, i) => `export const value${i} = compute(${i});`);
  const hashesOf = (all) => slicesOf(fileOf("a.js", all)).map(({ hash }) => hash);
  const [before, after] = [hashesOf(texts), hashesOf(texts.with(-1, "changed();"))];
  expect(before.length).toBeGreaterThan(3);
  expect(after.filter((hash) => !before.includes(hash))).toEqual([after.at(-1)]);
});
