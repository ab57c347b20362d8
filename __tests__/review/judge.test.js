import { findingsToJudge } from "../../scripts/loopback/script.js";
import { advance } from "../../src/ledger/advance.js";
import { judged, planWith } from "../support/judge.js";
import { claim, claims, code, findingOf, ledgerOf, openIn, rule, SHOWN } from "../support/ledger.js";

const onLine = (line, severity = "warning") =>
  claim(`Line ${line}`, severity, { line, endLine: line, quote: `run(${line})` });

test("rulings confirm, regrade and refute", async () => {
  const rulings = { "Line 1": { verdict: "confirmed", severity: "critical" }, "Line 2": { verdict: "refuted" } };
  const { ledger } = await judged(planWith(ledgerOf(onLine(1), onLine(2))), (title) => rulings[title]);
  expect(openIn(ledger)).toEqual(["Line 1 critical"]);
});

test("a confirmed finding is judged again on the same diff only on appeal", async () => {
  const confirmed = rule(ledgerOf(claim("A")), [["A", "confirmed"]]);
  expect((await judged(planWith(confirmed))).batches).toEqual([]);
  expect((await judged(planWith(confirmed, true))).batches).toEqual([["A"]]);
});

test("findings are judged in small batches, the most severe first, and those on one line together", async () => {
  const sameLine = { ...onLine(3), title: "Also line 3" };
  const all = [onLine(1), onLine(2), onLine(3), sameLine, onLine(4), onLine(9, "critical")];
  expect((await judged(planWith(ledgerOf(...all)))).batches).toEqual([
    ["Line 9"],
    ["Line 1", "Line 2"],
    ["Line 3", "Also line 3", "Line 4"],
  ]);
});

test("a finding that gets no ruling stays open and unconfirmed, and is not asked about again in this run", async () => {
  const { ledger, batches } = await judged(planWith(ledgerOf(claim("A"))), () => undefined);
  expect(batches).toEqual([["A"]]);
  expect(findingOf(ledger, "A").status).toEqual({ is: "open" });
  expect(findingOf(ledger, "A").confirmed).toBeUndefined();
});

test("a ruling that cannot be carried out gets a second round, and no third", async () => {
  const shown = advance(ledgerOf(claim("A")), [SHOWN]);
  const { ledger, batches } = await judged(planWith(shown), () => ({ verdict: "fixed" }));
  expect(batches).toEqual([["A"], ["A"]]);
  expect(openIn(ledger)).toEqual(["A critical"]);
});

test.each([
  ["its reason", { reason: "guard.js escapes it." }],
  ["its evidence", { evidence: [{ path: "./lib/guard.js", line: 4 }] }],
])("a refutation rests on the finding's file and on one that %s names", async (_, fields) => {
  const { ledger } = await judged(planWith(ledgerOf(claim("A"))), () => ({ verdict: "refuted", ...fields }));
  expect(findingOf(ledger, "A").status.restsOn).toEqual(["a.js@0123456789ab", "lib/guard.js@0123456789ab"]);
});

test("a refutation also rests on the evidence that the orchestrator was shown", async () => {
  const cited = claim("A", "critical", { citations: [claim("", "", { path: "lib/guard.js" })] });
  const { ledger } = await judged(planWith(ledgerOf(cited)), () => ({ verdict: "refuted" }));
  expect(findingOf(ledger, "A").status.restsOn).toContain("lib/guard.js@0123456789ab");
});

test("new minor claims start no orchestrator, unless they would block or another finding starts it", async () => {
  const minor = ledgerOf(onLine(1, "info"));
  expect((await judged(planWith(minor))).batches).toEqual([]);
  expect((await judged(planWith(minor, true))).batches).toEqual([]);
  expect((await judged(planWith(minor, false, "info"))).batches).toEqual([["Line 1"]]);
  expect((await judged(planWith(advance(minor, [claims(onLine(2))])))).batches).toEqual([["Line 1", "Line 2"]]);
});

test("a minor finding that was shown unjudged is judged after a push or on appeal, and not on a re-run", async () => {
  const shown = advance(ledgerOf(onLine(1, "info")), [SHOWN]);
  expect((await judged(planWith(shown))).batches).toEqual([]);
  expect((await judged(planWith(shown, true))).batches).toEqual([["Line 1"]]);
  expect((await judged(planWith(advance(shown, [code("second")])))).batches).toEqual([["Line 1"]]);
});

test.each([
  [80, 80],
  ["75%", 75],
  [0.4, 40],
  [0, 0],
  [1, 1],
  ["8/10", 80],
  ["Low", 15],
  [250, 100],
  ["unsure", undefined],
])("a priority of %j is read as %j, and never costs the ruling", async (priority, expected) => {
  const { ledger } = await judged(planWith(ledgerOf(claim("A"))), () => ({ verdict: "confirmed", priority }));
  expect(findingOf(ledger, "A").priority).toBe(expected);
  expect(findingOf(ledger, "A").confirmed).toBeDefined();
});

test("a finding joins the batch of one whose lines it cites, and other batches are told its cause", async () => {
  const citing = { ...onLine(9), citations: [onLine(1)] };
  const { batches, tasks } = await judged(planWith(ledgerOf(...[1, 2, 3, 4, 5].map((line) => onLine(line)), citing)));
  expect(batches).toContainEqual(["Line 1", "Line 9", "Line 2"]);
  expect(tasks.find((task) => task.includes("warning: Line 3"))).toContain("Line 9 goes wrong.");
});

test("the orchestrator is told which findings would block", async () => {
  const { tasks } = await judged(planWith(ledgerOf(onLine(1, "critical"), onLine(2))));
  const told = findingsToJudge({ task: tasks[0] }).map(({ text }) => text.includes("would block merging."));
  expect(told).toEqual([true, false]);
});

test("among fractions, a priority of 1 is the highest", async () => {
  const priorities = { "Line 1": 1, "Line 2": 0.3 };
  const ruling = (title) => ({ verdict: "confirmed", priority: priorities[title] });
  const { ledger } = await judged(planWith(ledgerOf(onLine(1), onLine(2))), ruling);
  expect(ledger.findings.map(({ priority }) => priority)).toEqual([100, 30]);
});

test("a refutation rests on a file that it cites as text, also with a space in its name", async () => {
  const ruling = () => ({ verdict: "refuted", evidence: ["lib/id rules.js:4"] });
  const { ledger } = await judged(planWith(ledgerOf(claim("A"))), ruling);
  expect(findingOf(ledger, "A").status.restsOn).toContain("lib/id rules.js@0123456789ab");
});
