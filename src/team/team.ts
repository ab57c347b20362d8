// A team: a lead sets tasks, and teammates work them off, each task in a conversation of its own. What the team is for,
// investigating or fixing, is up to its setup.

import { plainName } from "../agents/roster.js";
import { present } from "../collections.js";
import type { Agent } from "../config/agent.js";
import type { Executor, Part, Task } from "../executor/executor.js";
import type { OwnTool } from "../executor/toolbox.js";
import type { TeamNote } from "../ledger/ledger.js";
import type { Collector, Outcome } from "../loop/assignment.js";
import type { ToolSchema } from "../loop/schema.js";
import { neutralise, sections } from "../prompts/tags.js";
import { messagesText, notesText, type ShownTask, taskListText, teammateTask } from "../prompts/team-tasks.js";
import { ADD_TASK, SEND_MESSAGE, SUBMIT_TASKS, type WrittenTask } from "../prompts/team-tools.js";
import { inBackticks, mapStrings, messageOf } from "../text.js";
import { shownPath, type Workspace } from "../tools/workspace.js";
import { createMessages } from "./messages.js";
import { createTaskList, type TaskList, type TeamTask } from "./task-list.js";

/** What one task's assignment has beyond what every teammate's does. `instructions` end its text. */
export type TaskWork<T> = Pick<Task<T>, "collector" | "namedSecrets" | "tree" | "checkEdit"> & {
  instructions: string;
  ownTools?: OwnTool[];
  /** Takes what was handed in, also after a failure. Gives the result that the lead and later tasks are shown. */
  onEnd(outcome: Outcome<T>): string;
};

export type TeamSetup<T> = {
  executor: Executor;
  role: "team" | "fix";
  lead: Agent;
  /** The first takes any task that names none of the others. */
  teammates: [Agent, ...Agent[]];
  ownsFiles: boolean;
  offered: ToolSchema<unknown>[];
  /** The part whose dossier suits work on these files. */
  partFor(paths: string[]): Part;
  /** Corrects a task as a model wrote it, before it is added. */
  tidy(task: WrittenTask): WrittenTask;
  workFor(task: TeamTask, agent: Agent): Promise<TaskWork<T>>;
};

export type Team = {
  list: TaskList;
  /** Has the lead add tasks, unless `mayAdd` is false. `paths` choose its dossier. `why` is set if it did not finish. */
  askLead(text: string, paths: string[], mayAdd?: boolean): Promise<{ summary: string; why?: string }>;
  /** Works until no task is free or running. */
  work(): Promise<void>;
  /** For the lead: the tasks, their results and all messages. Empty before there is a task. */
  progress(): string;
  /** A sentence for each reason why tasks are not done. */
  gaps(): string[];
  /** The lead's tasks that were turned down in the end. */
  notices: string[];
};

const MOST_AT_ONCE = 6;

const resultsOf = (tasks: TeamTask[]): TeamNote[] =>
  tasks.flatMap(({ id, result }) => (result ? [{ from: `task ${id}`, text: result }] : []));

