// Reads what a panel's comment says on each pull request that was merged in a period. It needs no seal.

import { setTimeout as sleep } from "node:timers/promises";
import { present } from "../collections.js";
import { messageOf } from "../text.js";
import { authorsOn } from "./authors.js";
import { type Connection, type GitHub, graphql, isAmbiguous, REQUEST_MS, rateLimitWait, statusOf } from "./client.js";
import { panelOf } from "./discussion.js";
import { type PanelComment, type PulledComment, panelCommentIn, panelsBeside, pullComments } from "./panel-comment.js";

/** In ISO 8601. `until` is the first moment after the period. */
export type Period = { since: string; until: string };

export type MergedPull = {
  number: number;
  author: string;
  mergedAt: string;
  head: string;
  otherPanels: string[];
} & PanelComment;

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

const MOST_TRIES = 6;

const mayBeTooLarge = (error: unknown): boolean =>
  statusOf(error) === undefined
    ? /limits for this query|timeout|timed out|something went wrong/i.test(messageOf(error))
    : isAmbiguous(error);

/** Gives the page, and the size that GitHub managed. */
async function readPage(
  github: GitHub,
  after: string | null,
  wanted: number,
  cancelled: AbortSignal,
): Promise<Connection<PullNode> & { size: number }> {
  type Answer = { repository: { pullRequests: Connection<PullNode> } };
  let size = wanted;
  for (let tries = 1; ; tries++) {
    try {
      const signal = AbortSignal.any([cancelled, AbortSignal.timeout(REQUEST_MS)]);
      const { repository } = await graphql<Answer>(github, "mergedPulls", { ...github.repo, size, after }, signal);
      return { ...repository.pullRequests, size };
    } catch (error) {
      const waitMs = rateLimitWait(error);
      const mayRetry = waitMs === undefined ? mayBeTooLarge(error) : Date.now() + waitMs <= github.patientUntil;
      if (!mayRetry || tries >= MOST_TRIES) throw error;
      if (waitMs === undefined) size = Math.max(PAGE_SIZE.least, Math.ceil(size / 2));
      await sleep(waitMs ?? 250 * tries, undefined, { signal: cancelled });
    }
  }
}

async function* pagesOfMerged(github: GitHub, cancelled: AbortSignal): AsyncGenerator<PullNode[]> {
  let page = await readPage(github, null, PAGE_SIZE.first, cancelled);
  yield present(page.nodes);
  while (page.pageInfo.hasNextPage) {
    // The size grows back, so that one slow page does not double the requests for all that follow.
    page = await readPage(
      github,
      page.pageInfo.endCursor,
      Math.min(PAGE_SIZE.first, Math.ceil(page.size * 1.1)),
      cancelled,
    );
    yield present(page.nodes);
  }
}

/** Further comments are read only if the panel's comment is not among the first hundred. */
async function commentsOn(github: GitHub, { number, comments }: PullNode, name: string): Promise<PulledComment[]> {
  const first = present(comments.nodes).map(({ body, author }) => ({
    body,
    user: author,
    isFromBot: author?.__typename === "Bot",
  }));
  if (comments.totalCount <= first.length || first.some((comment) => panelOf(comment) === name)) return first;
  return pullComments(github, number);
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
      pulls.set(number, {
        number,
        mergedAt,
        head,
        author: author?.login ?? "",
        otherPanels: panelsBeside(name, comments),
        ...(await panelCommentIn(comments, name, authors)),
      });
    }
    onProgress(pulls.size);
    // The pages are in order of last update, and a pull request is updated when it is merged.
    if (page.some(({ updatedAt }) => !isFrom(updatedAt, since))) break;
  }
  return [...pulls.values()].sort((a, b) => b.mergedAt.localeCompare(a.mergedAt));
}
