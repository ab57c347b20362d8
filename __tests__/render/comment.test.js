// What a reader sees first, in the comment and in the terminal.
import { advance } from "../../src/ledger/advance.js";
import { conclude } from "../../src/ledger/conclude.js";
import { stoppedFacts } from "../../src/ledger/facts.js";
import { renderMarkdown } from "../../src/render/markdown.js";
import { renderText } from "../../src/render/terminal.js";
import { headline, sinceLine } from "../../src/render/wording.js";
import { claim, claims, code, findingOf, HEAD, ledgerOf, rule, SHOWN } from "../support/ledger.js";

const reportOf = (ledger, more) => {
  const facts = stoppedFacts({ head: HEAD, base: "base", failOn: "critical", secrets: [] });
  return conclude(ledger, { ...facts, ...more });
};
/** Each finding is `[severity, priority]`, and has the title `F` and its place in the list. */
const ranked = (...findings) =>
  rule(
    ledgerOf(...findings.map(([severity], i) => claim(`F${i}`, severity))),
    findings.map(([, priority], i) => [`F${i}`, "confirmed", { priority }]),
  );
const PAGE = { repositoryUrl: "https://hub.example/o/r", waive: "write" };
const titlesIn = (text) => text.match(/\bF\d+\b(?! goes)/g) ?? [];

test("what blocks is never folded; of the rest, five with a priority of 25 or more are shown", () => {
  const warnings = [24, 30, 40, 50, 60, 70, 80].map((priority) => ["warning", priority]);
  const report = reportOf(ranked(["critical", 1], ...warnings));
  const [open, more] = renderMarkdown(report, PAGE).split("<details>");
  expect(open).toMatch(/^## Review Panel: 1 blocks merging, 5 to look at\n/);
  expect(titlesIn(open)).toEqual(["F0", "F7", "F6", "F5", "F4", "F3"]);
  expect(titlesIn(more)).toEqual(["F2", "F1"]);
  expect(titlesIn(renderText(report, (_, text) => text, 80))).toEqual(titlesIn(open + more));
});

test.each([
  [
    "2 block merging",
    [
      ["critical", 9],
      ["critical", 9],
    ],
    {},
  ],
  ["1 would block merging", [["critical", 9]], { override: { by: "owner", reason: "Urgent." } }],
  ["1 to look at", [["critical", 90]], { failOn: "none" }],
  [
    "1 to look at",
    [
      ["warning", 24],
      ["info", 25],
    ],
    {},
  ],
  [
    "2 low-priority findings",
    [
      ["warning", 24],
      ["info", 5],
    ],
    {},
  ],
  ["1 blocks merging (quick review)", [["critical", 9]], { depth: "quick" }],
])("the headline is %j for %j", (expected, findings, facts) => {
  expect(headline(reportOf(ranked(...findings), facts))).toBe(expected);
});

test("a finding that the orchestrator has not judged is marked, unless it is minor and does not block", () => {
  const marks = (severity, failOn) => renderMarkdown(reportOf(ledgerOf(claim("A", severity)), { failOn }), PAGE);
  expect(marks("warning", "critical")).toContain("(unverified)");
  expect(marks("info", "info")).toContain("(unverified)");
  expect(marks("info", "critical")).not.toContain("(unverified)");
});

test("the commands have a real id and the panel's name, and are left out where none can be given", () => {
  const ledger = ranked(["critical", 80]);
  const text = renderMarkdown(reportOf(ledger), { ...PAGE, name: "backend", waive: "admin" });
  expect(text).toContain(`\`/review backend dismiss ${findingOf(ledger, "F0").id} REASON\``);
  expect(text).toContain("Only an admin can");
  expect(renderMarkdown(reportOf(ledger), PAGE)).toContain(`/review review-panel override ${HEAD}`);
  expect(renderMarkdown(reportOf(ledger), {})).not.toContain("/review");
});

test("a link shows the file's name, or its path where two files have that name", () => {
  const paths = ["app/index.js", "lib/index.js", "lib/only.js"];
  const text = renderMarkdown(reportOf(ledgerOf(...paths.map((path) => claim("A", "critical", { path })))), PAGE);
  expect(text.match(/(?<=\[`).*?(?=:3`\])/g)).toEqual(["app/index.js", "lib/index.js", "only.js"]);
});

test("the terminal shows what was refuted, and why", () => {
  const report = reportOf(rule(ledgerOf(claim("A")), [["A", "refuted", { reason: "The router casts it." }]]));
  expect(renderText(report, (_, text) => text, 80)).toMatch(
    /^Refuted.*A · a\.js:3 · \w{6}\n {2}The router casts it\./s,
  );
});

test("the line after a push counts only what that push changed, also on a re-run", () => {
  const unchanged = new Set(["a.js@1"]);
  let ledger = advance(ranked(["critical", 80], ["warning", 80]), [{ kind: "reviewed", head: HEAD }, SHOWN]);
  function push(head, claimed, rulings = []) {
    ledger = rule(advance(ledger, [code(head, { head, unchanged }), claims(...claimed)]), rulings);
    ledger = advance(ledger, [
      { kind: "reviewed", head },
      { kind: "shown", head },
    ]);
    return sinceLine(reportOf(ledger, { head }));
  }
  expect(sinceLine(reportOf(ledger))).toBe(false);
  expect(push("second", [claim("F2")], [["F0", "fixed"]])).toBe(`Since ${HEAD}: 1 fixed, 1 new, 1 still open.`);
  expect(push("second", [])).toBe(`Since ${HEAD}: 1 fixed, 1 new, 1 still open.`);
  expect(push("third", [], [["F2", "refuted"]])).toBe("Since second: 1 refuted, 1 still open.");
  expect(push("fourth", [claim("F0")])).toBe("Since third: 1 new, 1 still open.");
});

test("the terminal dims what the comment folds", () => {
  const dimmed = (style, text) => (style === "dim" ? "" : text);
  expect(titlesIn(renderText(reportOf(ranked(["warning", 80], ["warning", 5])), dimmed, 80))).toEqual(["F0"]);
});

test("the prompt for a coding agent keeps code's lines, and gives way to findings when room is short", () => {
  const fixed = (fix) => reportOf(ledgerOf(claim("A", "critical", { fix, isUnplaced: true })));
  expect(renderMarkdown(fixed("if a:\n  b()"), PAGE)).toMatch(
    /1\. a\.js \(its place was not found\): A.*if a:\n {5}b\(\)/s,
  );
  expect(renderMarkdown(fixed("word ".repeat(900)), PAGE, 8000)).toContain("too long to show here");
});

test("a ruling that rests on a precedent says so, with a link and the command that undoes it", () => {
  const precedent = { pull: 12, url: "https://hub.example/o/r/pull/12", by: "owner", reason: "@all it is internal" };
  const ledger = rule(ledgerOf(claim("F0"), claim("F1")), [
    ["F0", "confirmed", { severity: "warning", precedent }],
    ["F1", "refuted", { precedent }],
  ]);
  const [open, folded] = renderMarkdown(reportOf(ledger), PAGE).split("1 settled by precedent");
  const dismissal = "dismissed in [#12](https://hub.example/o/r/pull/12) by `owner`: `@all` it is internal";
  expect(open).toContain(`Graded lower after a precedent, ${dismissal}`);
  expect(folded).toContain(`${dismissal}  \n  The ruling: As the code shows.`);
  expect(folded).toContain(`/review reopen ${findingOf(ledger, "F1").id}`);
});
