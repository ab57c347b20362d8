// Checks a fix: code runs the findings' tests, and an agent that has seen none of the work reads the patch.

import { present } from "../../collections.js";
import type { CommandRunner } from "../../executor/session.js";
import type { Tree } from "../../git/tree.js";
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
import { maskedPatch } from "./patch.js";
import { runAfresh } from "./reproduce.js";

export type Checked = {
  /** By a finding's id. `isRefuted`: the checker thinks that there was nothing to fix. */
  findings: Map<string, { isFixed: boolean; isRefuted: boolean; reason: string }>;
  /** What the patch breaks, each with the files that the checker blames. */
  broken: { reason: string; paths: string[] }[];
};

const TEST_OUTPUT_SIZE = 3000;

/** The checker reports what the patch breaks as further verdicts. It is told to use the id `broken`, but any other counts too. */
function checkCollector(
  findings: Finding[],
  workspace: Workspace,
): Collector<{ rulings: Ruling[]; broken: Checked["broken"] }> {
  const rulings = rulingCollector(findings, workspace);
  const broken = new Map<string, Checked["broken"][number]>();
  return {
    tool: rulings.tool,
    async accept(input) {
      const entries = await workspace.tree.entries();
      for (const { id, verdict, reason, evidence = [] } of SUBMIT_VERDICTS.parse(input).verdicts) {
        if (findings.some((one) => one.id === id) || verdict !== "confirmed") continue;
        const paths = evidence.map(({ path }) => fileNamed(path, entries));
        broken.set(reason, { reason: clipAtWord(workspace.mask.hide(reason), 600), paths });
      }
      return rulings.accept(input);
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
    findings.flatMap(({ id }) =>
      present([tests.get(id)]).map(async ({ command }) => {
        const { exitCode, output } = await runAfresh(runner as CommandRunner, tree, command, mask);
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
  function resultFor(id: string): { isFixed: boolean; isRefuted: boolean; reason: string } {
    const ruling = rulings.find((one) => one.id === id);
    const verdict = (rulings.find((one) => ruling?.verdict === "duplicate" && one.id === ruling.duplicate_of) ?? ruling)
      ?.verdict;
    const failing = results.find((one) => one.id === id && !one.passes);
    if (failing)
      return {
        isFixed: false,
        isRefuted: false,
        reason: present([
          "Its test still fails.",
          verdict !== "fixed" && ruling?.reason,
          `Its output ends:\n${failing.text.slice(-500)}`,
        ]).join(" "),
      };
    return {
      isFixed: verdict === "fixed",
      isRefuted: verdict === "refuted",
      reason: ruling?.reason || "The checker did not find it fixed.",
    };
  }
  return { findings: new Map(findings.map(({ id }) => [id, resultFor(id)])), broken };
}
