import { advance } from "../../src/ledger/advance.js";
import { conclude } from "../../src/ledger/conclude.js";
import { stoppedFacts } from "../../src/ledger/facts.js";
import { claim, claims, findingOf, HEAD, ledgerOf, openIn, rule, SHOWN } from "../support/ledger.js";

const facts = stoppedFacts({ head: HEAD, base: "base", failOn: "critical", secrets: [] });
const ranked = (title, priority) => [title, "confirmed", { priority }];

test("the report is ordered by severity and then by priority, which never decides the verdict", () => {
  const claimed = ledgerOf(claim("A", "warning"), claim("B", "warning"), claim("C"), claim("D", "info"));
  const report = conclude(rule(claimed, [ranked("A", 30), ranked("B", 70), ranked("C", 0), ranked("D", 99)]), facts);
  expect(report.findings.map(({ title, priority }) => `${title} ${priority}`)).toEqual(["C 0", "B 70", "A 30", "D 99"]);
  expect(report.verdict).toBe("fail");
});

test("a finding that was not ranked has a priority by its severity", () => {
  const report = conclude(ledgerOf(claim("A", "warning"), claim("B", "info")), facts);
  expect(report.findings.map(({ priority }) => priority)).toEqual([50, 10]);
});

test("merged findings keep the higher priority, and the evidence of both", () => {
  const citing = (title, path) => claim(title, "warning", { citations: [claim("", "", { path })] });
  const claimed = ledgerOf(citing("A", "b.js"), citing("B", "c.js"));
  const merged = findingOf(rule(claimed, [ranked("A", 20), ["B", "duplicate", { of: "A", priority: 60 }]]), "A");
  expect(merged.priority).toBe(60);
  expect(merged.citations.map(({ path }) => path)).toEqual(["b.js", "c.js"]);
});

test("of two findings that are each called the other's duplicate, the one with the higher priority stays", () => {
  const claimed = ledgerOf(claim("Bug"), claim("No test"));
  const rulings = [
    ["Bug", "duplicate", { of: "No test", priority: 80 }],
    ["No test", "duplicate", { of: "Bug", priority: 15 }],
  ];
  expect(openIn(rule(claimed, rulings))).toEqual(["Bug critical"]);
});

test("a refutation that may not be carried out does not fold the finding either", () => {
  const confirmed = rule(ledgerOf(claim("A", "warning")), [ranked("A", 70)]);
  expect(findingOf(rule(confirmed, [["A", "refuted", { priority: 0 }]]), "A").priority).toBe(70);
});

test("a more severe claim drops the priority that the lesser one was given", () => {
  const minor = rule(ledgerOf(claim("A", "info")), [ranked("A", 5)]);
  expect(findingOf(advance(minor, [claims(claim("A", "warning"))]), "A").priority).toBeUndefined();
});

test("a duplicate with a low priority does not fold a finding that has not been ranked", () => {
  const merged = rule(ledgerOf(claim("A", "warning"), claim("B", "warning")), [
    ["B", "duplicate", { of: "A", priority: 10 }],
  ]);
  expect(findingOf(merged, "A").priority).toBe(50);
});

test("a minor finding never stands for a real defect that it is merged with", () => {
  const later = advance(ledgerOf(claim("Nit", "info")), [SHOWN, claims(claim("Injection"))]);
  expect(openIn(rule(later, [["Nit", "duplicate", { of: "Injection" }]]))).toEqual(["Injection critical"]);
  expect(openIn(rule(later, [["Injection", "duplicate", { of: "Nit" }]]))).toEqual(["Injection critical"]);
});

test("a warning that was shown keeps its id, and takes the wording of a critical that it is merged with", () => {
  const later = advance(ledgerOf(claim("Unchecked", "warning")), [SHOWN, claims(claim("Injection"))]);
  const { findings } = conclude(rule(later, [["Unchecked", "duplicate", { of: "Injection" }]]), facts);
  expect(findings).toMatchObject([{ id: findingOf(later, "Unchecked").id, title: "Injection", severity: "critical" }]);
});
