// `/review fix` and `review-panel fix`: a team edits, a checker reads the result, and only what holds becomes the patch.
// No finding changes here. One closes when the fix has been pushed and reviewed.

import { present, sum } from "../../collections.js";
import { patchBetween } from "../../git/tree.js";
import { type FailingTest, type Finding, reproductionOn } from "../../ledger/finding.js";
import type { Ledger } from "../../ledger/ledger.js";
import type { ReportedFinding } from "../../ledger/report.js";
import { reporterFor } from "../../ledger/reporter.js";
import { isOrdinary, namedSecrets } from "../../secrets/learn.js";
import { type ForPeople, hideWords, maskForPeople } from "../../secrets/mask.js";
import { clipAtWord } from "../../text.js";
import { applyRules } from "../plan/change-rules.js";
import { partFinder } from "../plan/parts.js";
import type { Reviewing } from "../plan/plan.js";
import { withEdits } from "../reviewers/edits.js";
import { chooseFindings } from "./choose.js";
import { createFixers, type Fixers, type FixSetup } from "./fixers.js";
import { maskedPatch, type Replacement, replacementsBetween } from "./patch.js";
import { reproduce } from "./reproduce.js";
import { type Settled, settle } from "./settle.js";

export type FixedFinding = Pick<ReportedFinding, "id" | "title" | "path" | "line"> & {
  isFixed: boolean;
  reason: ForPeople;
  /** Under `--run`: the command of a test that failed before the fix, and passes with it. */
  provedBy?: ForPeople;
};

/** What people are told of a fix. Its fields are the JSON output. */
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

/** `patch` is not masked, or it would not apply. `replacements` have the same edits, with `lines` only if they hold no secret. */
export type Fix = { report: FixReport; patch: string; replacements: Replacement[]; secrets: string[] };

/** For a finding on which the checker had nothing to say. */
function whyUntouched(finding: Finding, fixers: Fixers, { whyUnchecked }: Settled): string {
  const task = fixers.list.all().find((one) => fixers.findingsOf(one).includes(finding));
  if (!task) return "The lead set no task for it.";
  if (task.state !== "done") return "Its task was not finished.";
  if (fixers.hasEdits(task)) return whyUnchecked ? "Its edits were not checked." : "Its edits did not hold.";
  return present(["Its fixer made no edit.", task.result && clipAtWord(task.result, 600)]).join(" ");
}

/** `ids` name the findings to fix; without any, those that matter most are chosen. */
export async function fix(reviewing: Reviewing, given: Ledger, ids: string[]): Promise<Fix> {
  const { plan, change, executor } = reviewing;
  const began = Date.now();
  const earlierRecords = executor.records().length;
  const { findings, passedOver } = chooseFindings(given, plan.rules, ids);
  const { ledger, notices } = await reproduce(reviewing, given, findings);
  const tests = new Map(
    ledger.findings.flatMap((one) => {
      const test =
        executor.runner && findings.some(({ id }) => id === one.id) && reproductionOn(one, ledger.diff)?.test;
      return test ? [[one.id, test] as const] : [];
    }),
  );
  const start = (await withEdits(change.head, [...tests.values()])).tree;
  const setup: FixSetup = { ...reviewing, findings, tests, start, partFor: partFinder(plan) };
  const fixers = await createFixers(setup);
  const leadFailure = findings.length > 0 ? await fixers.begin() : undefined;
  const settled = await settle(setup, fixers);
  const { kept, results, whyUnchecked } = settled;

  // The patch has the tests of the findings that it fixes, and no test that would fail.
  const provedBy = (id: string): FailingTest | undefined => (results.get(id)?.isFixed ? tests.get(id) : undefined);
  const edits = { patch: await patchBetween(start, await fixers.treeWith(kept)) };
  const { tree } = await withEdits(change.head, [edits, ...present(findings.map(({ id }) => provedBy(id)))]);

  const secrets = [...executor.secrets(), ...namedSecrets(ledger.secrets)];
  const mask = maskForPeople(secrets);
  const reporter = reporterFor(ledger, { head: plan.request.head, secrets, ...applyRules(plan.rules).gate });
  const named = findings.flatMap((one) => one.secrets ?? []).filter(isOrdinary);
  const hide = (text: string): ForPeople => mask.hide(hideWords(text, named));
  const shownPatch = hide(await maskedPatch(change.head, tree, mask));

  function reported(finding: Finding): FixedFinding {
    const { id, title, path, line } = reporter.finding(finding);
    const { isFixed = false, isRefuted, reason = whyUntouched(finding, fixers, settled) } = results.get(id) ?? {};
    const command = provedBy(id)?.command;
    const why = isRefuted ? `The checker thinks that there is nothing to fix. ${reason}` : reason;
    return { id, title, path, line, isFixed, reason: hide(why), provedBy: command ? hide(command) : undefined };
  }
  const gaps = [
    ...passedOver,
    leadFailure && `The team's lead did not finish: ${leadFailure}.`,
    ...fixers.gaps(),
    whyUnchecked && `The patch was not checked: ${whyUnchecked}.`,
  ];
  const isShown = ({ lines }: Replacement): boolean => lines.every((line) => shownPatch.includes(line));
  return {
    report: {
      version: 1,
      head: plan.request.head,
      findings: findings.map(reported),
      gaps: present(gaps).map(hide),
      notices: [...notices, ...fixers.notices, ...executor.notices()].map(hide),
      patch: shownPatch,
      isChecked: !whyUnchecked,
      costUsd: sum(executor.records().slice(earlierRecords), ({ usage }) => usage.costUsd),
      seconds: (Date.now() - began) / 1000,
    },
    patch: await patchBetween(change.head, tree),
    replacements: (await replacementsBetween(change.head, tree)).map((one) =>
      isShown(one) ? one : { ...one, lines: [] },
    ),
    secrets: executor
      .secrets()
      .filter((one) => one.isNamed && !ledger.secrets.includes(one.value))
      .map(({ value }) => value),
  };
}
