// Lays out a backtest's output once, for a terminal and for Markdown alike. All text is escaped here.

import { present } from "../collections.js";
import { bold, inline, plainLine } from "../render/escape.js";
import { terminalSection } from "../render/preview.js";
import { markdownTable, terminalTable } from "../render/table.js";
import type { Paint, Style } from "../render/terminal.js";

export type Cell = string | { text: string; url?: string };

export type Section =
  | { paragraph: string[]; style?: Style }
  | { title: string; items: string[] }
  | { header: string[]; rows: Cell[][]; textColumns: number };

/** A case's link is given by its file, so it is shown only if it is a plain web address. */
const urlOf = (cell: Cell): string | undefined =>
  typeof cell === "string" ? undefined : cell.url?.match(/^https?:\/\/[\w.:/#%~+=-]+$/)?.[0];
const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

/** A terminal has no links, so each row ends in its address. */
export function sectionsAsText(sections: Section[], paint: Paint): string {
  const texts = sections.flatMap((section) => {
    if ("items" in section) return terminalSection(section.title, section.items, paint);
    if ("paragraph" in section) {
      const text = section.paragraph.map(plainLine).join("\n");
      return text && section.style ? paint(section.style, text) : text;
    }
    const { header, textColumns } = section;
    const rows = section.rows.map((row) => [
      ...row.map((cell) => plainLine(textOf(cell))),
      row.map(urlOf).find(Boolean) ?? "",
    ]);
    const isText = (column: number): boolean => column < textColumns || column === header.length;
    return rows.length > 0 ? terminalTable({ rows: [[...header, ""], ...rows], isText }, paint) : "";
  });
  return present(texts).join("\n\n");
}

export function sectionsAsMarkdown(title: string, sections: Section[]): string {
  const cellText = (cell: Cell): string =>
    urlOf(cell) ? `[${inline(textOf(cell))}](${urlOf(cell)})` : inline(textOf(cell));
  const texts = sections.map((section) => {
    if ("items" in section)
      return (
        section.items.length > 0 &&
        `### ${section.title}\n\n${section.items.map((item) => `- ${inline(item)}`).join("\n")}`
      );
    if ("paragraph" in section) return (section.style === "bold" ? bold : inline)(section.paragraph.join(" "));
    const rows = section.rows.map((row) => row.map(cellText));
    return (
      rows.length > 0 &&
      markdownTable({ rows: [section.header, ...rows], isText: (column) => column < section.textColumns })
    );
  });
  return present([`## ${title}`, ...texts]).join("\n\n");
}
