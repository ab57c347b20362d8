// Derives the report, the verdict and whether it passes, for the action and the CLI alike. Whether the review is complete
// is read from the coverage, never from how the run seemed to go.
import { groupBy, unique } from "../collections.js";
import { totalUsage } from "../model/usage.js";
import { hideWords, isOrdinary } from "../secrets/mask.js";
import { count } from "../text.js";
import { blocks, bySeverity, type Finding, isVerified } from "./finding.js";
import { covers, type Ledger } from "./ledger.js";
import type { AgentRecord, FileNote, Report, Shown, Verdict } from "./report.js";

/** What one run set out to do, and what happened. */
export type Facts = Pick<
  Report,
  | "head"
  | "base"
  | "failOn"
  | "override"
  | "support"
  | "notRun"
  | "dropped"
  | "notices"
  | "coverage"
  | "usage"
  | "seconds"
> & {
  /** `pass` if an incomplete review is to let the change through. */
  onIncomplete: "pass" | "fail";
  /** `key` is the agent's in the coverage. Each reviewer owes every slice. */
  reviewers: (AgentRecord & { key: string })[];
  slices: { hash: string; path: string }[];
  files: { outlined: FileNote[]; skipped: FileNote[]; unreadable: FileNote[] };
  /** Why the router could not choose among the repository's agents. */
  routingFailure?: string;
  /** Why the review could not start, or its result cannot be trusted. `on-incomplete` never passes this. */
  stoppedBy?: string;
};

const ENDINGS: Record<string, string> = {
  "timed-out": "ran out of time",
  "out-of-budget": "ran out of budget",
  "out-of-turns": "ran out of turns",
  blocked: "did not run",
};
const MOST_NAMED = 8;

function named(names: string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return [...names.slice(0, MOST_NAMED).map((name) => `\`${name}\``), ...more].join(", ");
}

const sentence = (text: string): string => `${text.replace(/\.$/, "")}.`;

/** A sentence for each way in which these agents failed. */
function failuresOf(agents: AgentRecord[]): string[] {
  const failed = agents.filter(({ outcome }) => outcome !== "submitted");
  const byCause = groupBy(failed, ({ outcome, why }) => `${ENDINGS[outcome] ?? "did not finish"}: ${why}`);
  return [...byCause].map(([cause, all]) => sentence(`${named(all.map(({ name }) => name))} ${cause}`));
}

/** `behind` are the reviewers that still owe a slice, and `lacking` the files of those slices. */
function gapsOf(facts: Facts, behind: AgentRecord[], lacking: number, all: number): string[] {
  const failures = failuresOf(behind);
  const isPartial = lacking > 0 && (lacking < all || failures.length === 0);
  const gaps = [
    facts.stoppedBy,
    ...failures,
    facts.routingFailure && sentence(`The repository's other agents could not be chosen: ${facts.routingFailure}`),
    all > 0 && facts.reviewers.length === 0 && "No agent is selected for this change: check `agents`.",
    isPartial && `${lacking} of ${count(all, "file")} still lack a full review.`,
    ...[...groupBy(facts.files.unreadable, ({ reason }) => reason)].map(
      ([reason, files]) =>
        `${named(files.map(({ path }) => path))} cannot be reviewed (${reason}). Add ${files.length > 1 ? "them" : "it"} to \`exclude\` on the base branch, or override.`,
    ),
  ];
  return gaps.filter((gap): gap is string => Boolean(gap));
}

export function shown(finding: Finding, diff: string, { head, failOn }: Pick<Report, "head" | "failOn">): Shown {
  const { id, severity, path, oldPath, inPatch, isUnplaced, side, line, endLine, agents, since, status } = finding;
  const { suggestion, secrets = [] } = finding;
  // Other secrets are hidden from all that people see. These would garble it, so they are hidden in their finding alone.
  const hide = (text: string): string => hideWords(text, secrets.filter(isOrdinary));
  return {
    id,
    severity,
    path,
    oldPath,
    inPatch,
    isUnplaced,
    side,
    line,
    endLine,
    title: hide(finding.title),
    detail: hide(finding.detail),
    fix: hide(finding.fix),
    suggestion: secrets.some((secret) => suggestion?.includes(secret)) ? undefined : suggestion,
    agents,
    state: status.is,
    reason: "reason" in status ? hide(status.reason) : undefined,
    by: "by" in status ? status.by : undefined,
    since,
    blocks: blocks(finding, failOn),
    verified: isVerified(finding, diff),
    isNew: (since ?? head) === head,
  };
}

/** The report is not yet masked: it goes through `redacted` before people see it. */
export function conclude(ledger: Ledger, facts: Facts): Report {
  const { reviewers, slices, files, onIncomplete, routingFailure, stoppedBy, ...told } = facts;
  const owing = (hash: string): Facts["reviewers"] =>
    reviewers.filter(({ key }) => !covers(ledger.coverage, key, hash));
  const missing = slices.filter(({ hash }) => reviewers.length === 0 || owing(hash).length > 0);
  const behind = new Set(missing.flatMap(({ hash }) => owing(hash)));
  const lacking = new Set(missing.map(({ path }) => path));
  const paths = unique(slices.map(({ path }) => path));
  const outlined = new Set(files.outlined.map(({ path }) => path));
  const gaps = gapsOf(
    facts,
    reviewers.filter((one) => behind.has(one)),
    lacking.size,
    paths.length,
  );

  const isBlocked = ledger.findings.some((finding) => blocks(finding, facts.failOn));
  const unwaived: Verdict = isBlocked ? "fail" : gaps.length > 0 ? "incomplete" : "pass";
  const verdict = facts.override ? "pass" : unwaived;
  const withStatus = (is: Shown["state"]): Shown[] =>
    ledger.findings
      .filter(({ status }) => status.is === is)
      .sort(bySeverity)
      .map((one) => shown(one, ledger.diff, facts));
  const inVain = failuresOf(reviewers.filter((one) => !behind.has(one)));
  return {
    version: 1,
    verdict,
    passes: verdict === "pass" || (verdict === "incomplete" && onIncomplete === "pass" && !stoppedBy),
    ...told,
    isReReview: ledger.heads.some((head) => head !== facts.head),
    findings: withStatus("open"),
    fixed: withStatus("fixed"),
    dismissed: withStatus("dismissed"),
    refuted: withStatus("refuted"),
    gaps,
    canContinue: behind.size > 0 || routingFailure !== undefined,
    agents: reviewers.map(({ key, ...record }) => record),
    files: {
      reviewed: paths.filter((path) => !lacking.has(path) && !outlined.has(path)),
      outlined: files.outlined,
      skipped: files.skipped,
      unreviewed: [...lacking, ...files.unreadable.map(({ path }) => path)],
    },
    notices: [
      ...inVain.map((failure) => `The earlier review of this code stands. This time, ${failure}`),
      ...facts.notices,
    ],
    handoffs: ledger.handoffs,
    patch: ledger.patch,
    totalCostUsd: ledger.costUsd,
  };
}

/** The facts of a run that could not start reviewing. */
export const stoppedFacts = (head: string, base: string, failOn: Facts["failOn"], why: string): Facts => ({
  head,
  base,
  failOn,
  onIncomplete: "fail",
  stoppedBy: why,
  reviewers: [],
  slices: [],
  support: [],
  notRun: [],
  files: { outlined: [], skipped: [], unreadable: [] },
  dropped: [],
  notices: [],
  usage: totalUsage([]),
  seconds: 0,
});
