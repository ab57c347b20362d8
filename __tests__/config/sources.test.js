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
