import { locate, passage } from "../../src/change/quotes.js";
import { admit } from "../../src/ledger/claims.js";
import { dismiss, markRaised } from "../../src/ledger/ledger.js";
import { applyRulings } from "../../src/ledger/rulings.js";

const open = (id, severity, more) => ({ id, severity, state: "open", agents: [id], ...more });
const duplicate = (id, of, severity) => ({ id, verdict: "duplicate", duplicate_of: of, severity });
const standing = (findings, rulings) =>
  applyRulings(findings, rulings, { diff: "d", restsOn: () => [] })
    .filter(({ state }) => state === "open")
    .map(({ id, severity }) => `${id} ${severity}`);
const pair = [open("a", "critical"), open("b", "warning")];

test.each([
  [
    "a merge keeps the highest severity",
    pair,
    [duplicate("a", "b", "info"), { id: "b", verdict: "confirmed" }],
    ["b critical"],
  ],
  [
    "unless both are regraded",
    pair,
    [duplicate("a", "b", "info"), { id: "b", verdict: "confirmed", severity: "info" }],
    ["b info"],
  ],
  ["two that name each other leave one", pair, [duplicate("a", "b"), duplicate("b", "a")], ["b critical"]],
  [
    "a duplicate of a refuted finding stays",
    pair,
    [duplicate("a", "b"), { id: "b", verdict: "refuted" }],
    ["a critical"],
  ],
  [
    "a duplicate of nothing stays as it was",
    pair,
    [duplicate("a", "x", "info"), duplicate("b", "b")],
    ["a critical", "b warning"],
  ],
  [
    "a lesser dismissal absorbs nothing",
    [pair[0], { ...pair[1], state: "dismissed" }],
    [duplicate("a", "b")],
    ["a critical"],
  ],
  ["a graver one does", [{ ...pair[0], state: "dismissed" }, pair[1]], [duplicate("b", "a")], []],
  [
    "the id that was shown survives",
    [open("a", "warning", { since: "h" }), pair[1]],
    [duplicate("a", "b")],
    ["a warning"],
  ],
  [
    "a check's finding cannot be refuted",
    [open("a", "critical", { byCode: true })],
    [{ id: "a", verdict: "refuted" }],
    ["a critical"],
  ],
])("%s", (_, findings, rulings, expected) => {
  expect(standing(findings, rulings)).toEqual(expected);
});

const claim = (more) => ({
  agent: "x",
  path: "a.js",
  side: "head",
  line: 3,
  endLine: 3,
  quote: "run(a)",
  occurrence: 0,
  severity: "warning",
  title: "One",
  ...more,
});
const ids = (...args) => admit(...args).findings.map(({ id }) => id);

test("an id comes from neither wording nor line, and two findings never share one", () => {
  expect(ids([], [claim({ title: "Other", line: 9, endLine: 9 })])).toEqual(ids([], [claim()]));
  expect(new Set(ids([], [claim(), claim({ title: "Two" }), claim()])).size).toBe(2);
});

test("without a ledger, a dismissal covers a lesser claim and not a graver one", () => {
  const dismissed = ids([], [claim()]);
  expect(ids([], [claim({ severity: "info" })], dismissed)).toEqual(dismissed);
  expect(ids([], [claim({ severity: "critical" })], dismissed)).not.toEqual(dismissed);
});

test("a dismissed finding does not swallow a claim that takes in more lines", () => {
  const known = admit([], [claim()]).findings.map((finding) => ({ ...finding, state: "dismissed" }));
  expect(admit(known, [claim({ quote: "run(a)\nexec(b)", endLine: 4 })]).findings.map(({ state }) => state)).toEqual([
    "dismissed",
    "open",
  ]);
});

test("a dismissal written before a finding was raised does not close it", () => {
  const raised = markRaised([open("a", "warning")], [open("a", "critical")], [{ id: 7 }]);
  expect([7, 8].map((command) => dismiss(raised, [{ id: "a", command }])[0].state)).toEqual(["open", "dismissed"]);
});

test.each([
  ["call( a,b )", 9, [4, 5]],
  ["call(a, b)", 1, [1, 1]],
  ["4+call(a,\n5+  b)", 4, [4, 5]],
  ["call(c)", 1, undefined],
  ["  ", 1, undefined],
])("the quote %j near line %d is at %j", (quote, line, expected) => {
  const text = passage(
    "head",
    ["call(a, b)", "", "other()", "call(a,", "  b)"].map((row, i) => ({ number: i + 1, text: row })),
  );
  const hit = locate([text], quote, line);
  expect(hit && [hit.line, hit.endLine]).toEqual(expected);
});
