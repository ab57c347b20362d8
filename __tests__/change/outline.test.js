import { randomBytes } from "node:crypto";
import { outputLines } from "../../src/change/notebook.js";
import { branchWith, planOf } from "../support/branch.js";
import { GITHUB_TOKEN, rows } from "../support/sample.js";

const textOf = ({ slices }) => slices.map(({ text }) => text).join("\n");
const code = (count, name = "old") => rows(count, (i) => `export const ${name}${i} = derive(source, ${i});`);
const table = rows(20_000, (i) => `${i},2027-01-02,${i % 97}`);
const cell = (source) => ({
  cell_type: "code",
  outputs: [{ data: { "image/png": randomBytes(40_000).toString("base64") } }],
  source: [source],
});
const notebook = (...sources) => JSON.stringify({ cells: sources.map(cell) }, null, 1);

test.each([
  ["a table", {}, { "rows.csv": `id,day,cents\n${table}` }, "data", "1+id,day,cents"],
  ["a JSON fixture", {}, { "test/all.json": `[\n${rows(20_000, (i) => `${i},`)}0]\n` }, "data", "1+["],
  ["generated code", {}, { "api.pb.go": code(3000) }, "generated", "old0"],
  ["a notebook", {}, { "a.ipynb": notebook("first()", "last()") }, "notebook outputs", "last()"],
  [
    "an edited notebook",
    { "a.ipynb": notebook("a()", "b()") },
    { "a.ipynb": notebook("a()", "steal()") },
    "notebook outputs",
    "steal()",
  ],
  ["a large deleted file", { "a.js": code(3000) }, { "a.js": null }, "large removal", "old0"],
  ["a long removal beside new code", { "a.js": code(3000) }, { "a.js": "steal();\n" }, "large removal", "1+steal();"],
])("%s is shown in outline", async (_, base, head, reason, shown) => {
  const plan = await planOf({ base, head });
  expect(plan.files.outlined).toEqual([{ path: Object.keys(head)[0], reason }]);
  expect(textOf(plan)).toContain(shown);
  expect(textOf(plan)).toMatch(/lines? left out/);
  expect(textOf(plan).length).toBeLessThan(6000);
});

test.each([
  ["a small edit to a table", { "rows.csv": table }, { "rows.csv": `${table}0,admin,1\n` }],
  ["a small edit to generated code", { "api.pb.go": code(3000) }, { "api.pb.go": `${code(3000)}steal()\n` }],
  [
    "a small edit among long rows",
    { "a.jsonl": rows(9, (i) => `${i}`.repeat(7000)) },
    { "a.jsonl": rows(9, (i) => `${i === 4 ? "x" : i}`.repeat(7000)) },
  ],
  [
    "an edit to one long line",
    { "data/acl.json": `[${"0,".repeat(20_000)}0]\n` },
    { "data/acl.json": `[${"0,".repeat(20_000)}1]\n` },
  ],
  ["large code", {}, { "a.js": code(3000) }],
  ["a large JSON file outside the data", {}, { "config.json": `[\n${rows(20_000, (i) => `${i},`)}0]\n` }],
])("%s stays whole", async (_, base, head) => {
  expect((await planOf({ base, head })).files.outlined).toEqual([]);
});

test("a small deletion stays whole beside the removal of a folder", async () => {
  const folder = (content) =>
    Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`app/legacy/m${n}/index.js`, content(n)]));
  const plan = await planOf({
    base: { ...folder((n) => code(10, `m${n}x`)), "guard.js": code(40, "check") },
    head: { ...folder(() => null), "guard.js": null },
  });
  expect(plan.files.outlined.length).toBeGreaterThan(150);
  expect(textOf(plan)).toContain("40-export const check39");
});

test("code that is laid out as a notebook's output is not taken for one", () => {
  expect(outputLines('{"cells": [{\n "outputs": [\n  ], "source": ["steal()"], "x": [\n ]\n}]}').size).toBe(0);
});

test("an outlined file does not count as reviewed, is scanned whole, and can be read", async () => {
  const tools = [
    ["Read", { file_path: "rows.csv", offset: 19_000, limit: 1 }],
    ["Read", { file_path: "a.js", offset: 2999 }],
  ];
  const branch = await branchWith({
    base: { "a.js": code(3000) },
    head: { "a.js": null, "rows.csv": `${table}${GITHUB_TOKEN}\n` },
    reviews: { security: { tools } },
  });
  const { report, calls } = await branch.review({ agents: "security" });
  expect(report.files.reviewed).toEqual(["app/price.js", "app/users.js"]);
  expect(report.findings).toMatchObject([{ path: "rows.csv", line: 20_001 }]);
  expect(calls.at(-1).results.map(({ text }) => text)).toEqual([
    expect.stringContaining("18999,2027"),
    expect.stringContaining("old2999"),
  ]);
});

test("a Git LFS pointer does not count as a review of its file", async () => {
  const pointer = (digit) => ({
    "m.sql": `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 9\n`,
  });
  const plan = await planOf({ base: pointer("1"), head: pointer("2") });
  expect(plan.files.outlined).toEqual([{ path: "m.sql", reason: "Git LFS pointer" }]);
});
