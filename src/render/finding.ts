// One finding as Markdown.

import type { Report, ReportedFinding } from "../ledger/report.js";
import { code, fenced, inline, markdownBlocks } from "./escape.js";
import { LABELS, shortSha } from "./wording.js";

/** `repositoryUrl` is missing where there is nothing to link to. */
export type Links = Pick<Report, "head" | "base" | "isReReview"> & { repositoryUrl?: string };

export const encodePath = (path: string): string =>
  path
    .toWellFormed()
    .split("/")
    .map((segment) =>
      encodeURIComponent(segment).replace(/[()'*!~]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`),
    )
    .join("/");

function location(
  { path, oldPath, side, line, endLine, inPatch, isUnplaced }: ReportedFinding,
  { repositoryUrl, head, base }: Links,
): string {
  const label = code(`${path}:${line}`);
  const removed = side === "base" ? " (deleted)" : "";
  if (isUnplaced) return `${code(path)} (its place was not found)`;
  if (inPatch) return `${label} (in the suggested patch)`;
  if (!repositoryUrl) return label + removed;
  // GitHub shows these kinds of file rendered, and can link to a line only in their plain view.
  const plain = /\.(md|markdown|rst|adoc|csv|tsv|ipynb)$/i.test(path) ? "?plain=1" : "";
  const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
  return `[${label}](${repositoryUrl}/blob/${side === "base" ? base : head}/${encodePath(oldPath ?? path)}${plain}${lines})${removed}`;
}

/** Joins lines with line breaks, and puts blank lines around fenced code, which needs them. */
function joined(pieces: string[]): string {
  const isFence = (piece = ""): boolean => /^`{3,}[^`\n]*\n/.test(piece);
  return pieces
    .map((piece, i) => (i === 0 ? "" : isFence(piece) || isFence(pieces[i - 1]) ? "\n\n" : "  \n") + piece)
    .join("");
}

function explanation({ detail, fix }: ReportedFinding): string[] {
  const [first, ...rest] = markdownBlocks(fix);
  if (!first) return markdownBlocks(detail);
  return [...markdownBlocks(detail), ...(first.includes("\n") ? ["**Fix:**", first] : [`**Fix:** ${first}`]), ...rest];
}

function credit(finding: ReportedFinding, { isReReview }: Links): string {
  const age = isReReview && !finding.isNew && `open since ${shortSha(finding.since ?? "")}`;
  return `<sub>${[inline(finding.agents.join(", ")), finding.id, age].filter(Boolean).join(" · ")}</sub>`;
}

const label = (finding: ReportedFinding): string =>
  `**${LABELS[finding.severity]}**${finding.verified ? "" : " (unverified)"}`;

export function findingText(finding: ReportedFinding, links: Links): string {
  const title = [
    label(finding) + (links.isReReview && finding.isNew ? " · **new**" : ""),
    inline(finding.title),
    location(finding, links),
  ];
  return joined([title.join(" · "), ...explanation(finding), credit(finding, links)]);
}

/** For a comment on the finding's own lines. */
export function inlineText(finding: ReportedFinding, links: Links, withSuggestion: boolean): string {
  const suggestion = withSuggestion && finding.suggestion ? [fenced(finding.suggestion, "suggestion")] : [];
  return joined([
    `${label(finding)} · ${inline(finding.title)}`,
    ...explanation(finding),
    ...suggestion,
    credit(finding, links),
  ]);
}

export function closedText({ id, title, path, by, reason }: ReportedFinding): string {
  return `- ${inline(title)} · ${code(path)} · ${id}${by ? ` · by ${code(by)}: ${inline(reason ?? "")}` : ""}`;
}
