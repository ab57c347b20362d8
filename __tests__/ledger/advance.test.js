import { advance } from "../../src/ledger/advance.js";
import { isVerified } from "../../src/ledger/finding.js";
import { emptyLedger } from "../../src/ledger/ledger.js";
import {
  claim,
  claims,
  code,
  command,
  findingOf,
  HEAD,
  ledgerOf,
  obey,
  openIn,
  rule,
  SHOWN,
} from "../support/ledger.js";

const ELSEWHERE = { path: "b.js" };
const published = (ledger) => advance(ledger, [SHOWN]);
const confirmed = (...all) =>
  published(
    rule(
      ledgerOf(...all),
      all.map(({ title }) => [title, "confirmed"]),
    ),
  );
function dismissed(severity) {
  const ledger = confirmed(claim("A", severity));
  return obey(ledger, command(ledger, "dismiss", "A", 1));
}

describe("duplicates", () => {
  test.each([
    [
      "a merge keeps the highest severity",
      [
        ["A", "duplicate", { of: "B", severity: "info" }],
        ["B", "confirmed"],
      ],
      ["B critical"],
    ],
    [
      "unless both are regraded",
      [
        ["A", "duplicate", { of: "B", severity: "info" }],
        ["B", "confirmed", { severity: "info" }],
      ],
      ["B info"],
    ],
    [
      "two that name each other leave one",
      [
        ["A", "duplicate", { of: "B" }],
        ["B", "duplicate", { of: "A" }],
      ],
      ["B critical"],
    ],
    [
      "a duplicate of a refuted finding stays",
      [
        ["A", "duplicate", { of: "B" }],
        ["B", "refuted"],
      ],
      ["A critical"],
    ],
    [
      "a duplicate of nothing or of itself stays",
      [
        ["A", "duplicate", { of: "nothing", severity: "info" }],
        ["B", "duplicate", { of: "B" }],
      ],
      ["A critical", "B warning"],
    ],
  ])("%s", (_, rulings, expected) => {
    expect(openIn(rule(ledgerOf(claim("A"), claim("B", "warning")), rulings))).toEqual(expected);
  });

  test("the id that was shown survives", () => {
    const ledger = advance(confirmed(claim("A")), [code("second"), claims(claim("B"))]);
    expect(
      openIn(
        rule(ledger, [
          ["A", "duplicate", { of: "B" }],
          ["B", "confirmed"],
        ]),
      ),
    ).toEqual(["A critical"]);
  });

  test("one in another place is open again when its survivor is fixed", () => {
    const merged = rule(ledgerOf(claim("A"), claim("B", "critical", ELSEWHERE), claim("C")), [
      ["A", "confirmed"],
      ["B", "duplicate", { of: "A" }],
      ["C", "duplicate", { of: "A" }],
    ]);
    expect(openIn(rule(advance(merged, [SHOWN, code("second")]), [["A", "fixed"]]))).toEqual(["B critical"]);
  });

  const pair = (more) =>
    advance(
      rule(ledgerOf(claim("A"), claim("B", "critical", more)), [
        ["A", "confirmed"],
        ["B", "duplicate", { of: "A" }],
      ]),
      [SHOWN, code("second")],
    );

  test("and when its survivor is graded lower, after which the orchestrator can grade it too", () => {
    const regraded = rule(pair(ELSEWHERE), [["A", "confirmed", { severity: "warning" }]]);
    expect(openIn(regraded)).toEqual(["A warning", "B critical"]);
    expect(openIn(rule(regraded, [["B", "duplicate", { of: "A", severity: "warning" }]]))).toEqual(["A warning"]);
  });

  test("one on the same line is open again if it is claimed on the diff that fixed its survivor", () => {
    expect(openIn(rule(advance(pair(), [claims(claim("B"))]), [["A", "fixed"]]))).toEqual(["B critical"]);
    expect(openIn(advance(rule(pair(), [["A", "fixed"]]), [claims(claim("B"))]))).toEqual(["B critical"]);
  });

  test("a critical claim is not merged into a check's warning", () => {
    const check = { kind: "checks", claims: [{ ...claim("Key", "warning"), key: "k" }] };
    const ledger = rule(advance(ledgerOf(claim("A")), [check]), [["A", "duplicate", { of: "Key" }]]);
    expect(openIn(advance(ledger, [check]))).toEqual(["A critical", "Key warning"]);
  });
});

