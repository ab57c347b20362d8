// Answers questions, `/review fix`, mistakes and `/review help`, with one reply to each comment that has any.

import { present, sum, unique } from "../collections.js";
import type { Command } from "../github/commands.js";
import { commentKey } from "../github/discussion.js";
import { type NewReply, ownReplyTo, postReply, repliesTo } from "../github/replies.js";
import { byImportance, type Finding, idsIn, isOpenOrDismissed } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { WaiveRule } from "../render/next-steps.js";
import { answerText, HELP } from "../render/reply.js";
import type { Answer, Question } from "../review/answer.js";
import { inBackticks, messageOf } from "../text.js";
import { withKnownId } from "./commands.js";
import type { FixReply } from "./fix.js";
import type { ActionRun } from "./inputs.js";
import { type AskCommand, type NewReplies, questionIn } from "./question.js";
import type { PullRequest } from "./state.js";

/** More answers might not fit into one comment. */
const MOST_QUESTIONS = 4;

/** `waive` decides whom an answer names as able to close a finding. */
export type Answerer = {
  answer(question: Question, findings: Finding[]): Promise<Answer>;
  fix(ledger: Ledger, ids: string[]): Promise<FixReply>;
  waive: WaiveRule;
};

function guidance(commands: Command[]): string[] {
  const problems = unique(commands.flatMap((command) => (command.kind === "mistyped" ? [command.problem] : [])));
  const needsHelp = problems.length > 0 || commands.some(({ kind }) => kind === "help");
  return needsHelp ? [...problems, HELP] : [];
}

/** A reason that happens to start with another finding's id dismisses that one, which nothing in this thread would show. */
function otherFindingNote(commands: Command[]): string | undefined {
  const ids = commands.flatMap((command) => (command.kind === "dismiss" ? [command.finding] : []));
  const own = commands[0]?.threadFinding;
  if (!own || ids.length === 0 || ids.includes(own)) return undefined;
  return `That dismisses ${inBackticks(ids)}, and not this thread's finding. To take it back, write \`/review reopen ${ids.join(" ")}\`.`;
}

/** The findings that a question may be about. One that is fixed, refuted or merged counts only if the question points to it. */
function findingsFor({ question, threadFinding }: AskCommand, { findings }: Ledger): Finding[] {
  const named = [threadFinding, ...idsIn(question)];
  return findings.filter((one) => isOpenOrDismissed(one) || named.includes(one.id)).sort(byImportance);
}

/** The answers to the questions in one comment. */
async function answersTo(
  pr: PullRequest,
  questions: AskCommand[],
  ledger: Ledger,
  answerer: Answerer,
  newReplies: NewReplies,
): Promise<NewReply> {
  const answers: Answer[] = [];
  for (const asked of questions.slice(0, MOST_QUESTIONS))
    answers.push(await answerer.answer(await questionIn(pr, asked, newReplies), findingsFor(asked, ledger)));
  const tooMany =
    questions.length > MOST_QUESTIONS &&
    `Only ${MOST_QUESTIONS} questions in one comment are answered. Ask the others in a new one.`;
  return {
    text: present([...answers.map((one) => answerText(one, answerer.waive)), tooMany]).join("\n\n"),
    costUsd: sum(answers, ({ costUsd }) => costUsd),
    secrets: answers.flatMap(({ secrets }) => secrets ?? []),
  };
}

/** The `fix` commands of one comment make one fix. */
async function fixFor(commands: Command[], ledger: Ledger, answerer: Answerer): Promise<FixReply> {
  const lists = commands.flatMap((command) => (command.kind === "fix" ? [command.ids] : []));
  if (lists.length === 0) return { text: "", costUsd: 0 };
  return answerer.fix(ledger, lists.some(({ length }) => length === 0) ? [] : unique(lists.flat()));
}

/** Gives whether every reply was posted, and what the answers cost. */
export async function reply(
  run: ActionRun,
  pr: PullRequest,
  given: Command[],
  ledger: Ledger,
  answerer: Answerer,
): Promise<{ isPosted: boolean; costUsd: number }> {
  const { discussion } = pr;
  // If the run began without a ledger, it is known only now which ids exist.
  const commands = pr.state?.ledger ? given : given.flatMap((command) => withKnownId(command, ledger, pr));
  const result = { isPosted: true, costUsd: 0 };
  const newReplies: NewReplies = new Map();
  for (const [key, together] of Map.groupBy(commands, commentKey)) {
    const comment = together[0] as Command;
    if (ownReplyTo(discussion, pr, comment)) continue;
    const answers = await answersTo(
      pr,
      together.filter((command) => command.kind === "ask"),
      ledger,
      answerer,
      newReplies,
    );
    const fix = await fixFor(together, ledger, answerer);
    const costUsd = answers.costUsd + fix.costUsd;
    result.costUsd += costUsd;
    // Every panel on the pull request sees a mistyped command. Only the first to reply points it out.
    const isFirst = repliesTo(discussion, pr, comment).length === 0;
    const text = present([
      answers.text,
      fix.text,
      otherFindingNote(together),
      ...(isFirst ? guidance(together) : []),
    ]).join("\n\n");
    if (text === "" || run.cancelled.aborted) continue;
    newReplies.set(key, text);
    await postReply(discussion, comment, { ...answers, text, costUsd }, pr.seal).catch((error) => {
      run.log.error(messageOf(error));
      result.isPosted = false;
    });
  }
  return result;
}
