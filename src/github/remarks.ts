// Finds what people with write access have said about findings, in their threads or with their ids.

import { present } from "../collections.js";
import { idsIn } from "../ledger/finding.js";
import type { Said } from "../prompts/tasks.js";
import type { Remark } from "../review/judge/opinions.js";
import type { Person } from "./authors.js";
import { type AllComments, type Comment, type Discussion, inOrderOfTime, markerIn } from "./discussion.js";
import { ownWords } from "./quoting.js";
import { subjectOf } from "./threads.js";

type WritersRemark = Person & Remark & { comment: Comment };

/** Oldest first. */
export const commentsByPeople = (all: AllComments): Comment[] =>
  inOrderOfTime(all).filter(({ body }) => !markerIn(body));

/**
 * Of `findingIds`, the one whose thread the comment is in, and those that its author names. A comment that names none, but
 * quotes exactly one, is about that one.
 */
export async function findingsNamedBy(
  discussion: Discussion,
  { threadComments }: AllComments,
  comment: Comment,
  findingIds: string[],
): Promise<string[]> {
  const { body = "", thread } = comment;
  const subject = await subjectOf(discussion, threadComments, thread);
  const known = (ids: (string | false)[]): string[] => findingIds.filter((id) => ids.includes(id));
  const anywhere = known(idsIn(body));
  const named = known([
    subject?.panel === discussion.name && subject.finding,
    ...(anywhere.length > 0 ? idsIn(ownWords(body)) : []),
  ]);
  return named.length === 0 && anywhere.length === 1 ? anywhere : named;
}

/**
 * What someone with write access said. Quotations are left out, since they may hold a stranger's words. Undefined for
 * anyone else's comment, and for one that another person has edited.
 */
export async function writersWords({ authors }: Discussion, comment: Comment): Promise<(Person & Said) | undefined> {
  const person = comment.user && (await authors.writer(comment.user.login));
  const text = person && !(await authors.isEditedByAnother(comment)) && ownWords(comment.body ?? "");
  return person && text ? { ...person, text } : undefined;
}

/** The remarks on these findings, oldest first. One whose author or edits cannot be looked up is left out. */
export async function readRemarks(
  discussion: Discussion,
  all: AllComments,
  findingIds: string[],
): Promise<WritersRemark[]> {
  async function remarkIn(comment: Comment): Promise<WritersRemark | undefined> {
    const about = await findingsNamedBy(discussion, all, comment, findingIds);
    const words = about.length > 0 ? await writersWords(discussion, comment) : undefined;
    return words && { ...words, about, comment };
  }
  return present(await Promise.all(commentsByPeople(all).map((comment) => remarkIn(comment).catch(() => undefined))));
}
