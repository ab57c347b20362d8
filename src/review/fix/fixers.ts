// The team that edits. Its tasks own separate files, so their edits never conflict.

import { EDITING } from "../../agents/grants.js";
import { present, unique } from "../../collections.js";
import { matcher } from "../../config/globs.js";
import type { Part } from "../../executor/executor.js";
import { patchBetween, type Tree } from "../../git/tree.js";
import { type FailingTest, type Finding, idsIn } from "../../ledger/finding.js";
import { TEAM_LEAD } from "../../ledger/ledger.js";
import type { Collector } from "../../loop/assignment.js";
import { jsonOr } from "../../loop/schema.js";
import { SUBMIT_FINDINGS } from "../../prompts/submissions.js";
import { fixerText, fixLeadTask, type TestResult } from "../../prompts/team-tasks.js";
import { fixTools, type WrittenTask } from "../../prompts/team-tools.js";
import { isFields, textOf } from "../../prompts/tidy.js";
import type { TeamTask } from "../../team/task-list.js";
import { createTeam, type TaskWork, type Team } from "../../team/team.js";
import { clipAtWord } from "../../text.js";
import { fileNamed, type Workspace } from "../../tools/workspace.js";
import { helperAgent } from "../plan/panel.js";
import type { Reviewing } from "../plan/plan.js";
import { withEdits } from "../reviewers/edits.js";
import { approvalFor } from "./approval.js";

/** What the steps of a fix share. `start` is the head with the findings' failing tests. */
export type FixSetup = Reviewing & {
  findings: Finding[];
  start: Tree;
  /** By a finding's id. */
  tests: Map<string, FailingTest>;
  partFor(paths: string[]): Part;
};

export type Fixers = Pick<Team, "list" | "gaps" | "notices"> & {
  /** Has the lead set the tasks, and the team do them. */
  begin(): Promise<void>;
  /** Has these tasks done again, each with the objections to it. */
  sendBack(objections: Map<TeamTask, string[]>): Promise<void>;
  /** The starting tree with the edits of these tasks. */
  treeWith(tasks: TeamTask[]): Promise<Tree>;
  tasksWithEdits(): TeamTask[];
  findingsOf(task: TeamTask): Finding[];
};

/** Only a fixer's edits and its handoff count. */
function editCollector(workspace: Workspace): Collector<{ handoff: string; patch: string }> {
  const treeAtStart = workspace.tree;
  let handoff = "";
  return {
    tool: SUBMIT_FINDINGS.name,
    async accept(input) {
      const given = jsonOr(input);
      handoff = clipAtWord(workspace.mask.hide(isFields(given) ? textOf(given.handoff) : ""), 2000);
      return undefined;
    },
    value: async () => ({ handoff, patch: await patchBetween(treeAtStart, workspace.tree) }),
  };
}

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
  const fixer = helperAgent(plan.panel, "fixer", ...EDITING, "Bash");
  const [inHead, atStart] = await Promise.all([change.head.entries(), start.entries()]);
  const isFailingTest = (path: string): boolean => atStart.has(path) && !inHead.has(path);
  /** A folder or a glob stands for the files in it that have one of these findings. */
  function filesMeantBy(written: string, own: Finding[]): string[] {
    const path = fileNamed(written, atStart);
    const isMany =
      !atStart.has(path) && (/\*|^$/.test(path) || atStart.keys().some((one) => one.startsWith(`${path}/`)));
    return isMany ? own.map((one) => one.path).filter(matcher([`/${path || "**"}`])) : [path];
  }
  const editable = (written: string[], own: Finding[] = []): string[] =>
    written.flatMap((one) => filesMeantBy(one, own.length > 0 ? own : findings)).filter((path) => !isFailingTest(path));
  const edits: { task: TeamTask; patch: string }[] = [];
  const undecided = new Set<string>();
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
    return { ...task, findings: own.map(({ id }) => id), files: editable(files, own) };
  }

  const failingTests = (some: Finding[]): TestResult[] =>
    some.flatMap(({ id }) => present([tests.get(id)]).map(({ command, output }) => ({ id, command, text: output })));

  async function workFor(task: TeamTask): Promise<TaskWork<{ handoff: string; patch: string }>> {
    const tree = await treeWith(team.list.all());
    const own = findingsOf(task);
    const { lastRefusal, ...approval } = approvalFor(
      { executor, lead, team, task, findings: own, part: partFor(task.files), tree },
      { editable, isFailingTest },
    );
    return {
      ...approval,
      tree,
      instructions: fixerText(own, failingTests(own), objections.get(task) ?? [], executor.runner !== undefined),
      collector: editCollector,
      onEnd({ kind, value }) {
        // A fixer that did not finish may have made half of an edit.
        if (kind === "submitted" && value.patch) edits.push({ task, patch: value.patch });
        const refusal = value.patch ? undefined : lastRefusal();
        if (refusal?.isFailure) undecided.add(refusal.text);
        return present([refusal?.text, value.handoff]).join(" ");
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
    gaps: () => [...team.gaps(), ...undecided],
    notices: team.notices,
    treeWith,
    findingsOf,
    tasksWithEdits: () => unique(edits.map(({ task }) => task)),
    async begin() {
      const paths = findings.map(({ path }) => path);
      if ((await team.askLead(fixLeadTask(lead, findings, failingTests(findings)), paths)).isFinished)
        await team.work();
    },
    async sendBack(given) {
      objections = given;
      for (const { id } of given.keys()) executor.log("checker", `sent the task ${id} back`);
      team.sendBack([...given.keys()]);
      await team.work();
    },
  };
}
