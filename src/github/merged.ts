// Reads what a panel's comment says on each pull request that was merged in a period. It needs no seal.

import { present } from "../collections.js";
import { messageOf } from "../text.js";
import { type Authors, authorsOn } from "./authors.js";
import { backOff, type Connection, type GitHub, graphql, isAmbiguous, REQUEST_MS, statusOf } from "./client.js";
import { listComments, marker, panelOf } from "./discussion.js";
import { costOfReplies } from "./replies.js";
import { readState } from "./state.js";
import type { Index } from "./state-index.js";

/** In ISO 8601. `until` is the first moment after the period. */
export type Period = { since: string; until: string };

/** `unreadable`: the panel commented, but its comment has no index that can be read and trusted. */
export type PanelComment =
  { kind: "reviewed"; index: Index; repliesUsd: number } | { kind: "unreadable" | "not reviewed" };

export type MergedPull = {
  number: number;
  author: string;
  mergedAt: string;
  head: string;
  otherPanels: string[];
} & PanelComment;

type PulledComment = { body: string; user: { login: string } | null; isFromBot: boolean };

type PullNode = {
  number: number;
  mergedAt: string;
  updatedAt: string;
  headRefOid: string;
  author: { login: string } | null;
  comments: { totalCount: number; nodes: { body: string; author: { login: string; __typename: string } | null }[] };
};

/** GitHub gives up on a query after ten seconds. A page that fails is asked for again at half the size. */
const PAGE_SIZE = { first: 50, least: 3 };

async function* pagesOfMerged(github: GitHub, cancelled: AbortSignal): AsyncGenerator<PullNode[]> {
  type Answer = { repository: { pullRequests: Connection<PullNode> } };
  let size = PAGE_SIZE.first;
  let after: string | null = null;
  for (let failures = 0; ; ) {
    const signal = AbortSignal.any([cancelled, AbortSignal.timeout(REQUEST_MS)]);
    const answer: Answer | undefined = await graphql<Answer>(
      github,
      "mergedPulls",
      { ...github.repo, size, after },
      signal,
    ).catch((error) => {
      const mayBeTooLarge =
        statusOf(error) === undefined
          ? /limits for this query|timeout|timed out|something went wrong/i.test(messageOf(error))
          : isAmbiguous(error);
      if (!mayBeTooLarge || cancelled.aborted || ++failures > 5) throw error;
      return undefined;
    });
    if (!answer) {
      size = Math.max(PAGE_SIZE.least, Math.ceil(size / 2));
      await backOff(Math.min(2, failures - 1));
      continue;
    }
    const { nodes, pageInfo }: Connection<PullNode> = answer.repository.pullRequests;
    yield present(nodes);
    if (!pageInfo.hasNextPage) return;
    after = pageInfo.endCursor;
    failures = 0;
    // One slow page should not double the requests for all that follow.
    size = Math.min(PAGE_SIZE.first, Math.ceil(size * 1.1));
  }
}

/** The rest of a long conversation is read only if the panel's comment is not among the first hundred. */
async function commentsOn(github: GitHub, { number, comments }: PullNode, name: string): Promise<PulledComment[]> {
  const first = present(comments.nodes).map(({ body, author }) => ({
    body,
    user: author,
    isFromBot: author?.__typename === "Bot",
  }));
  if (comments.totalCount <= first.length || first.some((comment) => panelOf(comment) === name)) return first;
  return (await listComments(github, number)).map(({ body = "", user }) => ({
    body,
    user,
    isFromBot: Boolean(user?.login.endsWith("[bot]")),
  }));
}

/** Anyone can post a comment that looks like the panel's, so it counts only from an app or from someone with write access. */
async function resultIn(comments: PulledComment[], name: string, authors: Authors): Promise<PanelComment> {
  const marked = comments.filter((comment) => panelOf(comment) === name);
  const startsWithMarker = ({ body }: PulledComment): number => Number(body.startsWith(marker(name)));
  let kind: "unreadable" | "not reviewed" = "not reviewed";
  for (const { body, user, isFromBot } of marked.sort((a, b) => startsWithMarker(b) - startsWithMarker(a))) {
    const writer = isFromBot || (user && (await authors.writer(user.login).catch(() => "unknown")));
    if (!user || !writer) continue;
    const index = writer === "unknown" ? undefined : readState(body)?.index;
    // The index knows the replies up to the last review, and the conversation shows those that were not in threads.
    if (index)
      return {
        kind: "reviewed",
        index,
        repliesUsd: Math.max(index.repliesUsd ?? 0, costOfReplies({ login: user.login, name }, comments)),
      };
    kind = "unreadable";
  }
  return { kind };
}

/** The most recently merged first. `onProgress` is told how many have been read so far. */
export async function readMergedPulls(
  github: GitHub,
  name: string,
  { since, until }: Period,
  { onProgress, cancelled }: { onProgress(count: number): void; cancelled: AbortSignal },
): Promise<MergedPull[]> {
  const authors = authorsOn(github);
  const isFrom = (time: string, start: string): boolean => Date.parse(time) >= Date.parse(start);
  const pulls = new Map<number, MergedPull>();
  for await (const page of pagesOfMerged(github, cancelled)) {
    for (const node of page.filter(({ mergedAt }) => isFrom(mergedAt, since) && !isFrom(mergedAt, until))) {
      const { number, mergedAt, author, headRefOid: head } = node;
      const comments = await commentsOn(github, node, name);
      const otherPanels = present(comments.filter(({ isFromBot }) => isFromBot).map(panelOf)).filter(
        (other) => other !== name,
      );
      pulls.set(number, {
        number,
        mergedAt,
        head,
        author: author?.login ?? "",
        otherPanels,
        ...(await resultIn(comments, name, authors)),
      });
    }
    onProgress(pulls.size);
    // The pages are in order of last update, and a pull request is updated when it is merged.
    if (page.some(({ updatedAt }) => !isFrom(updatedAt, since))) break;
  }
  return [...pulls.values()].sort((a, b) => b.mergedAt.localeCompare(a.mergedAt));
}
