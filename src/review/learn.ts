// Has an agent rewrite its lessons from what became of its findings. Code, not the model, keeps what people wrote.

import type { AgentDefinition } from "../agents/definition.js";
import type { LearnedSpan, Lesson, Memory } from "../agents/memory.js";
import { groupBy, unique } from "../collections.js";
import type { Agent } from "../config/agent.js";
import type { Config } from "../config/config.js";
import { type Executor, firstCallTo } from "../executor/executor.js";
import { type FindingOutcome, learningDossier, learnTask } from "../prompts/learning.js";
import { SUBMIT_LESSONS } from "../prompts/submissions.js";
import { restore } from "../prompts/tags.js";
import { maskForModels, maskForPeople } from "../secrets/mask.js";
import { clip } from "../text.js";

/** An agent, with its memory as it stands and the outcomes that it learns from. */
export type Learner = { definition: AgentDefinition; memory: Memory; outcomes: FindingOutcome[] };

export type Learned = { costUsd: number } & ({ lessons: Lesson[]; span: LearnedSpan } | { why: string });

const MOST_OUTCOMES = 200;
const MOST_LESSONS = 20;
const MOST_PULLS = 8;
const LESSON_LENGTH = 400;
/** Where not all outcomes fit, those that teach the most are kept. */
const TEACHES = { dismissed: 3, refuted: 2, fixed: 1, open: 0 };

export const isUnlearned = ({ mergedAt }: FindingOutcome, { learned }: Memory): boolean =>
  !learned || mergedAt < learned.first || mergedAt > learned.last;

/** An agent learns from its own findings, and the orchestrator from all. */
export function outcomesFor(
  definition: AgentDefinition,
  { roster, orchestrator }: Config,
  all: FindingOutcome[],
): FindingOutcome[] {
  return definition === orchestrator
    ? all
    : all.filter(({ agents }) => agents.some((name) => roster.find(name) === definition));
}

/** One line, with nothing that a person who reviews the file would not see. */
const asVisibleLine = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("<!--", "‹!--")
    .trim();

/**
 * A lesson must cite a pull request that is new or that an earlier lesson cites. Otherwise it was made up, or a person has
 * deleted it before.
 */
function checked(given: Lesson[], { memory, outcomes }: Learner): Lesson[] {
  const citedBefore = memory.lessons.flatMap(({ pulls }) => pulls);
  const known = new Set([...citedBefore, ...outcomes.map(({ pull }) => pull)]);
  const sufficient = new Set([
    ...citedBefore,
    ...outcomes.filter((one) => isUnlearned(one, memory)).map(({ pull }) => pull),
  ]);
  return [...groupBy(given, ({ text }) => text)]
    .map(([text, same]) => ({
      text,
      pulls: unique(same.flatMap(({ pulls }) => pulls)).filter((pull) => known.has(pull)),
    }))
    .filter(
      ({ text, pulls }) => text !== "" && !memory.byPeople.includes(text) && pulls.some((pull) => sufficient.has(pull)),
    )
    .map(({ text, pulls }) => ({ text, pulls: pulls.sort((a, b) => a - b).slice(-MOST_PULLS) }))
    .slice(0, MOST_LESSONS);
}

export async function learnLessons(learner: Learner, agent: Agent, executor: Executor): Promise<Learned> {
  const { definition, memory, outcomes } = learner;
  const worth = (one: FindingOutcome): number => 2 * TEACHES[one.state] + Number(isUnlearned(one, memory));
  const shown = outcomes.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_OUTCOMES);
  const part = { dossier: learningDossier(shown, maskForModels(executor.secrets())), slices: [], suffix: "" };
  const outcome = await executor.assign({ ...agent, maxTurns: 4 }, part, {
    role: "learn",
    onlyTool: SUBMIT_LESSONS,
    text: learnTask(agent.name, definition.prompt, memory),
    collector: (workspace) => firstCallTo(SUBMIT_LESSONS, workspace),
  });
  const { costUsd } = outcome.usage;
  if (outcome.kind !== "submitted") return { costUsd, why: outcome.why };

  const mask = maskForPeople(executor.secrets());
  const given = (outcome.value?.lessons ?? []).map(({ lesson, pulls }) => ({
    text: clip(mask.hide(asVisibleLine(restore(lesson))), LESSON_LENGTH),
    pulls,
  }));
  const lessons = checked(given, learner);
  const times = [...outcomes.map(({ mergedAt }) => mergedAt), ...Object.values(memory.learned ?? {})].sort();
  // An empty list more likely means "nothing new" than "forget everything".
  return {
    costUsd,
    lessons: lessons.length > 0 ? lessons : memory.lessons,
    span: { first: times[0] as string, last: times.at(-1) as string },
  };
}
