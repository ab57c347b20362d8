// An agent's MEMORY.md: what people wrote there, and the lessons that `review-panel learn` keeps among it.

import { present } from "../collections.js";
import { clip, digest, splitLines } from "../text.js";

/** `pulls` are the numbers of the pull requests behind it. */
export type Lesson = { text: string; pulls: number[] };

/** The first and the last merge time, in ISO 8601, of the pull requests that have been learned from. */
export type LearnedSpan = { first: string; last: string };

export type Memory = { byPeople: string; lessons: Lesson[]; learned?: LearnedSpan };

/** An agent reads only this many lines, as in Claude Code. */
export const MEMORY_LINES = 200;
const MEMORY_SIZE = 25_000;

const HEADING = "## Lessons from merged pull requests";
const SPAN = /^<!-- learned from (\S+) to (\S+) -->\s*$/;
/** A lesson ends in a checksum. A line that a person adds or edits has none that fits, and so is theirs. */
const LESSON = /^[-*+] (.+) \((#\d+(?:, #\d+)*)\) <!-- learned (\w+) -->\s*$/;
const OUR_COMMENTS = / ?<!-- learned [\w:. -]+ -->/g;

export const memoryPath = (agent: string): string => `.claude/agent-memory/${agent}/MEMORY.md`;

export const lessonText = ({ text, pulls }: Lesson): string =>
  `${text} (${pulls.map((pull) => `#${pull}`).join(", ")})`;

const checksumOf = (lesson: Lesson): string => digest(lessonText(lesson)).slice(0, 4);

function lessonIn(line: string): Lesson | undefined {
  const [, text = "", pulls = "", checksum] = line.match(LESSON) ?? [];
  const lesson = { text, pulls: (pulls.match(/\d+/g) ?? []).map(Number) };
  return checksum === checksumOf(lesson) ? lesson : undefined;
}

const isOurs = (line: string): boolean => lessonIn(line) !== undefined || SPAN.test(line);

/** The start of a memory, as its agent is given it. */
export const memoryForPrompt = (text: string): string =>
  clip(splitLines(text).slice(0, MEMORY_LINES).join("\n").replace(OUR_COMMENTS, ""), MEMORY_SIZE);

export function parseMemory(text: string): Memory {
  const lines = splitLines(text);
  const [, first, last] = lines.map((line) => line.match(SPAN)).find(Boolean) ?? [];
  return {
    byPeople: lines
      .filter((line) => !isOurs(line) && line !== HEADING)
      .join("\n")
      .replace(OUR_COMMENTS, "")
      .trim(),
    lessons: present(lines.map(lessonIn)),
    learned: first && last ? { first, last } : undefined,
  };
}

/** The text with these lessons in place of the earlier ones. Every other line stays as it is. */
export function withLessons(text: string, lessons: Lesson[], { first, last }: LearnedSpan): string {
  const lines = splitLines(text);
  const ours = [
    ...lessons.map((lesson) => `- ${lessonText(lesson)} <!-- learned ${checksumOf(lesson)} -->`),
    `<!-- learned from ${first} to ${last} -->`,
  ];
  const at = lines.findIndex(isOurs);
  const others = lines.filter((line) => !isOurs(line));
  const rewritten =
    at >= 0 ? others.toSpliced(at, 0, ...ours) : [...others, ...(others.at(-1) ? [""] : []), HEADING, "", ...ours];
  return `${rewritten.join("\n")}\n`;
}
