// Answers questions, mistakes and `/review help`, with one reply to each comment that has any.
import { groupBy, sum, unique } from "../collections.js";
import { isOwn } from "../github/client.js";
import type { Command } from "../github/commands.js";
import { type Comment, findOwn, markOf, type Thread, writeComment } from "../github/thread.js";
import { blocks, code, inline } from "../render/escape.js";
import { dollars } from "../render/wording.js";
import type { Answer } from "../review/answer.js";
import { clip, messageOf } from "../text.js";
import type { Job } from "./job.js";
import type { Situation } from "./situation.js";

/** More answers might not fit into one comment. */
const MOST_QUESTIONS = 4;

const HELP = `| Command | What it does |
|---|---|
| \`/review\` | Does what is missing, or else reviews everything again. |
| \`/review dismiss ID [ID…] reason\` | Closes findings. An id is the six characters below a finding. |
| \`/review reopen ID [ID…]\` | Takes a dismissal back. |
| \`/review override [SHA] reason\` | Makes one commit green. |
| \`/review ask question\` | Asks about the change, or with an id about a finding. |`;

/** A reply records its own cost, so that answering never has to rewrite the main comment. */
const COST = /<!-- cost (\d+\.\d+) -->\s*$/;

export const costOfReplies = ({ login, name }: Thread, comments: Comment[]): number =>
  sum(comments, (comment) => {
    const mark = isOwn(login, comment.user) ? markOf(comment) : undefined;
    return mark?.name === name && mark.about.startsWith("reply ") ? Number(comment.body?.match(COST)?.[1] ?? 0) : 0;
  });

function answerText(question: string, answer: Answer): string {
  const body = "text" in answer ? blocks(answer.text) : [`This could not be answered: ${inline(answer.why)}`];
  const cost = answer.costUsd > 0 ? ` · about \\${dollars(answer.costUsd)}` : "";
  return [`> ${inline(clip(question, 300))}`, ...body, `<sub>${code(answer.agent)}${cost}</sub>`].join("\n\n");
}

function guidance(commands: Command[]): string[] {
  const problems = unique(commands.flatMap((command) => (command.kind === "mistyped" ? [command.problem] : [])));
  const needsHelp = problems.length > 0 || commands.some(({ kind }) => kind === "help");
  return needsHelp ? [...problems, HELP] : [];
}

/** Gives whether every reply was posted, and what the answers cost. */
export async function reply(
  job: Job,
  { thread, comments }: Situation,
  commands: Command[],
  ask: (question: string) => Promise<Answer>,
): Promise<{ isPosted: boolean; costUsd: number }> {
  const result = { isPosted: true, costUsd: 0 };
  for (const [id, together] of groupBy(commands, (command) => command.id)) {
    const about = `reply ${id}`;
    if (findOwn(thread, comments, about)) continue;
    // Every panel sees a mistake, and one of them is enough to point it out.
    const isPointedOut = comments.some((one) => isOwn(thread.login, one.user) && markOf(one)?.about === about);
    const texts: string[] = [];
    let costUsd = 0;
    for (const { question } of together.filter((command) => command.kind === "ask").slice(0, MOST_QUESTIONS)) {
      const answer = await ask(question);
      texts.push(answerText(job.masker.redact(question), answer));
      costUsd += answer.costUsd;
    }
    result.costUsd += costUsd;
    if (together.filter(({ kind }) => kind === "ask").length > MOST_QUESTIONS)
      texts.push(`Only ${MOST_QUESTIONS} questions in one comment are answered. Ask the others in a new one.`);
    texts.push(...(isPointedOut ? [] : guidance(together)));
    if (texts.length === 0 || job.cancelled.aborted) continue;
    await writeComment(thread, [], [...texts, `<!-- cost ${costUsd.toFixed(5)} -->`].join("\n\n"), about).catch(
      (error) => {
        job.log.error(messageOf(error));
        result.isPosted = false;
      },
    );
  }
  return result;
}
