import { isOwn } from "../github/client.js";
import { type Command, USAGE } from "../github/commands.js";
import { findOwn, writeComment } from "../github/thread.js";
import { blocks, code, inline } from "../render/escape.js";
import { dollars } from "../render/wording.js";
import type { Answer } from "../review/answer.js";
import { clip, messageOf } from "../text.js";
import type { Job } from "./job.js";
import type { Situation } from "./situation.js";

function answerText(question: string, answer: Answer): string {
  const body = "text" in answer ? blocks(answer.text) : [`This could not be answered: ${inline(answer.why)}`];
  const cost = answer.costUsd > 0 ? ` · about \\${dollars(answer.costUsd)}` : "";
  return [`> ${inline(clip(question, 300))}`, ...body, `<sub>${code(answer.agent)}${cost}</sub>`].join("\n\n");
}

/** Answers questions and mistakes, each once. Gives whether every reply was posted. */
export async function reply(
  job: Job,
  { thread, comments }: Situation,
  commands: Command[],
  ask: (question: string) => Promise<Answer>,
): Promise<boolean> {
  let isPosted = true;
  for (const command of commands) {
    const about = `reply ${command.id}`;
    // Every panel sees a mistake, and one of them is enough to point it out.
    const isPointedOut = comments.some(
      ({ user, body = "" }) => isOwn(thread.login, user) && body.split("\n", 1)[0]?.endsWith(`" ${about} -->`),
    );
    const text =
      command.kind === "mistyped" && !isPointedOut
        ? `${command.problem} ${USAGE}`
        : command.kind === "ask" &&
          !findOwn(thread, comments, about) &&
          answerText(job.masker.mask(command.question), await ask(command.question));
    if (!text || job.cancelled.aborted) continue;
    await writeComment(thread, [], text, about).catch((error) => {
      job.log.error(messageOf(error));
      isPosted = false;
    });
  }
  return isPosted;
}
