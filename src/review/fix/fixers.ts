// The team that edits: tasks own separate files, and a fixer edits only after the lead has approved its plan.

import { EDITING } from "../../agents/grants.js";
import { createQuoteFinder } from "../../change/quotes.js";
import { present } from "../../collections.js";
import { firstCallTo, type Part } from "../../executor/executor.js";
import type { Tree } from "../../git/tree.js";
import { type FailingTest, type Finding, idsIn } from "../../ledger/finding.js";
import { TEAM_LEAD } from "../../ledger/ledger.js";
import { approvalTask, fixerText, fixLeadTask } from "../../prompts/team-tasks.js";
import { fixTools, PROPOSE_PLAN, SUBMIT_APPROVAL, type WrittenTask } from "../../prompts/team-tools.js";
import { maskForModels } from "../../secrets/mask.js";
import type { TeamTask } from "../../team/task-list.js";
import { createTeam, type TaskWork, type Team } from "../../team/team.js";
import { clipAtWord } from "../../text.js";
import { shownPath, treePath } from "../../tools/workspace.js";
import { helperAgent } from "../plan/panel.js";
import type { Reviewing } from "../plan/plan.js";
import { claimCollector, secretsNamedIn } from "../reviewers/claims.js";
import { withEdits } from "../reviewers/edits.js";
import type { HandedIn } from "../reviewers/submission.js";

/** What the steps of a fix share. `start` is the head with the findings' failing tests. */
export type FixSetup = Reviewing & {
  findings: Finding[];
  start: Tree;
  /** By a finding's id. */
  tests: Map<string, FailingTest>;
  partFor(paths: string[]): Part;
};

export type Fixers = Pick<Team, "list" | "gaps" | "notices"> & {
  /** Has the lead set the tasks, and the team do them. Gives why the lead did not finish, if so. */
  begin(): Promise<string | undefined>;
  /** Has these tasks done again, each with the objections to it. */
  sendBack(objections: Map<TeamTask, string[]>): Promise<void>;
  /** The starting tree with the edits of these tasks. */
  treeWith(tasks: TeamTask[]): Promise<Tree>;
  hasEdits(task: TeamTask): boolean;
  findingsOf(task: TeamTask): Finding[];
};

const MOST_PLANS = 3;
const PLAN_SIZE = 4000;

