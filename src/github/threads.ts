// The threads under the panel's inline comments: which finding each is about, and saying there what became of it.

import { type Connection, graphql, isOwn, noneIfMissing } from "./client.js";
import { type Comment, type Discussion, editComment, markOf } from "./discussion.js";

/** Which panel started a thread, and about which finding. */
export type Subject = { panel: string; finding: string };

/** What a thread should say of its finding, as one line of Markdown. It is empty for a finding that is open. */
export type ThreadNote = { text: string; isSettled: boolean };

type ReviewThread = {
  id: string;
  viewerCanResolve: boolean;
  viewerCanUnresolve: boolean;
  comments: { nodes: { id: string }[] };
};

/** GitHub limits how many writes a token makes in a minute. The next run edits the others. */
const MOST_EDITS = 30;
const NOTE_END = "<!-- status -->";

/** The subject that a comment's marker names, if it is a panel's inline comment. */
export function markedSubject({ login }: Discussion, comment: Comment | undefined): Subject | undefined {
  const mark = comment && comment.id === comment.thread && isOwn(login, comment.user) ? markOf(comment) : undefined;
  const finding = mark?.about.match(/^finding ([\da-f]{6})$/)?.[1];
  return mark && finding ? { panel: mark.name, finding } : undefined;
}

/** A thread whose first comment someone else has edited has no subject: a new id there would redirect its dismissals. */
export async function subjectOf(
  discussion: Discussion,
  threadComments: Comment[],
  thread: number | undefined,
): Promise<Subject | undefined> {
  const first = threadComments.find(({ id }) => id === thread);
  const subject = markedSubject(discussion, first);
  return first && subject && !(await discussion.authors.isEditedByAnother(first)) ? subject : undefined;
}

/** Puts the note below the marker, in place of any earlier one. */
function withNote(body: string, note: string): string {
  const [marker, ...lines] = body.split("\n");
  const original = lines[0]?.trimEnd().endsWith(NOTE_END) ? lines.slice(2) : lines;
  return [marker, ...(note ? [`${note} ${NOTE_END}`, ""] : []), ...original].join("\n");
}

async function listThreads(discussion: Discussion, after?: string | null): Promise<ReviewThread[]> {
  const { github, number } = discussion;
  type Answer = { repository: { pullRequest: { reviewThreads: Connection<ReviewThread> } } };
  const { repository } = await graphql<Answer>(github, "threads", { ...github.repo, number, after });
  const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
  return pageInfo.hasNextPage ? [...nodes, ...(await listThreads(discussion, pageInfo.endCursor))] : nodes;
}

/** `isSettled` is by the node id of a thread's first comment. */
async function resolveThreads(discussion: Discussion, isSettled: Map<string, boolean>): Promise<void> {
  for (const { id, comments, viewerCanResolve, viewerCanUnresolve } of await listThreads(discussion)) {
    const wanted = isSettled.get(comments.nodes[0]?.id ?? "");
    if (wanted === true && viewerCanResolve) await graphql(discussion.github, "resolveThread", { id });
    if (wanted === false && viewerCanUnresolve) await graphql(discussion.github, "unresolveThread", { id });
  }
}

/**
 * Edits each inline comment whose note has changed, and resolves or unresolves its thread. Other threads are left as
 * people left them. `noteOn` gives nothing for a finding that it does not know.
 */
export async function updateThreads(
  discussion: Discussion,
  threadComments: Comment[],
  noteOn: (finding: string) => ThreadNote | undefined,
): Promise<void> {
  const edited = new Map<string, boolean>();
  try {
    for (const comment of threadComments) {
      const subject = markedSubject(discussion, comment);
      const note = subject?.panel === discussion.name && noteOn(subject.finding);
      if (!note || edited.size >= MOST_EDITS) continue;
      const body = withNote(comment.body ?? "", note.text);
      if (body === comment.body || (await discussion.authors.isEditedByAnother(comment))) continue;
      // The comment may have been deleted during the run.
      await editComment(discussion.github, comment, body).catch(noneIfMissing);
      edited.set(comment.node_id, note.isSettled);
    }
  } finally {
    // Resolving needs `contents: write`, which the usual workflow does not have, so a failure is ignored.
    if (edited.size > 0) await resolveThreads(discussion, edited).catch(() => {});
  }
}
