// One review from start to end, the same for the action and the CLI: `openReview`, `review`, then `concludeReview`.

import { sum, unique } from "../collections.js";
import { cannotBlock, conversationsOf, membersOf, withUpstream } from "../config/agent.js";
import type { Executor } from "../executor/executor.js";
import { type Host, openExecutor } from "../executor/open.js";
import type { RunFolder } from "../executor/run-folder.js";
import { advance } from "../ledger/advance.js";
import { conclude } from "../ledger/conclude.js";
import { isComplete, withReviewed } from "../ledger/coverage.js";
import type { Facts } from "../ledger/facts.js";
import type { Claim } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import { teamTools } from "../prompts/team-tools.js";
import { occurringIn } from "../secrets/learn.js";
import { gatherFacts } from "./facts.js";
import { reproduce } from "./fix/reproduce.js";
import { followUp } from "./investigate.js";
import { judge } from "./judge/judge.js";
import type { OpinionSources } from "./judge/opinions.js";
import { dropLateMinorFindings } from "./late-minor-findings.js";
import { applyRules } from "./plan/change-rules.js";
import { filesToWatch } from "./plan/departed-files.js";
import { routingKey } from "./plan/panel.js";
import { makePlan, type Plan, type PlanSources, type ReviewRequest } from "./plan/plan.js";
import { ofOtherDepth } from "./plan/quick.js";
import { gatherEdits } from "./reviewers/edits.js";
import { gatherHandoffs } from "./reviewers/handoffs.js";
import { type PanelResult, runReviewers } from "./reviewers/reviewers.js";
import { slicesFinishedBy } from "./reviewers/submission.js";

/** All that a review or an answer works with. */
export type OpenReview = Pick<PlanSources, "change" | "fetchLastReviewed"> & {
  plan: Plan;
  executor: Executor;
  folder: RunFolder;
};

export type Reviewed = { ledger: Ledger; facts: Facts };

/** One reviewer may spend about twice an equal share of the budget, so that it cannot starve the others. */
export function reviewerShare({ parts, panel }: Pick<Plan, "parts" | "panel">): number {
  const working = withUpstream(parts.flatMap(({ reviewers }) => reviewers)).filter((agent) => !cannotBlock(agent));
  return Math.min(1, 2 / (sum(working, conversationsOf) + (panel.routing ? 2 : 1)));
}

export const openReview = async (host: Host, sources: PlanSources, request: ReviewRequest): Promise<OpenReview> =>
  openPlan(host, await makePlan(sources, request), sources);

export async function openPlan(
  host: Host,
  plan: Plan,
  { change, fetchLastReviewed }: Pick<OpenReview, "change" | "fetchLastReviewed">,
): Promise<OpenReview> {
  const work = {
    change,
    reviewed: plan.files.selected,
    logs: plan.evidence.logs,
    secrets: plan.secrets,
    reviewerShare: reviewerShare(plan),
    offeredToAll: plan.settings.depth === "team" ? teamTools() : [],
  };
  return { plan, change, fetchLastReviewed, ...(await openExecutor(host, plan.settings, work)) };
}

/** What the next run must know about who has reviewed what. */
function whoReviewedWhat(
  { ledger, lastRun, files, slices, settings }: Plan,
  { panel, submissions, routingFailure }: PanelResult,
): Pick<Ledger, "coverage" | "upToDate" | "watched" | "joined" | "routedOn"> {
  const finished = new Map(panel.reviewers.map((agent) => [agent, slicesFinishedBy([agent], submissions)]));
  const coverage = { ...ofOtherDepth(ledger.coverage, settings.depth), ...withReviewed(ledger.coverage, finished) };
  const paths = files.selected.map(({ path }) => path);
  const unchosen = panel.candidates.filter((agent) => !membersOf(panel.reviewers).includes(agent));
  return {
    coverage,
    upToDate: panel.reviewers
      .filter((agent) => isComplete(coverage, [agent], slices))
      .map(({ coverageKey }) => coverageKey),
    watched: isComplete(coverage, panel.reviewers, slices)
      ? []
      : filesToWatch(ledger.watched, lastRun.coverage, coverage),
    joined: panel.joined,
    routedOn: routingFailure ? "" : routingKey(paths, unchosen),
  };
}

/** Does the work that the plan says is missing. */
export async function review(opened: Omit<OpenReview, "folder">, opinionSources?: OpinionSources): Promise<Reviewed> {
  const { plan, change, fetchLastReviewed, executor } = opened;
  const began = Date.now();
  const { head, commands } = plan.request;
  const result = await runReviewers(plan, executor, change.head);
  const { submissions } = result;
  const edits = await gatherEdits(plan, result.panel.reviewers, submissions, change.head);

  const { limitsOf } = applyRules(plan.rules);
  const withClaims = (ledger: Ledger, claims: Claim[]): Ledger =>
    advance(ledger, [
      { kind: "claims", claims: claims.map((claim) => ({ ...claim, limits: limitsOf(claim) })), commands },
      { kind: "commands", commands },
    ]);
  const reviewed = whoReviewedWhat(plan, result);
  const claimed = withClaims(
    plan.ledger,
    submissions.flatMap((one) => one.claims),
  );
  const team = await followUp(opened, claimed, result, reviewed.coverage);
  const toJudge = await dropLateMinorFindings(withClaims(claimed, team.claims), plan, fetchLastReviewed);
  const [judged, handoffs] = await Promise.all([
    judge(
      { ...plan, ledger: toJudge.ledger },
      submissions,
      executor,
      { head: change.head, edited: edits.tree },
      opinionSources,
    ),
    gatherHandoffs(plan, result, executor, change.head),
  ]);
  // The orchestrator may have graded more findings down to minor.
  const kept = await dropLateMinorFindings(judged, plan, fetchLastReviewed);
  const tested = await reproduce(opened, kept.ledger);

  const facts = gatherFacts(plan, result, executor);
  // Later runs show this text without reading the files in which its secrets were recognised, so store those secrets too.
  const storedText = JSON.stringify([edits.patch, handoffs, team.progress, tested.ledger.findings]);
  const inStoredText = occurringIn(storedText, facts.secrets).map(({ value }) => value);
  return {
    ledger: {
      ...advance(tested.ledger, [{ kind: "reviewed", head }]),
      ...reviewed,
      costUsd: plan.ledger.costUsd + facts.usage.costUsd,
      handoffs,
      team: team.progress,
      patch: edits.patch,
      secrets: unique([...kept.ledger.secrets, ...inStoredText]),
    },
    facts: {
      ...facts,
      base: change.base.id,
      dropped: [...submissions.flatMap(({ withdrawn }) => withdrawn ?? []), ...toJudge.dropped, ...kept.dropped],
      notices: unique([...facts.notices, ...edits.notices, ...team.notices, ...tested.notices]),
      teamGaps: team.gaps,
      seconds: (Date.now() - began) / 1000,
    },
  };
}

/** Marks the open findings as shown to people, and gives the report that shows them. */
export function concludeReview({ ledger, facts }: Reviewed): { ledger: Ledger; report: Report } {
  const shown = advance(ledger, [{ kind: "shown", head: facts.head }]);
  return { ledger: shown, report: conclude(shown, facts) };
}
