import { compare } from "../../src/backtest/compare.js";
import { outcomeOf, scoreOf, scoresOf } from "../../src/backtest/score.js";
import { createSharedCap } from "../../src/backtest/spending.js";
import { chanceOfSplit, intervalOf } from "../../src/backtest/uncertainty.js";
import { createBudget } from "../../src/model/budget.js";
import { SUBMIT_BUG, SUBMIT_MATCHES } from "../../src/prompts/submissions.js";

const found = (known, more) => ({ known, agents: ["security"], isShown: true, blocks: false, ...more });
const caseOf = (head, bugs, ...findings) => ({
  id: head,
  head,
  known: Array(bugs).fill({}),
  findings,
  agents: [],
  costUsd: 0.25,
  seconds: 1,
});

test("a bug counts as blocked only by its own finding, and as shown only if that is not folded", () => {
  const cases = [
    caseOf("a", 1, found([0], { blocks: true, agents: ["security", "correctness"] })),
    caseOf("b", 1, found([], { blocks: true }), found([0])),
    caseOf("c", 1, found([0], { isShown: false })),
    caseOf("d", 1),
    caseOf("e", 0, found([], { blocks: true })),
    caseOf("f", 0, found([])),
  ];
  const { total, agents } = scoresOf(cases);
  expect(total).toMatchObject({
    bugs: 4,
    found: { count: 3 },
    shown: { count: 2 },
    blocked: { count: 1 },
    first: { count: 1 },
    others: 2,
    othersBlocked: { count: 1 },
    costUsd: 1.5,
  });
  expect(agents).toMatchObject([
    { name: "security", found: { count: 3 }, alone: 2 },
    { name: "correctness", found: { count: 1 }, alone: 0, othersBlocked: { count: 0 } },
  ]);
  expect(cases.map(outcomeOf)).toEqual([
    "bug blocked",
    "bug shown, blocked for another finding",
    "bug folded",
    "bug missed",
    "blocked",
    "passed",
  ]);
});

test("a second finding of one known bug is noise", () => {
  expect(scoreOf([caseOf("a", 2, found([0]), found([0]))])).toMatchObject({ precision: 0.5, recall: 0.5, f1: 0.5 });
});

test("intervals and the sign test have their textbook values", () => {
  expect(intervalOf(14, 20)).toEqual({ low: 0.481, high: 0.855 });
  expect(intervalOf(0, 20)).toEqual({ low: 0, high: 0.161 });
  expect(chanceOfSplit(1, 9)).toBe(0.0215);
  expect(chanceOfSplit(0, 0)).toBe(1);
});

test("a comparison counts only the cases that both results have", () => {
  const first = { cases: [caseOf("a", 1), caseOf("b", 1, found([0])), caseOf("c", 1, found([0]))] };
  const second = { cases: [caseOf("b", 1, found([0])), caseOf("a", 1, found([0]))] };
  expect(compare(first, second)).toMatchObject({
    first: { total: { bugs: 2, shown: { count: 1 } } },
    differences: { shown: { onlyFirst: 0, onlySecond: 1, chance: 1 } },
    changed: [{ id: "a", first: "bug missed", second: "bug shown" }],
    leftOut: 1,
  });
  expect(() => compare(first, { cases: [] })).toThrow("no scored case in common");
});

const outcomesOf = async (working) =>
  (await Promise.allSettled(working)).map(({ reason }) => reason?.message ?? "done");
const NEED = { inputUsd: 0.5, contingencyUsd: 0, outputUsdPerToken: 0.0001, wantTokens: 5000 };

/** A review with a limit of $5, which sends requests that cost $1 each. `isLow` is whether it was ever told to hurry. */
const spender = (requests) => async (withOuterCap) => {
  const spending = withOuterCap(createBudget(5)).open("judging");
  let isLow = false;
  for (let i = 0; i < requests; i++) {
    isLow ||= spending.isLow(NEED);
    (await spending.reserve(NEED))?.settle(1);
  }
  return { isLow };
};

test("work that costs more than was likely never passes the cap, and is unfinished rather than hurried", async () => {
  const cap = createSharedCap(5, new AbortController().signal);
  expect(await cap.run({ likelyUsd: 1 }, spender(2))).toEqual({ isLow: false });
  const outcomes = await outcomesOf([
    cap.run({ likelyUsd: 1 }, spender(2)),
    cap.run({ likelyUsd: 1 }, spender(2)),
    cap.run({ likelyUsd: 1 }, spender(2)),
  ]);
  expect(cap.spentUsd()).toBe(5);
  expect(outcomes.filter((one) => one === "done").length).toBeLessThanOrEqual(1);
  expect(outcomes).toContain("too little of the $5 limit is left. Raise --max-cost");
});

test("reviews that cost more than was likely are not all started and cut off", async () => {
  const cap = createSharedCap(5, new AbortController().signal);
  const outcomes = await outcomesOf([1, 2, 3].map(() => cap.run({ likelyUsd: 0.5, mostUsd: 5 }, spender(2))));
  expect(outcomes.map((one) => one === "done")).toEqual([true, true, false]);
  expect(cap.spentUsd()).toBe(4);
});

test("after three failures in a row, no more is tried", async () => {
  const cap = createSharedCap(1, new AbortController().signal);
  const failing = () => cap.run({ likelyUsd: 1 }, async () => ({ whyFailed: "wrong key" }));
  expect(await outcomesOf([failing(), failing(), failing(), failing()])).toEqual([
    "done",
    "done",
    "done",
    expect.stringMatching(/^not started.*wrong key/),
  ]);
});

test("a sloppy label is understood, and an unclear one is refused", () => {
  expect(SUBMIT_BUG.parse({ verdict: true, description: "Off by one." })).toMatchObject({
    verdict: "confirmed",
    bug: "Off by one.",
  });
  expect(() => SUBMIT_BUG.parse({ verdict: "confirmed", bug: true })).toThrow("state the bug");
  expect(SUBMIT_MATCHES.parse({ same: "Pair 0, 2" })).toEqual({ same: [0, 2] });
  expect(() => SUBMIT_MATCHES.parse({ same: "the first" })).toThrow("not valid");
  expect(() => SUBMIT_MATCHES.parse({ same: null })).toThrow("not valid");
  expect(SUBMIT_MATCHES.parse({ same: [] })).toEqual({ same: [] });
});
