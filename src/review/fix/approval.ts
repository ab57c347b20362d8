// A fixer is read-only until the lead approves its plan, and can then edit only its task's files.

import { present, unique } from "../../collections.js";
import type { Agent } from "../../config/agent.js";
import { type Executor, firstCallTo, type Part } from "../../executor/executor.js";
import type { Tree } from "../../git/tree.js";
import type { Finding } from "../../ledger/finding.js";
import { approvalTask } from "../../prompts/team-tasks.js";
import { fixTools, PROPOSE_PLAN, SUBMIT_APPROVAL } from "../../prompts/team-tools.js";
import type { TeamTask } from "../../team/task-list.js";
import type { TaskWork, Team } from "../../team/team.js";
import { clipAtWord } from "../../text.js";
import { shownPath } from "../../tools/workspace.js";

/** What approving one task's plans needs. `tree` is the code as its fixer first sees it. */
type ApprovalSetup = {
  executor: Executor;
  lead: Agent;
  team: Team;
  task: TeamTask;
  findings: Finding[];
  part: Part;
  tree: Tree;
};

/** Tells which files a fixer may be given. */
export type FileRules = {
  /** The paths as the tree spells them, without the failing tests. */
  editable(written: string[]): string[];
  isFailingTest(path: string): boolean;
};

/** Why a plan was not approved. `isFailure`: the lead gave no answer. */
type Refusal = { text: string; isFailure: boolean };

const MOST_PLANS = 3;
const PLAN_SIZE = 4000;

/** Gives the tool with which the fixer asks for approval, and the guard on its edits. */
export function approvalFor(
  { executor, lead, team, task, findings, part, tree }: ApprovalSetup,
  rules: FileRules,
): Pick<TaskWork<unknown>, "ownTools" | "checkEdit"> & { lastRefusal(): Refusal | undefined } {
  let isApproved = false;
  let refusal: Refusal | undefined;
  let plans = 0;

  async function propose(input: unknown): Promise<string> {
    const { plan, files = [] } = PROPOSE_PLAN.parse(input);
    const more = unique(rules.editable(files)).filter((path) => !task.files.includes(path));
    const whyTaken = team.list.whyTaken(more);
    if (whyTaken) throw new Error(`${whyTaken}. Plan without it, and send that task a message.`);
    if (++plans > MOST_PLANS) throw new Error(`The lead reads at most ${MOST_PLANS} plans. Finish with what you have.`);

    // The files are held while the lead decides, so that no other task can take them meanwhile.
    const filesBefore = task.files;
    task.files = [...filesBefore, ...more];
    const { value, why } = await executor.assign(lead, part, {
      role: "fix",
      suffix: ` (plan for ${task.id})`,
      tree,
      offered: fixTools(),
      text: approvalTask(lead, task, findings, clipAtWord(plan, PLAN_SIZE), team.messagesToLead(task)),
      collector: (workspace) => firstCallTo(SUBMIT_APPROVAL, workspace),
    });
    if (!value?.approved) task.files = filesBefore;
    const text = value ? `The lead rejected its plan: ${value.reason}` : `The lead could not decide on a plan: ${why}.`;
    refusal = value?.approved ? undefined : { text, isFailure: !value };
    if (!value) throw new Error(text);
    executor.log(lead.name, `${value.approved ? "approved" : "rejected"} the plan for ${task.id}`);
    isApproved = value.approved;
    return value.approved
      ? present(["Approved.", value.reason]).join(" ")
      : `Rejected: ${value.reason}\nRevise the plan, and propose it again.`;
  }

  function checkEdit(path: string): void {
    if (!isApproved)
      throw new Error(`You can edit only once the lead has approved your plan. Call ${PROPOSE_PLAN.name}.`);
    if (rules.isFailingTest(path)) throw new Error("That test reproduces a finding, and must pass as it is.");
    if (task.files.includes(path)) return;
    const own = task.files.map(shownPath).join(", ") || "none";
    throw new Error(`You can edit only your task's files: ${own}. To get another, name it in the files of a new plan.`);
  }
  return { ownTools: [{ schema: PROPOSE_PLAN, use: propose }], checkEdit, lastRefusal: () => refusal };
}
