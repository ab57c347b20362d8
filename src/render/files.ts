import type { Report } from "../ledger/report.js";
import type { RunFolder } from "../review/run-folder.js";
import { renderSarif } from "./sarif.js";

export const renderJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Writes a run's results into its folder, and gives their paths. */
export function writeResults(
  folder: RunFolder,
  report: Report,
  patch: string,
): Record<"report" | "sarif" | "patch", string> {
  folder.remask();
  return {
    report: folder.write("report.json", renderJson(report)),
    sarif: folder.write("report.sarif", renderSarif(report)),
    patch: patch && folder.write("fixes.patch", patch),
  };
}
