import type { Report } from "../ledger/report.js";
import { renderSarif } from "./sarif.js";

export const REPORT_FILE = "report.json";

export const patchFile = (text: string): { name: string; text: string } => ({ name: "fixes.patch", text });

export const renderJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A run's results, by the name of the output that points to each. The patch is not masked, or it would not apply. */
export const resultFiles = (
  report: Report,
  patch: string,
): Record<"report" | "sarif" | "patch", { name: string; text: string }> => ({
  report: { name: REPORT_FILE, text: renderJson(report) },
  sarif: { name: "report.sarif", text: renderSarif(report) },
  patch: patchFile(patch),
});
