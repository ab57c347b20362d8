// Finds and posts the panel's replies. Each answers one comment, in the same thread if that comment is in one.

import { sum } from "../collections.js";
import { isOwn } from "./client.js";
import type { AllComments } from "./commands.js";
import {
  type Comment,
  type CommentRef,
  type Discussion,
  findOwn,
  markerIn,
  markOf,
  writeComment,
} from "./discussion.js";

/** A reply records its own cost, so that answering never has to rewrite the main comment. */
const COST = /<!-- cost (\d+\.\d+) -->\s*$/;

const aboutReplyTo = ({ id }: CommentRef): string => `reply ${id}`;

/** The replies of all panels to a comment. */
export function repliesTo({ login }: Discussion, { comments, threadComments }: AllComments, to: CommentRef): Comment[] {
  return (to.thread ? threadComments : comments).filter(
    (one) => isOwn(login, one.user) && markOf(one)?.about === aboutReplyTo(to),
  );
}

export const ownReplyTo = (discussion: Discussion, all: AllComments, to: CommentRef): Comment | undefined =>
  findOwn(discussion, repliesTo(discussion, all, to), aboutReplyTo(to));

/** A reply without its marker and its cost. */
export const replyText = ({ body = "" }: Comment): string =>
  body
    .replace(markerIn(body) ?? "", "")
    .replace(COST, "")
    .trim();

export const postReply = (discussion: Discussion, to: CommentRef, text: string, costUsd: number): Promise<string> =>
  writeComment(discussion, [], `${text}\n\n<!-- cost ${costUsd.toFixed(5)} -->`, aboutReplyTo(to), to.thread);

export const costOfReplies = (
  { login, name }: Pick<Discussion, "login" | "name">,
  comments: Pick<Comment, "user" | "body">[],
): number =>
  sum(comments, (comment) => {
    const mark = isOwn(login, comment.user) ? markOf(comment) : undefined;
    return mark?.name === name && mark.about.startsWith("reply ") ? Number(comment.body?.match(COST)?.[1] ?? 0) : 0;
  });
