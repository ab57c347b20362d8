// Answers questions, mistakes and `/review help`, with one reply to each comment that has any.

import { groupBy, sum, unique } from "../collections.js";
import { isOwn } from "../github/client.js";
import type { Command } from "../github/commands.js";
import { type Comment, type Discussion, findOwn, markOf, writeComment } from "../github/discussion.js";
import { byImportance, type Finding, isOpenOrDismissed } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import { code, inline, markdownBlocks } from "../render/escape.js";
import { dollars } from "../render/wording.js";
import type { Answer } from "../review/answer.js";
import { clip, messageOf } from "../text.js";
import { withKnownId } from "./commands.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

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

export const costOfReplies = ({ login, name }: Discussion, comments: Comment[]): number =>
  sum(comments, (comment) => {
    const mark = isOwn(login, comment.user) ? markOf(comment) : undefined;
    return mark?.name === name && mark.about.startsWith("reply ") ? Number(comment.body?.match(COST)?.[1] ?? 0) : 0;
  });

function answerText(answer: Answer): string {
  const body = "text" in answer ? markdownBlocks(answer.text) : [`This could not be answered: ${inline(answer.why)}`];
  const cost = answer.costUsd > 0 ? ` · about \\${dollars(answer.costUsd)}` : "";
  return [`> ${inline(clip(answer.question, 300))}`, ...body, `<sub>${code(answer.agent)}${cost}</sub>`].join("\n\n");
}

function guidance(commands: Command[]): string[] {
  const problems = unique(commands.flatMap((command) => (command.kind === "mistyped" ? [command.problem] : [])));
  const needsHelp = problems.length > 0 || commands.some(({ kind }) => kind === "help");
  return needsHelp ? [...problems, HELP] : [];
}

export type Answerer = (question: string, findings: Finding[]) => Promise<Answer>;

/** Gives whether every reply was posted, and what the answers cost. */
export async function reply(
  run: ActionRun,
  pr: PullRequest,
  given: Command[],
  ledger: Ledger,
  ask: Answerer,
): Promise<{ isPosted: boolean; costUsd: number }> {
  const { discussion, comments } = pr;
  const findings = ledger.findings.filter(isOpenOrDismissed).sort(byImportance);
  const ids = findings.map(({ id }) => id);
  const commands = given.flatMap((command) => withKnownId(command, ids, pr));
  const result = { isPosted: true, costUsd: 0 };
  for (const [id, together] of groupBy(commands, (command) => command.id)) {
    const about = `reply ${id}`;
    if (findOwn(discussion, comments, about)) continue;
    // Every panel on the pull request sees a mistyped command. Only the first to reply points it out.
    const isPointedOut = comments.some((one) => isOwn(discussion.login, one.user) && markOf(one)?.about === about);
    const texts: string[] = [];
    let costUsd = 0;
    const questions = together.filter((command) => command.kind === "ask");
    for (const asked of questions.slice(0, MOST_QUESTIONS)) {
      const answer = await ask(asked.question, findings);
      texts.push(answerText(answer));
      costUsd += answer.costUsd;
    }
    result.costUsd += costUsd;
    if (questions.length > MOST_QUESTIONS)
      texts.push(`Only ${MOST_QUESTIONS} questions in one comment are answered. Ask the others in a new one.`);
    texts.push(...(isPointedOut ? [] : guidance(together)));
    if (texts.length === 0 || run.cancelled.aborted) continue;
    await writeComment(discussion, [], [...texts, `<!-- cost ${costUsd.toFixed(5)} -->`].join("\n\n"), about).catch(
      (error) => {
        run.log.error(messageOf(error));
        result.isPosted = false;
      },
    );
  }
  return result;
}
