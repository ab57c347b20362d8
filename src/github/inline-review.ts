import type { Report, ReportedFinding } from "../ledger/report.js";
import { inlineText, linksFor } from "../render/finding.js";
import { count } from "../text.js";
import { type Comment, type Discussion, marker } from "./discussion.js";
import { markedSubject } from "./threads.js";

const MOST_COMMENTS = 10;

/** GitHub rejects the whole review if any comment's range is not within one hunk of its patch, so clip the range. */
function rangeIn(patch: string | undefined, { side, line, endLine }: ReportedFinding): [number, number] | undefined {
  for (const [, ...numbers] of (patch ?? "").matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)) {
    const [from, length] = numbers.slice(side === "base" ? 0 : 2);
    const [first, last] = [Number(from), Number(from) + Number(length ?? 1) - 1];
    if (line <= last && endLine >= first) return [Math.max(line, first), Math.min(endLine, last)];
  }
}

/** Posts the findings that are new on this commit as one review. They are all in the main comment too. */
export async function postInlineReview(discussion: Discussion, posted: Comment[], report: Report): Promise<void> {
  const { github, number, name } = discussion;
  const fresh = report.findings.filter(({ isNew, inPatch, isUnplaced }) => isNew && !inPatch && !isUnplaced);
  if (fresh.length === 0) return;
  const { octokit } = github;
  const pull = { ...github.repo, pull_number: number };
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...pull, per_page: 100 });
  const links = linksFor(report, github.url);
  const markerOf = ({ id }: ReportedFinding): string => marker(name, `finding ${id}`);
  const onThisHead = `\n<!-- ${report.head} -->`;
  const own = posted.filter((comment) => markedSubject(discussion, comment)?.panel === name);
  const room = MOST_COMMENTS - own.filter(({ body }) => body?.endsWith(onThisHead)).length;

  const comments = fresh
    .flatMap((finding) => {
      const range = rangeIn(files.find(({ filename }) => filename === finding.path)?.patch, finding);
      return range ? [{ finding, range }] : [];
    })
    .filter(({ finding }) => !own.some(({ body }) => body?.startsWith(markerOf(finding))))
    .slice(0, Math.max(0, room))
    .map(({ finding, range: [first, last] }) => {
      const side = finding.side === "base" ? "LEFT" : "RIGHT";
      const body = `${markerOf(finding)}\n${inlineText(finding, links, first === finding.line && last === finding.endLine)}\n${onThisHead}`;
      return {
        path: finding.path,
        body,
        line: last,
        side,
        ...(first < last && { start_line: first, start_side: side }),
      };
    });
  if (comments.length === 0) return;
  const body = `Review Panel: ${count(comments.length, "new finding")}. Its comment on this pull request has the whole review.`;
  await octokit.rest.pulls.createReview({ ...pull, commit_id: report.head, event: "COMMENT", body, comments });
}
