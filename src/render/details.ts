// The folded "Run details" of the comment: who ran, what was left out, and what it cost.

import type { FileNote } from "../change/files.js";
import { present } from "../collections.js";
import type { AgentRecord, Report } from "../ledger/report.js";
import { clip } from "../text.js";
import { code, inline } from "./escape.js";
import { dollars, duration, tokenUse } from "./wording.js";

/** How much of the reason for a refutation is shown. */
export const REFUTATION_LENGTH = 300;

/** At most `most` items, and how many more there are. */
export const firstFew = (items: string[], most: number, separator = ", ", prefix = ""): string =>
  [...items.slice(0, most), ...(items.length > most ? [`${prefix}and ${items.length - most} more`] : [])].join(
    separator,
  );

const names = (all: string[], most: number): string =>
  firstFew(
    all.map((name) => code(clip(name, 200))),
    most,
  );

export const filesText = (files: FileNote[], most: number): string =>
  [...Map.groupBy(files, ({ reason }) => reason)]
    .map(
      ([reason, all]) =>
        `${names(
          all.map(({ path }) => path),
          most,
        )} (${inline(reason)})`,
    )
    .join("; ");

function agentText({ name, outcome, why, reason, model, seconds, usage }: AgentRecord): string {
  const spent = usage.costUsd > 0 ? [code(model), duration(seconds), dollars(usage.costUsd)] : [];
  const state = why ? `${outcome}: ${inline(why)}` : spent.length > 0 ? outcome : "submitted earlier";
  return `- ${[code(name), state, ...spent, inline(reason)].join(" · ")}`;
}

/** `most` bounds each list. */
export function runDetails(report: Report, most: number): string[] {
  const { agents, support, notRun, files, dropped, refuted, notices, usage } = report;
  const list = (title: string, items: string[]): string | false =>
    items.length > 0 && `**${title}**\n${firstFew(items, most, "\n", "- ")}`;
  return present([
    list("Agents", [...agents, ...support].map(agentText)),
    list(
      "Not run",
      [...Map.groupBy(notRun, ({ reason }) => reason)].map(
        ([reason, all]) =>
          `- ${names(
            all.map(({ name }) => name),
            most,
          )}: ${inline(reason)}`,
      ),
    ),
    files.unreviewed.length > 0 && `**Not fully reviewed:** ${names(files.unreviewed, most)}`,
    files.outlined.length > 0 && `**Seen only in outline:** ${filesText(files.outlined, most)}`,
    files.skipped.length > 0 && `**Skipped:** ${filesText(files.skipped, most)}`,
    list("Dropped", [
      ...refuted
        .filter(({ precedent }) => !precedent)
        .map(
          ({ title, agents: by, reason }) =>
            `- ${inline(title)} (${inline(by.join(", "))}): refuted. ${inline(clip(reason ?? "", REFUTATION_LENGTH))}`,
        ),
      ...dropped.map(({ title, agent, reason }) => `- ${inline(title)} (${inline(agent)}): ${inline(reason)}.`),
    ]),
    list(
      "Notes",
      notices.map((notice) => `- ${inline(clip(notice, 600))}`),
    ),
    usage.costUsd > 0 && `**Usage:** ${tokenUse(usage)}`,
  ]);
}
