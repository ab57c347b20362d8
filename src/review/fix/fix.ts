// `/review fix` and `review-panel fix`: a team edits, a checker reads the result, and only what holds becomes the patch.
// No finding changes its status here. One closes when the fix has been pushed and reviewed.

import { present, sum } from "../../collections.js";
import { patchBetween, type Tree } from "../../git/tree.js";
import { type FailingTest, reproductionOn } from "../../ledger/finding.js";
import type { Ledger } from "../../ledger/ledger.js";
import { partFinder } from "../plan/parts.js";
import type { Reviewing } from "../plan/plan.js";
import { withEdits } from "../reviewers/edits.js";
import { chooseFindings } from "./choose.js";
import { createFixers, type FixSetup } from "./fixers.js";
import { type FixReport, reportOf } from "./report.js";
import { reproduce } from "./reproduce.js";
import { settle } from "./settle.js";

export type Fix = {
  report: FixReport;
  /** It is not masked, or it would not apply. */
  patch: string;
  /** The head with the patch. */
  tree: Tree;
  /** The ledger, with the tests that were written on the way. */
  ledger: Ledger;
};

/** `ids` name the findings to fix; without any, those that matter most are chosen. */
export async function fix(reviewing: Reviewing, given: Ledger, ids: string[]): Promise<Fix> {
  const { plan, change, executor } = reviewing;
  const began = Date.now();
  const earlierRecords = executor.records().length;
  const { findings, passedOver } = chooseFindings(given, plan.rules, ids);
  const { ledger, notices } = await reproduce(reviewing, given, findings);

  const tests = new Map<string, FailingTest>();
  for (const finding of ledger.findings) {
    const test = reproductionOn(finding, ledger.diff)?.test;
    if (test && findings.some(({ id }) => id === finding.id)) tests.set(finding.id, test);
  }
  if (!executor.runner && tests.size > 0) {
    notices.push("The tests that reproduce these findings were not run. To prove the fix with them, add --run.");
    tests.clear();
  }
  const start = (await withEdits(change.head, [...tests.values()])).tree;
  const setup: FixSetup = { ...reviewing, findings, tests, start, partFor: partFinder(plan) };
  const fixers = await createFixers(setup);
  if (findings.length > 0) await fixers.begin();
  const settled = await settle(setup, fixers);

  // The patch has the tests of the findings that it fixes, and no test that would fail.
  const passing = [...tests].flatMap(([id, test]) => (settled.results.get(id)?.is === "fixed" ? [test] : []));
  const edits = { patch: await patchBetween(start, await fixers.treeWith(settled.kept)) };
  const { tree } = await withEdits(change.head, [edits, ...passing]);
  const report = await reportOf(setup, fixers, settled, {
    ledger,
    tree,
    gaps: present([
      ...passedOver,
      ...fixers.gaps(),
      settled.whyUnchecked && `The patch was not checked: ${settled.whyUnchecked}.`,
    ]),
    notices: [...notices, ...fixers.notices, ...executor.notices()],
    costUsd: sum(executor.records().slice(earlierRecords), ({ usage }) => usage.costUsd),
    seconds: (Date.now() - began) / 1000,
  });
  return { report, patch: await patchBetween(change.head, tree), tree, ledger };
}
