// Reads the index in a panel's comment as an outsider would: with no seal, and without being the comment's author.

import { present } from "../collections.js";
import type { Authors } from "./authors.js";
import type { GitHub } from "./client.js";
import { listComments, marker, panelOf, withMarker } from "./discussion.js";
import { costOfReplies } from "./replies.js";
import { readState } from "./state.js";
import type { Index } from "./state-index.js";

/** `unreadable`: the panel commented, but its comment has no index that can be read and trusted. */
export type PanelComment = { kind: "read"; index: Index; repliesUsd: number } | { kind: "unreadable" | "missing" };

export type PulledComment = { body: string; user: { login: string } | null; isFromBot: boolean };

export const pullComments = async (github: GitHub, number: number): Promise<PulledComment[]> =>
  (await listComments(github, number)).map(({ body = "", user }) => ({
    body,
    user,
    isFromBot: Boolean(user?.login.endsWith("[bot]")),
  }));

/** The names of the other panels that have commented. */
export const panelsBeside = (name: string, comments: PulledComment[]): string[] =>
  present(comments.filter(({ isFromBot }) => isFromBot).map(panelOf)).filter((other) => other !== name);

/** Anyone can post a comment that looks like the panel's, so it counts only from an app or from someone with write access. */
async function trustIn(
  { user, isFromBot }: PulledComment,
  authors: Authors,
): Promise<"trusted" | "untrusted" | "unknown"> {
  if (isFromBot) return "trusted";
  if (!user) return "untrusted";
  return authors.writer(user.login).then(
    (person) => (person ? "trusted" : "untrusted"),
    () => "unknown",
  );
}

export async function panelCommentIn(comments: PulledComment[], name: string, authors: Authors): Promise<PanelComment> {
  let kind: "unreadable" | "missing" = "missing";
  for (const comment of withMarker(comments, marker(name))) {
    const trust = await trustIn(comment, authors);
    const index = trust === "trusted" ? readState(comment.body)?.index : undefined;
    if (index) {
      const repliesUsd =
        (index.threadRepliesUsd ?? 0) + costOfReplies({ login: comment.user?.login ?? "", name }, comments);
      return { kind: "read", index, repliesUsd };
    }
    if (trust !== "untrusted") kind = "unreadable";
  }
  return { kind };
}
