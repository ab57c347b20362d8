// The threads under the panel's inline comments: which finding each is about, and saying there what became of it.

import { type Connection, graphql, isOwn, noneIfMissing } from "./client.js";
import { type Comment, type Discussion, editComment, markOf } from "./discussion.js";

/** Which panel started a thread, and about which finding. */
export type Subject = { panel: string; finding: string };

/** What a thread should say of its finding. `text` is one line of Markdown, or empty. `grade` follows the title. */
export type ThreadNote = { text: string; isClosed: boolean; grade?: string };

type ReviewThread = {
  id: string;
  viewerCanResolve: boolean;
  viewerCanUnresolve: boolean;
  comments: { nodes: { id: string }[] };
};

/** GitHub limits how many writes a token makes in a minute. The next run edits the others. */
const MOST_EDITS = 30;
/** These end a note, and tell the next run whether the finding was closed. */
const NOTE_ENDS = { closed: "<!-- closed -->", other: "<!-- note -->" };
const GRADE = /^(<b>.*<\/b> · )[^<\n]*?(?=\s*$)/m;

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

const noteEnd = (body: string): string | undefined =>
  Object.values(NOTE_ENDS).find((end) => body.split("\n")[1]?.trimEnd().endsWith(end));

/** Puts the note below the marker, in place of any earlier one, and brings the grade up to date. */
function withNote(body: string, { text, isClosed, grade }: ThreadNote): string {
  const [marker, ...lines] = body.split("\n");
  const original = lines.slice(noteEnd(body) ? 2 : 0).join("\n");
  const note = text ? [`${text} ${NOTE_ENDS[isClosed ? "closed" : "other"]}`, ""] : [];
  return [marker, ...note, grade ? original.replace(GRADE, (_, title) => title + grade) : original].join("\n");
}

async function listThreads(discussion: Discussion, after?: string | null): Promise<ReviewThread[]> {
  const { github, number } = discussion;
  type Answer = { repository: { pullRequest: { reviewThreads: Connection<ReviewThread> } } };
  const { repository } = await graphql<Answer>(github, "threads", { ...github.repo, number, after });
  const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
  return pageInfo.hasNextPage ? [...nodes, ...(await listThreads(discussion, pageInfo.endCursor))] : nodes;
}

/** `toResolve` says, by the node id of a thread's first comment, whether to resolve or to unresolve it. */
async function resolveThreads(discussion: Discussion, toResolve: Map<string, boolean>): Promise<void> {
  for (const { id, comments, viewerCanResolve, viewerCanUnresolve } of await listThreads(discussion)) {
    const wanted = toResolve.get(comments.nodes[0]?.id ?? "");
    if (wanted === true && viewerCanResolve) await graphql(discussion.github, "resolveThread", { id });
    if (wanted === false && viewerCanUnresolve) await graphql(discussion.github, "unresolveThread", { id });
  }
}

/**
 * Edits each inline comment that is out of date. A thread is resolved when its finding closes and unresolved when it opens
 * again, and otherwise stays as people left it. `noteOn` gives nothing for a finding that it does not know.
 */
export async function updateThreads(
  discussion: Discussion,
  threadComments: Comment[],
  noteOn: (finding: string) => ThreadNote | undefined,
): Promise<void> {
  const toResolve = new Map<string, boolean>();
  let edits = 0;
  try {
    for (const comment of threadComments) {
      const subject = markedSubject(discussion, comment);
      const note = subject?.panel === discussion.name && noteOn(subject.finding);
      if (!note || edits >= MOST_EDITS) continue;
      const body = withNote(comment.body ?? "", note);
      if (body === comment.body || (await discussion.authors.isEditedByAnother(comment))) continue;
      // The comment may have been deleted during the run.
      await editComment(discussion.github, comment, body).catch(noneIfMissing);
      edits++;
      const wasClosed = noteEnd(comment.body ?? "") === NOTE_ENDS.closed;
      if (note.isClosed !== wasClosed) toResolve.set(comment.node_id, note.isClosed);
    }
  } finally {
    // Resolving needs `contents: write`, which the usual workflow does not have, so a failure is ignored.
    if (toResolve.size > 0) await resolveThreads(discussion, toResolve).catch(() => {});
  }
}
