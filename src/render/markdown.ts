// The report as Markdown, for the comment and the job summary.

import { NOT_TEXT } from "../change/files.js";
import { present } from "../collections.js";
import type { Report, ReportedFinding } from "../ledger/report.js";
import { clip, count } from "../text.js";
import { filesText, firstFew, runDetails } from "./details.js";
import { code, fenced, inline, markdownBlocks } from "./escape.js";
import { closedText, findingText, linksFor } from "./finding.js";
import { type CommandHelp, nextSteps } from "./next-steps.js";
import { inDisplayOrder, tiersOf } from "./tiers.js";
import {
  coverageLine,
  dollars,
  duration,
  hasNothingToReview,
  headline,
  shortSha,
  sinceLine,
  tierTitles,
} from "./wording.js";

export type Page = {
  /** The panel's name, where it is not the default. */
  name?: string;
  repositoryUrl?: string;
  runUrl?: string;
  /** How to ask for the missing work. */
  howToContinue?: string;
  /** Who may dismiss and override. It is missing where commands cannot be given. */
  waive?: CommandHelp["waive"];
  /** Another pull request with the same commit, which keeps the status from turning green. */
  heldBy?: number;
};

/** How much is shown: the number of findings, the items of each list, and the characters of each long text. */
type Room = { findings: number; list: number; text: number };

export const folded = (summary: string, body: string[]): string[] =>
  body.length > 0 ? [`<details><summary>${summary}</summary>\n\n${body.join("\n\n")}\n\n</details>`] : [];

/** Files skipped for their name, such as lockfiles, are listed only in the run details, unless nothing else changed. */
function notReviewed(report: Report, most: number): string | false {
  const { outlined, skipped } = report.files;
  if (hasNothingToReview(report))
    return skipped.length > 0 ? `Skipped: ${filesText(skipped, most)}.` : "No file is changed.";
  const binary = skipped.filter(({ reason }) => reason === NOT_TEXT);
  const sentences = [
    outlined.length > 0 && `Seen only in outline: ${filesText(outlined, Math.min(3, most))}.`,
    binary.length > 0 && `Skipped: ${filesText(binary, Math.min(5, most))}.`,
  ];
  return sentences.filter(Boolean).join(" ") || false;
}

function opening(report: Report, page: Page, room: Room): string[] {
  const { override, gaps, coverage } = report;
  const next = [
    report.canContinue && page.howToContinue,
    report.passes && !override && "`on-incomplete` lets it through.",
  ];
  return present([
    `## Review Panel${page.name ? ` (${inline(page.name)})` : ""}: ${headline(report)}`,
    sinceLine(report),
    override &&
      `> **Overridden** for ${shortSha(report.head)} by ${code(override.by)}: ${inline(clip(override.reason, 500))}`,
    gaps.length > 0 &&
      [
        "> **Incomplete:**",
        firstFew(
          gaps.map((gap) => inline(clip(gap, 1200))),
          5,
          " ",
        ),
        ...next,
      ]
        .filter(Boolean)
        .join(" "),
    page.heldBy &&
      `> **The status is not green,** because pull request ${page.heldBy} has the same commit and has not passed. It turns green when that one does. If you close that one instead, run the review again.`,
    notReviewed(report, Math.min(10, room.list)),
    coverage && coverageLine(coverage),
  ]);
}

function footer(report: Report, { runUrl, repositoryUrl }: Page): string {
  const { files, usage, totalCostUsd } = report;
  const total =
    dollars(totalCostUsd) === dollars(usage.costUsd)
      ? ""
      : `, ${dollars(totalCostUsd)} ${repositoryUrl ? "for this pull request" : "in all"}`;
  const all = files.reviewed.length + files.unreviewed.length;
  const items = [
    `${report.gaps.length > 0 ? "Commit" : "Reviewed"} ${shortSha(report.head)}`,
    all > 0 && `${files.unreviewed.length > 0 ? `${files.reviewed.length} of ` : ""}${count(all, "file")}`,
    duration(report.seconds),
    // Two bare dollar signs on a line can be taken for mathematics.
    totalCostUsd > 0 && `about ${dollars(usage.costUsd)}${total}`.replaceAll("$", "\\$"),
    runUrl && `[log](${runUrl})`,
  ];
  return `<sub>${items.filter(Boolean).join(" · ")}</sub>`;
}

