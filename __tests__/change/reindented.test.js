import * as fc from "fast-check";
import { cutPatch } from "../../src/change/patch-text.js";
import { shownLines } from "../../src/change/reindented.js";
import { sliceFiles } from "../../src/change/slices.js";
import { maskForModels } from "../../src/secrets/mask.js";
import { planOf } from "../support/branch.js";
import { rows } from "../support/sample.js";

/** One hunk that deletes all of `before` and adds all of `after`. */
const hunkOf = (before, after) => ({
  heading: "",
  oldStart: 1,
  newStart: 1,
  rows: [...before.map((line) => `-${line}\n`), ...after.map((line) => `+${line}\n`)].join(""),
});
const piecesOf = (before, after) =>
  cutPatch({ path: "a.py", oldPath: "a.py", before: {}, after: {}, hunks: [hunkOf(before, after)] }, (text) => text);
const shown = (before, after) => piecesOf(before, after)[0].text.split("\n").slice(1);
const steps = (indent, count = 4) => Array.from({ length: count }, (_, i) => `${indent}step${i}()`);

test("a block that was only re-indented is shown once, with how far it moved", () => {
  expect(shown([...steps("\t"), "\tdone(1)"], ["\tif ready:", ...steps("\t\t"), "\t\tdone(2)"])).toEqual([
    "1+\tif ready:",
    "[Lines 2-5 were only re-indented, the first from 1 tab to 2 tabs]",
    ...steps("\t\t").map((line, i) => `${i + 2}~${line}`),
    "5-\tdone(1)",
    "6+\t\tdone(2)",
  ]);
});

test("a line that moved by another amount than its block is shown as an edit", () => {
  const text = shown([...steps("    "), "    commit()"], [...steps("        "), "commit()"]);
  expect(text.slice(-2)).toEqual(["5-    commit()", "5+commit()"]);
});

test("a few lines, or a change of anything but indentation, are shown as git shows them", () => {
  expect(shown(steps("", 3), steps("  ", 3))).toHaveLength(6);
  expect(
    shown(
      steps(""),
      steps("  ").map((line) => `${line}\r`),
    ),
  ).toHaveLength(8);
  expect(
    shown(
      steps(""),
      steps("  ").map((line) => line.replace("()", "( )")),
    ),
  ).toHaveLength(8);
});

test("a block larger than a slice is still shown once, and its old indentation is part of what is reviewed", () => {
  const pieces = piecesOf(steps("  ", 3000), steps("    ", 3000));
  expect(
    pieces
      .map(({ text }) => text)
      .join("")
      .match(/step\d+/g),
  ).toHaveLength(3000);
  expect(piecesOf(steps("      ", 3000), steps("    ", 3000))[1].content).not.toBe(pieces[1].content);
});

test("both versions can be rebuilt from what is shown", async () => {
  const line = fc.tuple(
    fc.constantFrom("a()", "b()", "c()", "}", ""),
    fc.constantFrom("moved", "moved", "moved", "moved", "kept", "added", "deleted"),
  );
  const property = fc.property(fc.array(line, { minLength: 20, maxLength: 60 }), (lines) => {
    const before = lines.filter(([, fate]) => fate !== "added").map(([text]) => text);
    const after = lines
      .filter(([, fate]) => fate !== "deleted")
      .map(([text, fate]) => (fate === "moved" ? `  ${text}` : text));
    const all = [...shownLines(hunkOf(before, after))];
    const oldText = ({ sign, text, wasIndented }) => (sign === "~" ? wasIndented + text.trimStart() : text);
    expect(all.filter(({ sign }) => sign !== "+").map(oldText)).toEqual(before);
    expect(all.filter(({ sign }) => sign !== "-").map(({ number, text }) => [number, text])).toEqual(
      after.map((text, i) => [i + 1, text]),
    );
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test("it also works on git's own patch, which keeps blank lines and braces as context", async () => {
  const body = (indent) => rows(6, (i) => `${indent}if (ok${i}) {\n${indent}  run${i}();\n${indent}}\n`);
  const { slices } = await planOf({
    base: { "a.js": body("  ") },
    head: { "a.js": `  try {\n${body("    ")}  } catch {}\n` },
  });
  const { text } = slices.find(({ path }) => path === "a.js");
  expect(text.match(/run\d/g)).toHaveLength(6);
  expect(text).toContain("1+  try {");
});

test("format 1's coverage is not carried over to a large file that is now cut at other places", () => {
  const renamed = (before, after) => {
    const file = { path: "a.py", oldPath: "a.py", before: {}, after: {}, hunks: [hunkOf(before, after)] };
    return sliceFiles([file], [], "salt", maskForModels([])).renamedHashes.size;
  };
  expect(renamed(steps("  ", 3000), steps("    ", 3000))).toBe(0);
  expect(renamed([], steps("    ", 3000))).toBeGreaterThan(1);
});

test("a large re-indented file is not taken for a removal, which would hide the line that it lost", async () => {
  const routes = (indent, lost) =>
    rows(900, (i) => (i === lost ? "" : `${indent}route${i}: requires a signed-in member`));
  const { slices, files } = await planOf({
    base: { "a.yml": routes("") },
    head: { "a.yml": `all:\n${routes("  ", 450).replace("\n\n", "\n")}` },
  });
  expect(files.outlined).toEqual([]);
  expect(slices.flatMap(({ text }) => text.match(/^\d+-.*/gm) ?? [])).toEqual([
    "451-route450: requires a signed-in member",
  ]);
});

test("a line whose tabs became spaces is shown as an edit within its block", () => {
  expect(shown([...steps("\t"), "\tlink"], [...steps("\t\t"), "        link"]).at(-1)).toBe("5+        link");
});