describe("rulings", () => {
  test("nothing is fixed on a diff that has not changed", () => {
    expect(openIn(rule(ledgerOf(claim("A")), [["A", "fixed"]]))).toEqual(["A critical"]);
    expect(openIn(rule(confirmed(claim("A")), [["A", "fixed"]], true))).toEqual(["A critical"]);
    expect(openIn(rule(advance(confirmed(claim("A")), [code("second")]), [["A", "fixed"]]))).toEqual([]);
  });

  test.each([[["A", "refuted"]], [["A", "confirmed", { severity: "info" }]]])(
    "only an appeal lets %j undo a confirmation",
    (ruling) => {
      expect(openIn(rule(confirmed(claim("A")), [ruling]))).toEqual(["A critical"]);
      expect(openIn(rule(confirmed(claim("A")), [ruling], true))).not.toContain("A critical");
    },
  );

  test("a graver claim is judged, and if it is refuted the confirmed finding stays", () => {
    const raised = advance(confirmed(claim("A", "warning")), [claims(claim("A"))]);
    expect(isVerified(raised.findings[0], raised.diff)).toBe(false);
    expect(openIn(rule(raised, [["A", "refuted"]]))).toEqual(["A warning"]);
  });

  test("a check's finding cannot be refuted, and closes when the check passes", () => {
    const ledger = advance(emptyLedger(), [{ kind: "checks", claims: [{ ...claim("Key"), key: "k" }] }]);
    expect(openIn(rule(ledger, [["Key", "refuted"]]))).toEqual(["Key critical"]);
    expect(openIn(advance(ledger, [{ kind: "checks", claims: [] }]))).toEqual([]);
  });

  const refuted = rule(ledgerOf(claim("A")), [["A", "refuted", { restsOn: ["a.js@1", "guard.js@1"] }]]);
  const bothUnchanged = { unchanged: new Set(["a.js@1", "guard.js@1"]) };
  test.each([
    ["the same claim on the same diff", [code("first", bothUnchanged), claims(claim("A"))], []],
    ["a change elsewhere", [code("second", bothUnchanged)], []],
    ["the same claim on another diff", [code("second", bothUnchanged), claims(claim("A"))], ["A critical"]],
    ["a change to a cited file", [code("second", { unchanged: new Set(["a.js@1"]) })], ["A critical"]],
    ["another claim on its line", [claims(claim("B"))], ["B critical"]],
  ])("a refutation, after %s", (_, events, expected) => {
    expect(openIn(advance(refuted, events))).toEqual(expected);
  });

  test("where the code is gone, a ruling lapses with a cited file and not with the finding's own", () => {
    const gone = { places: new Map([[refuted.findings[0].id, { isGone: true }]]) };
    expect(openIn(advance(refuted, [code("second", { ...gone, unchanged: new Set(["guard.js@1"]) })]))).toEqual([]);
    expect(openIn(advance(refuted, [code("second", gone)]))).toEqual(["A critical"]);
  });

  test("nothing is fixed on the same commit, whatever its diff is called", () => {
    const ledger = advance(confirmed(claim("A")), [{ kind: "reviewed", head: HEAD }, code("retargeted")]);
    expect(openIn(rule(ledger, [["A", "fixed"]]))).toEqual(["A critical"]);
  });

  test("a migrated ledger keeps its rulings on the same commit", () => {
    const old = rule(ledgerOf(claim("A"), claim("B")), [
      ["A", "confirmed"],
      ["B", "refuted", { restsOn: ["first"] }],
    ]);
    const ledger = advance({ ...old, heads: [HEAD], isMigrated: true }, [code("hashed anew")]);
    expect(openIn(ledger)).toEqual(["A critical"]);
    expect(isVerified(findingOf(ledger, "A"), ledger.diff)).toBe(true);
  });

  test("a finding that is open again carries the old reason", () => {
    expect(advance(refuted, [code("second")]).findings[0].earlierRuling).toEqual({
      is: "refuted",
      reason: "As the code shows.",
    });
  });
});

describe("dismissals", () => {
  test.each([
    ["the same claim", claim("A", "warning"), []],
    ["the same title in other case, from another agent", claim("a.", "warning", { agent: "correctness" }), []],
    ["a lesser one", claim("A", "info"), []],
    ["a graver one", claim("A"), ["A critical"]],
    ["one whose quote stands in several places", claim("A", "warning", { isAmbiguous: true }), ["A warning"]],
    ["another title", claim("B", "warning"), ["B warning"]],
    ["one that takes in more lines", claim("A", "warning", { quote: "run(a)\nexec(b)", endLine: 4 }), ["A warning"]],
  ])("after a dismissed warning, %s", (_, later, expected) => {
    expect(openIn(advance(dismissed("warning"), [code("second"), claims(later)]))).toEqual(expected);
  });

  test.each([
    ["a lesser dismissal absorbs no duplicate", "warning", undefined, ["B critical"]],
    ["unless it is graded down", "warning", "warning", []],
    ["one as severe does", "critical", undefined, []],
  ])("%s", (_, stood, severity, expected) => {
    const ledger = advance(dismissed(stood), [claims(claim("B"))]);
    expect(openIn(rule(ledger, [["B", "duplicate", { of: "A", severity }]]))).toEqual(expected);
  });

  test("the same claim, graded down again, is the dismissed one", () => {
    const ledger = advance(dismissed("warning"), [code("second"), claims(claim("A"))]);
    expect(openIn(rule(ledger, [["A", "confirmed", { severity: "warning" }]]))).toEqual([]);
  });

  test("the last order counts, and a reopening outlives its comment", () => {
    const ledger = confirmed(claim("A"));
    const [dismiss, reopen, again] = [
      command(ledger, "dismiss", "A", 1),
      command(ledger, "reopen", "A", 2),
      command(ledger, "dismiss", "A", 3),
    ];
    const reopened = obey(obey(ledger, dismiss), dismiss, reopen);
    expect(openIn(obey(reopened, dismiss))).toEqual(["A critical"]);
    expect(openIn(obey(reopened, dismiss, reopen, again))).toEqual([]);
  });

  test("one that was written before the finding was raised does not close it", () => {
    const raised = advance(confirmed(claim("A", "warning")), [claims(claim("A"))]);
    const early = command(raised, "dismiss", "A", 7);
    const shown = published(obey(raised, early));
    expect(openIn(obey(shown, early))).toEqual(["A critical"]);
    expect(openIn(obey(shown, early, command(raised, "dismiss", "A", 8)))).toEqual([]);
  });

  test.each([
    [claim("A", "warning", { line: 9, endLine: 9 }), []],
    [claim("A", "info"), []],
    [claim("A", "critical"), ["A critical"]],
    [claim("B", "warning"), ["B warning"]],
  ])("after a lost ledger, a dismissed warning and the claim %#", (later, expected) => {
    const commands = [command(ledgerOf(claim("A", "warning")), "dismiss", "A", 1)];
    expect(
      openIn(
        advance(emptyLedger(), [
          { kind: "claims", claims: [later], commands },
          { kind: "commands", commands },
        ]),
      ),
    ).toEqual(expected);
  });
});

