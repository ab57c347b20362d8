// A team's shared list of tasks: what may be added to it, which tasks are free, and which can never start.

import { present, unique } from "../collections.js";
import type { WrittenTask } from "../prompts/team-tools.js";
import { clipAtWord } from "../text.js";
import { shownPath } from "../tools/workspace.js";

export type TeamTask = {
  id: string;
  brief: string;
  /** Missing if any teammate may take it. */
  agent?: string;
  files: string[];
  needs: string[];
  /** In a fix: the ids of its findings. */
  findings: string[];
  state: "waiting" | "running" | "done" | "failed";
  /** Why it failed. */
  why?: string;
  /** What its teammate handed on. */
  result?: string;
};

export type TaskList = {
  all(): TeamTask[];
  find(id: string): TeamTask | undefined;
  /** With `mayReplace`, a task takes the place of a waiting or failed one with its id. `refusals` are for the model. */
  add(written: WrittenTask[], mayReplace: boolean): { added: TeamTask[]; refusals: string[] };
  /** In a team whose tasks own their files: the task that has this one. */
  ownerOf(path: string): TeamTask | undefined;
  /** The waiting tasks whose needs are done. */
  free(): TeamTask[];
  /** Why a waiting task can never start as the list stands, if that is so. */
  whyStalled(task: TeamTask): string | undefined;
};

const MOST_TASKS = 12;
const BRIEF_SIZE = 2000;
const MOST_FILES = 50;
/** `SendMessage` gives these a meaning of their own. */
const NO_IDS = ["all", "lead"];

/** An id stands in tags, logs and the comment, so it has only letters, digits and dashes. */
const asId = (written: string): string =>
  written
    .replace(/[^\p{L}\d_-]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 40);

/** With `ownsFiles`, no file is in two tasks: the first to name it keeps it. */
export function createTaskList({ ownsFiles }: { ownsFiles: boolean }): TaskList {
  const tasks = new Map<string, TeamTask>();
  const keyOf = (id: string): string => asId(id).toLowerCase();
  const all = (): TeamTask[] => [...tasks.values()];
  const find = (id: string): TeamTask | undefined => tasks.get(keyOf(id));
  const ownerOf = (path: string): TeamTask | undefined =>
    ownsFiles ? all().find(({ files }) => files.includes(path)) : undefined;

  function freeId(wanted: string): string {
    for (let number = 1; ; number++) {
      const id = number === 1 && wanted ? wanted : `${wanted.slice(0, 36) || "task"}-${number}`;
      if (!find(id) && !NO_IDS.includes(keyOf(id))) return id;
    }
  }

  function add(written: WrittenTask[], mayReplace: boolean): ReturnType<TaskList["add"]> {
    const added: TeamTask[] = [];
    const refusals: string[] = [];
    for (const { id } of mayReplace ? written : [])
      if (["waiting", "failed"].includes(find(id)?.state ?? "")) tasks.delete(keyOf(id));

    for (const one of written) {
      const brief = clipAtWord(one.brief, BRIEF_SIZE);
      if (find(one.id)?.brief === brief) continue;
      const id = freeId(asId(one.id));
      if (tasks.size >= MOST_TASKS) {
        refusals.push(`\`${id}\` was not added, since a team has at most ${MOST_TASKS} tasks.`);
        continue;
      }
      const wanted = unique(one.files).slice(0, MOST_FILES);
      for (const path of wanted.filter(ownerOf))
        refusals.push(`\`${id}\` cannot have ${shownPath(path)}, which belongs to \`${ownerOf(path)?.id}\`.`);
      const task: TeamTask = {
        id,
        brief,
        agent: one.agent || undefined,
        files: wanted.filter((path) => !ownerOf(path)),
        needs: present(unique(one.needs.map(asId))),
        findings: one.findings ?? [],
        state: "waiting",
      };
      tasks.set(keyOf(id), task);
      added.push(task);
    }
    return { added, refusals };
  }

  /** `path` has the tasks that wait for this one. */
  function whyStalled(task: TeamTask, path: TeamTask[] = []): string | undefined {
    if (task.state !== "waiting") return undefined;
    if (path.includes(task)) {
      const cycle = [...path.slice(path.indexOf(task)), task].map(({ id }) => `\`${id}\``);
      return `tasks need each other in a cycle (${cycle.join(" → ")})`;
    }
    for (const id of task.needs) {
      const need = find(id);
      if (!need) return `there is no task \`${id}\``;
      const why = need.state === "failed" ? `\`${need.id}\` did not finish` : whyStalled(need, [...path, task]);
      if (why) return why;
    }
  }

  return {
    all,
    find,
    add,
    ownerOf,
    free: () =>
      all().filter(({ state, needs }) => state === "waiting" && needs.every((id) => find(id)?.state === "done")),
    whyStalled: (task) => whyStalled(task),
  };
}
