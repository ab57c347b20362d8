// The report as text for a terminal.
import wrapAnsi from "wrap-ansi";
import { type FileNote, NOT_TEXT } from "../change/files.js";
import { placeText } from "../change/place.js";
import { present } from "../collections.js";
import type { Report, ReportedFinding } from "../ledger/report.js";
import { clip, count, splitLines } from "../text.js";
import { firstFew } from "./details.js";
import { plain, plainLine } from "./escape.js";
import { tiersOf } from "./tiers.js";
import {
  coverageLine,
  dollars,
  duration,
  headline,
  LONGEST_TEST,
  severityText,
  tierTitles,
  whereText,
} from "./wording.js";

export type Style = "bold" | "dim" | "red" | "yellow" | "green" | "cyan";
export type Paint = (style: Style, text: string) => string;

const COLOURS = {
  critical: "red",
  warning: "yellow",
  info: "cyan",
  fail: "red",
  incomplete: "yellow",
  pass: "green",
} as const;

/** A word that is longer than a line, such as a URL, stays whole. A line of code keeps its indentation. */
export function indented(text: string, columns: number): string {
  const lines = plain(text)
    .split("\n")
    .flatMap((line) => {
      const indent = line.slice(0, line.length - line.trimStart().length);
      const wrapped = wrapAnsi(line.trimStart(), Math.max(20, columns - 2 - indent.length));
      return wrapped.split("\n").map((piece) => `  ${indent}${piece}`);
    });
  // Wrapping can move a `::` to the start of a line, where a CI log would take it for a command.
  return plain(lines.join("\n"));
}

/** Without git's own heading lines. */
export function paintedPatch(patch: string, paint: Paint): string {
  const styles: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan" };
  const lines = splitLines(plain(patch)).filter((line) => !/^(diff --git|index|new file mode) /.test(line));
  return lines.map((line) => (styles[line.charAt(0)] ? paint(styles[line.charAt(0)] as Style, line) : line)).join("\n");
}

function testText({ command, patch, output }: NonNullable<ReportedFinding["reproducedBy"]>, paint: Paint): string {
  const texts = [
    "This test fails:",
    paintedPatch(clip(patch, LONGEST_TEST), paint),
    `$ ${plainLine(command)}`,
    plain(output),
  ];
  return texts.join("\n").replace(/^/gm, "  ");
}

function findingText(finding: ReportedFinding, paint: Paint, columns: number): string {
  const { severity, title, detail, fix, evidence, agents, id, reproducedBy, notReproduced } = finding;
  return present([
    `${paint("bold", plainLine(title))} · ${paint(COLOURS[severity], severityText(finding))}`,
    `  ${plainLine(whereText(finding))}`,
    detail && indented(detail, columns),
    fix && indented(`Fix: ${fix}`, columns),
    evidence.length > 0 && indented(`See ${evidence.map(placeText).join(", ")}`, columns),
    reproducedBy && testText(reproducedBy, paint),
    notReproduced && indented(`Not reproduced: ${notReproduced}`, columns),
    paint("dim", `  ${plainLine(agents.join(", "))} · ${id}`),
  ]).join("\n");
}

const section = (title: string, texts: string[], paint: Paint): string[] =>
  texts.length > 0 ? [paint("bold", `${title} (${texts.length})`), ...texts] : [];

/** The comment's order. A terminal cannot fold, so what the comment folds is dimmed. */
export function openFindingSections(
  report: Pick<Report, "findings" | "override">,
  paint: Paint,
  columns: number,
): string[] {
  const { blocking, worthALook, rest } = tiersOf(report);
  const titles = tierTitles(report);
  const shown = (finding: ReportedFinding): string => findingText(finding, paint, columns);
  const unpainted: Paint = (_, text) => text;
  const dimmed = (finding: ReportedFinding): string => paint("dim", findingText(finding, unpainted, columns));
  return [
    ...section(titles.blocking, blocking.map(shown), paint),
    ...section(titles.worthALook, worthALook.map(shown), paint),
    ...section("Also found", rest.map(dimmed), paint),
  ];
}

function closedFindingSections({ refuted, dismissed }: Report, paint: Paint, columns: number): string[] {
  const closed = (finding: ReportedFinding): string =>
    paint(
      "dim",
      `${plainLine(`${finding.title} · ${whereText(finding)} · ${finding.id}`)}\n${indented(finding.reason ?? "", columns)}`,
    );
  return [
    ...section("Refuted by the orchestrator", refuted.map(closed), paint),
    ...section("Dismissed", dismissed.map(closed), paint),
  ];
}

function fileLine(title: string, files: FileNote[]): string[] {
  const named = files.map(({ path, reason }) => `${path} (${reason})`);
  return files.length > 0 ? [plainLine(`${title}: ${firstFew(named, 5)}`)] : [];
}

/** The conclusion comes last, because the end of the output is what stays on the screen. */
export function renderText(report: Report, paint: Paint, columns: number): string {
  const { files, usage } = report;
  const skipped = files.skipped.length > 0 ? `, ${files.skipped.length} skipped` : "";
  const conclusion = [
    ...report.notices.map((notice) => paint("dim", `Note: ${plainLine(notice)}`)),
    ...fileLine("Seen only in outline", files.outlined),
    ...fileLine(
      "Skipped",
      files.skipped.filter(({ reason }) => reason === NOT_TEXT),
    ),
    ...(report.coverage ? [coverageLine(report.coverage)] : []),
    ...report.gaps.map((gap) => `${paint("yellow", "Incomplete:")} ${plainLine(gap)}`),
    `${paint(COLOURS[report.verdict], `Review Panel: ${headline(report)}`)} · ${count(files.reviewed.length, "file")} reviewed${skipped} · ${duration(report.seconds)} · about ${dollars(usage.costUsd)}`,
  ];
  return [
    ...openFindingSections(report, paint, columns),
    ...closedFindingSections(report, paint, columns),
    ...report.handoffs.map(
      ({ agent, text }) => `${paint("bold", `From ${plainLine(agent)}`)}\n${indented(text, columns)}`,
    ),
    conclusion.join("\n"),
  ].join("\n\n");
}
