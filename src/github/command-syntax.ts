// Reads `/review` commands out of a comment's text.

import { fromMarkdown } from "mdast-util-from-markdown";
import { markerIn } from "./discussion.js";

export type ParsedCommand =
  | { kind: "review" }
  | { kind: "help" }
  | { kind: "dismiss"; finding: string; reason: string }
  | { kind: "reopen"; finding: string }
  | { kind: "override"; sha?: string; reason: string }
  | { kind: "ask"; question: string }
  | { kind: "mistyped"; problem: string };

export type CommandContext = {
  /** This panel's name. `others` are the other panels on the pull request. */
  name: string;
  others: string[];
  findingIds: string[];
  commits: string[];
};

type MarkdownNode = {
  type: string;
  position?: { start: { offset?: number }; end: { offset?: number } };
  children?: MarkdownNode[];
};

/** Only the comment's first line may be indented, since a workflow's `if:` cannot see other indented lines. */
const COMMAND = /(?:^\s*|(?<=[\r\n]))\/review(?=\s|$)/gi;
const QUOTED = new Set(["blockquote", "code", "inlineCode"]);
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

/** With a personal token the panel posts as a user with write access, so its own comments must never count. */
export const looksLikeCommand = (body = ""): boolean => body.search(COMMAND) >= 0 && !markerIn(body);

/** The text after each `/review`, up to the next command, block quote or HTML comment. */
function commandTexts(body: string): string[] {
  const quoted: { type: string; start: number; end: number }[] = [];
  function visit({ type, position, children = [] }: MarkdownNode): void {
    if (QUOTED.has(type)) quoted.push({ type, start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 });
    else children.forEach(visit);
  }
  visit(fromMarkdown(body));
  // Blank out code and quotes first, so that an unclosed tag in them cannot hide later commands.
  const unquoted = quoted.reduce(
    (text, { start, end }) => text.slice(0, start) + " ".repeat(end - start) + text.slice(end),
    body,
  );
  for (const { 0: text, index } of unquoted.matchAll(OTHER_QUOTING))
    quoted.push({ type: "html", start: index, end: index + text.length });
  const ends = [...body.matchAll(COMMAND)]
    .map(({ 0: text, index }) => index + text.length)
    .filter((at) => !quoted.some(({ start, end }) => start < at && at <= end));
  const breaks = quoted
    .filter(({ type, start }) => type === "blockquote" || body.startsWith("<!--", start))
    .map(({ start }) => start);
  return ends.map((at, i) => {
    const next = (ends[i + 1] ?? Number.POSITIVE_INFINITY) - "/review".length;
    return body.slice(at, Math.min(next, body.length, ...breaks.filter((start) => start >= at)));
  });
}

function firstWord(text: string): [word: string, rest: string] {
  const [, word = "", rest = ""] = text.trim().match(/^(\S*)(.*)$/s) ?? [];
  return [word.toLowerCase().replace(/^[`#]+|[`:,]+$/g, ""), rest.trim()];
}

/** Hex words without both a digit and a letter, such as `facade`, count only if such an id or commit exists. */
const isPlainlyHex = (word: string): boolean => /\d/.test(word) && /[a-f]/.test(word);

/** The list of ids ends at a full stop or the end of the line, since the reason may start with another finding's id. */
function leadingIds(text: string, { findingIds }: CommandContext): { ids: string[]; rest: string } {
  const ids: string[] = [];
  let rest = text;
  for (;;) {
    const [written, word = ""] = rest.match(/^(?:[ \t,&]|and )*[`#]*([\da-f]{6})`?(?![\w-])/i) ?? [];
    const id = word.toLowerCase();
    if (!written || (ids.length > 0 && !isPlainlyHex(id) && !findingIds.includes(id))) break;
    ids.push(id);
    rest = rest.slice(written.length);
  }
  return { ids: [...new Set(ids)], rest: rest.replace(/^[\s,;:.]+/, "").trim() };
}

const mistyped = (problem: string): ParsedCommand[] => [{ kind: "mistyped", problem }];

function overrideIn(text: string, { commits }: CommandContext): ParsedCommand[] {
  const [target, afterTarget] = firstWord(text);
  const [, link, word] = target.match(/^(?:(\S*\/commits?\/)|\W*)([\da-f]{7,64})\W*$/) ?? [];
  const sha = word && (link || isPlainlyHex(word) || commits.some((one) => one.startsWith(word))) ? word : undefined;
  const reason = sha ? afterTarget : text;
  return reason ? [{ kind: "override", sha, reason }] : mistyped("`override` needs a reason.");
}

function parseArguments(text: string, context: CommandContext): ParsedCommand[] {
  if (/^[ \t]*(\r?\n|$)/.test(text)) return [{ kind: "review" }];
  const [verb, rest] = firstWord(text);
  if (/^(-*help|-h)$/.test(verb) || (/^(-*help|-h)$/i.test(rest) && verb !== "ask")) return [{ kind: "help" }];
  if (verb === "ask") return rest ? [{ kind: "ask", question: rest }] : mistyped("`ask` needs a question.");
  if (verb === "override") return overrideIn(rest, context);
  if (verb !== "dismiss" && verb !== "reopen") return mistyped("That is not a command.");

  const { ids, rest: reason } = leadingIds(rest, context);
  if (ids.length === 0) return mistyped(`\`${verb}\` needs an id: the six characters shown below a finding.`);
  if (verb === "reopen") return ids.map((finding) => ({ kind: verb, finding }));
  return reason
    ? ids.map((finding) => ({ kind: verb, finding, reason }))
    : mistyped("`dismiss` needs a reason after the id.");
}

/** Skips commands addressed to another panel, as in `/review panel-tests ask why?`. */
export function parseCommands(body: string, context: CommandContext): (ParsedCommand & { isAddressed?: boolean })[] {
  const { name, others } = context;
  return (looksLikeCommand(body) ? commandTexts(body) : []).flatMap((text) => {
    const bare = text.replace(/^[ \t]+/, "");
    const addressee = [name, ...others]
      .sort((a, b) => b.length - a.length)
      .find((one) => bare.toLowerCase().startsWith(one.toLowerCase()) && /^(\s|$)/.test(bare.slice(one.length)));
    if (addressee === undefined) return parseArguments(text, context);
    const said = addressee === name ? parseArguments(bare.slice(name.length), context) : [];
    return said.map((one) => ({ ...one, isAddressed: true }));
  });
}
