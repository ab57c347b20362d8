// Has the orchestrator rule on every open finding that is not yet confirmed for this diff.

import type { Executor } from "../../executor/executor.js";
import type { Tree } from "../../git/tree.js";
import { advance } from "../../ledger/advance.js";
import { byId, type Finding, isOpen, isVerified } from "../../ledger/finding.js";
import type { Ledger } from "../../ledger/ledger.js";
import type { Submission } from "../reviewers/submission.js";
import { type JudgePlan, judgeInBatches } from "./batches.js";
import { groundsFinder } from "./cited-files.js";
import { debate } from "./debate.js";

/** `edited` is the head with the agents' edits, if there are any. Gives the ledger with the rulings carried out. */
export async function judge(
  plan: JudgePlan,
  submissions: Submission[],
  executor: Executor,
  edited?: Tree,
): Promise<Ledger> {
  const { isAppeal } = plan.request;
  const groundsOf = groundsFinder(plan);
  const openIn = ({ findings }: Ledger): Finding[] => findings.filter((one) => isOpen(one) && !one.byCode);
  const isUnconfirmed = (finding: Finding): boolean => !isVerified(finding, plan.ledger.diff);

  const pending = openIn(plan.ledger).filter((one) => isAppeal || isUnconfirmed(one));
  const debated = plan.settings.depth === "deep" ? await debate(pending, submissions, executor) : new Map();

  async function round(ledger: Ledger, findings: Finding[]): Promise<{ ledger: Ledger; unanswered: string[] }> {
    const given = await judgeInBatches({ ...plan, ledger }, { findings, submissions, debated, edited }, executor);
    const asked = byId(findings);
    const rulings = given.map((ruling) => ({ ...ruling, restsOn: groundsOf(asked.get(ruling.id) as Finding, ruling) }));
    return {
      ledger: advance(ledger, [{ kind: "rulings", rulings, isAppeal }]),
      unanswered: [...asked.keys()].filter((id) => !given.some((ruling) => ruling.id === id)),
    };
  }

  const first = await round(plan.ledger, pending);
  // The first round can leave work: the duplicates of a finding that it closed, and rulings that could not be carried out.
  const left = openIn(first.ledger).filter((one) => isUnconfirmed(one) && !first.unanswered.includes(one.id));
  return (await round(first.ledger, left)).ledger;
}
