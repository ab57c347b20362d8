// The files that are made from the settings schema, or that repeat another file. `npm run golden` rewrites them.
import fs from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse, stringify } from "yaml";
import { z } from "zod";
import { ACTION_INPUTS, FILE_SETTINGS, SETTINGS } from "../src/config/settings.js";
import { expectFile } from "./support/golden.js";

const read = (file) => fs.readFileSync(file, "utf8");
const defaults = SETTINGS.parse({});
const inputs = {
  ...ACTION_INPUTS,
  ...Object.fromEntries(Object.entries(SETTINGS.shape).map(([name, { description }]) => [name, description])),
};
const defaultOf = (name) => (typeof defaults[name] === "object" ? "" : String(defaults[name] ?? ""));

test("action.yml has every input, and no default that would shadow the settings file", () => {
  const entries = Object.entries(inputs).map(([name, text]) => [
    name,
    {
      description: defaultOf(name) ? `${text} Default: ${defaultOf(name)}.` : text,
      ...(name === "github-token" && { default: "${{ github.token }}" }),
    },
  ]);
  expectFile(
    "action.yml",
    stringify({ ...parse(read("action.yml")), inputs: Object.fromEntries(entries) }, { lineWidth: 0 }),
  );
});

test("the table of inputs is the schema's", () => {
  const row = ([name, text]) =>
    `| \`${name}\` | ${defaultOf(name) && `\`${defaultOf(name)}\``} | ${name in FILE_SETTINGS ? "yes" : "no"} | ${text} |\n`;
  const table = `| Input | Default | In the file | Meaning |\n|---|---|---|---|\n${Object.entries(inputs).map(row).join("")}`;
  expectFile(
    "docs/configuration.md",
    read("docs/configuration.md").replace(/^\| Input \|.*\n(\|.*\n)*/m, () => table),
  );
  expect(read("docs/configuration.md")).toContain(table);
});

test("the JSON Schema is the schema's, and takes a list in either form", () => {
  const { properties, required: _, ...rest } = z.toJSONSchema(z.strictObject(FILE_SETTINGS));
  for (const property of Object.values(properties))
    if (["array", "object"].includes(property.type)) property.type = [property.type, "string"];
  const schema = { ...rest, title: "Review Panel settings", properties };
  expectFile("docs/settings.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
  const isValid = new Ajv({ allowUnionTypes: true }).compile(schema);
  expect(
    [{ exclude: ["a"], agents: "security, style" }, { "fail-on": "severe" }, { failon: "info" }].map((file) =>
      isValid(file),
    ),
  ).toEqual([true, false, false]);
});

test("the docs show the workflow that init writes", () => {
  const page = read("docs/required-checks.md");
  expectFile(
    "docs/required-checks.md",
    page.replace(/^```yaml\n.*?^```/ms, () => `\`\`\`yaml\n${read("src/cli/workflow.yml")}\`\`\``),
  );
  expect(read("docs/required-checks.md")).toContain("issue_comment:");
});

test("every message on the troubleshooting page is one that the source can give", () => {
  const files = fs.readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const source = files.map((name) => read(`src/${name}`)).join("\n");
  const firstCells = read("docs/troubleshooting.md").match(/^\| ".*?" \|/gm);
  const phrases = firstCells
    .flatMap((cell) => cell.match(/"[^"]+"/g))
    .flatMap((quoted) => quoted.slice(1, -1).split("…"));
  expect(phrases.length).toBeGreaterThan(30);
  expect(phrases.filter((phrase) => !source.includes(phrase.trim()))).toEqual([]);
});
