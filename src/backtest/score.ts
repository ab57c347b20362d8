// Scores the reviews of a backtest. The result is a public format (docs/formats.md).
import { z } from "zod";
import { sum, unique } from "../collections.js";
import { SEVERITIES } from "../severity.js";
import type { LabelledCase } from "./cases.js";
import { type Interval, intervalOf } from "./uncertainty.js";

/** `known` has the indexes of the known bugs that it is about. A finding that is not shown is folded in the comment. */
export const SCORED_FINDING = z.object({
  id: z.string(),
  title: z.string(),
  path: z.string(),
  line: z.number(),
  severity: z.enum(SEVERITIES),
  agents: z.array(z.string()),
  isShown: z.boolean(),
  blocks: z.boolean(),
  known: z.array(z.number()),
});
type ScoredFinding = z.infer<typeof SCORED_FINDING>;

type Spent = { costUsd: number; seconds: number };

/** `findings` are in the comment's order, and `report` is the path of the review's full report. */
export type ScoredCase = LabelledCase &
  Spent & { findings: ScoredFinding[]; agents: (Spent & { name: string })[]; report: string };

export type Share = Interval & { count: number };

export type Score = Spent & {
  reviews: number;
  bugs: number;
  /** Of the bugs: those that a finding was about, those shown unfolded, those that blocked, and those ranked first. */
  found: Share;
  shown: Share;
  blocked: Share;
  first: Share;
  /** The changes with no known bug, and those of them that were blocked. */
  others: number;
  othersBlocked: Share;
  findings: number;
  /** These count every finding that is not about a known bug as wrong. They are missing if there is nothing to divide by. */
  precision?: number;
  recall?: number;
  f1?: number;
};

export type Result = {
  version: 1;
  /** Whether the cases were mined from the history, and not given as a list. */
  isMined: boolean;
  panel: { key: string; model: string; depth: string; failOn: string };
  /** The model that labelled. */
  matcher: string;
  total: Score;
  /** A finding that several agents reported counts for each. `alone` is the number of bugs that no other agent found. */
  agents: (Score & { name: string; alone: number })[];
  categories: { category: string; bugs: number; found: number }[];
  cases: ScoredCase[];
  rejected: { id: string; head: string; fixedBy: string; reason: string }[];
  /** They are in no score. */
  unfinished: { id: string; why: string }[];
};

/** What became of one known bug. `rank` is the place of its first finding in the comment, from 1. */
export type Caught = { rank?: number; found: boolean; shown: boolean; blocked: boolean; agents: string[] };

const isBy = (agent: string | undefined) => (finding: Pick<ScoredFinding, "agents">) =>
  !agent || finding.agents.includes(agent);

export const hasBug = ({ known }: Pick<LabelledCase, "known">): boolean => known.length > 0;

/** With `agent`, only its findings count. */
export const isBlockedCase = ({ findings }: Pick<ScoredCase, "findings">, agent?: string): boolean =>
  findings.filter(isBy(agent)).some(({ blocks }) => blocks);

/** One entry for each known bug of the case. */
export function caughtIn({ known, findings }: Pick<ScoredCase, "known" | "findings">, agent?: string): Caught[] {
  return known.map((_, index) => {
    const about = findings.filter(isBy(agent)).filter((finding) => finding.known.includes(index));
    return {
      rank: about[0] && findings.indexOf(about[0]) + 1,
      found: about.length > 0,
      shown: about.some(({ isShown }) => isShown),
      blocked: about.some(({ blocks }) => blocks),
      agents: unique(about.flatMap(({ agents }) => agents)),
    };
  });
}

/** In a word or a few. Of several bugs, it tells of the one that fared best. */
export function outcomeOf(one: Pick<ScoredCase, "known" | "findings">): string {
  if (!hasBug(one)) return isBlockedCase(one) ? "blocked" : "passed";
  const caught = caughtIn(one);
  if (caught.some(({ blocked }) => blocked)) return "bug blocked";
  const unlessShown = caught.some(({ found }) => found) ? "bug folded" : "bug missed";
  const word = caught.some(({ shown }) => shown) ? "bug shown" : unlessShown;
  return isBlockedCase(one) ? `${word}, blocked for another finding` : word;
}

const ratio = (part: number, whole: number): number | undefined => (whole > 0 ? part / whole : undefined);

function shareOf<T>(all: T[], test: (one: T) => boolean): Share {
  const count = all.filter(test).length;
  return { count, ...intervalOf(count, all.length) };
}

export function scoreOf(cases: ScoredCase[], agent?: string): Score {
  const bugs = cases.flatMap((one) => caughtIn(one, agent));
  const others = cases.filter((one) => !hasBug(one));
  const findings = sum(cases, (one) => one.findings.filter(isBy(agent)).length);
  // Two findings of one bug are one hit and one miss: the second is noise.
  const right = sum(cases, (one) => {
    const hits = one.findings.filter(isBy(agent)).filter(({ known }) => known.length > 0);
    return Math.min(hits.length, unique(hits.flatMap(({ known }) => known)).length);
  });
  const found = shareOf(bugs, (bug) => bug.found);
  const [precision, recall] = [ratio(right, findings), ratio(found.count, bugs.length)];
  const spent: Spent[] = agent ? cases.flatMap(({ agents }) => agents.filter(({ name }) => name === agent)) : cases;
  return {
    reviews: spent.length,
    bugs: bugs.length,
    found,
    shown: shareOf(bugs, (bug) => bug.shown),
    blocked: shareOf(bugs, (bug) => bug.blocked),
    first: shareOf(bugs, (bug) => bug.shown && bug.rank === 1),
    others: others.length,
    othersBlocked: shareOf(others, (one) => isBlockedCase(one, agent)),
    findings,
    precision,
    recall,
    f1: recall === undefined ? undefined : (ratio(2 * (precision ?? 0) * recall, (precision ?? 0) + recall) ?? 0),
    costUsd: sum(spent, ({ costUsd }) => costUsd),
    seconds: sum(spent, ({ seconds }) => seconds),
  };
}

export function scoresOf(cases: ScoredCase[]): Pick<Result, "total" | "agents" | "categories"> {
  const bugs = cases.flatMap((one) =>
    caughtIn(one).map((caught, i) => ({ ...caught, category: one.known[i]?.category })),
  );
  // Checks, and the reviewers of a quick review, have findings but no conversation of their own.
  const names = unique(
    cases.flatMap(({ agents, findings }) => [
      ...agents.map(({ name }) => name),
      ...findings.flatMap((one) => one.agents),
    ]),
  );
  const alone = (name: string): number => bugs.filter(({ agents }) => agents.length === 1 && agents[0] === name).length;
  const categorised = Map.groupBy(
    bugs.some(({ category }) => category) ? bugs : [],
    ({ category = "none" }) => category,
  );
  return {
    total: scoreOf(cases),
    agents: names
      .map((name) => ({ name, alone: alone(name), ...scoreOf(cases, name) }))
      .sort((a, b) => b.found.count - a.found.count || b.findings - a.findings),
    categories: [...categorised]
      .map(([category, own]) => ({ category, bugs: own.length, found: own.filter(({ found }) => found).length }))
      .sort((a, b) => a.category.localeCompare(b.category)),
  };
}
