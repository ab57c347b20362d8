// GitHub's GraphQL API, over the state of the loopback GitHub.
import fs from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
let schema;

/** GitHub's published schema. It is large, so it is loaded only when a query needs it. */
export function githubSchema() {
  const file = new URL("../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url);
  schema ??= require("graphql").buildClientSchema(JSON.parse(fs.readFileSync(file, "utf8")), { assumeValid: true });
  return schema;
}

/** GraphQL leaves the `[bot]` out of an app's login. */
const actor = (login) =>
  login && { login: login.replace("[bot]", ""), __typename: login.endsWith("[bot]") ? "Bot" : "User" };

const connection =
  (list) =>
  ({ first, after }) => {
    if (!(first >= 1 && first <= 100)) throw new Error("`first` must be from 1 to 100.");
    const [start, all] = [Number(after ?? 0), list()];
    const pageInfo = { hasNextPage: start + first < all.length, endCursor: String(start + first) };
    return { nodes: all.slice(start, start + first), pageInfo, totalCount: all.length };
  };

function rootFor(github, repository) {
  const threads = () => github.threadComments.filter((one) => one.number === github.number && !one.in_reply_to_id);
  const threadNode = ({ node_id, isResolved }) => ({
    id: `thread-${node_id}`,
    viewerCanResolve: github.mayResolve && !isResolved,
    viewerCanUnresolve: github.mayResolve && Boolean(isResolved),
    comments: connection(() => [{ id: node_id }]),
  });
  const setResolved =
    (isResolved) =>
    ({ input }) => {
      if (!github.mayResolve) throw new Error("Resource not accessible by integration");
      const first = threads().find(({ node_id }) => `thread-${node_id}` === input.threadId);
      return { thread: threadNode(Object.assign(first, { isResolved })) };
    };
  const pullNode = ({ number, author, head, mergedAt, updatedAt = mergedAt }) => ({
    number,
    mergedAt,
    updatedAt,
    headRefOid: head,
    author: actor(author),
    comments: connection(() =>
      github.comments
        .filter((one) => one.number === number)
        .map(({ body, user }) => ({ body, author: actor(user?.login) })),
    ),
  });
  return {
    repository({ owner, name }) {
      if (`${owner}/${name}` !== repository)
        throw new Error(`Could not resolve to a Repository with the name '${owner}/${name}'.`);
      return {
        pullRequest: () => ({ reviewThreads: connection(() => threads().map(threadNode)) }),
        pullRequests: connection(() =>
          github.merged.map(pullNode).sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)),
        ),
      };
    },
    resolveReviewThread: setResolved(true),
    unresolveReviewThread: setResolved(false),
  };
}

/** The two queries that most runs send are answered without the schema. Any other is run against it. */
export function answerGraphql(github, repository, { query, variables }) {
  if (/\bviewer\b/.test(query)) return { data: { viewer: { login: github.login } } };
  if (query.includes("lastEditedAt")) {
    const comment = [...github.comments, ...github.threadComments].find(({ node_id }) => node_id === variables.id);
    return {
      data: {
        node: comment
          ? { lastEditedAt: comment.editor ? comment.updated_at : null, editor: actor(comment.editor) }
          : null,
      },
    };
  }
  const request = {
    schema: githubSchema(),
    source: query,
    variableValues: variables,
    rootValue: rootFor(github, repository),
  };
  return require("graphql").graphqlSync(request);
}