/** The first `most` of the findings, tier by tier. `texts` has each finding's list item. */
function findingSections(report: Report, most: number, texts: Map<ReportedFinding, string>): string[] {
  const tiers = tiersOf(report);
  const fitting = new Set([...texts.keys()].slice(0, most));
  const textsOf = (tier: ReportedFinding[]): string[] =>
    tier.filter((finding) => fitting.has(finding)).map((finding) => texts.get(finding) as string);
  const unfolded = (["blocking", "worthALook"] as const).flatMap((tier) =>
    textsOf(tiers[tier]).length > 0 ? [`### ${tierTitles(report)[tier]}`, ...textsOf(tiers[tier])] : [],
  );
  const rest = textsOf(tiers.rest);
  const left = texts.size - fitting.size;
  return present([
    ...unfolded,
    ...folded(unfolded.length > 0 ? `${rest.length} more` : count(rest.length, "finding"), rest),
    left > 0 &&
      `_${count(left, "more finding")}, the least important, did not fit here. The job summary and the report have them._`,
  ]);
}

function layout(report: Report, page: Page, room: Room, texts: Map<ReportedFinding, string>): string {
  const { name, waive } = page;
  const closed = (word: string, all: ReportedFinding[]): string[] =>
    folded(`${all.length} ${word}`, all.length > 0 ? [firstFew(all.map(closedText), room.list, "\n", "- ")] : []);
  const patch =
    report.patch.length <= room.text
      ? fenced(report.patch.trimEnd(), "diff")
      : "It is too long to show here. The `patch` output has it.";

  return [
    ...opening(report, page, room),
    ...findingSections(report, room.findings, texts),
    ...folded(
      report.handoffs.length > 1 ? "Agents' reports" : "Agent's report",
      report.handoffs
        .slice(0, room.list)
        .flatMap(({ agent, text }) => [`**From** ${code(agent)}`, ...markdownBlocks(clip(text, room.text))]),
    ),
    ...folded("Suggested patch", report.patch ? [patch] : []),
    ...closed("fixed", report.fixed),
    ...closed("dismissed", report.dismissed),
    ...closed(
      "settled by precedent",
      report.refuted.filter(({ precedent }) => precedent),
    ),
    ...folded("What you can do", nextSteps(report, waive && { name, waive }, room.text)),
    ...folded(
      "Run details",
      hasNothingToReview(report) && report.notices.length === 0 ? [] : runDetails(report, room.list),
    ),
    footer(report, page),
  ].join("\n\n");
}

/** The report in at most `bytes`. Lists and long texts are shortened first, then findings go, the least important first. */
export function renderMarkdown(report: Report, page: Page, bytes = Number.POSITIVE_INFINITY): string {
  const links = linksFor(report, page.repositoryUrl);
  const texts = new Map(inDisplayOrder(report).map((one, i) => [one, findingText(one, i + 1, links)]));
  const fits = (room: Room): boolean => Buffer.byteLength(layout(report, page, room, texts)) <= bytes;
  const findings = report.findings.length;
  const ample = bytes > 100_000 ? [{ findings, list: 5000, text: 200_000 }] : [];
  const rooms = [...ample, { findings, list: 25, text: 15_000 }, { findings, list: 10, text: 4000 }];
  const room = rooms.find(fits) ??
    [{ findings: 1, list: 5, text: 1000 }].find(fits) ?? { findings: 0, list: 0, text: 1 };
  // A binary search for the most findings that fit.
  for (let step = 2 ** 14; step >= 1; step /= 2) {
    if (room.findings + step <= findings && fits({ ...room, findings: room.findings + step })) room.findings += step;
  }
  return layout(report, page, room, texts);
}
