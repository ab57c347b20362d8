// Reads `/review` commands out of a comment's text.

import { present } from "../collections.js";
import { idsIn } from "../ledger/finding.js";
import { markerIn } from "./discussion.js";
import { quotedParts } from "./quoting.js";

export type ParsedCommand =
  | { kind: "review" }
  | { kind: "help" }
  | { kind: "dismiss"; finding: string; reason: string }
  | { kind: "reopen"; finding: string }
  | { kind: "override"; sha?: string; reason: string }
  | { kind: "ask"; question: string }
  /** With no ids, it is for all the findings that matter. */
  | { kind: "fix"; ids: string[] }
  | { kind: "mistyped"; problem: string };

export type CommandContext = {
  /** This panel's name. `others` are the other panels on the pull request. */
  name: string;
  others: string[];
  findingIds: string[];
  commits: string[];
  /** The finding in whose thread the comment is. Commands there need no id. */
  threadFinding?: string;
  isInThread?: boolean;
};

/** Only the comment's first line may be indented, since a workflow's `if:` cannot see other indented lines. */
const COMMAND = /(?:^\s*|(?<=[\r\n]))\/review(?=\s|$)/gi;

/** With a personal token the panel posts as a user with write access, so its own comments must never count. */
export const looksLikeCommand = (body = ""): boolean => body.search(COMMAND) >= 0 && !markerIn(body);

/** The text after each `/review`, up to the next command, block quote or HTML comment. */
function commandTexts(body: string): string[] {
  const quoted = quotedParts(body);
  const ends = [...body.matchAll(COMMAND)]
    .map(({ 0: text, index }) => index + text.length)
    .filter((at) => !quoted.some(({ start, end }) => start < at && at <= end));
  const breaks = quoted
    .filter(({ start }) => body.startsWith(">", start) || body.startsWith("<!--", start))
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
function leadingIds(text: string, { findingIds, threadFinding }: CommandContext): { ids: string[]; rest: string } {
  const ids: string[] = [];
  let rest = text;
  for (;;) {
    const [written, word = ""] = rest.match(/^(?:[ \t,&]|and )*[`#]*([\da-f]{6})`?(?![\w-])/i) ?? [];
    const id = word.toLowerCase();
    const mayBeReason = ids.length > 0 || threadFinding !== undefined;
    if (!written || (mayBeReason && !isPlainlyHex(id) && !findingIds.includes(id))) break;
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

/** Anything that may mean fewer findings than all is refused, such as a mistyped id, or "this" in a thread that is about none. */
function fixIn(text: string, context: CommandContext): ParsedCommand[] {
  const [firstLine = "", ...more] = text.trim().split(/[\r\n]+/);
  const { ids: inLine, rest } = leadingIds(firstWord(firstLine)[1], context);
  const below = idsIn(more.join(" ")).filter((id) => isPlainlyHex(id) || context.findingIds.includes(id));
  const isAll = /\ball\b/i.test(rest);
  const ids =
    [inLine, isAll ? [] : below, present([!isAll && context.threadFinding])].find(({ length }) => length > 0) ?? [];
  const isUnclear = ids.length === 0 && !isAll && (context.isInThread || /\b(it|this)\b/i.test(rest));
  if (!isUnclear && /^((all|it|this|please)\b\W*)*$/i.test(rest)) return [{ kind: "fix", ids }];
  return mistyped(
    "`fix` takes only ids, the six characters shown below each finding, or `all`. Say how to fix in the `instructions` setting.",
  );
}

function parseArguments(text: string, context: CommandContext): ParsedCommand[] {
  if (/^[ \t]*(\r?\n|$)/.test(text)) return [{ kind: "review" }];
  const [verb, rest] = firstWord(text);
  if (/^(-*help|-h)$/.test(verb) || (/^(-*help|-h)$/i.test(rest) && verb !== "ask")) return [{ kind: "help" }];
  if (verb === "ask") return rest ? [{ kind: "ask", question: rest }] : mistyped("`ask` needs a question.");
  if (verb === "override") return overrideIn(rest, context);
  if (verb.replace(/[.!]+$/, "") === "fix") return fixIn(text, context);
  if (verb !== "dismiss" && verb !== "reopen") return mistyped("That is not a command.");

  const { ids: named, rest: reason } = leadingIds(rest, context);
  const ids = named.length > 0 ? named : present([context.threadFinding]);
  if (ids.length === 0) return mistyped(`\`${verb}\` needs an id: the six characters shown below a finding.`);
  if (verb === "reopen") return ids.map((finding) => ({ kind: verb, finding }));
  return reason
    ? ids.map((finding) => ({ kind: verb, finding, reason }))
    : mistyped(named.length > 0 ? "`dismiss` needs a reason after the id." : "`dismiss` needs a reason.");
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

/** The findings that a command acts on. */
export const idsNamedBy = (command: ParsedCommand): string[] =>
  command.kind === "fix" ? command.ids : "finding" in command ? [command.finding] : [];

/** A question and a fix call a model, and their whole result is a reply. */
export const needsAnswer = ({ kind }: ParsedCommand): boolean => kind === "ask" || kind === "fix";
