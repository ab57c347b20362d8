// Compares two results on the cases that both have scored.
import { z } from "zod";
import { digest } from "../text.js";
import { CASE, KNOWN, readData } from "./cases.js";
import {
  type Caught,
  caughtIn,
  hasBug,
  isBlockedCase,
  outcomeOf,
  type Result,
  SCORED_FINDING,
  type ScoredCase,
  scoreOf,
} from "./score.js";
import { chanceOfSplit } from "./uncertainty.js";

/** How many only the first result has, how many only the second, and how likely so uneven a split is by chance. */
export type Difference = { onlyFirst: number; onlySecond: number; chance: number };

export type Comparison = {
  version: 1;
  first: Pick<Result, "panel" | "matcher" | "total"> & { name: string };
  second: Comparison["first"];
  differences: Record<"shown" | "blocked" | "othersBlocked", Difference>;
  /** The cases with different outcomes. */
  changed: { id: string; title?: string; url?: string; first: string; second: string }[];
  /** How many cases only one of the results has scored. They are left out. */
  leftOut: number;
  /** The cases that the second result did not finish. */
  unfinished: Result["unfinished"];
};

export type NamedResult = Pick<Result, "isMined" | "panel" | "matcher" | "cases" | "unfinished"> & { name: string };

const SPENT = { costUsd: z.number(), seconds: z.number() };

/** What a comparison reads of a result. */
const STORED_RESULT = z.object({
  version: z.literal(1),
  isMined: z.boolean(),
  matcher: z.string(),
  unfinished: z.array(z.object({ id: z.string(), why: z.string() })),
  panel: z.object({ key: z.string(), model: z.string(), depth: z.string(), failOn: z.string() }),
  cases: z.array(
    CASE.safeExtend({
      ...SPENT,
      known: z.array(KNOWN),
      report: z.string(),
      agents: z.array(z.object({ ...SPENT, name: z.string() })),
      findings: z.array(SCORED_FINDING),
    }),
  ),
});

export function readResult(file: string): NamedResult {
  const read = STORED_RESULT.safeParse(readData(file));
  if (!read.success)
    throw new Error(
      `${file} is not the result of a backtest. A finished run prints the path of its result, and without --compare, --format json prints the result itself.`,
    );
  return { ...read.data, name: file };
}

function differenceOf(pairs: [boolean, boolean][]): Difference {
  const onlyFirst = pairs.filter(([first, second]) => first && !second).length;
  const onlySecond = pairs.filter(([first, second]) => second && !first).length;
  return { onlyFirst, onlySecond, chance: chanceOfSplit(onlyFirst, onlySecond) };
}

export function compare(first: NamedResult, second: NamedResult): Comparison {
  const keyOf = ({ id, base, head, known }: ScoredCase): string => digest(id, base, head, known.length);
  const inSecond = new Map(second.cases.map((one) => [keyOf(one), one]));
  const pairs = first.cases.flatMap((one): [ScoredCase, ScoredCase][] => {
    const other = inSecond.get(keyOf(one));
    return other ? [[one, other]] : [];
  });
  if (pairs.length === 0)
    throw new Error(
      `The results have no scored case in common. To run on the cases of one: backtest --compare ${first.name}`,
    );

  const bugs = pairs.flatMap(([one, other]) =>
    caughtIn(one).map((bug, i) => [bug, caughtIn(other)[i] as Caught] as const),
  );
  const others = pairs.filter(([one]) => !hasBug(one));
  const side = ({ name, panel, matcher }: NamedResult, cases: ScoredCase[]): Comparison["first"] => ({
    name,
    panel,
    matcher,
    total: scoreOf(cases),
  });
  return {
    version: 1,
    first: side(
      first,
      pairs.map(([one]) => one),
    ),
    second: side(
      second,
      pairs.map(([, other]) => other),
    ),
    differences: {
      shown: differenceOf(bugs.map(([one, other]) => [one.shown, other.shown])),
      blocked: differenceOf(bugs.map(([one, other]) => [one.blocked, other.blocked])),
      othersBlocked: differenceOf(others.map(([one, other]) => [isBlockedCase(one), isBlockedCase(other)])),
    },
    changed: pairs
      .map(([one, other]) => ({
        id: one.id,
        title: one.title,
        url: one.url,
        first: outcomeOf(one),
        second: outcomeOf(other),
      }))
      .filter((one) => one.first !== one.second),
    leftOut: first.cases.length + second.cases.length - 2 * pairs.length,
    unfinished: second.unfinished,
  };
}
