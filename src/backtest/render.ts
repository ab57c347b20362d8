// What a backtest's result and its dry run say.

import { present } from "../collections.js";
import { firstFew } from "../render/details.js";
import { dollars, duration, shortSha } from "../render/wording.js";
import { clip, count } from "../text.js";
import { candidatesAndGiven } from "./cases.js";
import type { BacktestPreview } from "./estimate.js";
import type { Section } from "./layout.js";
import { LARGEST_CHANGE } from "./mine.js";
import { caughtIn, outcomeOf, type Result, type Score, type Share, scoreOf } from "./score.js";

export const shortTitle = (title = ""): string => clip(title, 50);

const percent = (share: number | undefined): string => (share === undefined ? "" : `${Math.round(100 * share)}%`);
const range = ({ low, high }: Share): string => `${percent(low)} to ${percent(high)}`;
export const costOfReview = ({ costUsd, reviews }: Score): string => dollars(costUsd / Math.max(1, reviews));

const ACCURACY = ["Precision", "Recall", "F1"];
const accuracyOf = ({ precision, recall, f1 }: Score): string[] => [precision, recall, f1].map(percent);

function answerOf({ isMined, total, unfinished, rejected }: Result, isLatest: boolean): string {
  const { bugs, shown, blocked, others, othersBlocked, reviews } = total;
  if (reviews === 0)
    return rejected.length > 0 && unfinished.length === 0
      ? "Every candidate was rejected, so nothing was reviewed. Try an earlier --since, or more --bugs."
      : "No case was scored.";
  const which = isMined
    ? `${isLatest && unfinished.length === 0 ? "the last " : ""}${count(bugs, "bug")} that you shipped and later fixed`
    : count(bugs, "known bug");
  return `${present([
    bugs > 0
      ? `Of ${which}, the panel would have shown ${shown.count}, and blocked ${blocked.count}`
      : "No case with a bug was scored",
    others > 0 &&
      `${bugs > 0 ? "it" : "the panel"} would have blocked ${othersBlocked.count} of ${count(others, "other change")}`,
    `${costOfReview(total)} a review`,
  ]).join("; ")}.`;
}

function caveatsOf({ isMined, total, matcher, rejected, panel }: Result): string[] {
  const { bugs, found, shown, blocked, first, others, othersBlocked, reviews } = total;
  const ranges = present([
    bugs > 0 && `show ${range(shown)} of such bugs`,
    bugs > 0 && `block ${range(blocked)} of them`,
    others > 0 && `block ${range(othersBlocked)} of other changes`,
  ]);
  return present([
    shown.count > 0 && `Of the bugs shown, ${first.count} came first in the comment.`,
    found.count > shown.count && `It found ${found.count - shown.count} more, but folded them away.`,
    reviews > 0 && `A sample of this size leaves much open. With 95% confidence, the panel would ${ranges.join(", ")}.`,
    isMined
      ? `The labels are a model's: ${matcher} says which candidates are bugs, and which findings match them. It rejected ${rejected.length}.`
      : `The matching of findings to bugs is a model's: ${matcher}.`,
    othersBlocked.count > 0 && "A blocked change may hold a bug that nobody has fixed yet, so read its finding.",
    `The panel: ${panelText(panel)}.`,
  ]);
}

export const panelText = ({ model, depth, failOn }: Result["panel"]): string =>
  `${model}, depth ${depth}, fail-on ${failOn}`;

/** Precision is left out for mined cases: each has one known bug, and its other findings may be right too. */
function caseTable({ cases, isMined, total }: Result): Section {
  const numbers = (score: Score, rank = ""): string[] => [
    rank,
    String(score.findings),
    ...(isMined ? [] : [String(score.bugs), String(score.found.count), ...accuracyOf(score)]),
    dollars(score.costUsd),
    duration(score.seconds),
  ];
  const rows = cases.map((one) => [
    { text: one.id, url: one.url },
    ...(isMined ? [shortTitle(one.title)] : []),
    outcomeOf(one) + (one.agents.length === 0 ? ", all its files skipped" : ""),
    ...numbers(scoreOf([one]), present(caughtIn(one).map(({ rank }) => rank)).join(", ")),
  ]);
  const names = ["Case", ...(isMined ? ["Change"] : []), "Outcome"];
  const header = [...names, "Rank", "Findings", ...(isMined ? [] : ["Known", "Found", ...ACCURACY]), "Cost", "Time"];
  const totals = [`all ${cases.length}`, ...names.slice(1).map(() => ""), ...numbers(total)];
  return { header, rows: rows.length > 1 ? [...rows, totals] : rows, textColumns: names.length };
}

