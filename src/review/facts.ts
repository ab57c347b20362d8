// Gathers the facts of a run for the report: who ran and why, how each ended, and what each cost.

import { unique } from "../collections.js";
import { cannotBlock, membersOf } from "../config/agent.js";
import type { AssignmentRecord, Executor, SupportRole } from "../executor/executor.js";
import type { Facts } from "../ledger/facts.js";
import type { AgentRecord } from "../ledger/report.js";
import { totalUsage } from "../model/usage.js";
import { applyRules } from "./plan/change-rules.js";
import { noteTexts } from "./plan/notes.js";
import { reasonText } from "./plan/panel.js";
import type { Plan } from "./plan/plan.js";
import type { PanelResult } from "./reviewers/reviewers.js";
import { isFinished } from "./reviewers/submission.js";

const WHY_SUPPORT_RAN: Record<SupportRole, string> = {
  router: "chooses agents",
  orchestrator: "checks and ranks findings",
  debate: "`depth` is `deep`",
  report: "joins the reports on several parts",
  answer: "answers a question",
  learn: "revises an agent's lessons",
  label: "labels a backtest's cases",
  team: "`depth` is `team`",
  fix: "fixes findings",
  "test-runner": "tries to reproduce what blocks",
  "new-agent": "writes an agent",
};

/** Sums up an agent's assignments. `failure` is the first of them that did not finish. */
function totalsOf(
  records: AssignmentRecord[],
  failure?: { kind: string; why?: string },
): Omit<AgentRecord<string>, "name" | "reason"> {
  return {
    outcome: failure?.kind ?? "submitted",
    why: failure?.why,
    model: unique(records.map(({ model }) => model)).join(", "),
    seconds: Math.max(0, ...records.map(({ seconds }) => seconds)),
    usage: totalUsage(records.map(({ usage }) => usage)),
  };
}

export function gatherFacts(
  plan: Plan,
  result: PanelResult,
  executor: Executor,
): Omit<Facts, "base" | "dropped" | "seconds"> {
  const { settings, files } = plan;
  const { panel, submissions, routingFailure } = result;
  const records = executor.records();
  const reviewers = [...panel.reasons].map(([agent, reason]) => {
    const { name, coverageKey, failOn } = agent;
    const own = records.filter((record) => record.agent === name && !record.role);
    const unfinished = submissions.find((one) => one.agent === agent && !isFinished(one));
    const totals = totalsOf(own, unfinished);
    return {
      ...totals,
      name,
      reason: reasonText(agent, reason),
      coverageKey,
      files: agent.files,
      failOn,
      model: totals.model || agent.model.id,
    };
  });
  const support = [...Map.groupBy(records, ({ role }) => role)].flatMap(([role, own]) => {
    const unfinished = own.find(({ kind }) => kind !== "submitted");
    return role ? [{ ...totalsOf(own, unfinished), name: role, reason: WHY_SUPPORT_RAN[role] }] : [];
  });
  const whyUnchosen = routingFailure ? "routing failed" : "not chosen by the router";
  const notRun = [
    ...[...panel.passedOver].map(([name, reason]) => ({ name, reason })),
    ...panel.candidates.map(({ name }) => ({ name, reason: whyUnchosen })),
  ];
  return {
    head: plan.request.head,
    ...applyRules(plan.rules).gate,
    depth: settings.depth,
    onIncomplete: settings["on-incomplete"],
    // Agents that can block nothing are not waited for.
    routingFailure: panel.candidates.every(cannotBlock) ? undefined : routingFailure,
    reviewers,
    support,
    notRun:
      files.selected.length > 0
        ? notRun.filter(({ name }) => !membersOf(panel.reviewers).some((one) => one.name === name))
        : [],
    slices: plan.slices,
    files,
    notices: unique([
      ...noteTexts(plan.notes, [...panel.reviewers, panel.orchestrator]),
      ...result.notices,
      ...executor.notices(),
    ]),
    secrets: executor.secrets(),
    testCoverage: plan.evidence.coverage,
    usage: totalUsage(records.map(({ usage }) => usage)),
  };
}
