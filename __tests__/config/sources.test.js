import { combineSettings } from "../../src/config/combine.js";
import { matcher } from "../../src/config/globs.js";
import { settingsGiven, settingsInFile } from "../../src/config/sources.js";

const file = (text) => ({ path: ".github/review-panel.yml", text });
const combined = (given, own = file(""), ...policies) =>
  combineSettings(
    settingsGiven(given),
    settingsInFile(own),
    policies.map((text, i) => settingsInFile({ path: `policy ${i + 1}`, text })),
  );
const resolveSettings = (...sources) => combined(...sources).settings;

test("an input comes before the file, and the file before the default", () => {
  const settings = resolveSettings({ "fail-on": "Info", model: "" }, file("fail-on: warning\nmodel: opus\ninclude:"));
  expect(settings).toMatchObject({ "fail-on": "info", model: "opus", "max-cost": 5, include: [] });
});

test("no-break spaces change nothing", () => {
  expect(resolveSettings({}, file("depth:\u00A0deep\nmodel: opus\n"))).toMatchObject({ depth: "deep", model: "opus" });
});

test.each(["a, **/*.{js,ts}", "a\r\n**/*.{js,ts}\r\n", "- a\n- '**/*.{js,ts}'", '["a", "**/*.{js,ts}"]'])(
  "the list %j has two globs",
  (exclude) => {
    expect(resolveSettings({ exclude }).exclude).toEqual(["a", "**/*.{js,ts}"]);
  },
);

test.each([
  [{ "fail-on": "severe" }, "", /`fail-on` must be one of critical, warning, info, none, but is "severe"/],
  [{ "max-cost": "1,5" }, "", /`max-cost` must be a number/],
  [{ "agents-json": "{" }, "", /`agents-json` must be JSON/],
  [{ "web-domains": "https://a.org" }, "", /`web-domains` must list hosts/],
  [{ depth: "deep" }, "depth: deeper", /`depth` in `.github\/review-panel.yml` must be one of quick, standard, deep/],
  [{}, "fail_on: info", /unknown key `fail_on`. Did you mean `fail-on`\? The keys are: .*fail-on/],
  [{}, "anthropic-base-url: https://a.example", /cannot be set in/],
  [{}, "exclude:\n  - *.md", /not valid YAML.*in quotes/],
  [{}, "- security", /must hold lines/],
])("%j with the file %j names its cause", (given, text, message) => {
  expect(() => resolveSettings(given, file(text))).toThrow(message);
});

test.each([
  [["*.md"], "docs/.hidden/a.md", true],
  [["docs"], "docs/a/b.js", true],
  [[".\\docs\\**"], "docs/a.js", true],
  [["/a.js"], "lib/a.js", false],
  [["lib/**", "!lib/keep.js"], "lib/keep.js", false],
  [["app/[id]"], "app/[id]/page.js", true],
])("%j on %s is %s", (globs, path, matches) => {
  expect(matcher(globs)(path)).toBe(matches);
});

test("lists and instructions add up with the policies', and any other value is the nearest", () => {
  const { settings, origins } = combined(
    {},
    file("exclude: [c]\ninstructions: Own.\nmodels: { haiku: own-small }"),
    "exclude: [b]\nfail-on: warning\nwaive: [alice]",
    "exclude: [a]\nfail-on: info\ninstructions: Far.\nwaive: admin\nmodels: { haiku: far-small, sonnet: far-large }",
  );
  expect(settings).toMatchObject({
    exclude: ["a", "b", "c"],
    instructions: "Far.\n\nOwn.",
    "fail-on": "warning",
    waive: ["alice"],
    models: { haiku: { id: "own-small" }, sonnet: { id: "far-large" } },
  });
  expect(origins.get("exclude")).toEqual([".github/review-panel.yml", "policy 1", "policy 2"]);
  expect(origins.get("fail-on")).toEqual(["policy 1"]);
});

test("an input replaces the file's list but not the policy's, and each value that it hides has a notice", () => {
  const given = { always: "c", "fail-on": "none", depth: "deep" };
  const { settings, notices } = combined(given, file("always: [b]\ndepth: deep"), "always: [a]\nfail-on: warning");
  expect(settings.always).toEqual(["a", "c"]);
  expect(notices).toEqual([
    expect.stringMatching(/`always`.*review-panel.yml/),
    expect.stringMatching(/`fail-on`.*policy 1/),
  ]);
});

test.each([
  ["[a, b]", "[-a]", ["b"]],
  ["[-a]", "[a]", ["a"]],
  ["[-a]", "[-b]", ["-a", "-b"]],
  ["[a]", "[b]", ["a", "b"]],
])("a policy's agents %s and the repository's %s give %j", (farther, nearer, agents) => {
  expect(resolveSettings({}, file(`agents: ${nearer}`), `agents: ${farther}`).agents).toEqual(agents);
});

test.each([
  ["extends: acme/policy", /`extends` .*must be like owner\/repo@ref/],
  ["extends: acme/policy@--upload-pack=x", /must be like owner\/repo@ref/],
  ["extends: ../policy@main", /must be like owner\/repo@ref/],
  ["extends-token: x", /cannot be set in/],
  ["overrides: [{ path: a }]", /Entry 1 of `overrides` .*unknown key `path`. Did you mean `paths`/],
  ["overrides: [{ paths: a }, { paths: b, fail-on: all }]", /`fail-on` of entry 2 of `overrides` .*but is "all"/],
  ["overrides: { paths: a }", /`overrides` .*must be a list/],
  ["waive: admins", /`waive` .*must be one of write, not-author, admin, code-owners, or a list/],
  ["waive: [alice, admin]", /`waive` .*must be one of/],
  ["waive: [@alice]", /without its @/],
  ["models: { sonnet: { input: cheap } }", /`input` of `sonnet` of `models` .*must be US dollars/],
  ["models: { sonnet: {id:large} }", /unknown key `id:large`/],
  ["models: { sonnet: { cache_read: 1 } }", /Did you mean `cache-read`/],
])("the file %j names its cause", (text, message) => {
  expect(() => resolveSettings({}, file(text))).toThrow(message);
});

test("overrides and models can be inputs, in YAML or JSON", () => {
  const given = {
    overrides: "- paths: a, b\r\n  fail-on: None\r\n",
    models: '{"sonnet": {"id": "large", "input": "$2"}}',
  };
  expect(resolveSettings(given)).toMatchObject({
    overrides: [{ paths: ["a", "b"], "fail-on": "none" }],
    models: { sonnet: { id: "large", input: 2 } },
  });
});
