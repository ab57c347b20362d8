// What people think of the findings to judge: their remarks on this pull request, and their dismissals on earlier ones.

import { unique } from "../../collections.js";
import { byId, byImportance, type Finding, LEAST_PRIORITY, survivorOf } from "../../ledger/finding.js";
import type { Ledger } from "../../ledger/ledger.js";
import type { Precedent } from "../../ledger/precedent.js";
import type { Said } from "../../prompts/tasks.js";
import type { Mask } from "../../secrets/mask.js";
import { atLeast } from "../../severity.js";
import { clip } from "../../text.js";
import type { InformedRuling, JudgePlan } from "./batches.js";
import { pathInBase, precedentBehind } from "./precedents.js";

/** `about` has the ids of the findings that it is about. */
export type Remark = Said & { about: string[] };

export type Opinions = { remarks: Remark[]; precedents: Precedent[] };

/** Neither look-up fails: it leaves out what it cannot get. Only a pull request has these sources. */
export type OpinionSources = {
  /** Only from people who may waive, oldest first. */
  remarksOn(findings: Finding[]): Promise<Remark[]>;
  /** `paths` are in the base branch, the most important first. */
  precedentsIn(paths: string[]): Promise<Precedent[]>;
};

const MOST_REMARKS = 8;
const REMARK_LENGTH = 1500;

/** A finding's own id, and those of the findings that were merged into it. */
function idsOf(finding: Finding, { findings }: Ledger): string[] {
  const all = byId(findings);
  return findings.flatMap(({ id }) => (survivorOf(id, all)?.id === finding.id ? [id] : []));
}

export async function gatherOpinions(plan: JudgePlan, pending: Finding[], sources?: OpinionSources): Promise<Opinions> {
  if (!sources) return { remarks: [], precedents: [] };
  const { findings } = plan.ledger;
  const paths = pending
    .filter(({ wasReopened, isUnplaced }) => !wasReopened && !isUnplaced)
    .sort(byImportance)
    .flatMap(({ path }) => pathInBase(plan, path) ?? []);
  const [remarks, found] = await Promise.all([
    sources.remarksOn(findings),
    paths.length > 0 ? sources.precedentsIn(unique(paths)) : [],
  ]);
  // A precedent that a ruling rested on still counts, even if this look-up did not reach it.
  const all = [...found, ...findings.flatMap(({ precedent }) => precedent ?? [])];
  const precedents = [
    ...Map.groupBy(all, ({ pull, path, line, title }) => `${pull} ${path} ${line} ${title}`).values(),
  ];
  return { remarks, precedents: precedents.map(([first]) => first as Precedent) };
}

/** The last few remarks on a finding. */
export function remarksOn(finding: Finding, ledger: Ledger, { remarks }: Opinions, mask: Mask): Said[] {
  const ids = remarks.length > 0 ? idsOf(finding, ledger) : [];
  return remarks
    .filter(({ about }) => about.some((id) => ids.includes(id)))
    .slice(-MOST_REMARKS)
    .map(({ by, text }) => ({ by, text: clip(mask.hide(text), REMARK_LENGTH) }));
}

/** What may have swayed a ruling that refutes, lowers or folds a finding. Other rulings owe nothing to opinions. */
export function opinionsBehind(
  plan: JudgePlan,
  finding: Finding,
  ruling: InformedRuling,
): Pick<Finding, "precedent" | "opinionsSeen"> {
  const { verdict, severity, priority, reason, precedents, hadRemarks } = ruling;
  const isRefuted = verdict === "refuted" || (verdict === "fixed" && !finding.since);
  const isLowered =
    verdict === "confirmed" &&
    ((severity && !atLeast(severity, finding.severity)) || (priority ?? 100) < LEAST_PRIORITY);
  if ((!isRefuted && !isLowered) || (precedents.length === 0 && !hadRemarks)) return {};
  return {
    precedent: precedentBehind(plan, finding, reason, precedents),
    opinionsSeen: { severity: finding.severity, mayExcuseBlocking: precedents.every((one) => one.mayExcuseBlocking) },
  };
}
