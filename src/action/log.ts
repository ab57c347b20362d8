import * as core from "@actions/core";
import type { ReportedFinding } from "../ledger/report.js";
import type { OnProgress } from "../loop/assignment.js";
import { plain, plainLine } from "../render/escape.js";
import { progressLine } from "../render/progress.js";
import type { ForPeople, Mask } from "../secrets/mask.js";

/** Everything written here is masked, and cannot act as a workflow command. */
export type Log = Record<"debug" | "info" | "warning" | "error", (text: string) => void> & {
  progress: OnProgress;
  annotate(findings: ReportedFinding[]): void;
};

/** GitHub shows at most this many annotations of each level for a step. */
const MOST_ANNOTATIONS = 10;
const LEVELS = { critical: core.error, warning: core.warning, info: core.notice };

export function createLog(mask: Mask<ForPeople>): Log {
  const safe = (text: string): string => plainLine(mask.hide(text));
  return {
    debug: (text) => core.debug(safe(text)),
    info: (text) => core.info(safe(text)),
    warning: (text) => core.warning(safe(text)),
    error: (text) => core.error(safe(text)),
    progress(event) {
      const line = progressLine(event);
      if (line) core.info(line);
    },
    annotate(findings) {
      for (const [severity, write] of Object.entries(LEVELS)) {
        for (const { title, detail, fix, path, side, line, endLine, isUnplaced } of findings
          .filter((one) => one.severity === severity)
          .slice(0, MOST_ANNOTATIONS)) {
          const lines = side === "head" ? { startLine: line, endLine } : {};
          write(plain(`${detail || title}${fix && `\nFix: ${fix}`}`), {
            title: plainLine(title),
            ...(!isUnplaced && { file: plain(path), ...lines }),
          });
        }
      }
    },
  };
}
