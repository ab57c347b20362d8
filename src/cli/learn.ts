// `review-panel learn`: has each agent revise its MEMORY.md from what became of findings on merged pull requests.

import type { AgentDefinition } from "../agents/definition.js";
import {
  changedMemory,
  lessonText,
  MEMORY_LINES,
  type MemoryChange,
  memoryPath,
  parseMemory,
} from "../agents/memory.js";
import { usableAgents, withNeeds } from "../agents/needs.js";
import { sum, unique } from "../collections.js";
import { agentResolver } from "../config/agent.js";
import { openExecutorWithoutReview } from "../executor/open.js";
import { gitRunner, withUserConfig } from "../git/process.js";
import type { MergedPull } from "../github/merged.js";
import { hasCredential } from "../model/credentials.js";
import type { PastFinding } from "../prompts/learning.js";
import { plainLine } from "../render/escape.js";
import { renderJson } from "../render/files.js";
import type { Paint } from "../render/terminal.js";
import { dollars } from "../render/wording.js";
import { findingsOf, isUnlearned, type Learned, type Learner, learnLessons } from "../review/learn.js";
import { credentialSecrets } from "../secrets/learn.js";
import { unreadableText } from "../stats/render.js";
import { count, messageOf, splitLines } from "../text.js";
import { readHistory } from "./history.js";
import { hostOf } from "./invocation.js";
import { findMemoryFile } from "./memory-file.js";
import type { CliRun } from "./target.js";

/** What happened to one agent's memory. These are the fields of `--format json`. */
type MemoryResult = {
  agent: string;
  path?: string;
  /** How many the agent has in the period, and how many of those it was shown. */
  findings: number;
  shown?: number;
  result: "written" | "unchanged" | "already learned" | "would learn" | "failed";
  why?: string;
  costUsd: number;
} & Partial<Omit<MemoryChange, "learnedFrom">>;

type LearnWith = (learner: Learner) => Promise<Learned>;

/** A check's findings are left out, since no agent made them. */
function pastFindings(pulls: MergedPull[]): PastFinding[] {
  return pulls
    .filter((pull) => pull.kind === "read")
    .flatMap(({ number, author, index }) =>
      index.findings.flatMap(({ state, byCode, ...finding }) =>
        state === "duplicate" || byCode ? [] : [{ ...finding, state, pull: number, pullAuthor: author }],
      ),
    );
}

/** The settings file's `agents` is not applied, since a workflow may name others. The flag is. */
function agentsThatLearn({ args, config }: CliRun): AgentDefinition[] {
  const { roster, named, dropped, always, orchestrator } = config;
  const usable = usableAgents(roster);
  const chosen = named.length > 0 ? withNeeds(roster, named) : usable.filter((agent) => !dropped.includes(agent));
  const all = [...(args.given.agents === undefined ? usable : unique([...chosen, ...always])), orchestrator].filter(
    ({ memory }) => memory,
  );
  // Namesakes share a file, which only one of them may write.
  return [...new Map(all.map((agent) => [memoryPath(agent), agent])).values()];
}

async function connectLearning(run: CliRun, githubToken: string): Promise<LearnWith> {
  const { config, change, credentials } = run;
  const secrets = [...credentials, ...credentialSecrets([githubToken])];
  const [executor, resolve] = await Promise.all([
    openExecutorWithoutReview(hostOf(run, config.settings), config.settings, change, secrets),
    agentResolver(config),
  ]);
  return (learner) => learnLessons(learner, resolve(learner.definition), executor);
}

/** Says why what is in the file might never be read. */
async function warnIfUnread({ root, env, screen }: CliRun, path: string, text: string): Promise<void> {
  if (splitLines(text).length > MEMORY_LINES)
    screen.note(`${path} has more than ${MEMORY_LINES} lines, and its agent reads no further. Shorten it.`);
  const ignored = await gitRunner(root, withUserConfig(env))(["check-ignore", "--", path], { allow: [1, 128] });
  if (ignored.text) screen.note(`Git ignores ${path}. To commit it, use git add --force.`);
}