describe("a run that finds newer state", () => {
  const base = { ...confirmed(claim("A")), costUsd: 1 };
  const merged = (ours, theirs) => advance(ours, [{ kind: "merge", base, theirs }]);

  test("keeps the findings, coverage and cost of both", () => {
    const ours = { ...advance(base, [claims(claim("B"))]), coverage: { x: { one: "a.js" } }, costUsd: 1.5 };
    const theirs = { ...advance(base, [claims(claim("C"))]), coverage: { x: { two: "b.js" } }, costUsd: 3 };
    expect(openIn(merged(ours, theirs))).toEqual(["A critical", "B critical", "C critical"]);
    expect(merged(ours, theirs)).toMatchObject({ coverage: { x: { one: "a.js", two: "b.js" } }, costUsd: 3.5 });
  });

  test("takes the other's ruling on the same code, and not on other code", () => {
    const theirs = rule(base, [["A", "refuted"]], true);
    expect(openIn(merged(base, theirs))).toEqual([]);
    expect(openIn(merged(advance(base, [code("second")]), theirs))).toEqual(["A critical"]);
  });

  test("keeps the open one where they disagree", () => {
    const claimed = advance(base, [claims(claim("B"))]);
    const [refuted, upheld] = ["refuted", "confirmed"].map((verdict) => rule(claimed, [["B", verdict]]));
    expect(findingOf(merged(refuted, upheld), "B").status.is).toBe("open");
    expect(findingOf(merged(upheld, refuted), "B").status.is).toBe("open");
  });
});

test.each(["inPatch", "isAmbiguous"])("a graver claim brings its own place, and so clears %s", (flag) => {
  const ledger = advance(ledgerOf(claim("A", "warning", { [flag]: true })), [claims(claim("A"))]);
  expect(ledger.findings.map((one) => [one.severity, one[flag]])).toEqual([["critical", undefined]]);
});

test("commands in threads are numbered apart, and each acts once", () => {
  const ledger = ledgerOf(claim("A"));
  const inThread = (kind, comment) => ({ ...command(ledger, kind, "A", comment), isInThread: true });
  const commands = [command(ledger, "dismiss", "A", 900), inThread("reopen", 20)];
  const reopened = obey(obey(ledger, commands[0]), ...commands);
  expect(openIn(obey(reopened, ...commands))).toEqual(["A critical"]);
  // A comment in a pending review has a lower id than those that were published before it.
  expect(openIn(obey(reopened, inThread("dismiss", 10), ...commands))).toEqual([]);
});

test("a dismissal of a fixed finding does not take effect when the fix is taken back", () => {
  const fixed = rule(advance(ledgerOf(claim("A")), [SHOWN, code("second", { head: "b" })]), [["A", "fixed"]]);
  const dismissal = command(fixed, "dismiss", "A", 5);
  const reverted = advance(obey(fixed, dismissal), [code("third", { head: "c" })]);
  expect(openIn(obey(reverted, dismissal))).toEqual(["A critical"]);
});

test("a refuted finding can be reopened, and commands that one run sees act in their order", () => {
  const refuted = rule(ledgerOf(claim("A")), [["A", "refuted"]]);
  const commands = [command(refuted, "reopen", "A", 5), command(refuted, "dismiss", "A", 6)];
  expect(openIn(obey(refuted, commands[0]))).toEqual(["A critical"]);
  expect(findingOf(obey(refuted, ...commands), "A").status.is).toBe("dismissed");
});