export function createTeam<T>(setup: TeamSetup<T>): Team {
  const { executor, role, lead, teammates, offered, partFor } = setup;
  const list = createTaskList(setup);
  const agentOf = ({ agent = "" }: TeamTask): Agent =>
    teammates.find(({ name }) => plainName(name) === plainName(agent)) ?? teammates[0];
  const messages = createMessages(list, (task) => agentOf(task).name);
  const notices: string[] = [];
  const running = new Set<Promise<void>>();
  const whyNotDone = (task: TeamTask): string | undefined => task.why ?? list.whyStalled(task);
  const shown = (task: TeamTask): ShownTask => ({
    ...task,
    agent: agentOf(task).name,
    state: present([task.state, whyNotDone(task)]).join(": "),
  });

  /** The log names tasks, and leaves out briefs and messages: they may hold a secret that no agent has named yet. */
  function add(by: string, written: WrittenTask[], { mask }: Workspace): ReturnType<TaskList["add"]> {
    const result = list.add(mapStrings(written, (text) => mask.hide(text)).map(setup.tidy), by === lead.name);
    for (const { id, needs } of result.added)
      executor.log(by, `added the task ${id}${needs.length > 0 ? `, after ${needs.join(" and ")}` : ""}`);
    return result;
  }

  function taskCollector(workspace: Workspace, mayAdd: boolean): Collector<string> {
    let summary = "";
    let refused: string[] | undefined;
    return {
      tool: SUBMIT_TASKS.name,
      async accept(input) {
        const given = SUBMIT_TASKS.parse(input);
        summary = workspace.mask.hide(given.summary || summary);
        if (!mayAdd) {
          if (given.tasks.length > 0) notices.push("The team's lead set more tasks than it had rounds for.");
          return undefined;
        }
        const { added, refusals } = add(lead.name, given.tasks, workspace);
        const stalled = added.flatMap((task) =>
          list.whyStalled(task) ? [`\`${task.id}\` can never start: ${list.whyStalled(task)}.`] : [],
        );
        // The lead is asked once to mend its list. Then the team does what it can.
        if (refused || refusals.length + stalled.length === 0) {
          notices.push(
            ...(given.tasks.length > 0 ? refusals : (refused ?? [])).map((text) => `The team's task ${text}`),
          );
          return undefined;
        }
        refused = refusals;
        const advice = `Call ${SUBMIT_TASKS.name} again with the tasks that you correct, under their ids. The others stay.`;
        return neutralise([...refusals, ...stalled, advice].join("\n"));
      },
      value: async () => summary,
    };
  }

  function toolsOf(task: TeamTask, label: string, workspace: Workspace): OwnTool[] {
    async function addTask(input: unknown): Promise<string> {
      const written = setup.tidy(ADD_TASK.parse(input));
      const unknown = written.needs.find((id) => !list.find(id));
      if (unknown)
        throw new Error(
          `There is no task ${unknown}. The tasks are: ${list
            .all()
            .map(({ id }) => id)
            .join(", ")}.`,
        );
      const taken = written.files.find(list.ownerOf);
      if (taken)
        throw new Error(`${shownPath(taken)} belongs to the task ${list.ownerOf(taken)?.id}. Send it a message.`);
      const { added, refusals } = add(label, [written], workspace);
      if (!added[0]) throw new Error(refusals[0] ?? "That task is on the list already.");
      startFreeTasks();
      return `Added as ${added[0].id}. Another teammate takes it.`;
    }
    async function sendMessage(input: unknown): Promise<string> {
      const { to, text } = mapStrings(SEND_MESSAGE.parse(input), (one) => workspace.mask.hide(one));
      const answer = messages.send(task, to, text);
      executor.log(label, `sent a message to ${messages.all().at(-1)?.to}`);
      return answer;
    }
    return [
      { schema: ADD_TASK, use: addTask },
      { schema: SEND_MESSAGE, use: sendMessage },
    ];
  }

  async function run(task: TeamTask): Promise<void> {
    const agent = agentOf(task);
    const suffix = ` (task ${task.id})`;
    const { instructions, ownTools = [], onEnd, ...work } = await setup.workFor(task, agent);
    const inbox = messages.inboxOf(task);
    const shared = sections(
      taskListText(
        list
          .all()
          .filter((other) => other !== task)
          .map(shown),
      ),
      notesText(resultsOf(present(task.needs.map(list.find)))),
      messagesText(inbox()),
    );
    const outcome = await executor.assign(agent, partFor(task.files), {
      ...work,
      role,
      suffix,
      offered,
      hasEffects: true,
      text: teammateTask(agent, shown(task), shared, instructions),
      ownTools: (workspace) => [...toolsOf(task, agent.name + suffix, workspace), ...ownTools],
      inbox: () => messagesText(inbox()),
    });
    task.result = onEnd(outcome);
    task.why = outcome.why;
    task.state = outcome.kind === "submitted" ? "done" : "failed";
  }

  function startFreeTasks(): void {
    for (const task of list.free().slice(0, MOST_AT_ONCE - running.size)) {
      task.state = "running";
      const ended: Promise<void> = run(task)
        .catch((error) => void Object.assign(task, { state: "failed", why: messageOf(error) }))
        .then(() => {
          running.delete(ended);
          startFreeTasks();
        });
      running.add(ended);
    }
  }

  return {
    list,
    notices,
    async askLead(text, paths, mayAdd = true) {
      const { value, why } = await executor.assign(lead, partFor(paths), {
        role,
        suffix: "",
        offered,
        hasEffects: true,
        text,
        collector: (workspace) => taskCollector(workspace, mayAdd),
      });
      return { summary: value, why };
    },
    async work() {
      startFreeTasks();
      while (running.size > 0) await Promise.all(running);
    },
    progress: () =>
      sections(taskListText(list.all().map(shown)), notesText(resultsOf(list.all())), messagesText(messages.all())),
    gaps() {
      const unfinished = list.all().filter(({ state }) => state !== "done");
      const cause = (task: TeamTask): string =>
        `${task.state === "failed" ? "did not finish" : "could not start"}: ${whyNotDone(task) ?? "the team stopped early"}`;
      return [...Map.groupBy(unfinished, cause)].map(
        ([why, tasks]) =>
          `The team's task${tasks.length > 1 ? "s" : ""} ${inBackticks(tasks.map(({ id }) => id))} ${why}.`,
      );
    },
  };
}
