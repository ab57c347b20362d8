// Runs a backtest: confirms candidates until there are enough bugs, reviews every case, and matches findings to bugs.
import pLimit from "p-limit";
import { present, remember } from "../collections.js";
import { inDisplayOrder, tiersOf } from "../render/tiers.js";
import { messageOf } from "../text.js";
import type { Case, LabelledCase } from "./cases.js";
import { confirm, match } from "./labels.js";
import { type CaseReview, changeKey, forgetReview, reviewCase } from "./review-case.js";
import { hasBug, outcomeOf, type Result, type ScoredCase } from "./score.js";
import type { Backtest } from "./setup.js";

/** Of the `candidates`, the first `bugs` that are confirmed are reviewed. All of the `given`, whose bugs are known, are. */
export type CaseSet = { candidates: Case[]; bugs: number; given: LabelledCase[] };

export type Outcomes = Pick<Result, "cases" | "rejected" | "unfinished">;

/** Is given a line of progress whenever a candidate or a case is done. */
export type OnStep = (text: string) => void;

const unfinishedFor = ({ id }: Case, error: unknown): Outcomes["unfinished"][number] => ({
  id,
  why: messageOf(error).replace(/\.$/, ""),
});

/** A candidate that could not be labelled counts among the bugs that are wanted, so that the next run ends with the same bugs. */
async function confirmEnough(
  { candidates, bugs: wanted }: CaseSet,
  backtest: Backtest,
  atOnce: number,
  onStep: OnStep,
): Promise<Omit<Outcomes, "cases"> & { bugs: LabelledCase[] }> {
  const bugs: LabelledCase[] = [];
  const rejected: Outcomes["rejected"] = [];
  const unfinished: Outcomes["unfinished"] = [];
  const waiting = [...candidates];
  async function label(candidate: Case): Promise<void> {
    const { id, head, fixedBy = "" } = candidate;
    const confirmation = await confirm(candidate, backtest);
    if ("bug" in confirmation) bugs.push({ ...candidate, known: [confirmation.bug] });
    else rejected.push({ id, head: String(head), fixedBy, reason: confirmation.whyRejected });
    onStep(`Candidate ${id}: ${"bug" in confirmation ? `bug ${bugs.length} of ${wanted}` : "rejected"}`);
  }
  while (waiting.length > 0 && bugs.length + unfinished.length < wanted) {
    const round = waiting.splice(0, wanted - bugs.length - unfinished.length);
    await pLimit(atOnce).map(round, (one) => label(one).catch((error) => unfinished.push(unfinishedFor(one, error))));
  }
  const place = ({ id }: { id: string }): number => candidates.findIndex((one) => one.id === id);
  const inOrder = <T extends { id: string }>(all: T[]): T[] => all.sort((a, b) => place(a) - place(b));
  return { bugs: inOrder(bugs), rejected: inOrder(rejected), unfinished: inOrder(unfinished) };
}

async function scoreCase(one: LabelledCase, { report, file }: CaseReview, backtest: Backtest): Promise<ScoredCase> {
  const matches = await match(report.findings, one.known, backtest);
  const folded = new Set(tiersOf(report).rest);
  return {
    ...one,
    findings: inDisplayOrder(report).map((finding) => {
      const { id, title, path, line, severity, agents, blocks } = finding;
      const known = matches.filter((pair) => pair.id === id).map(({ index }) => index);
      return { id, title, path, line, severity, agents, isShown: !folded.has(finding), blocks, known };
    }),
    agents: [...report.agents, ...report.support].map(({ name, usage, seconds }) => ({
      name,
      costUsd: usage.costUsd,
      seconds,
    })),
    costUsd: report.usage.costUsd,
    seconds: report.seconds,
    report: file,
  };
}

/** Bugs and other changes take turns, so that a backtest which reaches its cap has some of each. */
function alternating(cases: LabelledCase[]): LabelledCase[] {
  const kinds = Map.groupBy(cases, hasBug);
  const turn = (one: LabelledCase): number => kinds.get(hasBug(one))?.indexOf(one) ?? 0;
  return cases.toSorted((a, b) => turn(a) - turn(b));
}

/** With `fresh`, the stored reviews of these cases are not used. */
export async function runBacktest(
  set: CaseSet,
  backtest: Backtest,
  { atOnce, fresh }: { atOnce: number; fresh: boolean },
  onStep: OnStep,
): Promise<Outcomes> {
  const { bugs, rejected, unfinished } = await confirmEnough(set, backtest, atOnce, onStep);
  const isAllRejected = rejected.length > 0 && bugs.length + unfinished.length === 0 && !set.given.some(hasBug);
  // With no bug to test on, the other changes would be paid for in vain.
  const all = isAllRejected ? [] : [...bugs, ...set.given];
  for (const one of fresh ? all : []) forgetReview(one, backtest);
  const scored = new Map<LabelledCase, ScoredCase>();
  const reviews = new Map<string, Promise<CaseReview>>();
  let done = 0;
  await pLimit(atOnce).map(alternating(all), async (one) => {
    try {
      const review = await remember(reviews, changeKey(one), () => reviewCase(one, backtest));
      scored.set(one, await scoreCase(one, review, backtest));
    } catch (error) {
      unfinished.push(unfinishedFor(one, error));
    }
    const result = scored.get(one);
    onStep(`Case ${++done} of ${all.length}, ${one.id}: ${result ? outcomeOf(result) : "not finished"}`);
  });
  return { cases: present(all.map((one) => scored.get(one))), rejected, unfinished };
}
