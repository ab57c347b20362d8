// Has the orchestrator rule on, and rank, the open findings that are not yet confirmed for this diff.

import type { Executor } from "../../executor/executor.js";
import { advance } from "../../ledger/advance.js";
import { byId, type Finding, isOpen, isVerified, needsRuling, survivorOf } from "../../ledger/finding.js";
import type { Ledger } from "../../ledger/ledger.js";
import type { Ruling } from "../../ledger/rulings.js";
import { applyRules, blocksIn } from "../plan/change-rules.js";
import type { Submission } from "../reviewers/submission.js";
import { type JudgePlan, judgeInBatches, type Trees } from "./batches.js";
import { groundsFinder } from "./cited-files.js";
import { debate } from "./debate.js";
import { gatherOpinions, type OpinionSources, opinionsBehind } from "./opinions.js";

/** Such findings stay apart, or whoever may dismiss the one could close the other. */
function isMergeAcrossWaivers({ ledger, rules }: JudgePlan, finding: Finding, ruling: Ruling): boolean {
  const { waiverKey } = applyRules(rules);
  const target =
    ruling.verdict === "duplicate" ? survivorOf(ruling.duplicate_of ?? "", byId(ledger.findings)) : undefined;
  return target !== undefined && waiverKey(finding) !== waiverKey(target);
}

/** Gives the ledger with the rulings carried out. */
export async function judge(
  plan: JudgePlan,
  submissions: Submission[],
  executor: Executor,
  trees: Trees,
  opinionSources?: OpinionSources,
): Promise<Ledger> {
  const { isAppeal } = plan.request;
  const { diff } = plan.ledger;
  const groundsOf = groundsFinder(plan);
  const openIn = ({ findings }: Ledger): Finding[] => findings.filter((one) => isOpen(one) && !one.byCode);
  function neededIn(ledger: Ledger): Finding[] {
    const blocks = blocksIn(ledger, plan.rules);
    return openIn(ledger).filter((one) => needsRuling(one, diff, blocks));
  }
  const isAppealed = ({ since, confirmed }: Finding): boolean => isAppeal && Boolean(since || confirmed);

  const pending = openIn(plan.ledger).filter((one) => isAppeal || !isVerified(one, diff));
  // New minor claims start no orchestrator. They are judged along with any finding that does, which they may repeat.
  if (neededIn(plan.ledger).length === 0 && !pending.some(isAppealed)) return plan.ledger;
  const [debated, opinions] = await Promise.all([
    plan.settings.depth === "deep" ? debate(pending, submissions, executor) : new Map(),
    gatherOpinions(plan, pending, opinionSources),
  ]);

  async function round(ledger: Ledger, findings: Finding[]): Promise<{ ledger: Ledger; unanswered: string[] }> {
    const given = await judgeInBatches(
      { ...plan, ledger },
      { ...trees, findings, submissions, debated, opinions },
      executor,
    );
    const asked = byId(findings);
    const rulings = given.map((ruling) => {
      const finding = asked.get(ruling.id) as Finding;
      return {
        ...ruling,
        verdict: isMergeAcrossWaivers({ ...plan, ledger }, finding, ruling) ? "confirmed" : ruling.verdict,
        restsOn: groundsOf(finding, ruling),
        ...opinionsBehind(plan, finding, ruling),
      };
    });
    return {
      ledger: advance(ledger, [{ kind: "rulings", rulings, isAppeal }]),
      unanswered: [...asked.keys()].filter((id) => !given.some((ruling) => ruling.id === id)),
    };
  }

  const first = await round(plan.ledger, pending);
  // The first round can leave work: the duplicates of a finding that it closed, and rulings that could not be carried out.
  const left = neededIn(first.ledger).filter((one) => !first.unanswered.includes(one.id));
  return (await round(first.ledger, left)).ledger;
}
