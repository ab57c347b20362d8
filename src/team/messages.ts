// The messages within a team. Each task gets those that are for it once, when it starts or between two of its turns.

import { plainName } from "../agents/roster.js";
import { TEAM_LEAD } from "../ledger/ledger.js";
import type { TeamMessage } from "../prompts/team-tasks.js";
import { clipAtWord } from "../text.js";
import type { TaskList, TeamTask } from "./task-list.js";

export type Messages = {
  all(): TeamMessage[];
  /** Gives the answer for the sender. Throws if the message cannot be sent. */
  send(from: TeamTask, to: string, text: string): string;
  /** Gives a function that takes the messages for this task that it has not taken before. */
  inboxOf(task: TeamTask): () => TeamMessage[];
};

const MOST_FROM_A_TASK = 5;
const MESSAGE_SIZE = 2000;

/** `agentOf` gives the name of the agent that has, or will take, a task. */
export function createMessages(list: TaskList, agentOf: (task: TeamTask) => string): Messages {
  const sent: TeamMessage[] = [];
  const isFor = (task: TeamTask, { from, to }: TeamMessage): boolean =>
    from !== task.id &&
    (list.find(to) ? list.find(to) === task : ["all", plainName(agentOf(task))].includes(plainName(to)));

  return {
    all: () => [...sent],
    send(from, to, text) {
      if (sent.filter((one) => one.from === from.id).length >= MOST_FROM_A_TASK)
        throw new Error(`A task can send only ${MOST_FROM_A_TASK} messages. Put the rest in your handoff.`);
      const message = {
        from: from.id,
        to: list.find(to)?.id ?? plainName(to).replace(TEAM_LEAD, "lead"),
        text: clipAtWord(text, MESSAGE_SIZE),
      };
      const readers = list.all().filter((task) => isFor(task, message));
      if (readers.length === 0 && !["all", "lead"].includes(message.to)) {
        const others = list.all().flatMap((task) => (task === from ? [] : [task.id]));
        throw new Error(
          `No other task has that id or agent. Send it to one of: ${[...others, "lead", "all"].join(", ")}.`,
        );
      }
      sent.push(message);
      if (message.to === "lead") return "The lead sees it when it is next asked, and cannot answer.";
      const isTooLate = readers.length > 0 && readers.every(({ state }) => state === "done" || state === "failed");
      return isTooLate ? "That task has ended. Put this in your handoff." : "Sent.";
    },
    inboxOf(task) {
      let taken = 0;
      return () => {
        const unread = sent.slice(taken);
        taken = sent.length;
        return unread.filter((message) => isFor(task, message));
      };
    },
  };
}
