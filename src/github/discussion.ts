// Finds and writes a panel's comments on a pull request, which are identified by a hidden marker.

import { backOff, explainFailure, type GitHub, isAmbiguous, isOwn, statusOf } from "./client.js";

export type Comment = {
  id: number;
  node_id: string;
  body?: string;
  user: { login: string } | null;
  created_at: string;
  updated_at: string;
  html_url: string;
};

/** One panel's view of a pull request's comments. `login` is who the panel posts as. */
export type Discussion = { github: GitHub; number: number; login: string; name: string };

/** `about` is empty for the main comment, and names the subject of a reply or an inline comment. */
export const marker = (name: string, about = ""): string => `<!-- review-panel "${name}"${about && ` ${about}`} -->`;

export async function listComments({ octokit, repo }: GitHub, number: number): Promise<Comment[]> {
  return octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
}

/** The marker of any panel's comment. People may have added a note above it. */
export const markerIn = (body: string | undefined): string | undefined =>
  body?.match(/^<!-- review-panel "[^"\n]+"[^\n>]* -->/m)?.[0];

export function markOf({ body }: Comment): { name: string; about: string } | undefined {
  const [, name, about = ""] = markerIn(body)?.match(/"([^"]+)" ?(.*) -->$/) ?? [];
  return name ? { name, about } : undefined;
}

/** The panel's name, if this is a main comment. The author is not checked. */
export function panelOf(comment: Comment): string | undefined {
  const mark = markOf(comment);
  return mark?.about === "" ? mark.name : undefined;
}

/** Checks the author, since anyone can copy a marker. Prefers a marker at the start, since a workflow may quote one. */
export function findOwn({ login, name }: Discussion, comments: Comment[], about = ""): Comment | undefined {
  const own = comments.filter(({ user, body }) => isOwn(login, user) && markerIn(body) === marker(name, about));
  return own.find(({ body }) => body?.startsWith(marker(name, about))) ?? own[0];
}

/** The main comments of the other panels on this pull request, by name. */
export function otherPanels({ login, name }: Discussion, comments: Comment[]): Map<string, Comment> {
  return new Map(
    comments.flatMap((comment) => {
      const other = isOwn(login, comment.user) && panelOf(comment);
      return other && other !== name ? [[other, comment]] : [];
    }),
  );
}

/** Edits or creates the panel's comment, and returns its URL. A retry never posts it twice. */
export async function writeComment(
  discussion: Discussion,
  known: Comment[],
  text: string,
  about = "",
): Promise<string> {
  const { octokit, repo } = discussion.github;
  const body = `${marker(discussion.name, about)}\n${text}`;
  let existing = findOwn(discussion, known, about);
  for (let tries = 0; ; tries++) {
    try {
      const { data } = existing
        ? await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body })
        : await octokit.rest.issues.createComment({ ...repo, issue_number: discussion.number, body });
      return data.html_url;
    } catch (error) {
      const mayRetry = existing ? statusOf(error) === 404 : isAmbiguous(error);
      if (!mayRetry || tries >= 3)
        throw new Error(explainFailure(error, "post the comment", "pull-requests: write"), { cause: error });
      await backOff(tries);
      existing = findOwn(discussion, await listComments(discussion.github, discussion.number), about);
    }
  }
}

export async function acknowledge({ github }: Discussion, id: number): Promise<void> {
  // The reaction is only a courtesy, so a failure is ignored.
  await github.octokit.rest.reactions
    .createForIssueComment({ ...github.repo, comment_id: id, content: "eyes" })
    .catch(() => {});
}