export async function createFixers({
  plan,
  change,
  executor,
  findings,
  start,
  tests,
  partFor,
}: FixSetup): Promise<Fixers> {
  const lead = helperAgent(plan.panel, TEAM_LEAD);
  const fixer = helperAgent(plan.panel, "fixer", ...EDITING, ...(executor.runner ? ["Bash" as const] : []));
  const [inHead, atStart] = await Promise.all([change.head.entries(), start.entries()]);
  const isFailingTest = (path: string): boolean => atStart.has(path) && !inHead.has(path);
  const editable = (written: string[]): string[] =>
    present(written.map((path) => treePath(path, (one) => atStart.has(one)))).filter((path) => !isFailingTest(path));
  const edits: { task: TeamTask; patch: string }[] = [];
  let objections = new Map<TeamTask, string[]>();

  const treeWith = async (tasks: TeamTask[]): Promise<Tree> =>
    (
      await withEdits(
        start,
        edits.filter(({ task }) => tasks.includes(task)),
      )
    ).tree;

  /** A finding that the lead gave to no task belongs to the one that has its file. */
  const findingsOf = (task: TeamTask): Finding[] =>
    findings.filter(({ id, path }) =>
      team.list.all().some((one) => one.findings.includes(id)) ? task.findings.includes(id) : task.files.includes(path),
    );

  function tidy(task: WrittenTask): WrittenTask {
    const ids = idsIn(task.findings?.join(" ") || `${task.id} ${task.brief}`);
    const own = findings.filter(({ id }) => ids.includes(id));
    const files = task.files.length > 0 ? task.files : own.map(({ path }) => path);
    return { ...task, findings: own.map(({ id }) => id), files: editable(files) };
  }

  /** The tool with which a fixer asks for approval, and the guard on its edits. */
  function approvalFor(task: TeamTask, tree: Tree): Pick<TaskWork<unknown>, "ownTools" | "checkEdit"> {
    let isApproved = false;
    let plans = 0;

    async function propose(input: unknown): Promise<string> {
      const { plan: written, files = [] } = PROPOSE_PLAN.parse(input);
      const more = editable(files).filter((path) => !task.files.includes(path));
      const taken = more.find(team.list.ownerOf);
      if (taken)
        throw new Error(
          `${shownPath(taken)} belongs to the task ${team.list.ownerOf(taken)?.id}. Plan without it, and send that task a message.`,
        );
      if (++plans > MOST_PLANS)
        throw new Error(`The lead reads at most ${MOST_PLANS} plans. Finish with what you have.`);
      const proposed = { ...task, files: [...task.files, ...more] };
      const { value, why } = await executor.assign(lead, partFor(task.files), {
        role: "fix",
        suffix: ` (plan for ${task.id})`,
        tree,
        offered: fixTools(),
        text: approvalTask(lead, proposed, findingsOf(task), clipAtWord(written, PLAN_SIZE)),
        collector: (workspace) => firstCallTo(SUBMIT_APPROVAL, workspace),
      });
      if (!value) throw new Error(`The lead could not decide: ${why}.`);
      executor.log(lead.name, `${value.approved ? "approved" : "rejected"} the plan for ${task.id}`);
      if (!value.approved) return `Rejected: ${value.reason}\nRevise the plan, and propose it again.`;
      isApproved = true;
      task.files.push(...more.filter((path) => !team.list.ownerOf(path)));
      return present(["Approved.", value.reason]).join(" ");
    }

    function checkEdit(path: string): void {
      if (!isApproved)
        throw new Error(`You can edit only once the lead has approved your plan. Call ${PROPOSE_PLAN.name}.`);
      if (isFailingTest(path)) throw new Error("That test reproduces a finding, and must pass as it is.");
      if (!task.files.includes(path))
        throw new Error(
          `You can edit only your task's files: ${task.files.map(shownPath).join(", ") || "none"}. To get another, name it in the files of a new plan.`,
        );
    }
    return { ownTools: [{ schema: PROPOSE_PLAN, use: propose }], checkEdit };
  }

  async function workFor(task: TeamTask): Promise<TaskWork<HandedIn>> {
    const tree = await treeWith(team.list.all());
    const own = findingsOf(task);
    const failing = own.flatMap(({ id }) =>
      present([tests.get(id)]).map(({ command, output }) => ({ id, command, text: output })),
    );
    const quotes = createQuoteFinder(change.head, plan.files.changed, maskForModels(plan.secrets));
    return {
      ...approvalFor(task, tree),
      tree,
      instructions: fixerText(own, failing, objections.get(task) ?? [], executor.runner !== undefined),
      collector: (workspace) => claimCollector(fixer, quotes, change.head, workspace),
      namedSecrets: secretsNamedIn,
      onEnd({ kind, value }) {
        // A fixer that did not finish may have made half of an edit.
        if (kind === "submitted" && value.patch) edits.push({ task, patch: value.patch });
        return clipAtWord(value.handoff, 2000);
      },
    };
  }

  const team = createTeam({
    executor,
    role: "fix",
    lead,
    teammates: [fixer],
    ownsFiles: true,
    offered: fixTools(),
    partFor,
    tidy,
    workFor,
  });
  return {
    list: team.list,
    gaps: team.gaps,
    notices: team.notices,
    treeWith,
    findingsOf,
    hasEdits: (task) => edits.some((one) => one.task === task),
    async begin() {
      const { why } = await team.askLead(
        fixLeadTask(lead, findings),
        findings.map(({ path }) => path),
      );
      if (!why) await team.work();
      return why;
    },
    async sendBack(given) {
      objections = given;
      for (const task of given.keys()) {
        executor.log("checker", `sent the task ${task.id} back`);
        task.state = "waiting";
      }
      await team.work();
    },
  };
}
