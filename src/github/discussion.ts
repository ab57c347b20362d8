// Finds and writes a panel's comments on a pull request, which are identified by a hidden marker.

import type { Authors } from "./authors.js";
import { backOff, explainFailure, type GitHub, isAmbiguous, isOwn, statusOf } from "./client.js";

export type Comment = {
  id: number;
  node_id: string;
  body?: string;
  user: { login: string } | null;
  created_at: string;
  updated_at: string;
  html_url: string;
  /** For a comment on the diff: the id of the first comment in its thread. */
  thread?: number;
};

/** A comment on the diff. GitHub numbers these apart from the others, so an id alone does not identify a comment. */
export type ThreadComment = Comment & { thread: number; path: string; line?: number | null; side?: "LEFT" | "RIGHT" };

/** A thread's comment as GitHub sends it. */
export type ReviewComment = Omit<ThreadComment, "thread"> & { in_reply_to_id?: number };

export type AllComments = { comments: Comment[]; threadComments: ThreadComment[] };

/** Identifies a comment, or the comment that a command is in. */
export type CommentRef = Pick<Comment, "id" | "thread">;

export const commentKey = ({ id, thread }: CommentRef): string => `${thread ?? ""}/${id}`;

export const isSameComment = (a: CommentRef, b: CommentRef): boolean => commentKey(a) === commentKey(b);

export const asThreadComment = (comment: ReviewComment): ThreadComment => ({
  ...comment,
  thread: comment.in_reply_to_id ?? comment.id,
});

/** Times are in whole seconds. Within a second, the order of the list is kept. */
export const inOrderOfTime = ({ comments, threadComments }: AllComments): Comment[] =>
  [...comments, ...threadComments].sort((a, b) => a.created_at.localeCompare(b.created_at));

/** One panel's view of a pull request's comments. `login` is who the panel posts as. */
export type Discussion = { github: GitHub; number: number; login: string; name: string; authors: Authors };

/** `about` is empty for the main comment, and names the subject of a reply or an inline comment. */
export const marker = (name: string, about = ""): string => `<!-- review-panel "${name}"${about && ` ${about}`} -->`;

export async function listComments({ octokit, repo }: GitHub, number: number): Promise<Comment[]> {
  return octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
}

export async function listThreadComments({ octokit, repo }: GitHub, number: number): Promise<ThreadComment[]> {
  const comments = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...repo,
    pull_number: number,
    per_page: 100,
  });
  return comments.map(asThreadComment);
}

/** The marker of any panel's comment. People may have added a note above it. */
export const markerIn = (body: string | undefined): string | undefined =>
  body?.match(/^<!-- review-panel "[^"\n]+"[^\n>]* -->/m)?.[0];

export function markOf({ body }: Pick<Comment, "body">): { name: string; about: string } | undefined {
  const [, name, about = ""] = markerIn(body)?.match(/"([^"]+)" ?(.*) -->$/) ?? [];
  return name ? { name, about } : undefined;
}

/** The panel's name, if this is a main comment. The author is not checked. */
export function panelOf(comment: Pick<Comment, "body">): string | undefined {
  const mark = markOf(comment);
  return mark?.about === "" ? mark.name : undefined;
}

/** The comments with this marker. Those that start with it come first, since a workflow may quote one. */
export function withMarker<T extends Pick<Comment, "body">>(comments: T[], wanted: string): T[] {
  const startsWithIt = ({ body }: T): number => Number(body?.startsWith(wanted));
  return comments.filter(({ body }) => markerIn(body) === wanted).sort((a, b) => startsWithIt(b) - startsWithIt(a));
}

/** Checks the author, since anyone can copy a marker. */
export const findOwn = ({ login, name }: Discussion, comments: Comment[], about = ""): Comment | undefined =>
  withMarker(comments, marker(name, about)).find(({ user }) => isOwn(login, user));

/** The main comments of the other panels on this pull request, by name. */
export function otherPanels({ login, name }: Discussion, comments: Comment[]): Map<string, Comment> {
  return new Map(
    comments.flatMap((comment) => {
      const other = isOwn(login, comment.user) && panelOf(comment);
      return other && other !== name ? [[other, comment]] : [];
    }),
  );
}

async function create({ github, number }: Discussion, body: string, thread?: number): Promise<{ html_url: string }> {
  const { octokit, repo } = github;
  const { data } = thread
    ? await octokit.rest.pulls.createReplyForReviewComment({ ...repo, pull_number: number, comment_id: thread, body })
    : await octokit.rest.issues.createComment({ ...repo, issue_number: number, body });
  return data;
}

export async function editComment(
  { octokit, repo }: GitHub,
  { id, thread }: CommentRef,
  body: string,
): Promise<{ html_url: string }> {
  const update = thread ? octokit.rest.pulls.updateReviewComment : octokit.rest.issues.updateComment;
  return (await update({ ...repo, comment_id: id, body })).data;
}

/** Edits or creates the panel's comment, in `thread` if one is given, and returns its URL. A retry never posts it twice. */
export async function writeComment(
  discussion: Discussion,
  known: Comment[],
  text: string,
  about = "",
  thread?: number,
): Promise<string> {
  const { github, number, name } = discussion;
  const body = `${marker(name, about)}\n${text}`;
  let existing = findOwn(discussion, known, about);
  for (let tries = 0; ; tries++) {
    try {
      return (await (existing ? editComment(github, existing, body) : create(discussion, body, thread))).html_url;
    } catch (error) {
      const mayRetry = existing ? statusOf(error) === 404 : isAmbiguous(error);
      if (!mayRetry || tries >= 3)
        throw new Error(explainFailure(error, "post the comment", "pull-requests: write"), { cause: error });
      await backOff(tries);
      existing = findOwn(discussion, await (thread ? listThreadComments : listComments)(github, number), about);
    }
  }
}

export async function acknowledge({ github }: Discussion, { id, thread }: CommentRef): Promise<void> {
  const { reactions } = github.octokit.rest;
  const react = thread ? reactions.createForPullRequestReviewComment : reactions.createForIssueComment;
  // The reaction is only a courtesy, so a failure is ignored.
  await react({ ...github.repo, comment_id: id, content: "eyes" }).catch(() => {});
}
