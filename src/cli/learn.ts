// `review-panel learn`: has each agent rewrite its MEMORY.md from the outcomes of merged pull requests.

import type { AgentDefinition } from "../agents/definition.js";
import { type Lesson, lessonText, MEMORY_LINES, memoryForPrompt, parseMemory, withLessons } from "../agents/memory.js";
import { whyUnusable, withNeeds } from "../agents/roster.js";
import { sum, unique } from "../collections.js";
import { agentResolver } from "../config/agent.js";
import { openExecutor } from "../executor/open.js";
import type { MergedPull } from "../github/merged.js";
import { hasCredential } from "../model/credentials.js";
import type { FindingOutcome } from "../prompts/learning.js";
import { plainLine } from "../render/escape.js";
import { renderJson } from "../render/files.js";
import type { Paint } from "../render/terminal.js";
import { dollars } from "../render/wording.js";
import { isUnlearned, type Learned, type Learner, learnLessons, outcomesFor } from "../review/learn.js";
import { unreadableText } from "../stats/render.js";
import { count, messageOf } from "../text.js";
import { type CliRun, hostOf } from "./commands.js";
import { readHistory } from "./github.js";
import { openMemoryFile } from "./memory-file.js";

/** What happened to one agent's memory. These are the fields of `--format json`. */
type MemoryResult = {
  agent: string;
  path?: string;
  outcomes: number;
  result: "written" | "unchanged" | "nothing new" | "would learn" | "failed";
  why?: string;
  lessons?: Lesson[];
  costUsd: number;
};

type LearnWith = (learner: Learner) => Promise<Learned>;

/** A check's findings are left out, since no agent made them. */
function outcomesOf(pulls: MergedPull[]): FindingOutcome[] {
  return pulls
    .filter((pull) => pull.kind === "reviewed")
    .flatMap(({ number, author, mergedAt, index }) =>
      index.findings.flatMap(({ state, byCode, ...finding }) =>
        state === "duplicate" || byCode ? [] : [{ ...finding, state, pull: number, pullAuthor: author, mergedAt }],
      ),
    );
}

async function connectLearning(run: CliRun): Promise<LearnWith> {
  const { config, change, credentials } = run;
  const work = { change, reviewed: [], logs: new Map(), secrets: credentials, reviewerShare: 1 };
  const [{ executor }, resolve] = await Promise.all([
    openExecutor(hostOf(run), config.settings, work),
    agentResolver(config),
  ]);
  return (learner) => learnLessons(learner, resolve(learner.definition), executor);
}

/** Without `learnWith`, it only says what it would do. */
async function updateMemory(
  { root, config, screen }: CliRun,
  { definition, outcomes }: Omit<Learner, "memory">,
  learnWith: LearnWith | undefined,
): Promise<Omit<MemoryResult, "agent" | "outcomes">> {
  const file = await openMemoryFile(root, config.files, definition.name);
  const { path } = file;
  const memory = parseMemory(file.text);
  if (!outcomes.some((one) => isUnlearned(one, memory))) return { path, result: "nothing new", costUsd: 0 };
  if (!learnWith) return { path, result: "would learn", costUsd: 0 };

  const learned = await learnWith({ definition, memory, outcomes });
  const { costUsd } = learned;
  if ("why" in learned) return { path, result: "failed", why: learned.why, costUsd };
  const { lessons, span } = learned;
  const asSet = (all: Lesson[]): string => all.map(lessonText).sort().join("\n");
  if (asSet(lessons) === asSet(memory.lessons)) return { path, result: "unchanged", lessons, costUsd };

  const text = withLessons(file.text, lessons, span);
  file.write(text);
  if (!lessons.every((lesson) => memoryForPrompt(text).includes(lessonText(lesson))))
    screen.note(
      `${path} is too long for its agent to read all of the lessons. Move them up, or shorten it to ${MEMORY_LINES} lines.`,
    );
  return { path, result: "written", lessons, costUsd };
}

function resultText({ agent, path, outcomes, result, why, lessons = [] }: MemoryResult, paint: Paint): string {
  const from = count(outcomes, "finding");
  const sentences = {
    written: `wrote ${count(lessons.length, "lesson")} to ${path}, from ${from}`,
    unchanged: `learned nothing new from ${from}`,
    "nothing new": `has already learned from its ${from}`,
    "would learn": `would learn from ${from}, into ${path}`,
    failed: `failed: ${why}`,
  };
  const listed = result === "written" ? lessons.map((lesson) => `  - ${plainLine(lessonText(lesson))}`) : [];
  return [`${paint("bold", plainLine(agent))} ${plainLine(sentences[result])}`, ...listed].join("\n");
}

function closingLine(results: MemoryResult[], pulls: MergedPull[]): string {
  const reviewed = count(pulls.filter(({ kind }) => kind === "reviewed").length, "reviewed pull request");
  if (results.length === 0)
    return `There is nothing to learn: no agent with a memory has a finding on the ${reviewed} of this period.`;
  const cost = sum(results, ({ costUsd }) => costUsd);
  const next = results.some(({ result }) => result === "written")
    ? "Read the lessons, and commit those that are right. They take effect once they are on the base branch."
    : "No file was changed.";
  return `Read ${reviewed}${cost > 0 ? `, for about ${dollars(cost)}` : ""}. ${next}`;
}

/** Gives the exit code: 2 if any agent failed. The others' lessons are written all the same. */
export async function learn(run: CliRun): Promise<number> {
  const { args, config, screen } = run;
  const { access, whyNoKey } = hostOf(run);
  if (!args.dryRun && !hasCredential(access)) throw new Error(`Nothing can be learned, because ${whyNoKey}.`);
  const { pulls } = await readHistory(run);
  const unreadable = pulls.filter(({ kind }) => kind === "unreadable").length;
  if (unreadable > 0) screen.note(unreadableText(unreadable));

  const all = outcomesOf(pulls);
  const isChosen = (agent: AgentDefinition): boolean =>
    args.given.agents === undefined ||
    agent === config.orchestrator ||
    (config.named.length > 0
      ? withNeeds(config.roster, config.named).includes(agent)
      : !config.dropped.includes(agent));
  const learners = unique([
    ...config.roster.agents.filter((agent) => !whyUnusable(config.roster, agent)),
    config.orchestrator,
  ])
    .filter((definition) => definition.memory && isChosen(definition))
    .map((definition) => ({ definition, outcomes: outcomesFor(definition, config, all) }))
    .filter(({ outcomes }) => outcomes.length > 0);
  const learnWith = args.dryRun ? undefined : await connectLearning(run);
  const results = await Promise.all(
    learners.map(async (learner): Promise<MemoryResult> => {
      const about = { agent: learner.definition.name, outcomes: learner.outcomes.length };
      const failed = (error: unknown): Pick<MemoryResult, "result" | "why" | "costUsd"> => ({
        result: "failed",
        why: messageOf(error),
        costUsd: 0,
      });
      return { ...about, ...(await updateMemory(run, learner, learnWith).catch(failed)) };
    }),
  );
  const text = [...results.map((result) => resultText(result, screen.paint)), closingLine(results, pulls)].join("\n");
  screen.print(args.format === "json" ? renderJson(results) : text);
  return results.some(({ result }) => result === "failed") ? 2 : 0;
}
