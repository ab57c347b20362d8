// An agent's MEMORY.md: what people wrote there, and the lessons that `review-panel learn` keeps among it.

import { present, unique } from "../collections.js";
import { clip, digest, numbersIn, splitLines } from "../text.js";
import type { AgentDefinition } from "./definition.js";

/** `pulls` are the numbers of the pull requests behind it. */
export type Lesson = { text: string; pulls: number[] };

/** `learnedFrom` has the pull requests on which the agent has seen one panel's findings. */
export type Memory = { byPeople: string; lessons: Lesson[]; learnedFrom: number[] };

/** `extended` are earlier lessons that more pull requests now support. */
export type MemoryChange = Record<"added" | "extended" | "removed", Lesson[]> & Pick<Memory, "learnedFrom">;

/** An agent reads only this many lines, as in Claude Code. */
export const MEMORY_LINES = 200;
const MEMORY_SIZE = 25_000;
const MOST_RECORDED = 1000;

const HEADING = "## Lessons from merged pull requests";
/** Records, for one panel, which pull requests have been learned from. */
const RECORD = /^<!-- learned from "(.+)":([\d ]*)-->\s*$/;
/** A lesson ends in a checksum. A line that a person adds or edits has none that fits, and so is theirs. */
const LESSON = /^[-*+] +(.+) \((#\d+(?:, #\d+)*)\) <!-- learned (\w+) -->\s*$/;
const OUR_COMMENTS = / ?<!-- learned (\w+|from ".+":[\d ]*) -->/g;

export const memoryPath = ({ folder, writtenName }: Pick<AgentDefinition, "folder" | "writtenName">): string =>
  `${folder}.claude/agent-memory/${writtenName}/MEMORY.md`;

export const lessonText = ({ text, pulls }: Lesson): string =>
  `${text} (${pulls.map((pull) => `#${pull}`).join(", ")})`;

/** Leaves out what a Markdown formatter may change. */
export const unformatted = (text: string): string =>
  text.replaceAll("\\", "").replace(/[*\s]|(?<![\p{L}\d_])_+|_+(?![\p{L}\d_])/gu, "");

export const isSameLesson = (a: Lesson, b: Lesson): boolean => unformatted(a.text) === unformatted(b.text);

const checksumOf = (lesson: Lesson): string => digest(unformatted(lessonText(lesson))).slice(0, 4);

const lineOf = (lesson: Lesson): string => `- ${lessonText(lesson)} <!-- learned ${checksumOf(lesson)} -->`;

/** A lesson with an indented note below it belongs to whoever wrote the note, which would make no sense without it. */
function lessonAt(lines: string[], i: number): Lesson | undefined {
  const [, text = "", pulls = "", checksum] = lines[i]?.match(LESSON) ?? [];
  const lesson = { text, pulls: numbersIn(pulls) };
  const next = lines[i + 1]?.trim() ? lines[i + 1] : lines[i + 2];
  const hasNote = /^\s+\S/.test(next ?? "") && !RECORD.test(next?.trim() ?? "");
  return checksum === checksumOf(lesson) && !hasNote ? lesson : undefined;
}

const recordIn = (line: string): string[] => line.trim().match(RECORD) ?? [];

/** The start of a memory, as its agent is given it. */
export const memoryForPrompt = (text: string): string =>
  clip(splitLines(text).slice(0, MEMORY_LINES).join("\n").replace(OUR_COMMENTS, ""), MEMORY_SIZE);

export function parseMemory(text: string, panel: string): Memory {
  const lines = splitLines(text);
  const [, , recorded = ""] = lines.map(recordIn).find(([, name]) => name === panel) ?? [];
  return {
    byPeople: lines
      .filter((line, i) => !lessonAt(lines, i) && line !== HEADING)
      .join("\n")
      .replace(OUR_COMMENTS, "")
      .trim(),
    lessons: present(lines.map((_, i) => lessonAt(lines, i))),
    learnedFrom: numbersIn(recorded),
  };
}

/** Every line that stays keeps its place. New lessons go below the heading, which is added at the end if it is missing. */
export function changedMemory(
  text: string,
  panel: string,
  { added, extended, removed, learnedFrom }: MemoryChange,
): string {
  const before = splitLines(text);
  const lines = before.flatMap((line, i) => {
    const lesson = lessonAt(before, i);
    if (!lesson) return recordIn(line)[1] === panel ? [] : [line];
    const wider = extended.find((one) => isSameLesson(one, lesson));
    return removed.some((one) => isSameLesson(one, lesson)) ? [] : [wider ? lineOf(wider) : line];
  });
  const separator = (): string[] => (lines.at(-1) ? [""] : []);
  if (added.length > 0 && !lines.includes(HEADING)) lines.push(...separator(), HEADING, "");
  const belowHeading = lines.indexOf(HEADING) + 1;
  const at = belowHeading + Number(lines[belowHeading] === "");
  // Without a blank line, a paragraph that follows would read as part of the last lesson.
  const gap = added.length > 0 && lines[at] && !/^[-*+] /.test(lines[at]) ? [""] : [];
  lines.splice(at, 0, ...added.map(lineOf), ...gap);

  const pulls = unique([...parseMemory(text, panel).learnedFrom, ...learnedFrom])
    .sort((a, b) => a - b)
    .slice(-MOST_RECORDED);
  return `${[...lines, ...separator(), `<!-- learned from "${panel}": ${pulls.join(" ")} -->`].join("\n")}\n`;
}
