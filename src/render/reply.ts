// The panel's replies to questions and to commands that it cannot follow, as Markdown.

import type { Answer, WrongFinding } from "../review/answer.js";
import { clip } from "../text.js";
import { code, fenced, inline, markdownBlocks, plainLine } from "./escape.js";
import { type WaiveRule, whoMayWaive } from "./next-steps.js";
import { dollars } from "./wording.js";

export const HELP = `| Command | What it does |
|---|---|
| \`/review\` | Does what is missing, or else reviews everything again. |
| \`/review dismiss ID [ID…] reason\` | Closes findings. An id is the six characters below a finding. |
| \`/review reopen ID [ID…]\` | Takes back a dismissal or a refutation. |
| \`/review override [SHA] reason\` | Makes one commit green. |
| \`/review fix [ID…]\` | Proposes a patch for these findings, or for those that block or are worth a look. |
| \`/review ask question\` | Asks about the change, or with an id about a finding. |

In a finding's thread, leave the id out, unless someone has edited the thread's first comment.`;

function howToClose(wrong: WrongFinding[], waive: WaiveRule): string[] {
  if (wrong.length === 0) return [];
  // The colon ends the list of ids, in case the reason starts with a word that looks like one.
  const commands = wrong.map(
    ({ id, reason }) => `/review dismiss ${id}: ${plainLine(reason) || "the reviewer agrees that it is wrong"}`,
  );
  const [subject, object] = wrong.length === 1 ? ["The finding stays", "it"] : ["The findings stay", "them"];
  return [
    `${subject} open for now. ${whoMayWaive(waive)} can close ${object} with this comment:`,
    fenced(commands.join("\n")),
  ];
}

/** What a reply says after its answers, each of which ends in `</sub>`. No model wrote any of it. */
export const afterAnswers = (reply: string): string => reply.split("</sub>").at(-1) as string;

export function answerText(answer: Answer, waive: WaiveRule): string {
  const body =
    "text" in answer
      ? [...markdownBlocks(answer.text), ...howToClose(answer.wrong, waive)]
      : [`This could not be answered: ${inline(answer.why)}`];
  const cost = answer.costUsd > 0 ? ` · about \\${dollars(answer.costUsd)}` : "";
  return [`> ${inline(clip(answer.question, 300))}`, ...body, `<sub>${code(answer.agent)}${cost}</sub>`].join("\n\n");
}
