// The open findings of a pull request's comment, as text and as Markdown.

import type { Report, Verdict } from "../ledger/report.js";
import { count } from "../text.js";
import { findingText, linksFor } from "./finding.js";
import { openFindingSections, type Paint } from "./terminal.js";
import { inDisplayOrder } from "./tiers.js";
import { shortSha } from "./wording.js";

/** The fields of `findings --format json`. `head` is the commit that was reviewed. */
export type OpenFindings = Pick<Report, "version" | "head" | "base" | "findings"> & {
  url: string;
  verdict?: Verdict;
  /** Why there may be more to find. */
  gaps: string[];
};

function summary({ findings, head, verdict }: OpenFindings): string {
  const blocking = findings.filter(({ blocks }) => blocks).length;
  const overridden = verdict === "pass" ? ", and overridden" : "";
  const open = findings.length > 0 ? count(findings.length, "open finding") : "No open findings";
  return `${open} at ${shortSha(head)}${blocking > 0 ? `, ${blocking} blocking${overridden}` : ""}`;
}

export const renderOpenText = (open: OpenFindings, paint: Paint, columns: number): string =>
  [
    ...openFindingSections(open, paint, columns),
    [...open.gaps.map((gap) => `${paint("yellow", "Incomplete:")} ${gap}`), `${summary(open)} · ${open.url}`].join(
      "\n",
    ),
  ].join("\n\n");

export function renderOpenMarkdown(open: OpenFindings, repositoryUrl: string): string {
  const links = linksFor({ ...open, isReReview: false }, repositoryUrl);
  return [
    `## Review Panel: ${summary(open)}`,
    ...open.gaps.map((gap) => `> **Incomplete:** ${gap}`),
    ...inDisplayOrder(open).map((finding, i) => findingText(finding, i + 1, links)),
  ].join("\n\n");
}
