// The statistics as text for a terminal, and as Markdown for a job summary.

import { present, sum } from "../collections.js";
import { DEFAULT_NAME } from "../config/settings.js";
import { firstFew } from "../render/details.js";
import { code, fenced, inline, plainLine } from "../render/escape.js";
import { markdownTable, type Table, terminalTable } from "../render/table.js";
import type { Paint } from "../render/terminal.js";
import { dollars, SEVERITY_NAMES } from "../render/wording.js";
import { SEVERITIES } from "../severity.js";
import { clip, count, inBackticks } from "../text.js";
import { findingCount, type Stats, TALLIED, type Tally } from "./stats.js";

const COLUMNS = ["Agent", "Severity", "Fixed", "Dismissed", "Merged open", "Share fixed"];
/** The columns before this one hold text, and the others numbers. */
const FIRST_NUMBER = 2;
const MOST_OVERRIDES = 20;

/** Never rounds up to 100%. */
const percent = (part: number, whole: number): string =>
  `${Math.min(Math.round((100 * part) / whole), part < whole ? 99 : 100)}%`;

const hasReviews = ({ pullRequests }: Stats): boolean => pullRequests.reviewed + pullRequests.incomplete > 0;

function title({ repository, panel, since, until }: Stats): string {
  const lastDay = new Date(Date.parse(until) - 1).toISOString().slice(0, 10);
  return `Review Panel${panel === DEFAULT_NAME ? "" : ` (${panel})`} in ${repository}, ${since.slice(0, 10)} to ${lastDay}`;
}

function summary({ pullRequests: { merged, reviewed, incomplete }, total, costUsd }: Stats): string[] {
  if (merged === 0) return ["No pull request was merged in this period."];
  const reviewedText = `It reviewed ${reviewed.toLocaleString("en-US")} of ${count(merged, "merged pull request")}.`;
  if (reviewed + incomplete === 0) return [reviewedText];
  const found = findingCount(total);
  const perFix = total.fixed > 0 ? `, and ${dollars(costUsd / total.fixed)} for each fixed finding` : "";
  return [
    reviewedText + (incomplete > 0 ? ` On ${incomplete} more, its last review was incomplete.` : ""),
    `It reported ${count(found, "finding")}.${found > 0 ? ` Fixed before merging: ${total.fixed} (${percent(total.fixed, found)}).` : ""}`,
    `That cost about ${dollars(costUsd)}: ${dollars(costUsd / (reviewed + incomplete))} for each pull request${perFix}.`,
  ];
}

/** A row for each agent and severity that has findings, and then the same for all agents. */
function rows(stats: Stats, showName: (agent: string) => string): string[][] {
  const row = (agent: string, severity: string, tally: Tally): string[][] =>
    findingCount(tally) > 0
      ? [[agent, severity, ...TALLIED.map((key) => String(tally[key])), percent(tally.fixed, findingCount(tally))]]
      : [];
  const bySeverity = (name: string, tallies: Stats["bySeverity"]): string[][] =>
    SEVERITIES.flatMap((severity) => row(name, SEVERITY_NAMES[severity], tallies[severity]));
  return [
    ...stats.byAgent.flatMap((one) => bySeverity(showName(clip(one.agent, 60)), one.bySeverity)),
    ...bySeverity("All agents", stats.bySeverity),
    ...row("All agents", "all", stats.total),
  ];
}

const tableOf = (body: string[][]): Table => ({ rows: [COLUMNS, ...body], isText: (column) => column < FIRST_NUMBER });

function caveats({ pullRequests: { unreadable, changedAfterReview }, byAgent, total, otherPanels }: Stats): string[] {
  return present([
    sum(byAgent, (one) => findingCount(one.total)) > findingCount(total) &&
      "A finding that several agents reported counts for each of them, and once for all agents.",
    changedAfterReview > 0 &&
      `${count(changedAfterReview, "pull request")} changed after the last review. What those commits fixed counts as merged open.`,
    otherPanels.length > 0 && `Other panels, which \`--name\` selects: ${inBackticks(otherPanels)}.`,
    unreadableText(unreadable),
  ]);
}

export const unreadableText = (comments: number): string =>
  comments === 0
    ? "All of the panel's comments could be read."
    : `${count(comments, "comment")} of the panel could not be read. Such a comment is from release 1.0, was edited, or is by someone whose permission this token cannot see.`;

function overrideList({ overrides }: Stats, describe: (override: Stats["overrides"][number]) => string): string {
  const items = overrides.map((one) => `- ${describe({ ...one, reason: clip(one.reason, 200) })}`);
  return present([`Merged with an override: ${overrides.length}`, firstFew(items, MOST_OVERRIDES, "\n", "- ")]).join(
    "\n",
  );
}

export function renderStatsText(stats: Stats, paint: Paint): string {
  const body = rows(stats, plainLine);
  return present([
    [paint("bold", plainLine(title(stats))), ...summary(stats)].join("\n"),
    body.length > 0 && terminalTable(tableOf(body), paint),
    hasReviews(stats) && overrideList(stats, ({ pull, by, reason }) => plainLine(`#${pull} by ${by}: ${reason}`)),
    paint("dim", caveats(stats).map(plainLine).join("\n")),
  ]).join("\n\n");
}

function chart({ total }: Stats): string {
  const slices = TALLIED.flatMap((key, i) =>
    total[key] > 0 ? [`  "${COLUMNS[FIRST_NUMBER + i]}" : ${total[key]}`] : [],
  );
  return fenced(["pie showData title What became of the findings", ...slices].join("\n"), "mermaid");
}

export function renderStatsMarkdown(stats: Stats, repositoryUrl: string): string {
  const body = rows(stats, inline);
  return present([
    `## ${inline(title(stats))}`,
    inline(summary(stats).join(" ")),
    body.length > 0 && chart(stats),
    body.length > 0 && markdownTable(tableOf(body)),
    hasReviews(stats) &&
      overrideList(
        stats,
        ({ pull, by, reason }) => `[#${pull}](${repositoryUrl}/pull/${pull}) by ${code(by)}: ${inline(reason)}`,
      ),
    inline(caveats(stats).join(" ")),
  ]).join("\n\n");
}
