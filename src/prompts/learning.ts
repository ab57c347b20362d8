// What an agent is shown when it revises its lessons.

import { lessonText, type Memory, memoryForPrompt } from "../agents/memory.js";
import { present } from "../collections.js";
import type { Finding } from "../ledger/finding.js";
import type { Dossier } from "../loop/assignment.js";
import type { Mask } from "../secrets/mask.js";
import { clipAtWord } from "../text.js";
import { shownPath } from "../tools/workspace.js";
import { dossierOf } from "./dossier.js";
import { SUBMIT_LESSONS } from "./submissions.js";
import { assignment, tagged } from "./tags.js";
import { promptText } from "./texts.js";

/** What became of one finding on a merged pull request. */
export type PastFinding = Pick<Finding, "path" | "severity" | "title" | "detail" | "priority" | "agents"> & {
  pull: number;
  pullAuthor: string;
  state: "open" | "fixed" | "refuted" | "dismissed";
  reason?: string;
  by?: string;
};

function pastFindingText({
  pull,
  pullAuthor,
  state,
  by,
  reason,
  severity,
  priority,
  path,
  title,
  detail,
}: PastFinding): string {
  const who = by ? ` by ${by === pullAuthor ? "its author" : by}` : "";
  const grade = priority === undefined ? severity : `${severity}, priority ${priority}`;
  const lines = [
    `#${pull} ${state === "open" ? "merged open" : state}${who}: ${title} (${grade}, ${shownPath(path)})`,
    state === "dismissed" && detail && `Finding: ${clipAtWord(detail, 300)}`,
    reason && `Reason: ${clipAtWord(reason, 500)}`,
  ];
  return present(lines)
    .map((line) => line.replace(/\s+/g, " "))
    .join("\n  ");
}

export const learningDossier = (findings: PastFinding[], mask: Mask): Dossier =>
  dossierOf(promptText("learn"), [mask.hide(tagged("pr-history", findings.map(pastFindingText).join("\n")))]);

/** `job` is the agent's own prompt. */
export const learnTask = (name: string, job: string, { byPeople, lessons }: Memory): string =>
  assignment(
    name,
    SUBMIT_LESSONS.name,
    "These are your instructions in a review. Do not review anything now.",
    tagged("reviewer", job, { name }),
    tagged("agent-memory", memoryForPrompt(byPeople), { by: "people; it stays as it is" }),
    tagged("agent-memory", lessons.map((lesson, i) => `${i + 1}. ${lessonText(lesson)}`).join("\n") || "None yet.", {
      by: "you; your earlier lessons",
    }),
    `Call ${SUBMIT_LESSONS.name}.`,
  );
