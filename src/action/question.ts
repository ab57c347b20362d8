// Gives a question its context: where it was asked, and what has been said before.

import { present } from "../collections.js";
import type { Command } from "../github/commands.js";
import { type Comment, commentKey, isSameComment } from "../github/discussion.js";
import { commentsByPeople, findingsNamedBy, writersWords } from "../github/remarks.js";
import { ownReplyTo, replyText } from "../github/replies.js";
import { idsIn } from "../ledger/finding.js";
import type { Said } from "../prompts/tasks.js";
import type { Question } from "../review/answer.js";
import type { PullRequest } from "./state.js";

export type AskCommand = Extract<Command, { kind: "ask" }>;

/** The text of the replies that this run has posted, by the `commentKey` of the comment that each answers. */
export type NewReplies = Map<string, string>;

/** One comment, with the panel's reply if it has one. `isRelated`: it is in the question's thread, or about its finding. */
type Exchange = { said: Said[]; isRelated: boolean };

const MOST_EXCHANGES = 8;

/** The earlier questions with their answers, and the other comments of people with write access that bear on this one. */
async function exchangesBefore(pr: PullRequest, asked: AskCommand, newReplies: NewReplies): Promise<Exchange[]> {
  const { discussion, commands, stored } = pr;
  const knownIds = stored.findings.map(({ id }) => id);
  const ids = [asked.threadFinding, ...idsIn(asked.question)];

  async function exchangeIn(comment: Comment): Promise<Exchange | undefined> {
    const isQuestion = commands.some((command) => command.kind === "ask" && isSameComment(command, comment));
    const posted = isQuestion && ownReplyTo(discussion, pr, comment);
    const reply = isQuestion && (newReplies.get(commentKey(comment)) ?? (posted && replyText(posted)));
    const isInThread = asked.thread !== undefined && comment.thread === asked.thread;
    const isRelated =
      isInThread || (await findingsNamedBy(discussion, pr, comment, knownIds)).some((id) => ids.includes(id));
    const words = (reply || isRelated) && (await writersWords(discussion, comment));
    if (!words) return undefined;
    return {
      said: present([{ by: words.by, text: words.text }, reply && { by: "the panel", text: reply }]),
      isRelated,
    };
  }

  const all = commentsByPeople(pr);
  const earlier = all.slice(
    0,
    all.findIndex((comment) => isSameComment(comment, asked)),
  );
  return present(await Promise.all(earlier.map((comment) => exchangeIn(comment).catch(() => undefined))));
}

export async function questionIn(pr: PullRequest, asked: AskCommand, newReplies: NewReplies): Promise<Question> {
  const exchanges = await exchangesBefore(pr, asked, newReplies);
  // Where not all fit, keep those that are related, and then the latest.
  const kept = exchanges.toSorted((a, b) => Number(a.isRelated) - Number(b.isRelated)).slice(-MOST_EXCHANGES);
  const at = pr.threadComments.find(({ id }) => id === asked.thread);
  // If the ledger was lost, the inline comment is all that is left of the thread's finding.
  const isLost = asked.threadFinding && !pr.stored.findings.some(({ id }) => id === asked.threadFinding);
  const opening = isLost && at ? [{ by: "the panel", text: replyText(at) }] : [];
  return {
    text: asked.question,
    threadFinding: asked.threadFinding,
    // An outdated thread has no line.
    place: at?.line
      ? { path: at.path, line: at.line, side: at.side === "LEFT" ? "base" : "head" }
      : at && { path: at.path },
    earlier: [...opening, ...exchanges.filter((one) => kept.includes(one)).flatMap(({ said }) => said)],
  };
}
