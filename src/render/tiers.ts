// Divides the open findings by how much attention they ask for. The comment, the terminal and the headline all use it.

import { LEAST_PRIORITY } from "../ledger/finding.js";
import type { Report, ReportedFinding } from "../ledger/report.js";

/** Each list keeps the report's order. The comment folds `rest`. */
export type Tiers = Record<"blocking" | "worthALook" | "rest", ReportedFinding[]>;

const MOST_WORTH_A_LOOK = 5;

export function tiersOf({ findings }: Pick<Report, "findings">): Tiers {
  const others = findings.filter(({ blocks }) => !blocks);
  const worthALook = others.filter(({ priority }) => priority >= LEAST_PRIORITY).slice(0, MOST_WORTH_A_LOOK);
  return {
    blocking: findings.filter(({ blocks }) => blocks),
    worthALook,
    rest: others.filter((finding) => !worthALook.includes(finding)),
  };
}

export const inDisplayOrder = (report: Pick<Report, "findings">): ReportedFinding[] => {
  const { blocking, worthALook, rest } = tiersOf(report);
  return [...blocking, ...worthALook, ...rest];
};
