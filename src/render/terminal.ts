import { sum } from "../collections.js";
import { type FileNote, NOT_TEXT, type Report, type Shown } from "../ledger/report.js";
import { estimateUsd } from "../review/parts.js";
import type { Plan } from "../review/plan.js";
import { count } from "../text.js";
import { some } from "./details.js";
import { plain, plainLine } from "./escape.js";
import { coverageLine, dollars, duration, headline, LABELS } from "./wording.js";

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

/** A word that is longer than a line, such as a URL, stays whole. */
function indented(text: string, columns: number): string {
  const wrapped = text.replace(new RegExp(`(?=.{${columns - 1}})(.{1,${columns - 2}}) +`, "g"), "$1\n");
  return plain(wrapped).replace(/^/gm, "  ");
}

function findingText(finding: Shown, paint: Paint, columns: number): string {
  const { severity, title, path, line, side, detail, fix, agents, id, verified, isUnplaced } = finding;
  return [
    `${paint(COLOURS[severity], LABELS[severity])}${verified ? "" : " (unverified)"}: ${paint("bold", plainLine(title))}`,
    `  ${plainLine(isUnplaced ? `${path} (its place was not found)` : `${path}:${line}`)}${side === "base" ? " (deleted)" : ""}`,
    detail && indented(detail, columns),
    fix && indented(`Fix: ${fix}`, columns),
    paint("dim", `  ${plainLine(agents.join(", "))} · ${id}`),
  ]
    .filter(Boolean)
    .join("\n");
}

function fileLine(title: string, files: FileNote[]): string[] {
  const named = files.map(({ path, reason }) => `${path} (${reason})`);
  return files.length > 0 ? [plainLine(`${title}: ${some(named, 5)}`)] : [];
}

/** The conclusion comes last, where a terminal leaves the eye. */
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
    ...report.findings.map((finding) => findingText(finding, paint, columns)),
    ...report.handoffs.map(
      ({ agent, text }) => `${paint("bold", `From ${plainLine(agent)}`)}\n${indented(text, columns)}`,
    ),
    conclusion.join("\n"),
  ].join("\n\n");
}

export type Preview = {
  agents: { name: string; model: string; reason: string }[];
  mayJoin: string[];
  files: {
    selected: string[];
    outlined: FileNote[];
    skipped: FileNote[];
    unreadable: FileNote[];
  };
  parts: number;
  estimatedCostUsd: number;
  maxCostUsd: number;
  notices: string[];
};

export const previewOf = (plan: Plan): Preview => ({
  agents: plan.members.map(({ name, model, definition }) => ({
    name,
    model: model.id,
    reason: plan.panel.running.get(definition) ?? "",
  })),
  mayJoin: plan.routing?.candidates.map(({ name }) => name) ?? [],
  files: {
    selected: plan.selected.map(({ path }) => path),
    outlined: plan.outlined,
    skipped: plan.skipped,
    unreadable: plan.unreadable,
  },
  parts: plan.parts.length,
  estimatedCostUsd: sum(plan.parts, (part) => estimateUsd(part)),
  maxCostUsd: plan.config.settings["max-cost"],
  notices: [...plan.warnings, ...plan.notices, ...plan.members.flatMap(({ notices }) => notices)],
});

export function renderPreview(
  { agents, mayJoin, files, parts, estimatedCostUsd, maxCostUsd, notices }: Preview,
  paint: Paint,
): string {
  const section = (title: string, rows: string[]): string[] =>
    rows.length > 0 ? [[paint("bold", title), ...rows.map((row) => `  ${plainLine(row)}`)].join("\n")] : [];
  return [
    ...section(
      "Agents",
      agents.map(({ name, model, reason }) => `${name} (${model}): ${reason}`),
    ),
    ...section("The router may add", mayJoin),
    ...section(`${count(files.selected.length, "file")} to review, in ${count(parts, "part")}`, files.selected),
    ...section(
      "Of those, only in outline",
      files.outlined.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    ...section(
      "Skipped",
      files.skipped.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    ...section(
      "Cannot be reviewed",
      files.unreadable.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    ...section("Notes", notices),
    parts > 0
      ? `Estimated cost: about ${dollars(estimatedCostUsd)}. The cap is ${dollars(maxCostUsd)}.`
      : "Nothing to review.",
    ...(estimatedCostUsd > maxCostUsd ? ["That may not be enough to finish: raise --max-cost."] : []),
  ].join("\n\n");
}
