import fs from "node:fs";
import path from "node:path";

const LAYERS =
  "index action cli github render review briefs checks change settings agents tools loop ledger model git secrets collections text".split(
    " ",
  );
const files = fs.readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));
const layerOf = (file) => LAYERS.indexOf(file.split(path.sep)[0].replace(/\.[jt]s$/, ""));
const holding = (pattern) => files.filter((file) => pattern.test(fs.readFileSync(path.join("src", file), "utf8")));

test("imports point down the layers, and never out of src", () => {
  const wrong = files.flatMap((file) =>
    [...fs.readFileSync(path.join("src", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, target]) => path.join(path.dirname(file), target))
      .filter((target) => layerOf(file) < 0 || layerOf(target) < layerOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(files.length).toBeGreaterThan(50);
  expect(wrong).toEqual([]);
});

test("only the entry reads the environment, and only the action uses @actions/core", () => {
  expect(holding(/process\.env/)).toEqual(["index.ts"]);
  expect(holding(/@actions\/core/).filter((file) => !file.startsWith("action"))).toEqual([]);
});
