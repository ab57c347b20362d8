// What people are told of a fix. All of its text is masked here.

import { present } from "../../collections.js";
import type { Tree } from "../../git/tree.js";
import type { Finding } from "../../ledger/finding.js";
import type { Ledger } from "../../ledger/ledger.js";
import type { ReportedFinding } from "../../ledger/report.js";
import { reporterFor } from "../../ledger/reporter.js";
import { isOrdinary, namedSecrets } from "../../secrets/learn.js";
import { type ForPeople, hideWords, maskForPeople } from "../../secrets/mask.js";
import { clipAtWord } from "../../text.js";
import { applyRules } from "../plan/change-rules.js";
import type { Fixers, FixSetup } from "./fixers.js";
import { maskedPatch } from "./patch.js";
import type { Settled } from "./settle.js";

export type FixedFinding = Pick<ReportedFinding, "id" | "title" | "path" | "line"> & {
  isFixed: boolean;
  reason: ForPeople;
  /** Under `--run`: the command of a test that failed before the fix, and passes with it. */
  provedBy?: ForPeople;
};

/** Its fields are the JSON output. */
export type FixReport = {
  version: 1;
  head: string;
  findings: FixedFinding[];
  /** What was asked for and not tried, and what was not finished, as sentences. */
  gaps: ForPeople[];
  notices: ForPeople[];
  patch: ForPeople;
  /** False if there is a patch that the checker could not read. */
  isChecked: boolean;
  costUsd: number;
  seconds: number;
};

/** What became of a fix, with nothing masked yet. `tree` is the head with the patch. */
type Unmasked = Pick<FixReport, "costUsd" | "seconds"> &
  Record<"gaps" | "notices", string[]> & { ledger: Ledger; tree: Tree };

/** For a finding of which the checker has not said so. */
function whyNotFixed(finding: Finding, fixers: Fixers, { whyUnchecked }: Settled): string {
  const task = fixers.list.all().find((one) => fixers.findingsOf(one).includes(finding));
  if (!task) return "The lead set no task for it.";
  if (task.state !== "done") return "Its task was not finished.";
  if (fixers.tasksWithEdits().includes(task))
    return whyUnchecked ? "Its edits were not checked." : "Its edits did not hold.";
  return present(["Its fixer made no edit.", task.result && clipAtWord(task.result, 600)]).join(" ");
}

export async function reportOf(
  setup: FixSetup,
  fixers: Fixers,
  settled: Settled,
  { ledger, tree, gaps, notices, ...spent }: Unmasked,
): Promise<FixReport> {
  const { plan, change, executor, findings, tests } = setup;
  const { head } = plan.request;
  const secrets = [...executor.secrets(), ...namedSecrets(ledger.secrets)];
  const mask = maskForPeople(secrets);
  const reporter = reporterFor(ledger, { head, secrets, ...applyRules(plan.rules).gate });
  const named = findings.flatMap((one) => one.secrets ?? []).filter(isOrdinary);
  const hide = (text: string): ForPeople => mask.hide(hideWords(text, named));

  function reported(finding: Finding): FixedFinding {
    const { id, title, path, line } = reporter.finding(finding);
    const { is, reason = whyNotFixed(finding, fixers, settled) } = settled.results.get(id) ?? {};
    const isFixed = is === "fixed";
    const command = isFixed && tests.get(id)?.command;
    const why = is === "refuted" ? `The checker thinks that there is nothing to fix. ${reason}` : reason;
    return { id, title, path, line, isFixed, reason: hide(why), provedBy: command ? hide(command) : undefined };
  }
  return {
    version: 1,
    head,
    findings: findings.map(reported),
    gaps: gaps.map(hide),
    notices: notices.map(hide),
    patch: hide(await maskedPatch(change.head, tree, mask)),
    isChecked: !settled.whyUnchecked,
    ...spent,
  };
}