/** Without `learnWith`, it only says what it would do. */
async function updateMemory(
  run: CliRun,
  { definition, findings }: Omit<Learner, "memory">,
  learnWith: LearnWith | undefined,
): Promise<Omit<MemoryResult, "agent" | "findings">> {
  const panel = run.config.settings.name;
  const file = await findMemoryFile(run.root, run.config.files, definition);
  const { path } = file;
  const memory = parseMemory(file.read(), panel);
  if (!findings.some((one) => isUnlearned(one, memory))) return { path, result: "already learned", costUsd: 0 };
  if (!learnWith) return { path, result: "would learn", costUsd: 0 };

  const learned = await learnWith({ definition, memory, findings });
  if ("why" in learned) return { path, result: "failed", ...learned };
  const { change, ...totals } = learned;
  const { added, extended, removed } = change;
  const hasMoreToRead = findings.some((one) => isUnlearned(one, memory) && !change.learnedFrom.includes(one.pull));
  // With no lesson changed, the file is left alone, so that nobody has to review it. But if findings were left out, the
  // record of those that were read lets the next run go on with the rest.
  if (added.length + extended.length + removed.length === 0 && !hasMoreToRead)
    return { path, result: "unchanged", ...totals };
  await warnIfUnread(
    run,
    path,
    file.update((text) => changedMemory(text, panel, change)),
  );
  return { path, result: "written", ...totals, added, extended, removed };
}

function resultText(memoryResult: MemoryResult, paint: Paint): string {
  const { agent, path, findings, shown = findings, result, why } = memoryResult;
  const from = `${shown < findings ? `${shown} of ` : ""}${count(findings, "finding")}`;
  const sentences = {
    written: `learned from ${from}, in ${path}`,
    unchanged: `drew no new lesson from ${from}`,
    "already learned": `has already learned from its ${from}`,
    "would learn": `would learn from ${from}, in ${path}`,
    failed: `failed: ${why}`,
  };
  const lessons = (["added", "extended", "removed"] as const).flatMap((kind) =>
    (memoryResult[kind] ?? []).map((lesson) => `  ${kind}: ${plainLine(lessonText(lesson))}`),
  );
  return [`${paint("bold", plainLine(agent))} ${plainLine(sentences[result])}`, ...lessons].join("\n");
}

function closingLine(results: MemoryResult[], pulls: MergedPull[]): string {
  const read = `Read the reviews of ${count(pulls.filter(({ kind }) => kind === "read").length, "merged pull request")}`;
  if (results.length === 0) return `${read}. No agent with a memory has a finding there to learn from.`;
  const cost = sum(results, ({ costUsd }) => costUsd);
  const next = results.some(({ result }) => result === "written")
    ? "Check the lessons, and commit those that are right. They take effect once they are on the base branch."
    : "No file was changed.";
  return `${read}${cost > 0 ? `, for about ${dollars(cost)}` : ""}. ${next}`;
}

/** Gives the exit code: 2 if any agent failed. The others' lessons are written all the same. */
export async function learn(run: CliRun): Promise<number> {
  const { args, config, screen } = run;
  const { access, whyNoKey } = hostOf(run, config.settings);
  if (!args.dryRun && !hasCredential(access)) throw new Error(`Nothing can be learned, because ${whyNoKey}.`);
  const { github, pulls } = await readHistory(run);
  const unreadable = pulls.filter(({ kind }) => kind === "unreadable").length;
  if (unreadable > 0) screen.note(unreadableText(unreadable));

  const all = pastFindings(pulls);
  const learners = agentsThatLearn(run)
    .map((definition) => ({ definition, findings: findingsOf(definition, config, all) }))
    .filter(({ findings }) => findings.length > 0);
  const learnWith = args.dryRun ? undefined : await connectLearning(run, github.token);
  const failed = (error: unknown): Pick<MemoryResult, "result" | "why" | "costUsd"> => ({
    result: "failed",
    why: messageOf(error),
    costUsd: 0,
  });
  const results = await Promise.all(
    learners.map(async (learner) => ({
      agent: learner.definition.name,
      findings: learner.findings.length,
      ...(await updateMemory(run, learner, learnWith).catch(failed)),
    })),
  );
  const text = [...results.map((result) => resultText(result, screen.paint)), closingLine(results, pulls)].join("\n");
  screen.print(args.format === "json" ? renderJson(results) : text);
  return results.some(({ result }) => result === "failed") ? 2 : 0;
}
