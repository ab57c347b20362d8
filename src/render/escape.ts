// Escapes untrusted text for Markdown, terminals and logs.

/** Control characters, and invisible characters that reorder text or end a line. */
const UNSEEN = /(?![\t\n])[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
/** Words that GitHub turns into a mention, a reference, a link or an emoji after rendering, whatever is escaped. */
const LIVE_WORD =
  /@|#\d|GH-\d|:\/\/|www\.|\b(mailto|xmpp):|:[\w+-]+:|<\/?[a-z!?]|\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}\b/i;
const SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
const FENCE = /^ *(`{3,}|~{3,}) *([\w+#-]*) *\n(.*?)\n *\1 *$/gms;

const visible = (text: string): string => text.toWellFormed().replace(/\r\n?/g, "\n").replace(UNSEEN, "\uFFFD");
const flat = (text: string): string => visible(text).replace(/\s+/g, " ").trim();
const ticks = (text: string, least: number): string =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function code(text: string): string {
  const inner = flat(text) || "\uFFFD";
  const pad = /^`|`$/.test(inner) ? " " : "";
  return `${ticks(inner, 1)}${pad}${inner}${pad}${ticks(inner, 1)}`;
}

export const fenced = (text: string, language = ""): string =>
  `${ticks(text, 3)}${language}\n${visible(text)}\n${ticks(text, 3)}`;

type Piece = { text: string; isCode: boolean };

function words(text: string): Piece[] {
  return text.split(/( )/).flatMap((word) => {
    if (!LIVE_WORD.test(word)) return [{ text: word, isCode: false }];
    const before = word.match(/^[("']*/)?.[0] ?? "";
    const after =
      word
        .slice(before.length)
        .slice(-3)
        .match(word.includes("(", before.length) ? /[.,;!?"']*$/ : /[.,;!?"')]*$/)?.[0] ?? "";
    const inner = word.slice(before.length, word.length - after.length);
    return [
      { text: before, isCode: false },
      { text: inner, isCode: true },
      { text: after, isCode: false },
    ];
  });
}

const escaped = (text: string): string =>
  text.replace(/[\\`*[\]<>~|$]|&(?=[#\w])|(?<![\p{L}\d])_|_(?![\p{L}\d])|(?<![^ ])#+(?![^ ])/gu, (mark) =>
    mark.replace(/./g, "\\$&"),
  );

/** Untrusted text on one line. Its code spans stay code, and nothing else in it has any effect. */
export function inline(text: string): string {
  const line = flat(text);
  const pieces: Piece[] = [];
  let at = 0;
  for (const span of line.matchAll(SPAN)) {
    pieces.push(...words(line.slice(at, span.index)), { text: span[2] as string, isCode: true });
    at = span.index + span[0].length;
  }
  pieces.push(...words(line.slice(at)));

  // Two code spans that touch would read as one with a longer fence.
  const merged: Piece[] = [];
  for (const piece of pieces.filter((one) => one.text !== "")) {
    const last = merged.at(-1);
    if (last?.isCode === piece.isCode) last.text += piece.text;
    else merged.push({ ...piece });
  }
  return merged
    .map((piece) => (piece.isCode ? code(piece.text) : escaped(piece.text)))
    .join("")
    .replace(/^[-+=:]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** A model's report keeps its lines, bullets and headings, as plain lines and bold ones. */
function paragraphs(text: string): string[] {
  const line = (written: string): string => {
    const heading = written.match(/^#{1,6} +(\S.*)/)?.[1];
    return heading
      ? bold(heading)
      : inline(written.replace(/^\s*[-*] +/, "• ").replace(/(^|\s)\*\*([^*`]+)\*\*(?=[\s.,:;]|$)/g, "$1$2"));
  };
  return text.split(/\n\s*\n/).map((paragraph) => paragraph.split("\n").map(line).filter(Boolean).join("<br>"));
}

export const bold = (text: string): string => `<b>${inline(text)}</b>`;

/** Untrusted text as blocks. Fenced code stays fenced, but never as a suggestion or a diagram. */
export function markdownBlocks(text: string): string[] {
  const source = visible(text);
  const all: string[] = [];
  let at = 0;
  for (const match of source.matchAll(FENCE)) {
    const language = /^(suggestion|mermaid|math|geojson|topojson|stl)$/i.test(match[2] ?? "") ? "" : match[2];
    all.push(...paragraphs(source.slice(at, match.index)), fenced(match[3] ?? "", language));
    at = match.index + match[0].length;
  }
  return [...all, ...paragraphs(source.slice(at))].filter(Boolean);
}

/** Untrusted text for a terminal or a workflow log, where `::` at a line's start and `##[` anywhere are commands. */
export const plain = (text: string): string =>
  visible(text)
    .replaceAll("##[", "## [")
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
export const plainLine = (text: string): string => plain(flat(text));
