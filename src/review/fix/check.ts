// Checks a fix: code runs the findings' tests, and an agent that has seen none of the work reads the patch.

import { present } from "../../collections.js";
import type { CommandRunner } from "../../executor/session.js";
import { isTest } from "../../file-kinds.js";
import { type Tree, withEntries } from "../../git/tree.js";
import type { Finding } from "../../ledger/finding.js";
import type { Ruling } from "../../ledger/rulings.js";
import type { Collector } from "../../loop/assignment.js";
import { SUBMIT_VERDICTS } from "../../prompts/submissions.js";
import { checkTask } from "../../prompts/team-tasks.js";
import { fixTools } from "../../prompts/team-tools.js";
import { maskForModels } from "../../secrets/mask.js";
import { clipAtWord } from "../../text.js";
import { fileNamed, type Workspace } from "../../tools/workspace.js";
import { rulingCollector } from "../judge/rulings.js";
import { helperAgent } from "../plan/panel.js";
import type { FixSetup } from "./fixers.js";
import { changedPaths, maskedPatch } from "./patch.js";
import { runAfresh } from "./reproduce.js";

/** `disputed`: the checker finds it fixed, and its test still fails. `refuted`: the checker finds nothing to fix. */
type FindingResult = { is: "fixed" | "not fixed" | "disputed" | "refuted"; reason: string };

export type Checked = {
  /** By a finding's id. */
  findings: Map<string, FindingResult>;
  /** What the patch breaks, each with the files that the checker blames. */
  broken: { reason: string; paths: string[] }[];
};

const TEST_OUTPUT_SIZE = 3000;

/** The files that decide how tests are run. */
const TEST_SETUP =
  /(^|\/)(package\.json|[^/]*\.config\.\w+|\.mocharc[^/]*|conftest\.py|pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini|Makefile)$/;

/** A test must pass because of the code, so it is run without the edits to other tests and to how tests are run. */
async function treeForProof(start: Tree, tree: Tree, finding: Finding): Promise<Tree> {
  const before = await start.entries();
  const undone = (await changedPaths(start, tree)).filter(
    (path) => path !== finding.path && (isTest(path) || TEST_SETUP.test(path)),
  );
  return withEntries(
    tree,
    undone.map((path) => [path, before.get(path)]),
  );
}

/**
 * The checker reports what the patch breaks as further verdicts, with the id `broken`. Under another id a verdict may also
 * mean that nothing broke, so the checker is asked once. If it keeps that verdict, it counts as a breakage.
 */
function checkCollector(
  findings: Finding[],
  workspace: Workspace,
): Collector<{ rulings: Ruling[]; broken: Checked["broken"] }> {
  const rulings = rulingCollector(findings, workspace);
  const broken = new Map<string, Checked["broken"][number]>();
  let hasAsked = false;
  return {
    tool: rulings.tool,
    async accept(input) {
      const entries = await workspace.tree.entries();
      const further = SUBMIT_VERDICTS.parse(input).verdicts.filter(
        ({ id, verdict }) => verdict === "confirmed" && !findings.some((one) => one.id === id),
      );
      const unclear = hasAsked ? [] : further.filter(({ id }) => !/^broken/i.test(id));
      for (const { reason, evidence = [] } of further.filter((one) => !unclear.includes(one))) {
        const paths = evidence.map(({ path }) => fileNamed(path, entries));
        broken.set(reason, { reason: clipAtWord(workspace.mask.hide(reason), 600), paths });
      }
      const missing = await rulings.accept(input);
      if (unclear.length === 0) return missing;
      hasAsked = true;
      return `A verdict has an id that is no finding's. Call ${rulings.tool} again: with the id broken if the patch breaks something, and otherwise without that verdict.`;
    },
    value: async () => ({ rulings: await rulings.value(), broken: [...broken.values()] }),
  };
}

/** `tree` has the edits. Gives why the checker did not finish, if so. */
export async function checkFix(
  { plan, executor, start, tests, partFor }: FixSetup,
  findings: Finding[],
  tree: Tree,
): Promise<Checked | { why: string }> {
  const { runner } = executor;
  const mask = maskForModels(executor.secrets());
  const results = await Promise.all(
    findings.flatMap((finding) =>
      present([tests.get(finding.id)]).map(async ({ command }) => {
        const { id } = finding;
        const { exitCode, output } = await runAfresh(
          runner as CommandRunner,
          await treeForProof(start, tree, finding),
          command,
          mask,
        );
        executor.log("checker", `the test for ${id} ${exitCode === 0 ? "passes now" : "still fails"}`);
        return { id, command, passes: exitCode === 0, text: output.slice(-TEST_OUTPUT_SIZE) };
      }),
    ),
  );
  const checker = helperAgent(plan.panel, "checker", "Bash");
  const outcome = await executor.assign(checker, partFor(findings.map(({ path }) => path)), {
    role: "fix",
    suffix: "",
    tree,
    offered: fixTools(),
    text: checkTask(checker, findings, await maskedPatch(start, tree, mask), results, runner !== undefined),
    collector: (workspace) => checkCollector(findings, workspace),
  });
  if (outcome.kind !== "submitted") return { why: outcome.why };

  const { rulings, broken } = outcome.value;
  function resultFor(id: string): FindingResult {
    const ruling = rulings.find((one) => one.id === id);
    const verdict = (rulings.find((one) => ruling?.verdict === "duplicate" && one.id === ruling.duplicate_of) ?? ruling)
      ?.verdict;
    const failing = results.find((one) => one.id === id && !one.passes);
    const reason = ruling?.reason || "The checker did not find it fixed.";
    if (!failing) return { is: verdict === "fixed" || verdict === "refuted" ? verdict : "not fixed", reason };
    const why = verdict === "fixed" ? "The checker finds it resolved, so the edit or the test is wrong." : reason;
    return {
      is: verdict === "fixed" ? "disputed" : "not fixed",
      reason: `Its test still fails. ${why} The test's output ends:\n${failing.text.slice(-500)}`,
    };
  }
  return { findings: new Map(findings.map(({ id }) => [id, resultFor(id)])), broken };
}
