// Finds where a file's declarations start, by indentation alone, so that `Read` does not cut into a function.

import type { Range } from "../collections.js";

/** Unindented lines that end a declaration, or go on with it, such as `}`, `) -> int:` and a `{` on a line of its own. */
const CONTINUES = /^([\s{}()[\]]|<\/|end\b|$)/;
const CLOSES = /^([})\]][\s})\];,]*|end\s*|\s*)$/;

/** The numbers of the lines that start a top-level declaration, with its comments. The first of `lines` has the number 1. */
export const declarationStarts = (lines: string[]): number[] =>
  lines.flatMap((line, i) => (i === 0 || (!CONTINUES.test(line) && CLOSES.test(lines[i - 1] ?? "")) ? [i + 1] : []));

/** The part of `range` that consists of whole declarations, if there is one. */
export function wholeDeclarationsIn({ first, last }: Range, starts: number[]): Range | undefined {
  const inside = starts.filter((start) => start >= first && start <= last + 1);
  return inside.length > 1 ? { first: inside[0] as number, last: (inside.at(-1) as number) - 1 } : undefined;
}

/** The index of the line before which to cut: in the second half, the least indented one that follows a blank line or a brace. */
export function bestCut(lines: string[]): number | undefined {
  let best: { index: number; indent: number } | undefined;
  for (let index = Math.ceil(lines.length / 2); index < lines.length; index++) {
    const line = lines[index] as string;
    const indent = line.length - line.trimStart().length;
    const isStart = !CONTINUES.test(line.trimStart()) && CLOSES.test(lines[index - 1]?.trimStart() ?? "");
    if (isStart && indent <= (best?.indent ?? indent)) best = { index, indent };
  }
  return best?.index;
}
