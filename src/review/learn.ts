// Has an agent revise its lessons from what became of its findings. Code, not the model, keeps what people wrote.

import type { AgentDefinition } from "../agents/definition.js";
import {
  isSameLesson,
  type Lesson,
  lessonText,
  type Memory,
  type MemoryChange,
  memoryPath,
  unformatted,
} from "../agents/memory.js";
import { unique } from "../collections.js";
import type { Agent } from "../config/agent.js";
import type { Config } from "../config/config.js";
import { type Executor, firstCallTo } from "../executor/executor.js";
import { learningDossier, learnTask, type PastFinding } from "../prompts/learning.js";
import { SUBMIT_LESSONS } from "../prompts/submissions.js";
import { restore } from "../prompts/tags.js";
import { type ForPeople, maskForModels, maskForPeople } from "../secrets/mask.js";

/** An agent, with its memory as it stands and the findings that it can learn from. */
export type Learner = { definition: AgentDefinition; memory: Memory; findings: PastFinding[] };

/** `shown` is how many of its findings the agent was shown. */
export type Learned = { costUsd: number; shown: number } & ({ change: MemoryChange } | { why: ForPeople });

const MOST_FINDINGS = 200;
const MOST_LESSONS = 20;
const MOST_PULLS = 8;
/** A longer lesson is dropped, since cutting it could cut off its condition. */
const LONGEST_LESSON = 800;
const MOST_INSTRUCTIVE_FIRST: PastFinding["state"][] = ["dismissed", "refuted", "fixed", "open"];

export const isUnlearned = ({ pull }: PastFinding, { learnedFrom }: Memory): boolean => !learnedFrom.includes(pull);

/** An agent learns from its own findings and from those of a namesake that shares its memory. The orchestrator learns from all. */
export function findingsOf(
  definition: AgentDefinition,
  { roster, orchestrator }: Config,
  all: PastFinding[],
): PastFinding[] {
  const sharesMemory = (other?: AgentDefinition): boolean =>
    other !== undefined && memoryPath(other) === memoryPath(definition);
  return definition === orchestrator
    ? all
    : all.filter(({ agents }) => agents.some((name) => sharesMemory(roster.find(name))));
}

/**
 * Takes whole pull requests, so that the next run can go on with the others. Those that have been learned from fill what
 * room is left, because a pattern may span several runs.
 */
function findingsToShow({ findings, memory }: Learner): PastFinding[] {
  const isOld = (one: PastFinding): number => Number(!isUnlearned(one, memory));
  const rank = ({ state }: PastFinding): number => MOST_INSTRUCTIVE_FIRST.indexOf(state);
  const ordered = findings.toSorted((a, b) => isOld(a) - isOld(b) || rank(a) - rank(b));
  return [...Map.groupBy(ordered, ({ pull }) => pull).values()].flat().slice(0, MOST_FINDINGS);
}

/** One line, with nothing that a person who reviews the file would not see. */
const asVisibleLine = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("<!--", "‹!--")
    .trim();

/** The lessons of one wording as one, citing only pull requests that the agent has seen. */
function combined(same: Lesson[], citable: Set<number>): Lesson {
  const pulls = unique(same.flatMap((one) => one.pulls)).filter((pull) => citable.has(pull));
  return { text: (same[0] as Lesson).text, pulls: pulls.sort((a, b) => a - b).slice(-MOST_PULLS) };
}

/**
 * A new lesson must cite a pull request that is new to the agent, or one behind a lesson that it replaces. Otherwise it
 * was made up, or a person has deleted it before.
 */
function changeFrom(given: Lesson[], toRemove: Lesson[], shown: PastFinding[], memory: Memory): MemoryChange {
  const pullsOf = (lessons: Lesson[]): number[] => lessons.flatMap(({ pulls }) => pulls);
  const learnedFrom = unique(shown.filter((one) => isUnlearned(one, memory)).map(({ pull }) => pull));
  const citable = new Set([...pullsOf(memory.lessons), ...shown.map(({ pull }) => pull)]);
  const groundsForNew = new Set([...learnedFrom, ...pullsOf(toRemove)]);
  const repeatsOf = (lesson: Lesson): Lesson[] => given.filter((one) => isSameLesson(one, lesson));

  const removed = toRemove.filter((lesson) => repeatsOf(lesson).length === 0);
  const extended = memory.lessons.flatMap((lesson) => {
    const wider = combined([lesson, ...repeatsOf(lesson)], citable);
    return lessonText(wider) === lessonText(lesson) ? [] : [wider];
  });
  const proposed = [...Map.groupBy(given, ({ text }) => unformatted(text)).values()]
    .map((same) => combined(same, citable))
    .filter((lesson) => !memory.lessons.some((one) => isSameLesson(one, lesson)));
  const added = proposed
    .filter(({ text }) => text.length <= LONGEST_LESSON && !unformatted(memory.byPeople).includes(unformatted(text)))
    .filter(({ pulls }) => pulls.some((pull) => groundsForNew.has(pull)))
    .slice(0, Math.max(0, MOST_LESSONS - memory.lessons.length + removed.length));
  const wasToBeReplaced = (lesson: Lesson): boolean =>
    proposed.some(
      (one) =>
        !added.includes(one) && (one.pulls.length === 0 || one.pulls.some((pull) => lesson.pulls.includes(pull))),
    );
  // A lesson stays if what was to replace it has been dropped.
  return { added, extended, removed: removed.filter((lesson) => !wasToBeReplaced(lesson)), learnedFrom };
}

export async function learnLessons(learner: Learner, agent: Agent, executor: Executor): Promise<Learned> {
  const { definition, memory } = learner;
  const shown = findingsToShow(learner);
  const part = { dossier: learningDossier(shown, maskForModels(executor.secrets())), slices: [], suffix: "" };
  const outcome = await executor.assign(agent, part, {
    role: "learn",
    onlyTool: SUBMIT_LESSONS,
    text: learnTask(agent.name, definition.prompt, memory),
    collector: (workspace) => firstCallTo(SUBMIT_LESSONS, workspace),
  });
  const mask = maskForPeople(executor.secrets());
  const totals = { costUsd: outcome.usage.costUsd, shown: shown.length };
  if (outcome.kind !== "submitted") return { ...totals, why: mask.hide(outcome.why) };

  const { lessons = [], remove = [] } = outcome.value ?? {};
  const given = lessons.map(({ lesson, pulls }) => ({ text: mask.hide(asVisibleLine(restore(lesson))), pulls }));
  const toRemove = memory.lessons.filter((_, i) => remove.includes(i + 1));
  return { ...totals, change: changeFrom(given, toRemove, shown, memory) };
}
