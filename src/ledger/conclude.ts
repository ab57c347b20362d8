// Decides the verdict and builds the report, for the action and the CLI alike.

import type { FileNote } from "../change/files.js";
import { unique } from "../collections.js";
import type { Facts } from "./facts.js";
import { byImportance, type Status } from "./finding.js";
import { findGaps, type Gaps } from "./gaps.js";
import { isBlocked } from "./gate.js";
import { type Ledger, TEAM_LEAD } from "./ledger.js";
import {
  type AgentRecord,
  blockingFirst,
  type Report,
  type ReportedFile,
  type ReportedFinding,
  type Verdict,
} from "./report.js";
import { reporterFor } from "./reporter.js";

function verdictOf(ledger: Ledger, facts: Facts, gaps: Gaps): Verdict {
  if (facts.override) return "pass";
  if (isBlocked(ledger, facts)) return "fail";
  return gaps.sentences.length > 0 ? "incomplete" : "pass";
}

export function conclude(ledger: Ledger, facts: Facts): Report {
  const { head, files, override } = facts;
  const gaps = findGaps(ledger.coverage, facts);
  const verdict = verdictOf(ledger, facts, gaps);
  const earlierHead = ledger.heads.findLast((earlier) => earlier !== head);

  const { text, path, finding } = reporterFor(ledger, facts);
  const findingsThatAre = (is: Status["is"]): ReportedFinding[] =>
    ledger.findings
      .filter(({ status }) => status.is === is)
      .sort(byImportance)
      .map(finding)
      .sort(blockingFirst);
  const file = (note: FileNote): ReportedFile => ({ path: path(note.path), reason: text(note.reason) });
  const agent = ({ name, outcome, reason, why, model, seconds, usage }: AgentRecord<string>): AgentRecord => ({
    name,
    outcome,
    reason: text(reason),
    why: why === undefined ? undefined : text(why),
    model: text(model),
    seconds,
    usage,
  });
  const summary = ledger.team?.diff === ledger.diff && ledger.team.summary;
  const teamReport = summary ? [{ agent: TEAM_LEAD, text: summary }] : [];
  const notInFull = new Set([...gaps.owedPaths, ...files.outlined.map((note) => note.path)]);
  const reviewed = unique(facts.slices.map((slice) => slice.path)).filter((one) => !notInFull.has(one));

  return {
    version: 1,
    verdict,
    passes: verdict === "pass" || (verdict === "incomplete" && facts.onIncomplete === "pass" && !facts.stoppedBy),
    failOn: facts.failOn,
    depth: facts.depth,
    head,
    base: facts.base,
    isReReview: earlierHead !== undefined,
    earlierHead,
    override: override && { by: override.by, reason: text(override.reason) },
    findings: findingsThatAre("open"),
    fixed: findingsThatAre("fixed"),
    dismissed: findingsThatAre("dismissed"),
    refuted: findingsThatAre("refuted"),
    dropped: facts.dropped.map((claim) => ({ ...claim, title: text(claim.title), reason: text(claim.reason) })),
    gaps: gaps.sentences.map(text),
    canContinue: gaps.canContinue,
    agents: facts.reviewers.map(agent),
    support: facts.support.map(agent),
    notRun: facts.notRun.map(({ name, reason }) => ({ name, reason: text(reason) })),
    files: {
      reviewed: reviewed.map(path),
      outlined: files.outlined.map(file),
      skipped: files.skipped.map(file),
      unreviewed: [...gaps.owedPaths, ...files.unreadable.map((note) => note.path)].map(path),
    },
    notices: [...gaps.notices, ...facts.notices].map(text),
    coverage: facts.testCoverage,
    handoffs: [...teamReport, ...ledger.handoffs].map((handoff) => ({
      agent: handoff.agent,
      text: text(handoff.text),
    })),
    patch: text(ledger.patch),
    usage: facts.usage,
    totalCostUsd: ledger.costUsd + (facts.repliesUsd ?? 0),
    seconds: facts.seconds,
  };
}
