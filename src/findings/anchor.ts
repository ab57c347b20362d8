import { digest } from "../text.js";
import { type Place, squash } from "./finding.js";

export type NumberedLine = { number: number; text: string };

/** Text in which quotes are looked for. It need not be a whole file. */
export type Passage = { side: Place["side"]; lines: NumberedLine[]; squashed: string; starts: number[] };

export type Hit = Omit<Place, "path" | "oldPath"> & {
  /** The indentation of the first line, if the quote is whole lines. */
  indent?: string;
};

const CONTEXT = 40;

export function passage(side: Place["side"], lines: NumberedLine[]): Passage {
  const pieces = lines.map(({ text }) => squash(text));
  const starts: number[] = [];
  let at = 0;
  for (const piece of pieces) {
    starts.push(at);
    at += piece.length;
  }
  return { side, lines, squashed: pieces.join(""), starts: [...starts, at] };
}

/** The last line that starts at or before `offset`. */
function lineAt({ starts }: Passage, offset: number): number {
  let [low, high] = [0, starts.length - 2];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] as number) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function occurrences(text: Passage, quote: string): Hit[] {
  const wanted = squash(quote);
  const hits: Hit[] = [];
  if (wanted === "") return hits;
  for (let at = text.squashed.indexOf(wanted); at >= 0; at = text.squashed.indexOf(wanted, at + wanted.length)) {
    const [first, last] = [lineAt(text, at), lineAt(text, at + wanted.length - 1)];
    const [from, to] = [text.lines[first], text.lines[last]] as [NumberedLine, NumberedLine];
    const isWhole = text.starts[first] === at && text.starts[last + 1] === at + wanted.length;
    const indent = isWhole ? from.text.match(/^\s*/)?.[0] : undefined;
    const after = digest(text.squashed.slice(Math.max(0, at - CONTEXT), at)).slice(0, 4);
    hits.push({
      side: text.side,
      line: from.number,
      endLine: to.number,
      quote,
      occurrence: hits.length,
      after,
      indent,
    });
  }
  return hits;
}

/** The quote as given, then without the line numbers and signs of the diff or of a tool result. */
const readings = (quote: string): string[] => [
  quote,
  quote.replace(/^(\d+[-+ \t…]|[-+])/gm, ""),
  quote.replace(/^`+\w*\n|^`|`+$/g, ""),
];

export function nearest(hits: Hit[], line: number): Hit | undefined {
  const distance = (hit: Hit): number => Math.max(0, hit.line - line, line - hit.endLine);
  return hits.reduce<Hit | undefined>((best, hit) => (!best || distance(hit) < distance(best) ? hit : best), undefined);
}

/** The occurrence nearest to the line that the model named. Of two as near, that in the earlier passage. */
export function locate(passages: Passage[], quote: string, line: number): Hit | undefined {
  for (const reading of readings(quote)) {
    const hit = nearest(
      passages.flatMap((text) => occurrences(text, reading)),
      line,
    );
    if (hit) return hit;
  }
}
