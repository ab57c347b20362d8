import { advance } from "../../src/ledger/advance.js";
import { isBlocked } from "../../src/ledger/gate.js";
import { claim, claims, code, findingOf, ledgerOf, rule } from "../support/ledger.js";

const gate = {
  failOn: "critical",
  failOnFor: ({ path }, made) => (made.agent === "trial" ? "none" : path === "strict.js" ? "warning" : "critical"),
};
const byTrial = (title, severity) => claim(title, severity, { agent: "trial" });

test.each([
  ["critical", "critical", true],
  ["warning", "critical", true],
  ["critical", "warning", false],
])("an advisory %s merged with an ordinary %s blocks: %s", (advisory, ordinary, expected) => {
  const apart = ledgerOf(byTrial("A", advisory), claim("B", ordinary));
  expect(isBlocked(ledgerOf(byTrial("A", advisory), claim("A", ordinary)), gate)).toBe(expected);
  expect(isBlocked(rule(apart, [["B", "duplicate", { of: "A" }]]), gate)).toBe(expected);
  expect(isBlocked(rule(apart, [["A", "duplicate", { of: "B" }]]), gate)).toBe(expected);
});

test("a severity that the orchestrator raises counts for every claim", () => {
  const rulings = [
    ["A", "confirmed", { severity: "critical" }],
    ["B", "duplicate", { of: "A" }],
  ];
  expect(isBlocked(rule(ledgerOf(byTrial("A", "warning"), claim("B", "warning")), rulings), gate)).toBe(true);
});

test("an advisory claim does not bring back a severity that the orchestrator has lowered", () => {
  const lowered = rule(ledgerOf(claim("A")), [["A", "confirmed", { severity: "warning" }]]);
  expect(isBlocked(advance(lowered, [claims(byTrial("A", "critical"))]), gate)).toBe(false);
});

test("a duplicate in a stricter folder blocks while its finding is open, even if its own code is rewritten", () => {
  const merged = rule(ledgerOf(claim("A", "warning"), claim("B", "warning", { path: "strict.js" })), [
    ["B", "duplicate", { of: "A" }],
  ]);
  expect(isBlocked(merged, gate)).toBe(true);
  const places = new Map([[findingOf(merged, "B").id, { isGone: true }]]);
  expect(isBlocked(advance(merged, [code("second", { places })]), gate)).toBe(true);
});
