// What a commit's message says: whether it fixes a bug, and which commits or pull requests it blames.

import type { Landed } from "../git/history.js";

const REVERT = /^(\w+(\(.*?\))?: *)?revert/i;
const RELAND = /^revert:? "?revert/i;
const FIX_IN_TITLE =
  /\b((hot|bug)?fix(e[sd]|ing)?|bugs?|regress\w+|crash\w*|panics?|leaks?|deadlocks?|broken|incorrect\w*|wrong\w*)\b/i;
const FIX_IN_BODY =
  /\bfix(es|ed)?:? +(#\d|https?:|[\da-f]{7})|^(bug|reported-by):|\bregress(ion|ed)\b|\b(introduced|caused|broken?) (in|by)\b/im;
/** Conventional Commits' other types, and fixes of what never reached a user. */
const NO_BUG = [
  /^(feat|docs?|tests?|ci|chore|style|build|refactor|perf|release)\b(\(.*?\))?!?:/i,
  /^fix\((docs?|tests?|ci|deps|lint|e2e)\)/i,
  /\b(typos?|spelling|lint(er|ing|s)?|clippy|flak[eiy]\w*|(compiler|build) (warning|error)s?)\b/i,
  /\bfix(e[sd])?:? (the )?(tests?|docs?|build|ci|comments?|warnings?)( \(#\d+\))?$/i,
];
const BLAMED_PULL =
  /\b(?:regress\w*|introduced|caused|broken?|broke|follow-?up|reverts?)\b[^\n#.]{0,40}?(?:#|\/pull\/)(\d+)|^revert.*\(#(\d+)\)"/gim;

/** A merge is known by its pull request's title, which is the first line of its body, or else by its first commit. */
export function titleOf({ message, merged }: Landed): string {
  const [subject = "", ...body] = message.split("\n").filter((line) => line.trim() !== "" && !line.startsWith("# "));
  if (merged.length === 0 || !/^Merge /.test(subject)) return subject;
  return (
    body.find((line) => /^[^\s#*]/.test(line) && !/^[\w-]+-by:|^Conflicts:/i.test(line)) ??
    merged.at(-1)?.message.split("\n")[0] ??
    subject
  );
}

const allMessages = ({ message, merged }: Landed): string => [message, ...merged.map((one) => one.message)].join("\n");

export const isRevert = (commit: Landed): boolean => REVERT.test(titleOf(commit)) && !RELAND.test(titleOf(commit));

export function isFix(commit: Landed): boolean {
  const title = titleOf(commit);
  if (REVERT.test(title)) return isRevert(commit);
  if (NO_BUG.some((pattern) => pattern.test(title))) return false;
  return FIX_IN_TITLE.test(title) || FIX_IN_BODY.test(allMessages(commit));
}

/** The number of the pull request that a commit merged or squashed. */
export const pullNumberOf = ({ message }: Landed): string | undefined =>
  message
    .match(/^Merge pull request #(\d+)|^.*\(#(\d+)\) *(?:\n|$)/)
    ?.slice(1)
    .find(Boolean);

/** Any word that may be a commit's id counts. A pull request counts only after a word of blame, since `#12` is usually an issue. */
export function namesIn(commit: Landed): { ids: string[]; pulls: string[] } {
  const text = allMessages(commit);
  return {
    ids: text.toLowerCase().match(/\b[\da-f]{7,64}\b/g) ?? [],
    pulls: Array.from(text.matchAll(BLAMED_PULL), ([, blamed, reverted]) => (blamed ?? reverted) as string),
  };
}
