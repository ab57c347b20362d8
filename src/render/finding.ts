import type { Report, Shown } from "../ledger/report.js";
import { blocks, code, fenced, inline } from "./escape.js";
import { LABELS, short } from "./wording.js";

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
  { path, oldPath, side, line, endLine, inPatch, isUnplaced }: Shown,
  { repositoryUrl, head, base }: Links,
): string {
  const label = code(`${path}:${line}`);
  const removed = side === "base" ? " (deleted)" : "";
  if (isUnplaced) return `${code(path)} (its place was not found)`;
  if (inPatch) return `${label} (in the suggested patch)`;
  if (!repositoryUrl) return label + removed;
  // GitHub shows these rendered, where a line cannot be linked to.
  const plain = /\.(md|markdown|rst|adoc|csv|tsv|ipynb)$/i.test(path) ? "?plain=1" : "";
  const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
  return `[${label}](${repositoryUrl}/blob/${side === "base" ? base : head}/${encodePath(oldPath ?? path)}${plain}${lines})${removed}`;
}

/** Lines run on with a break, while fenced code needs blank lines around it. */
function joined(pieces: string[]): string {
  const isFence = (piece = ""): boolean => /^`{3,}[^`\n]*\n/.test(piece);
  return pieces
    .map((piece, i) => (i === 0 ? "" : isFence(piece) || isFence(pieces[i - 1]) ? "\n\n" : "  \n") + piece)
    .join("");
}

function explanation({ detail, fix }: Shown): string[] {
  const [first, ...rest] = blocks(fix);
  if (!first) return blocks(detail);
  return [...blocks(detail), ...(first.includes("\n") ? ["**Fix:**", first] : [`**Fix:** ${first}`]), ...rest];
}

function credit(finding: Shown, { isReReview }: Links): string {
  const age = isReReview && !finding.isNew && `open since ${short(finding.since ?? "")}`;
  return `<sub>${[inline(finding.agents.join(", ")), finding.id, age].filter(Boolean).join(" · ")}</sub>`;
}

const label = (finding: Shown): string => `**${LABELS[finding.severity]}**${finding.verified ? "" : " (unverified)"}`;

export function findingText(finding: Shown, links: Links): string {
  const title = [
    label(finding) + (links.isReReview && finding.isNew ? " · **new**" : ""),
    inline(finding.title),
    location(finding, links),
  ];
  return joined([title.join(" · "), ...explanation(finding), credit(finding, links)]);
}

/** For a comment on the finding's own lines. */
export function inlineText(finding: Shown, links: Links, withSuggestion: boolean): string {
  const suggestion = withSuggestion && finding.suggestion ? [fenced(finding.suggestion, "suggestion")] : [];
  return joined([
    `${label(finding)} · ${inline(finding.title)}`,
    ...explanation(finding),
    ...suggestion,
    credit(finding, links),
  ]);
}

export function closedText({ id, title, path, by, reason }: Shown): string {
  return `- ${inline(title)} · ${code(path)} · ${id}${by ? ` · by ${code(by)}: ${inline(reason ?? "")}` : ""}`;
}
