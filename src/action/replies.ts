// Answers questions, mistakes and `/review help`, with one reply to each comment that has any.

import { groupBy, unique } from "../collections.js";
import type { Settings } from "../config/settings.js";
import type { Command } from "../github/commands.js";
import { commentKey } from "../github/discussion.js";
import { ownReplyTo, postReply, repliesTo } from "../github/replies.js";
import { byImportance, type Finding, idsIn, isOpenOrDismissed } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import { answerText, HELP } from "../render/reply.js";
import type { Answer, Question } from "../review/answer.js";
import { messageOf } from "../text.js";
import { withKnownId } from "./commands.js";
import { type AskCommand, type NewReplies, questionIn } from "./conversation.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

/** More answers might not fit into one comment. */
const MOST_QUESTIONS = 4;

/** `waive` decides whom an answer names as able to close a finding. */
export type Answerer = { answer(question: Question, findings: Finding[]): Promise<Answer>; waive: Settings["waive"] };

function guidance(commands: Command[]): string[] {
  const problems = unique(commands.flatMap((command) => (command.kind === "mistyped" ? [command.problem] : [])));
  const needsHelp = problems.length > 0 || commands.some(({ kind }) => kind === "help");
  return needsHelp ? [...problems, HELP] : [];
}

/** The findings that a question may be about. One that is fixed, refuted or merged counts only if the question points to it. */
function findingsFor({ question, threadFinding }: AskCommand, { findings }: Ledger): Finding[] {
  const named = [threadFinding, ...idsIn(question)];
  return findings.filter((one) => isOpenOrDismissed(one) || named.includes(one.id)).sort(byImportance);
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
  const commands = given.flatMap((command) => withKnownId(command, ledger, pr));
  const result = { isPosted: true, costUsd: 0 };
  const newReplies: NewReplies = new Map();
  for (const [key, together] of groupBy(commands, commentKey)) {
    const comment = together[0] as Command;
    if (ownReplyTo(discussion, pr, comment)) continue;
    const texts: string[] = [];
    let costUsd = 0;
    const questions = together.filter((command) => command.kind === "ask");
    for (const asked of questions.slice(0, MOST_QUESTIONS)) {
      const answer = await answerer.answer(await questionIn(pr, asked, newReplies), findingsFor(asked, ledger));
      texts.push(answerText(answer, answerer.waive));
      costUsd += answer.costUsd;
    }
    result.costUsd += costUsd;
    if (questions.length > MOST_QUESTIONS)
      texts.push(`Only ${MOST_QUESTIONS} questions in one comment are answered. Ask the others in a new one.`);
    // Every panel on the pull request sees a mistyped command. Only the first to reply points it out.
    if (repliesTo(discussion, pr, comment).length === 0) texts.push(...guidance(together));
    if (texts.length === 0 || run.cancelled.aborted) continue;
    const text = texts.join("\n\n");
    newReplies.set(key, text);
    await postReply(discussion, comment, text, costUsd).catch((error) => {
      run.log.error(messageOf(error));
      result.isPosted = false;
    });
  }
  return result;
}
