// A team: a lead sets tasks, and teammates work them off, each task in a conversation of its own. What the team is for,
// investigating or fixing, is up to its setup.

import { plainName } from "../agents/roster.js";
import { present } from "../collections.js";
import type { Agent } from "../config/agent.js";
import type { Executor, Part, Task } from "../executor/executor.js";
import type { OwnTool } from "../executor/toolbox.js";
import type { TeamNote } from "../ledger/ledger.js";
import type { Outcome } from "../loop/assignment.js";
import type { ToolSchema } from "../loop/schema.js";
import { sections } from "../prompts/tags.js";
import {
  messagesText,
  notesText,
  type ShownTask,
  type TeamMessage,
  taskListText,
  teammateTask,
} from "../prompts/team-tasks.js";
import type { WrittenTask } from "../prompts/team-tools.js";
import { inBackticks, messageOf } from "../text.js";
import { createMessages } from "./messages.js";
import { createTaskList, type TaskList, type TeamTask } from "./task-list.js";
import { leadCollector, type SharedState, teammateTools } from "./tools.js";

/** The parts of a teammate's assignment that differ between investigating and fixing. `instructions` end its text. */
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
  /** Has the lead add tasks, unless `mayAdd` is false. `paths` choose its dossier. */
  askLead(text: string, paths: string[], mayAdd?: boolean): Promise<{ summary: string; isFinished: boolean }>;
  /** Puts finished tasks back on the list, to be done again. */
  sendBack(tasks: TeamTask[]): void;
  /** The messages from this task that are for the lead. */
  messagesToLead(task: TeamTask): TeamMessage[];
  /** Works until no task is ready or running. */
  work(): Promise<void>;
  /** For the lead: the tasks, their results and all messages. Empty before there is a task. */
  progress(): string;
  /** A sentence for each reason why the work is not done. */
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
  let rounds = 0;
  let leadFailure: string | undefined;
  const whyNotDone = (task: TeamTask): string | undefined => task.why ?? list.whyStalled(task);
  const shown = (task: TeamTask): ShownTask => ({
    ...task,
    agent: agentOf(task).name,
    state: present([task.state, whyNotDone(task)]).join(": "),
  });

  const shared: SharedState = { list, messages, tidy: setup.tidy, log: executor.log };

  async function run(task: TeamTask): Promise<void> {
    const agent = agentOf(task);
    const suffix = ` (task ${task.id})`;
    const { instructions, ownTools = [], onEnd, ...work } = await setup.workFor(task, agent);
    const inbox = messages.inboxOf(task);
    const known = sections(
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
      text: teammateTask(agent, shown(task), known, instructions),
      ownTools: (workspace) => [
        ...teammateTools(shared, task, agent.name + suffix, workspace, startReadyTasks),
        ...ownTools,
      ],
      inbox: () => messagesText(inbox()),
    });
    task.result = onEnd(outcome);
    task.why = outcome.why;
    task.state = outcome.kind === "submitted" ? "done" : "failed";
  }

  function startReadyTasks(): void {
    for (const task of list.ready().slice(0, MOST_AT_ONCE - running.size)) {
      task.state = "running";
      const ended: Promise<void> = run(task)
        .catch((error) => void Object.assign(task, { state: "failed", why: messageOf(error) }))
        .then(() => {
          running.delete(ended);
          startReadyTasks();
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
        suffix: ++rounds > 1 ? ` (round ${rounds})` : "",
        offered,
        hasEffects: true,
        text,
        collector: (workspace) => leadCollector(shared, workspace, mayAdd),
      });
      notices.push(...value.notices);
      // With no tasks to set, only its summary is missing.
      if (mayAdd) leadFailure = why;
      else if (why) notices.push(`The team's lead wrote no summary: ${why}.`);
      return { summary: value.summary, isFinished: !why };
    },
    sendBack(tasks) {
      for (const task of tasks) task.state = "waiting";
    },
    messagesToLead: ({ id }) => messages.all().filter(({ from, to }) => from === id && to === "lead"),
    async work() {
      startReadyTasks();
      while (running.size > 0) await Promise.all(running);
    },
    progress: () =>
      sections(taskListText(list.all().map(shown)), notesText(resultsOf(list.all())), messagesText(messages.all())),
    gaps() {
      const unfinished = list.all().filter(({ state }) => state !== "done");
      const cause = (task: TeamTask): string =>
        `${task.state === "failed" ? "did not finish" : "could not start"}: ${whyNotDone(task) ?? "the team stopped early"}`;
      const ofTasks = [...Map.groupBy(unfinished, cause)].map(
        ([why, tasks]) =>
          `The team's task${tasks.length > 1 ? "s" : ""} ${inBackticks(tasks.map(({ id }) => id))} ${why}.`,
      );
      return present([...ofTasks, leadFailure && `The team's lead did not finish: ${leadFailure}.`]);
    },
  };
}
