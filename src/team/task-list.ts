// A team's shared list of tasks: what may be added to it, which tasks are ready, and which can never start.

import { present, unique } from "../collections.js";
import type { WrittenTask } from "../prompts/team-tools.js";
import { clipAtWord } from "../text.js";
import { shownPath } from "../tools/workspace.js";

export type TeamTask = {
  id: string;
  /** The id that it was given. It differs from `id` if that was taken. */
  writtenId: string;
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

/** Why a task was not added, or not with all of its files. */
type Refusal = { id: string; text: string };

export type TaskList = {
  all(): TeamTask[];
  find(id: string): TeamTask | undefined;
  /** With `mayReplace`, a task takes the place of a waiting or failed one that it repeats. */
  add(written: WrittenTask[], mayReplace: boolean): { added: TeamTask[]; refusals: Refusal[] };
  /** In a team whose tasks own their files: why no further task can have these, if one is taken. */
  whyTaken(paths: string[]): string | undefined;
  /** The waiting tasks whose needs are done. */
  ready(): TeamTask[];
  /** Why a waiting task can never start as the list stands, if that is so. */
  whyStalled(task: TeamTask): string | undefined;
};

const MOST_TASKS = 12;
const BRIEF_SIZE = 2000;
const MOST_FILES = 50;
/** `SendMessage` gives these a meaning of their own. */
const RESERVED_IDS = ["all", "lead"];

/** An id stands in tags, logs and the comment, so it has only letters, digits, `_` and `-`. */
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

  function whyTaken(paths: string[]): string | undefined {
    for (const { id, files } of ownsFiles ? all() : []) {
      const taken = paths.find((path) => files.includes(path));
      if (taken) return `${shownPath(taken)} belongs to the task \`${id}\``;
    }
  }

  function freeId(wanted: string): string {
    for (let number = 1; ; number++) {
      const id = number === 1 && wanted ? wanted : `${wanted.slice(0, 36) || "task"}-${number}`;
      if (!find(id) && !RESERVED_IDS.includes(keyOf(id))) return id;
    }
  }

  /** The unfinished task that a lead sets again: the one in `replaces`, or else one with the same id or the same brief. */
  function replacedBy({ id, brief, replaces = "" }: WrittenTask): TeamTask | undefined {
    const unfinished = all().filter(({ state }) => state === "waiting" || state === "failed");
    const namesakes = unfinished.filter((task) => [task.id, task.writtenId].map(keyOf).includes(keyOf(id)));
    const hasSameBrief = (task: TeamTask): boolean => task.brief === brief;
    const named = unfinished.find((task) => task === find(replaces));
    return named ?? namesakes.find(hasSameBrief) ?? namesakes.at(-1) ?? unfinished.find(hasSameBrief);
  }

  /** Takes the task that this one replaces off the list. If that had failed, its question is carried on, so that none is lost. */
  function inPlaceOfEarlier(written: WrittenTask): WrittenTask {
    const earlier = replacedBy(written);
    if (!earlier) return { ...written, replaces: undefined };
    tasks.delete(keyOf(earlier.id));
    const briefs = [written.brief, earlier.brief].map((text) => clipAtWord(text, BRIEF_SIZE / 2 - 50));
    const hasOpenQuestion = earlier.state === "failed" && earlier.brief !== written.brief;
    const brief = hasOpenQuestion
      ? briefs.join("\nAn earlier try did not finish. Settle its question too: ")
      : written.brief;
    return { ...written, brief, replaces: earlier.id };
  }

  function add(written: WrittenTask[], mayReplace: boolean): ReturnType<TaskList["add"]> {
    const added: TeamTask[] = [];
    const refusals: Refusal[] = [];
    const newIds = new Map<string, string>();
    const replacementIds = new Map<string, string>();
    for (const one of mayReplace ? written.map(inPlaceOfEarlier) : written) {
      const brief = clipAtWord(one.brief, BRIEF_SIZE);
      if (find(one.id)?.brief === brief) continue;
      const id = freeId(asId(one.id));
      if (tasks.size >= MOST_TASKS) {
        refusals.push({ id, text: `The task \`${id}\` was not added, since a team has at most ${MOST_TASKS} tasks.` });
        continue;
      }
      const wanted = unique(one.files).slice(0, MOST_FILES);
      for (const why of present(wanted.map((path) => whyTaken([path]))))
        refusals.push({ id, text: `The task \`${id}\` did not get a file: ${why}.` });
      if (!newIds.has(keyOf(one.id))) newIds.set(keyOf(one.id), id);
      const task: TeamTask = {
        id,
        writtenId: one.id,
        brief,
        agent: one.agent || undefined,
        files: wanted.filter((path) => !whyTaken([path])),
        needs: present(unique(one.needs.map(asId))),
        findings: one.findings ?? [],
        state: "waiting",
      };
      if (mayReplace && one.replaces) replacementIds.set(keyOf(one.replaces), id);
      tasks.set(keyOf(id), task);
      added.push(task);
    }
    // A lead may use the id of a finished task again. The tasks that come with the new one then mean that one.
    for (const task of added)
      task.needs = task.needs.map((need) =>
        newIds.get(keyOf(need)) === task.id ? need : (newIds.get(keyOf(need)) ?? need),
      );
    // What needed a replaced task now needs its replacement.
    for (const task of all())
      task.needs = task.needs.map((need) => (find(need) ? need : (replacementIds.get(keyOf(need)) ?? need)));
    return { added, refusals };
  }

  /** `waiting` has the tasks that wait for this one. */
  function whyStalled(task: TeamTask, waiting: TeamTask[] = []): string | undefined {
    if (task.state !== "waiting") return undefined;
    if (waiting.includes(task)) {
      const cycle = [...waiting.slice(waiting.indexOf(task)), task].map(({ id }) => `\`${id}\``);
      return `tasks need each other in a cycle (${cycle.join(" → ")})`;
    }
    for (const id of task.needs) {
      const need = find(id);
      if (!need) return `there is no task \`${id}\``;
      const why = need.state === "failed" ? `\`${need.id}\` did not finish` : whyStalled(need, [...waiting, task]);
      if (why) return why;
    }
  }

  return {
    all,
    find,
    add,
    whyTaken,
    ready: () =>
      all().filter(({ state, needs }) => state === "waiting" && needs.every((id) => find(id)?.state === "done")),
    whyStalled: (task) => whyStalled(task),
  };
}
