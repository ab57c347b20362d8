import type { Report, ReportedFinding } from "../ledger/report.js";
import { inlineText, linksFor } from "../render/finding.js";
import { canSuggest, suggestionText } from "../render/fix.js";
import type { Replacement } from "../review/fix/patch.js";
import type { FixReport } from "../review/fix/report.js";
import { count } from "../text.js";
import { type Comment, type Discussion, marker, type ThreadComment } from "./discussion.js";
import { markedSubject } from "./threads.js";

const MOST_COMMENTS = 10;
const MOST_SUGGESTIONS = 20;

/** GitHub's own patches, which decide the lines that can take a comment. It reads pages only until it has the `wanted` files. */
async function patchesOf(
  { github, number }: Discussion,
  wanted: { path: string }[],
): Promise<Map<string, string | undefined>> {
  const { octokit, repo } = github;
  const patches = new Map<string, string | undefined>();
  const pages = octokit.paginate.iterator(octokit.rest.pulls.listFiles, {
    ...repo,
    pull_number: number,
    per_page: 100,
  });
  for await (const { data } of pages) {
    for (const { filename, patch } of data) patches.set(filename, patch);
    if (wanted.every(({ path }) => patches.has(path))) break;
  }
  return patches;
}

type LineComment = { path: string; body: string; side: "LEFT" | "RIGHT"; first: number; last: number };

async function postReview(
  { github, number }: Discussion,
  head: string,
  body: string,
  all: LineComment[],
): Promise<void> {
  const comments = all.map(({ first, last, ...comment }) => ({
    ...comment,
    line: last,
    ...(first < last && { start_line: first, start_side: comment.side }),
  }));
  await github.octokit.rest.pulls.createReview({
    ...github.repo,
    pull_number: number,
    commit_id: head,
    event: "COMMENT",
    body,
    comments,
  });
}

/** GitHub rejects the whole review if any comment's range is not within one hunk of its patch, so clip the range. */
function rangeIn(
  patch: string | undefined,
  { side, line, endLine }: Pick<ReportedFinding, "side" | "line" | "endLine">,
): [number, number] | undefined {
  for (const [, ...numbers] of (patch ?? "").matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)) {
    const [from, length] = numbers.slice(side === "base" ? 0 : 2);
    const [first, last] = [Number(from), Number(from) + Number(length ?? 1) - 1];
    if (line <= last && endLine >= first) return [Math.max(line, first), Math.min(endLine, last)];
  }
}

/** Posts the findings that are new on this commit as one review. They are all in the main comment too. */
export async function postInlineReview(discussion: Discussion, posted: Comment[], report: Report): Promise<void> {
  const { github, name } = discussion;
  const fresh = report.findings.filter(({ isNew, inPatch, isUnplaced }) => isNew && !inPatch && !isUnplaced);
  if (fresh.length === 0) return;
  const patches = await patchesOf(discussion, fresh);
  const links = linksFor(report, github.url);
  const markerOf = ({ id }: ReportedFinding): string => marker(name, `finding ${id}`);
  const onThisHead = `\n<!-- ${report.head} -->`;
  const own = posted.filter((comment) => markedSubject(discussion, comment)?.panel === name);
  const room = MOST_COMMENTS - own.filter(({ body }) => body?.endsWith(onThisHead)).length;

  const comments = fresh
    .flatMap((finding) => {
      const range = rangeIn(patches.get(finding.path), finding);
      return range ? [{ finding, range }] : [];
    })
    .filter(({ finding }) => !own.some(({ body }) => body?.startsWith(markerOf(finding))))
    .slice(0, Math.max(0, room))
    .map(({ finding, range: [first, last] }): LineComment => {
      const side = finding.side === "base" ? "LEFT" : "RIGHT";
      const body = `${markerOf(finding)}\n${inlineText(finding, links, first === finding.line && last === finding.endLine)}\n${onThisHead}`;
      return { path: finding.path, body, side, first, last };
    });
  if (comments.length === 0) return;
  const body = `Review Panel: ${count(comments.length, "new finding")}. Its comment on this pull request has the whole review.`;
  await postReview(discussion, report.head, body, comments);
}

/** Posts those of a fix's edits whose lines are all in the diff. Gives how many that were, with any that are `posted` already. */
export async function postSuggestions(
  discussion: Discussion,
  { head, patch }: FixReport,
  replacements: Replacement[],
  posted: ThreadComment[],
): Promise<number> {
  const patches = await patchesOf(discussion, replacements);
  const isInDiff = ({ path, first, last }: Replacement): boolean =>
    rangeIn(patches.get(path), { side: "head", line: first, endLine: last })?.join() === [first, last].join();
  const fitting = replacements.filter((one) => canSuggest(one, patch) && isInDiff(one)).slice(0, MOST_SUGGESTIONS);
  if (fitting.length === 0) return 0;
  const counts = { suggested: fitting.length, edits: replacements.length };
  const comments = fitting.map((one): LineComment => {
    const body = `${marker(discussion.name, "fix")}\n${suggestionText(one, counts)}`;
    return { path: one.path, body, side: "RIGHT", first: one.first, last: one.last };
  });
  const isNew = ({ path, last, body }: LineComment): boolean =>
    !posted.some((one) => one.path === path && one.line === last && one.body === body);
  const body = "Review Panel: a proposed fix. Its reply on this pull request says what that resolves.";
  if (comments.some(isNew)) await postReview(discussion, head, body, comments.filter(isNew));
  return fitting.length;
}
