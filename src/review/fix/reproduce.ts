// The test runner of `--run`: an agent writes a test that fails because of a finding, and code checks that it does.

import { present, remember } from "../../collections.js";
import type { CommandRunner } from "../../executor/session.js";
import { isTest } from "../../file-kinds.js";
import { patchBetween, type Tree } from "../../git/tree.js";
import { advance } from "../../ledger/advance.js";
import {
  byImportance,
  type FailingTest,
  type Finding,
  type Reproduction,
  reproductionOn,
} from "../../ledger/finding.js";
import type { Ledger } from "../../ledger/ledger.js";
import type { Collector } from "../../loop/assignment.js";
import { SUBMIT_REPRODUCTION } from "../../prompts/submissions.js";
import { restore } from "../../prompts/tags.js";
import { reproductionTask } from "../../prompts/team-tasks.js";
import type { Mask } from "../../secrets/mask.js";
import { clipAtWord, mapStrings, splitLines } from "../../text.js";
import { runInCopy } from "../../tools/bash.js";
import { treePath, type Workspace } from "../../tools/workspace.js";
import { blocksIn } from "../plan/change-rules.js";
import { helperAgent } from "../plan/panel.js";
import { partFinder } from "../plan/parts.js";
import type { Reviewing } from "../plan/plan.js";
import { changedPaths } from "./patch.js";

type Tried = { test: FailingTest } | { why: string };

const MOST_REPRODUCED = 8;
const SHORTEST_FAILURE = 6;
/** In characters: how much of the output is kept before the failure, and from it on. */
const AROUND_FAILURE = { before: 300, after: 700 };
/** The shell's exit codes for a program that could not be started. */
const NOT_STARTED = [126, 127];

/** Runs a command in a copy of its own, which nothing that ran before can have changed. */
export async function runAfresh(
  runner: CommandRunner,
  tree: Tree,
  command: string,
  mask: Mask,
): ReturnType<typeof runInCopy> {
  const copy = runner.newCopy();
  return runInCopy({ tree, mask }, copy, {
    command: `set -o pipefail; ${command}`,
    timeout: Number.POSITIVE_INFINITY,
  }).finally(copy.remove);
}

/** The lines of the new files that hold these words. */
const linesWith = (words: string, patch: string): string[] =>
  Array.from(patch.matchAll(/^\+(?!\+\+ )(.*)$/gm), ([, line = ""]) => line.trim()).filter((line) =>
    line.includes(words),
  );

/** The whole lines around the failure. */
function excerptOf(output: string, failure: string): string {
  const at = output.indexOf(failure);
  const start = at <= AROUND_FAILURE.before ? 0 : output.lastIndexOf("\n", at - AROUND_FAILURE.before) + 1;
  return clipAtWord(output.slice(start), AROUND_FAILURE.before + AROUND_FAILURE.after);
}

/** Takes the agent's word for nothing: the test counts only if it fails again, with the words that the agent gave. */
function reproductionCollector(runner: CommandRunner, head: Tree, workspace: Workspace): Collector<Tried> {
  let tried: Tried = { why: "no test was handed in" };
  let mayAsk = true;

  async function checked(given: ReturnType<typeof SUBMIT_REPRODUCTION.parse>): Promise<Tried> {
    const { command, failure } = given;
    const entries = await workspace.tree.entries();
    const path = treePath(given.path, (one) => entries.has(one));
    // A fixer may edit the project's own tests, so only a new file can prove a fix.
    if (!entries.has(path) || (await head.entries()).has(path))
      return { why: "the test that was handed in is no new file that was saved with Write" };
    const patch = await patchBetween(head, workspace.tree);
    const spelled = linesWith(failure, patch);
    // Words of the test's own cannot come from a failed import or a mistyped command.
    if (failure.length < SHORTEST_FAILURE || command.includes(failure) || spelled.length === 0)
      return { why: "the failure that was named is not a message that the test itself spells out" };
    const { exitCode, output } = await runAfresh(runner, workspace.tree, command, workspace.mask);
    if (exitCode === 0) return { why: "the test passed when it was run again" };
    if (exitCode === undefined || NOT_STARTED.includes(exitCode)) return { why: "the test did not run to its end" };
    // A syntax error repeats the line of source that it is on, with any message in it.
    const isReport = (line: string): boolean =>
      line.includes(failure) && !spelled.some((source) => line.includes(source));
    if (!splitLines(output).some(isReport))
      return { why: "the test's output, when it was run again, did not hold the failure that was named" };
    return {
      test: {
        path,
        files: await changedPaths(head, workspace.tree),
        command,
        patch,
        output: excerptOf(output, failure),
      },
    };
  }

  return {
    tool: SUBMIT_REPRODUCTION.name,
    async accept(input) {
      const given = mapStrings(SUBMIT_REPRODUCTION.parse(input), (text) => workspace.mask.hide(restore(text)));
      tried = given.reproduced ? await checked(given) : { why: clipAtWord(given.reason, 400) || "no reason was given" };
      if (!given.reproduced || !("why" in tried) || !mayAsk) return undefined;
      mayAsk = false;
      return `That does not count, because ${tried.why}. Mend it, and call ${SUBMIT_REPRODUCTION.name} again.`;
    },
    value: async () => tried,
  };
}

/**
 * Tries those of `findings` that block, and that have not been tried on this diff. It does nothing without `--run`, and it
 * changes no verdict: a true finding may be beyond any test.
 */
export async function reproduce(
  { plan, executor, change: { head } }: Reviewing,
  ledger: Ledger,
  findings = ledger.findings,
): Promise<{ ledger: Ledger; notices: string[] }> {
  const { runner } = executor;
  if (!runner) return { ledger, notices: [] };
  const blocks = blocksIn(ledger, plan.rules);
  const untried = findings
    .filter((one) => blocks(one) && !one.byCode && !one.inPatch && !reproductionOn(one, ledger.diff))
    .sort(byImportance);
  const agent = helperAgent(plan.panel, "test-runner", "Edit", "Write", "Bash");
  const partFor = partFinder(plan);
  const inHead = await head.entries();
  // A fix has the tests of several findings in one tree, so no two may write the same file.
  const writers = new Map(
    ledger.findings.flatMap((one) =>
      (reproductionOn(one, ledger.diff)?.test?.files ?? []).map((path) => [path, one.id]),
    ),
  );
  const byId = new Map<string, Reproduction>();
  const notices: string[] = present([
    untried.length > MOST_REPRODUCED &&
      `The test runner tries ${MOST_REPRODUCED} findings in a run. Run it again for the others.`,
  ]);

  async function attempt(finding: Finding): Promise<void> {
    const outcome = await executor.assign(agent, partFor([finding.path]), {
      role: "test-runner",
      suffix: ` (${finding.id})`,
      offered: [SUBMIT_REPRODUCTION],
      text: reproductionTask(agent, finding),
      collector: (workspace) => reproductionCollector(runner as CommandRunner, head, workspace),
      checkEdit(path) {
        if (inHead.has(path) || !isTest(path))
          throw new Error("You can write only new test files, such as test/name.test.js or name_test.go.");
        if (remember(writers, path, () => finding.id) !== finding.id)
          throw new Error("Another test has that name. Choose a different one.");
      },
    });
    if (outcome.kind === "submitted") byId.set(finding.id, { diff: ledger.diff, ...outcome.value });
    else notices.push(`The test runner did not finish on \`${finding.id}\`: ${outcome.why}.`);
  }
  await Promise.all(untried.slice(0, MOST_REPRODUCED).map(attempt));
  return { ledger: advance(ledger, [{ kind: "reproductions", byId }]), notices };
}
