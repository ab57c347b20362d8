// Finds the parts of a comment that are not its author's own words: quotations, code and hidden text.

import { fromMarkdown } from "mdast-util-from-markdown";

/** A `quotation` repeats what someone else said, or is hidden from readers. */
export type Quoted = { kind: "quotation" | "code"; start: number; end: number };

type MarkdownNode = {
  type: string;
  position?: { start: { offset?: number }; end: { offset?: number } };
  children?: MarkdownNode[];
};

const KINDS: Record<string, Quoted["kind"]> = { blockquote: "quotation", code: "code", inlineCode: "code" };
/** Quoting that the Markdown parser does not report. */
const OTHER_QUOTING = new RegExp(
  [
    /<!--.*?(-->|$)/,
    /<blockquote\b(.*<\/blockquote>|.*)/,
    /<pre\b.*?(<\/pre>|$)/,
    /<(?<tag>code|q|tt|samp|kbd)\b.*?<\/\k<tag>>/,
    // A fence inside a block of HTML, and the earlier message in a reply by email.
    /\n```.*?(\n```|$)/,
    /\n-+ ?Original Message.*/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gis",
);

export function quotedParts(body: string): Quoted[] {
  const quoted: Quoted[] = [];
  function visit({ type, position, children = [] }: MarkdownNode): void {
    const kind = KINDS[type];
    if (kind) quoted.push({ kind, start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 });
    else children.forEach(visit);
  }
  visit(fromMarkdown(body));
  // Blank out code and quotes first, so that an unclosed tag in them cannot hide what follows.
  for (const { 0: text, index } of blanked(body, quoted).matchAll(OTHER_QUOTING)) {
    const kind = /^(<!--|<blockquote|<q\b|\n-)/i.test(text) ? "quotation" : "code";
    quoted.push({ kind, start: index, end: index + text.length });
  }
  return quoted;
}

const blanked = (body: string, parts: Quoted[], filler = " "): string =>
  parts.reduce((text, { start, end }) => text.slice(0, start) + filler.repeat(end - start) + text.slice(end), body);

/** A comment without what it quotes from others. Its code stays. */
export function ownWords(body: string): string {
  const quotations = quotedParts(body).filter(({ kind }) => kind === "quotation");
  return blanked(body, quotations, "\0").replaceAll("\0", "").replaceAll("\r\n", "\n").trim();
}
