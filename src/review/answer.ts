// Answers a question about the change or about a finding. It changes nothing in the ledger.

import { plainName } from "../agents/roster.js";
import { splitIntoParts } from "../change/split.js";
import type { Agent } from "../config/agent.js";
import { firstCallTo } from "../executor/executor.js";
import type { Finding } from "../ledger/finding.js";
import { SUBMIT_ANSWER } from "../prompts/submissions.js";
import { answerTask } from "../prompts/tasks.js";
import { namedValues } from "../secrets/learn.js";
import { type ForPeople, hideWords, maskForModels, maskForPeople } from "../secrets/mask.js";
import { clip } from "../text.js";
import type { Panel } from "./plan/panel.js";
import { partMaker } from "./plan/parts.js";
import { standInFor } from "./plan/quick.js";
import type { OpenReview } from "./review.js";

/** A finding from the ledger, or from a stored report, which has no quote. */
export type AskedAbout = Pick<
  Finding,
  "id" | "agents" | "path" | "line" | "side" | "severity" | "title" | "detail" | "fix" | "secrets"
> & { quote?: string };

export type Answer = { question: ForPeople; agent: string; costUsd: number } & (
  | { text: ForPeople }
  | { why: ForPeople }
);

const MOST_FINDINGS = 10;

/** The agent that the question opens with, or else the one behind a finding that it names, or else the orchestrator. */
function whoAnswers(question: string, named: AskedAbout[], { byName, orchestrator }: Panel): Agent {
  const addressed = [...byName.values()].find(({ name }) =>
    [":", ","].some((mark) => plainName(question).startsWith(plainName(name) + mark)),
  );
  const authors = named.flatMap(({ agents }) => agents).map((name) => byName.get(plainName(name)));
  return addressed ?? authors.find(Boolean) ?? orchestrator;
}

/** `findings` are those that the question may be about, the most severe first. */
export async function answer(
  { plan, executor, folder }: OpenReview,
  question: string,
  findings: AskedAbout[],
): Promise<Answer> {
  const named = findings.filter(({ id }) => question.toLowerCase().includes(id));
  const agent = whoAnswers(question, named, plan.panel);
  const relevant = (named.length > 0 ? named : findings).slice(0, MOST_FINDINGS);
  const parts = splitIntoParts(plan.slices);
  const slices =
    parts.find((part) => part.some(({ path }) => question.includes(path))) ??
    parts.find((part) => part.some(({ path }) => path === relevant[0]?.path));
  const outcome = await executor.assign(agent, partMaker(plan)(slices ?? parts[0] ?? []), {
    role: "answer",
    after: folder.historyOf(standInFor(agent, plan.panel).name, relevant[0]?.path),
    text: answerTask(agent, clip(maskForModels(plan.secrets).hide(question), 4000), relevant),
    collector: (workspace) => firstCallTo(SUBMIT_ANSWER, workspace),
    namedSecrets: (value) => namedValues(value?.secret),
  });

  const words = [...namedValues(outcome.value?.secret), ...relevant.flatMap(({ secrets }) => secrets ?? [])];
  const mask = maskForPeople(executor.secrets());
  const hide = (text: string): ForPeople => mask.hideKnown(clip(hideWords(mask.hide(text), words), 10_000));
  const about = { question: mask.hide(question), agent: agent.name, costUsd: outcome.usage.costUsd };
  return outcome.kind === "submitted"
    ? { ...about, text: hide(outcome.value?.answer ?? "") }
    : { ...about, why: hide(outcome.why) };
}
