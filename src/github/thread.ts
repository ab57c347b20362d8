import { backOff, explained, type Hub, isAmbiguous, isOwn, statusOf } from "./client.js";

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
export type Thread = { hub: Hub; number: number; login: string; name: string };

/** `about` tells replies and inline comments from the panel's main comment. */
export const marker = (name: string, about = ""): string => `<!-- review-panel "${name}"${about && ` ${about}`} -->`;

export async function listComments({ octokit, repo }: Hub, number: number): Promise<Comment[]> {
  return octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
}

/** The marker of any panel's comment. People may have added a note above it. */
export const markerIn = (body: string | undefined): string | undefined =>
  body?.match(/^<!-- review-panel "[^"\n]+"[^\n>]* -->/m)?.[0];

/** The panel that wrote a comment, and what it is about: empty for the main comment. */
export function markOf({ body }: Comment): { name: string; about: string } | undefined {
  const [, name, about = ""] = markerIn(body)?.match(/"([^"]+)" ?(.*) -->$/) ?? [];
  return name ? { name, about } : undefined;
}

/** The panel whose main comment this is, by its marker alone. */
export function panelOf(comment: Comment): string | undefined {
  const mark = markOf(comment);
  return mark?.about === "" ? mark.name : undefined;
}

/** Anyone can copy a marker, so the author counts too. Another workflow may quote one, so one at the very start comes first. */
export function findOwn({ login, name }: Thread, comments: Comment[], about = ""): Comment | undefined {
  const own = comments.filter(({ user, body }) => isOwn(login, user) && markerIn(body) === marker(name, about));
  return own.find(({ body }) => body?.startsWith(marker(name, about))) ?? own[0];
}

/** The main comments of the other panels on this pull request, by name. */
export function otherPanels({ login, name }: Thread, comments: Comment[]): Map<string, Comment> {
  return new Map(
    comments.flatMap((comment) => {
      const other = isOwn(login, comment.user) && panelOf(comment);
      return other && other !== name ? [[other, comment]] : [];
    }),
  );
}

/** Edits the panel's comment, or creates it, once, whatever fails in between. Gives its URL. */
export async function writeComment(thread: Thread, known: Comment[], text: string, about = ""): Promise<string> {
  const { octokit, repo } = thread.hub;
  const body = `${marker(thread.name, about)}\n${text}`;
  let existing = findOwn(thread, known, about);
  for (let tries = 0; ; tries++) {
    try {
      const { data } = existing
        ? await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body })
        : await octokit.rest.issues.createComment({ ...repo, issue_number: thread.number, body });
      return data.html_url;
    } catch (error) {
      const mayRetry = existing ? statusOf(error) === 404 : isAmbiguous(error);
      if (!mayRetry || tries >= 3)
        throw new Error(explained(error, "post the comment", "pull-requests: write"), { cause: error });
      await backOff(tries);
      existing = findOwn(thread, await listComments(thread.hub, thread.number), about);
    }
  }
}

export async function acknowledge({ hub }: Thread, id: number): Promise<void> {
  // The run's result is the real answer, so a reaction that fails is not worth a word.
  await hub.octokit.rest.reactions
    .createForIssueComment({ ...hub.repo, comment_id: id, content: "eyes" })
    .catch(() => {});
}
