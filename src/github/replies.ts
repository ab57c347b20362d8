// Finds and posts the panel's replies. Each answers one comment, in the same thread if that comment is in one.

import { present, sum } from "../collections.js";
import { isOwn } from "./client.js";
import {
  type AllComments,
  type Comment,
  type CommentRef,
  type Discussion,
  findOwn,
  markerIn,
  markOf,
  writeComment,
} from "./discussion.js";
import { type Seal, sealed, unsealed } from "./seal.js";

/** A reply records its own cost, so that answering never has to rewrite the main comment. */
const COST = /<!-- cost (\d+\.\d+) -->\s*$/;

/** For the same reason it records the secrets that its agent named, sealed like the state, just before the cost. */
const SECRETS = /<!-- sealed ([A-Za-z0-9+/=]+) -->(?=\s*<!-- cost \S+ -->\s*$)/;
const SECRETS_LABEL = Buffer.from("reply");

const aboutReplyTo = ({ id }: CommentRef): string => `reply ${id}`;

/** The replies of all panels to a comment. */
export function repliesTo({ login }: Discussion, { comments, threadComments }: AllComments, to: CommentRef): Comment[] {
  return (to.thread ? threadComments : comments).filter(
    (one) => isOwn(login, one.user) && markOf(one)?.about === aboutReplyTo(to),
  );
}

export const ownReplyTo = (discussion: Discussion, all: AllComments, to: CommentRef): Comment | undefined =>
  findOwn(discussion, repliesTo(discussion, all, to), aboutReplyTo(to));

/** A reply without its hidden lines. */
export const replyText = ({ body = "" }: Comment): string =>
  body
    .replace(markerIn(body) ?? "", "")
    .replace(SECRETS, "")
    .replace(COST, "")
    .trim();

export type NewReply = { text: string; costUsd: number; secrets: string[] };

export function postReply(
  discussion: Discussion,
  to: CommentRef,
  { text, costUsd, secrets }: NewReply,
  seal?: Seal,
): Promise<string> {
  const sealedSecrets = seal && secrets.length > 0 && sealed(Buffer.from(JSON.stringify(secrets)), SECRETS_LABEL, seal);
  const parts = [
    text,
    sealedSecrets && `<!-- sealed ${sealedSecrets.toString("base64")} -->`,
    `<!-- cost ${costUsd.toFixed(5)} -->`,
  ];
  return writeComment(discussion, [], present(parts).join("\n\n"), aboutReplyTo(to), to.thread);
}

/** The secrets that agents have named in their answers. */
export function secretsInReplies({ comments, threadComments }: AllComments, seal: Seal | undefined): string[] {
  return [...comments, ...threadComments].flatMap(({ body }) => {
    const written = body?.match(SECRETS)?.[1];
    const plaintext = seal && written && unsealed(Buffer.from(written, "base64"), SECRETS_LABEL, seal);
    return plaintext ? JSON.parse(plaintext.toString()) : [];
  });
}

export const costOfReplies = (
  { login, name }: Pick<Discussion, "login" | "name">,
  comments: Pick<Comment, "user" | "body">[],
): number =>
  sum(comments, (comment) => {
    const mark = isOwn(login, comment.user) ? markOf(comment) : undefined;
    return mark?.name === name && mark.about.startsWith("reply ") ? Number(comment.body?.match(COST)?.[1] ?? 0) : 0;
  });