function agentTable({ agents, isMined }: Result): Section {
  const header = [
    "Agent",
    "Found",
    "Shown",
    "First",
    "Blocked",
    "Alone",
    "Others blocked",
    "Findings",
    ...(isMined ? [] : ACCURACY),
    "Cost",
    "Time",
  ];
  const rows = agents.map((agent) => [
    clip(agent.name, 60),
    ...[
      agent.found.count,
      agent.shown.count,
      agent.first.count,
      agent.blocked.count,
      agent.alone,
      agent.othersBlocked.count,
      agent.findings,
    ].map(String),
    ...(isMined ? [] : agent.findings > 0 ? accuracyOf(agent) : ["", "", ""]),
    ...(agent.reviews > 0 ? [dollars(agent.costUsd), duration(agent.seconds)] : ["", ""]),
  ]);
  return { header, rows, textColumns: 1 };
}

function notShown({ cases }: Result): string[] {
  return cases.flatMap((one) =>
    caughtIn(one).flatMap(({ shown }, i) =>
      shown
        ? []
        : [
            `${one.id}${one.fixedBy ? `, fixed by ${shortSha(one.fixedBy)}` : ""} · ${clip(one.known[i]?.text ?? "", 300)}`,
          ],
    ),
  );
}

const blockingOthers = ({ cases }: Result): string[] =>
  cases.flatMap(({ id, known, findings }) =>
    findings
      .filter(({ blocks }) => blocks && known.length === 0)
      .map(({ title, path, line }) => `${id} · ${title} (${path}:${line})`),
  );

export const unfinishedSection = (unfinished: Result["unfinished"]): Section => ({
  title: "Not finished, and in no score",
  items: [...Map.groupBy(unfinished, ({ why }) => why)].map(
    ([why, all]) =>
      `${firstFew(
        all.map(({ id }) => id),
        5,
      )} · ${why}`,
  ),
});

/** The answer and its caveats, and then the details. `isLatest`: the bugs are the newest, and were not picked. */
export function resultSections(
  result: Result,
  { isLatest }: { isLatest: boolean },
): { answer: Section[]; details: Section[] } {
  const { categories, unfinished } = result;
  const incomplete = unfinished.length > 0 && `This is incomplete: ${count(unfinished.length, "case")} did not finish.`;
  const categoryRows = categories.map(({ category, bugs, found }) => [
    category,
    String(bugs),
    String(found),
    percent(found / bugs),
  ]);
  return {
    answer: [
      { paragraph: [answerOf(result, isLatest)], style: "bold" },
      { paragraph: present([incomplete]), style: "yellow" },
      { paragraph: caveatsOf(result) },
    ],
    details: [
      caseTable(result),
      agentTable(result),
      { header: ["Category", "Known", "Found", "Recall"], rows: categoryRows, textColumns: 1 },
      { title: "Bugs that were not shown", items: notShown(result) },
      { title: "What blocked other changes", items: blockingOthers(result) },
      unfinishedSection(unfinished),
    ],
  };
}

export function previewSections({ mined, cases, reviews, estimatedCostUsd, maxCostUsd }: BacktestPreview): Section[] {
  const { candidates, given } = candidatesAndGiven(cases);
  return [
    {
      header: ["Candidate", "Change", "Fixed by", "Fix", "Sign"],
      rows: candidates.map((one) => [
        { text: one.id, url: one.url },
        shortTitle(one.title),
        shortSha(one.fixedBy ?? ""),
        shortTitle(one.fixTitle),
        one.sign ?? "",
      ]),
      textColumns: 5,
    },
    {
      header: mined ? ["Other change", "Title"] : ["Case", "Known bugs"],
      rows: given.map((one) => [
        { text: one.id, url: one.url },
        mined ? shortTitle(one.title) : String(one.known.length),
      ]),
      textColumns: 2,
    },
    {
      paragraph: present([
        mined && minedText(mined),
        candidates.length > 0 && "A model confirms each candidate before it is reviewed. About half are false.",
        `Estimated cost: about ${dollars(estimatedCostUsd)}, for up to ${count(reviews, "review")}. The cap is ${dollars(maxCostUsd)}.`,
        estimatedCostUsd > maxCostUsd && "That may not be enough to finish: raise --max-cost, or run it several times.",
        "Whatever an earlier backtest of this panel has finished is free.",
      ]),
    },
  ];
}

export const minedText = ({ changes, fixes, candidates, tooLarge }: NonNullable<BacktestPreview["mined"]>): string =>
  `Read ${count(changes, "change")}, of which ${fixes.toLocaleString("en-US")} look like fixes, and found ${count(candidates, "candidate")}${tooLarge > 0 ? `, besides ${tooLarge} of over ${count(LARGEST_CHANGE, "line")}` : ""}.`;
