import fs from "node:fs";
import path from "node:path";

/** From the top down. A file may import from its own layer and from those below it. */
const LAYERS =
  `index action cli backtest stats github render review review/fix review/judge review/reviewers review/plan team executor prompts checks
  ledger change config agents tools sandbox loop model secrets severity file-kinds git disk collections text`.split(
    /\s+/,
  );

const files = fs
  .readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => name.replaceAll(path.sep, "/"));
const textOf = (file) => fs.readFileSync(path.join("src", file), "utf8");
const holding = (pattern) => files.filter((file) => pattern.test(textOf(file)));
const layerOf = (file) => LAYERS.indexOf(file.includes("/") ? path.posix.dirname(file) : file.replace(/\.[jt]s$/, ""));
const importsOf = (file) =>
  Array.from(textOf(file).matchAll(/(?:from |import\()"(\.[^"]+)"/g), ([, target]) =>
    path.posix.join(path.posix.dirname(file), target),
  );

test("every folder is a layer, and every layer has files", () => {
  expect([...new Set(files.map(layerOf))].sort((a, b) => a - b)).toEqual([...LAYERS.keys()]);
});

test("imports point down the layers, and never out of src", () => {
  const upward = files.flatMap((file) =>
    importsOf(file)
      .filter((target) => layerOf(target) < layerOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test("the architecture page lists the layers in this order", () => {
  const listed = fs.readFileSync("docs/architecture.md", "utf8").matchAll(/^\| `([\w/-]+?)(?:\/|\.ts)` \|/gm);
  expect(Array.from(listed, ([, layer]) => layer)).toEqual(LAYERS);
});

test("only index.ts reads the environment, and only the action uses @actions/core", () => {
  expect(holding(/process\.env/)).toEqual(["index.ts"]);
  expect(holding(/@actions\/core/).filter((file) => !file.startsWith("action/"))).toEqual([]);
});

test("the ledger and the renderers do no input or output, and do not read the clock", () => {
  const impure = holding(/"node:|\bawait\b|\basync\b|Date\.now|new Date/);
  expect(impure.filter((file) => /^(ledger|render)\//.test(file))).toEqual([]);
});

test("only a mask can mark text as masked", () => {
  expect(holding(/\bas (ForPeople|ForModels|Masked)\b/)).toEqual(["secrets/mask.ts"]);
});
