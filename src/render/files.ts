import type { Report } from "../ledger/report.js";
import type { Fix } from "../review/fix/fix.js";
import { renderSarif } from "./sarif.js";
import { shortSha } from "./wording.js";

export const REPORT_FILE = "report.json";

/** The name of a fix's patch. One run may have several fixes, and its review may have a patch too. */
export const fixFile = ({ patch, tree }: Fix): { name: string; text: string } => ({
  name: `fix-${shortSha(tree.id)}.patch`,
  text: patch,
});

export const renderJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A run's results, by the name of the output that points to each. The patch is not masked, or it would not apply. */
export const resultFiles = (
  report: Report,
  patch: string,
): Record<"report" | "sarif" | "patch", { name: string; text: string }> => ({
  report: { name: REPORT_FILE, text: renderJson(report) },
  sarif: { name: "report.sarif", text: renderSarif(report) },
  patch: { name: "fixes.patch", text: patch },
});
