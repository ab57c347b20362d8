// Finds a quote in a text, ignoring whitespace, or else the line that is most like it.

import { floorIndex } from "../collections.js";
import { digest, joinAll } from "../text.js";
import { type Place, squash } from "./place.js";

/** Lines to search. `numbers` gives their line numbers if they are not a whole file. */
export type Passage = {
  side: Place["side"];
  lines: string[];
  numbers?: number[];
  squashed: string;
  starts: Uint32Array;
};

export type Hit = Omit<Place, "path" | "oldPath"> & {
  /** The indentation of the first line, if the quote is whole lines. */
  indent?: string;
};

export const LONGEST_QUOTE = 600;
const CONTEXT = 40;
const HITS_AROUND = 200;
/** A line is a likely match if it has this fraction of a quoted line's words. */
const LIKENESS = 0.6;

export function passageOf(side: Place["side"], lines: string[], numbers?: number[]): Passage {
  const starts = new Uint32Array(lines.length + 1);
  function* squashed(): Generator<string> {
    for (const [i, line] of lines.entries()) {
      const piece = squash(line);
      starts[i + 1] = (starts[i] as number) + piece.length;
      yield piece;
    }
  }
  return { side, lines, numbers, squashed: joinAll(squashed()), starts };
}

const numberOf = ({ numbers }: Passage, index: number): number => numbers?.[index] ?? index + 1;

/** Where a quote occurs. If that is hundreds of places, only those around the line `near`. */
export function occurrences(text: Passage, quote: string, near: number): Hit[] {
  const wanted = squash(quote);
  const middle = text.starts[text.numbers ? floorIndex(text.numbers, near) : Math.min(near, text.lines.length)] ?? 0;
  let found: { at: number; occurrence: number }[] = [];
  let at = wanted === "" ? -1 : text.squashed.indexOf(wanted);
  for (let occurrence = 0; at >= 0 && found.length < 3 * HITS_AROUND; occurrence++) {
    if (at < middle && found.length >= 2 * HITS_AROUND) found = found.slice(-HITS_AROUND);
    found.push({ at, occurrence });
    at = text.squashed.indexOf(wanted, at + wanted.length);
  }

  return found.map(({ at, occurrence }) => {
    const [first, last] = [floorIndex(text.starts, at), floorIndex(text.starts, at + wanted.length - 1)];
    const isWhole = text.starts[first] === at && text.starts[last + 1] === at + wanted.length;
    return {
      side: text.side,
      line: numberOf(text, first),
      endLine: numberOf(text, last),
      quote,
      occurrence,
      after: digest(text.squashed.slice(Math.max(0, at - CONTEXT), at)).slice(0, 4),
      indent: isWhole ? text.lines[first]?.match(/^\s*/)?.[0] : undefined,
    };
  });
}

/** The quote as given, and without the code fence, line numbers or diff signs that a model may have copied. */
function readings(quote: string): string[] {
  const bare = quote.trim().replace(/^`{3,}\w*\n|^`|\n?`+$/g, "");
  const numbering = /^[ \t]*((L|line )?\d+[ \t]*[:|→][-+]?|\d+[-+~ \t…]|[-+])/gim;
  return [quote, quote.replace(numbering, ""), bare, bare.replace(numbering, "")];
}

const distanceTo = (line: number, hit: Hit): number => Math.max(0, hit.line - line, line - hit.endLine);

export function nearest(hits: Hit[], line: number): Hit | undefined {
  const distance = (hit: Hit): number => distanceTo(line, hit);
  return hits.reduce<Hit | undefined>((best, hit) => (!best || distance(hit) < distance(best) ? hit : best), undefined);
}

/** The occurrence nearest to `line`. In a tie, the earlier passage wins. */
export function locate(passages: Passage[], quote: string, line: number): Hit | undefined {
  for (const reading of new Set(readings(quote))) {
    const hits = passages.flatMap((text) => occurrences(text, reading, line));
    const hit = nearest(hits, line);
    const rivals = hits.filter(({ side }) => side === hit?.side);
    if (hit) return rivals.length > 1 && distanceTo(line, hit) > 1 ? { ...hit, isAmbiguous: true } : hit;
  }
}

function wholeLine(text: Passage, index: number): Hit {
  const line = numberOf(text, index);
  const quote = (text.lines[index] ?? "").trim().slice(0, LONGEST_QUOTE);
  const found = occurrences(text, quote, line).find((hit) => hit.line === line);
  return { side: text.side, occurrence: 0, ...found, line, endLine: line, quote, indent: undefined };
}

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}_][\p{L}\d_]*/gu));

/**
 * The line that shares most words with a line of the quote; in a tie, the nearest. Matching by words tolerates a
 * model's ellipses, changed quote marks, escapes and added remarks.
 */
export function likeliest(passages: Passage[], quote: string, line: number): Hit | undefined {
  const quoted = quote
    .split(/\n|\\n/)
    .map(wordsOf)
    .filter(({ size }) => size >= 2);
  for (const words of quoted.slice(0, 5)) {
    let best: { text: Passage; index: number; score: number } | undefined;
    for (const text of passages) {
      for (const [index, candidate] of text.lines.entries()) {
        const own = candidate.length > 2 ? wordsOf(candidate) : undefined;
        const shared = own ? [...words].filter((word) => own.has(word)).length : 0;
        if (shared < Math.max(2, LIKENESS * words.size)) continue;
        const score = shared + 1 / (2 + Math.abs(numberOf(text, index) - line));
        if (!best || score > best.score) best = { text, index, score };
      }
    }
    if (best) return wholeLine(best.text, best.index);
  }
}

/** The line with this number, or if that is blank the next that is not. */
export function atLine(passages: Passage[], line: number): Hit | undefined {
  for (const text of passages) {
    const from = text.numbers ? text.numbers.indexOf(line) : line - 1;
    const index = from < 0 ? -1 : text.lines.findIndex((one, i) => i >= from && one.trim() !== "");
    if (index >= 0) return wholeLine(text, index);
  }
}
