// What a commit's message says: whether it fixes a bug, and which commits or pull requests it blames.

import type { Commit, PastChange } from "../git/history.js";

const REVERT = /^(\w+(\(.*?\))?: *)?revert/i;
const RELAND = /^revert:? "?revert/i;
const FIX_IN_TITLE =
  /\b((hot|bug)?fix(e[sd]|ing)?|bugs?|regress\w+|crash\w*|panics?|leaks?|deadlocks?|broken|incorrect\w*|wrong\w*)\b/i;
const FIX_IN_BODY =
  /\bfix(es|ed)?:? +(#\d|https?:|[\da-f]{7})|^(bug|reported-by):|\bregress(ion|ed)\b|\b(introduced|caused|broken?) (in|by)\b/im;
/** Conventional Commits' other types. Such a commit is a fix only if its title has that word too. */
const OTHER_TYPE = /^(feat|chore|refactor|perf)\b(\(.*?\))?!?:/i;
/** Fixes of what never reached a user. */
const NO_BUG = [
  /^(docs?|tests?|ci|style|build|release)\b(\(.*?\))?!?:/i,
  /^fix\((docs?|tests?|ci|deps|e2e)\)/i,
  /\b(typos?|spelling|clippy|flak[eiy]\w*|(compiler|build|lint(er)?) (warning|error)s?)\b/i,
  /\bfix(e[sd])?:? (the )?(tests?|docs?|build|ci|comments?|warnings?|lint(ing)?)( \(#\d+\))?$/i,
];
/** A longer branch with no title is a release or a backport, and not one fix. */
const MOST_COMMITS_OF_A_FIX = 4;
const BLAMING_LINE =
  /^.*\b(fixes|regress\w*|introduc\w+|caused|broken?|broke|follow-?up|reverts?|since|prior to|missed)\b.*\n?.*/gim;
const BLAMED_PULL =
  /\b(?:regress\w*|introduced|caused|broken?|broke|follow-?up|reverts?)\b[^\n#.]{0,40}?(?:#|\/pull\/)(\d+)|^revert.*\(#(\d+)\)"/gim;

const subjectOf = ({ message }: Commit): string => message.split("\n", 1)[0] as string;

/** A merge is known by its pull request's title, which is the first line of its body, or else by its only commit. */
export function titleOf(change: PastChange): string {
  const { message, merged } = change;
  if (merged.length === 0 || !/^Merge /.test(message)) return subjectOf(change);
  const title = message
    .split("\n")
    .slice(1)
    .find((line) => /^[^\s#*]/.test(line) && !/^[\w-]+-by:|^Conflicts:/i.test(line));
  return title ?? subjectOf(merged.length === 1 ? (merged[0] as Commit) : change);
}

const allMessages = ({ message, merged }: PastChange): string =>
  [message, ...merged.map((one) => one.message)].join("\n");

export const isRevert = (change: PastChange): boolean => REVERT.test(titleOf(change)) && !RELAND.test(titleOf(change));

function isFixBy(title: string, message: string): boolean {
  if (REVERT.test(title)) return !RELAND.test(title);
  if (NO_BUG.some((pattern) => pattern.test(title))) return false;
  return OTHER_TYPE.test(title)
    ? /\bfix(e[sd])?\b/i.test(title)
    : FIX_IN_TITLE.test(title) || FIX_IN_BODY.test(message);
}

export function isFix(change: PastChange): boolean {
  const title = titleOf(change);
  if (!/^Merge /.test(title)) return isFixBy(title, allMessages(change));
  return (
    change.merged.length <= MOST_COMMITS_OF_A_FIX &&
    [change, ...change.merged].some((one) => isFixBy(subjectOf(one), one.message))
  );
}

/** A looser test, for when it is worse to overlook a fix than to see one too many. */
export const mayBeFix = (change: PastChange): boolean =>
  isFix(change) || [titleOf(change), ...change.merged.map(subjectOf)].some((title) => FIX_IN_TITLE.test(title));

/** The number of the pull request that a commit merged or squashed. */
export const pullNumberOf = ({ message }: PastChange): string | undefined =>
  message
    .match(/^Merge pull request #(\d+)|^.*\(#(\d+)\) *(?:\n|$)/)
    ?.slice(1)
    .find(Boolean);

const commitIdsIn = (text: string): string[] => text.toLowerCase().match(/\b[\da-f]{7,64}\b/g) ?? [];

/**
 * `blamed` ids stand near a word of blame, and `mentioned` ones anywhere. A pull request counts only after such a word,
 * since `#12` is usually an issue.
 */
export function namesIn(change: PastChange): Record<"blamed" | "mentioned" | "pulls", string[]> {
  const text = allMessages(change);
  return {
    blamed: commitIdsIn(text.match(BLAMING_LINE)?.join("\n") ?? ""),
    mentioned: commitIdsIn(text),
    pulls: Array.from(text.matchAll(BLAMED_PULL), ([, blamed, reverted]) => (blamed ?? reverted) as string),
  };
}
