// A table, for a terminal or as Markdown. Its cells must be escaped already.

import type { Paint } from "./terminal.js";

/** The first row is the header. The columns for which `isText` holds are aligned left, and the others right. */
export type Table = { rows: string[][]; isText(column: number): boolean };

export function terminalTable({ rows, isText }: Table, paint: Paint): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const [header = "", ...lines] = rows.map((row) =>
    row
      .map((cell, column) => cell[isText(column) ? "padEnd" : "padStart"](widths[column] as number))
      .join("  ")
      .trimEnd(),
  );
  return [paint("bold", header), ...lines].join("\n");
}

export function markdownTable({ rows: [header = [], ...body], isText }: Table): string {
  const alignment = header.map((_, column) => (isText(column) ? "---" : "--:"));
  // A bar ends a cell even inside a code span.
  const cellText = (cell: string): string => cell.replace(/(?<!\\)\|/g, "\\|");
  return [header, alignment, ...body].map((row) => `| ${row.map(cellText).join(" | ")} |`).join("\n");
}
