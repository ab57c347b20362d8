// One finding as Markdown.

import { present, unique } from "../collections.js";
import type { Report, ReportedFinding, ReportedPlace } from "../ledger/report.js";
import { clip } from "../text.js";
import { REFUTATION_LENGTH } from "./details.js";
import { bold, code, fenced, inline, markdownBlocks } from "./escape.js";
import { IN_PATCH, LONGEST_TEST, NO_PLACE, severityText, shortSha } from "./wording.js";

/** What findings' links are made from. `repositoryUrl` is missing where there is nothing to link to. */
export type Links = Pick<Report, "head" | "base" | "isReReview"> & {
  repositoryUrl?: string;
  labelOf(path: string): string;
};

export const encodePath = (path: string): string =>
  path
    .toWellFormed()
    .split("/")
    .map((segment) =>
      encodeURIComponent(segment).replace(/[()'*!~]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`),
    )
    .join("/");

/** To fit a phone, a link shows the file's name alone, unless another file in the report has that name. */
export function linksFor(
  { head, base, isReReview, findings }: Pick<Report, "head" | "base" | "isReReview" | "findings">,
  repositoryUrl?: string,
): Links {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
  const paths = unique(findings.flatMap((finding) => [finding, ...finding.evidence].map(({ path }) => path)));
  const byName = Map.groupBy(paths, nameOf);
  const labelOf = (path: string): string => (byName.get(nameOf(path))?.length === 1 ? nameOf(path) : path);
  return { head, base, isReReview, repositoryUrl, labelOf };
}

function placeLink(place: ReportedPlace & { endLine?: number }, { repositoryUrl, head, base, labelOf }: Links): string {
  const { path, oldPath, side, line, endLine = line } = place;
  const removed = side === "base" ? " (deleted)" : "";
  if (!repositoryUrl) return code(`${path}:${line}`) + removed;
  // GitHub shows these kinds of file rendered, and can link to a line only in their plain view.
  const plain = /\.(md|markdown|rst|adoc|csv|tsv|ipynb)$/i.test(path) ? "?plain=1" : "";
  const lines = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
  const url = `${repositoryUrl}/blob/${side === "base" ? base : head}/${encodePath(oldPath ?? path)}${plain}${lines}`;
  return `[${code(`${labelOf(path)}:${line}`)}](${url})${removed}`;
}

function location(finding: ReportedFinding, links: Links): string {
  const { path, line, inPatch, isUnplaced } = finding;
  if (isUnplaced) return `${code(path)} ${NO_PLACE}`;
  return inPatch ? `${code(`${path}:${line}`)} ${IN_PATCH}` : placeLink(finding, links);
}

const isFence = (piece = ""): boolean => /^`{3,}[^`\n]*\n/.test(piece);

/** Joins lines with line breaks, and puts blank lines around fenced code, which needs them. */
function joined(pieces: string[]): string {
  return pieces
    .map((piece, i) => (i === 0 ? "" : isFence(piece) || isFence(pieces[i - 1]) ? "\n\n" : "  \n") + piece)
    .join("");
}

/** The detail, with links to the evidence after it, and then the fix. */
function explanation({ detail, evidence, fix }: ReportedFinding, links: Links): string[] {
  const blocks = markdownBlocks(detail);
  if (evidence.length > 0) {
    const lastParagraph = isFence(blocks.at(-1)) ? undefined : blocks.pop();
    blocks.push(present([lastParagraph, `See ${evidence.map((one) => placeLink(one, links)).join(", ")}.`]).join(" "));
  }
  const [first, ...rest] = markdownBlocks(fix);
  if (!first) return blocks;
  return [...blocks, ...(isFence(first) ? ["**Fix:**", first] : [`**Fix:** ${first}`]), ...rest];
}

function testBlocks({ reproducedBy: test, notReproduced }: ReportedFinding): string[] {
  if (!test) return notReproduced ? [`Not reproduced: ${inline(notReproduced)}`] : [];
  return [
    "This test fails:",
    fenced(clip(test.patch, LONGEST_TEST).trimEnd(), "diff"),
    fenced(`$ ${test.command}\n${test.output}`, "text"),
  ];
}

function credit({ agents, id, isNew, since = "" }: ReportedFinding, { isReReview }: Links): string {
  const age = isReReview && !isNew && `open since ${shortSha(since)}`;
  return `<sub>${present([inline(agents.join(", ")), id, age]).join(" · ")}</sub>`;
}

const precedentText = ({ pull, url, by, reason }: NonNullable<ReportedFinding["precedent"]>): string =>
  `dismissed in [#${pull}](${url}) by ${code(by)}: ${inline(reason)}`;

/** An item of a numbered list. Markdown carries the item on over the lines that follow, up to any fenced code. */
export function findingText(finding: ReportedFinding, number: number, links: Links): string {
  const isNew = links.isReReview && finding.isNew && "**new**";
  const title = present([bold(finding.title), severityText(finding), isNew, location(finding, links)]).join(" · ");
  const precedent = finding.precedent && `Graded lower after a precedent, ${precedentText(finding.precedent)}`;
  return joined(
    present([
      `${number}. ${title}`,
      ...explanation(finding, links),
      ...testBlocks(finding),
      precedent,
      credit(finding, links),
    ]),
  );
}

export const gradeText = (finding: ReportedFinding): string =>
  severityText(finding) + (finding.blocks ? " · blocks merging" : "");

/** For a comment on the finding's own lines. */
export function inlineText(finding: ReportedFinding, links: Links, withSuggestion: boolean): string {
  const suggestion = withSuggestion && finding.suggestion ? [fenced(finding.suggestion, "suggestion")] : [];
  const title = `${bold(finding.title)} · ${gradeText(finding)}`;
  return joined([title, ...explanation(finding, links), ...suggestion, credit(finding, links)]);
}

export function closedText({ id, title, path, by, reason, precedent }: ReportedFinding): string {
  const why = [by && `by ${code(by)}: ${inline(reason ?? "")}`, precedent && precedentText(precedent)];
  const ruling = precedent && `  \n  The ruling: ${inline(clip(reason ?? "", REFUTATION_LENGTH))}`;
  return `- ${present([inline(title), code(path), id, ...why]).join(" · ")}${ruling ?? ""}`;
}

/** The line that heads the inline comment of a finding that is no longer open. */
export function closingNote(finding: ReportedFinding): string {
  const { state, closedOn = "", by = "", precedent } = finding;
  const reason = finding.reason ?? "";
  if (state === "dismissed") return `**Dismissed** by ${code(by)}: ${inline(reason)}`;
  if (state === "fixed") return `**Fixed** in ${shortSha(closedOn)}.`;
  const why = precedent ? `a precedent was ${precedentText(precedent)}` : inline(clip(reason, REFUTATION_LENGTH));
  return `**Refuted** on ${shortSha(closedOn)}: ${why}`;
}

export const duplicateNote = (into: string): string => `**Duplicate** of ${code(into)}, which is still open.`;
