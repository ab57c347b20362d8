// Answers a question about the change or about a finding. It changes nothing in the ledger.

import { plainName } from "../agents/roster.js";
import type { Place } from "../change/place.js";
import { present, unique } from "../collections.js";
import type { Agent } from "../config/agent.js";
import { firstCallTo, type Part } from "../executor/executor.js";
import { type Finding, idsIn } from "../ledger/finding.js";
import { placeOf } from "../prompts/dossier.js";
import { SUBMIT_ANSWER } from "../prompts/submissions.js";
import { answerTask, type Said } from "../prompts/tasks.js";
import { namedValues } from "../secrets/learn.js";
import { type ForPeople, hideWords, maskForModels, maskForPeople } from "../secrets/mask.js";
import { clip } from "../text.js";
import { shownPath } from "../tools/workspace.js";
import type { Panel } from "./plan/panel.js";
import { partFinder } from "./plan/parts.js";
import type { Plan } from "./plan/plan.js";
import { standInFor } from "./plan/quick.js";
import type { OpenReview } from "./review.js";

/** A finding from the ledger, or from a stored report, which has no quote. */
export type AskedAbout = Pick<
  Finding,
  "id" | "agents" | "path" | "line" | "side" | "severity" | "title" | "detail" | "fix" | "secrets"
> &
  Partial<Pick<Finding, "quote" | "status">>;

export type Question = {
  text: string;
  /** The finding in whose thread it was asked. */
  threadFinding?: string;
  /** Where on the diff it was asked. */
  place?: Pick<Place, "path" | "line" | "side"> | Pick<Place, "path">;
  /** What has been said before, oldest first. */
  earlier?: Said[];
};

/** An open finding that the agent now thinks is wrong. */
export type WrongFinding = { id: string; reason: ForPeople };

/** `secrets` are the values that the agent named as credentials. They must never be shown. */
export type Answer = { question: ForPeople; agent: string; costUsd: number; secrets?: string[] } & (
  | { text: ForPeople; wrong: WrongFinding[] }
  | { why: ForPeople }
);

const MOST_FINDINGS = 10;
const QUESTION_LENGTH = 4000;
const EARLIER_LENGTH = 3000;

/** The agent that the question opens with, or else the one behind a finding that it names, or else the orchestrator. */
function whoAnswers(question: string, named: AskedAbout[], { byName, orchestrator }: Panel): Agent {
  const addressed = [...byName.values()].find(({ name }) =>
    [":", ","].some((mark) => plainName(question).startsWith(plainName(name) + mark)),
  );
  const authors = named.flatMap(({ agents }) => agents).map((name) => byName.get(plainName(name)));
  return addressed ?? authors.find(Boolean) ?? orchestrator;
}

/** The part with the file that the question is most likely about. */
function partFor(plan: Plan, { text, place }: Question, finding?: AskedAbout): Part {
  const named = unique(plan.slices.map(({ path }) => path)).filter((path) => text.includes(path));
  return partFinder(plan)(named.length > 0 ? named : present([(place ?? finding)?.path]));
}

/** `findings` are those that the question may be about, the most severe first. */
export async function answer(
  { plan, executor, folder }: OpenReview,
  question: Question,
  findings: AskedAbout[],
): Promise<Answer> {
  const named = [
    ...findings.filter(({ id }) => id === question.threadFinding),
    ...findings.filter(({ id }) => id !== question.threadFinding && idsIn(question.text).includes(id)),
  ];
  const agent = whoAnswers(question.text, named, plan.panel);
  const relevant = (named.length > 0 ? named : findings).slice(0, MOST_FINDINGS);
  const forModel = maskForModels(plan.secrets);
  const { place } = question;
  const asked = {
    text: clip(forModel.hide(question.text), QUESTION_LENGTH),
    earlier: (question.earlier ?? []).map(({ by, text }) => ({ by, text: clip(forModel.hide(text), EARLIER_LENGTH) })),
    place: place && ("line" in place ? placeOf(place) : shownPath(place.path)),
  };
  const outcome = await executor.assign(agent, partFor(plan, question, relevant[0]), {
    role: "answer",
    after: folder.historyOf(standInFor(agent, plan.panel).name, relevant[0]?.path),
    text: answerTask(agent, asked, relevant),
    collector: (workspace) => firstCallTo(SUBMIT_ANSWER, workspace),
    namedSecrets: (value) => namedValues(value?.secret),
  });

  const secrets = namedValues(outcome.value?.secret);
  const words = [...secrets, ...relevant.flatMap(({ secrets }) => secrets ?? [])];
  const mask = maskForPeople(executor.secrets());
  const hide = (text: string, length = 10_000): ForPeople =>
    mask.hideKnown(clip(hideWords(mask.hide(text), words), length));
  const about = { question: mask.hide(question.text), agent: agent.name, costUsd: outcome.usage.costUsd };
  if (outcome.kind !== "submitted") return { ...about, why: hide(outcome.why) };

  const wrong = relevant
    .filter(({ status }) => !status || status.is === "open")
    .flatMap(({ id }) => {
      // A verdict without an id can only be about the one finding that was asked about.
      const said = outcome.value?.wrong?.find((one) => one.id === id || (one.id === "" && relevant.length === 1));
      return said ? [{ id, reason: hide(said.reason, 300) }] : [];
    });
  return { ...about, text: hide(outcome.value?.answer ?? ""), wrong, secrets };
}
