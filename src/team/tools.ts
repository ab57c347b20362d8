// How models change a team's list and send its messages: the lead's `submit_tasks`, and a teammate's two tools.

import { present, unique } from "../collections.js";
import type { Executor } from "../executor/executor.js";
import type { OwnTool } from "../executor/toolbox.js";
import { TEAM_LEAD } from "../ledger/ledger.js";
import type { Collector } from "../loop/assignment.js";
import { neutralise } from "../prompts/tags.js";
import { ADD_TASK, SEND_MESSAGE, SUBMIT_TASKS, type WrittenTask } from "../prompts/team-tools.js";
import { mapStrings } from "../text.js";
import type { Workspace } from "../tools/workspace.js";
import type { Messages } from "./messages.js";
import type { TaskList, TeamTask } from "./task-list.js";

/** What the tools work on. */
export type SharedState = {
  list: TaskList;
  messages: Messages;
  /** Corrects a task as a model wrote it. */
  tidy(task: WrittenTask): WrittenTask;
  log: Executor["log"];
};

/** `notices` say which of its tasks were turned down. */
export type LeadResult = { summary: string; notices: string[] };

/** The log names tasks, and leaves out briefs and messages: they may hold a secret that no agent has named yet. */
function logAdded({ log }: SharedState, by: string, added: TeamTask[]): void {
  for (const { id, needs } of added)
    log(by, `added the task ${id}${needs.length > 0 ? `, after ${needs.join(" and ")}` : ""}`);
}

/** A lead whose list has faults is asked once to mend it. Then the team does what it can. */
export function leadCollector(shared: SharedState, { mask }: Workspace, mayAdd: boolean): Collector<LeadResult> {
  const { list, tidy } = shared;
  let summary = "";
  let refused: { id: string; text: string }[] = [];
  let hasAskedToMend = false;
  return {
    tool: SUBMIT_TASKS.name,
    async accept(input) {
      const given = mapStrings(SUBMIT_TASKS.parse(input), (text) => mask.hide(text));
      summary = given.summary || summary;
      if (!mayAdd) {
        refused = given.tasks.map(() => ({
          id: "",
          text: "The lead proposed more tasks after its last round, and they were not run.",
        }));
        return undefined;
      }
      const { added, refusals } = list.add(given.tasks.map(tidy), true);
      const stalled = added.filter(list.whyStalled);
      logAdded(shared, TEAM_LEAD, added);
      refused = [...refused.filter(({ id }) => !added.some((task) => task.id === id)), ...refusals];
      const faults = present([
        ...refusals.map(({ text }) => text),
        ...stalled.map((task) => `The task \`${task.id}\` can never start: ${list.whyStalled(task)}.`),
      ]);
      if (faults.length === 0 || hasAskedToMend) return undefined;
      hasAskedToMend = true;
      const advice = `Call ${SUBMIT_TASKS.name} again with the tasks that you correct, under their ids or with replaces. The others stay.`;
      return neutralise([...faults, advice].join("\n"));
    },
    value: async () => ({ summary, notices: unique(refused.map(({ text }) => text)) }),
  };
}

/** `label` names the teammate in the log. `onAdded` is called when it has added a task. */
export function teammateTools(
  shared: SharedState,
  task: TeamTask,
  label: string,
  workspace: Workspace,
  onAdded: () => void,
): OwnTool[] {
  const { list, messages, tidy, log } = shared;
  const masked = <T>(input: T): T => mapStrings(input, (text) => workspace.mask.hide(text));

  async function addTask(input: unknown): Promise<string> {
    const written = tidy(masked(ADD_TASK.parse(input)));
    const unknown = written.needs.find((id) => !list.find(id));
    const ids = list.all().map(({ id }) => id);
    if (unknown) throw new Error(`There is no task ${unknown}. The tasks are: ${ids.join(", ")}.`);
    const whyTaken = list.whyTaken(written.files);
    if (whyTaken) throw new Error(`${whyTaken}. Send that task a message.`);
    const { added, refusals } = list.add([written], false);
    if (!added[0]) throw new Error(refusals[0]?.text ?? "That task is on the list already.");
    logAdded(shared, label, added);
    onAdded();
    return `Added as ${added[0].id}. Another teammate takes it.`;
  }

  async function sendMessage(input: unknown): Promise<string> {
    const { to, text } = masked(SEND_MESSAGE.parse(input));
    const answer = messages.send(task, to, text);
    log(label, `sent a message to ${messages.all().at(-1)?.to}`);
    return answer;
  }

  return [
    { schema: ADD_TASK, use: addTask },
    { schema: SEND_MESSAGE, use: sendMessage },
  ];
}
