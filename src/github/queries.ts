// Every GraphQL document that is sent to GitHub. The tests check each against GitHub's schema.

export const QUERIES = {
  ownLogin: "{ viewer { login } }",

  lastEdit: `query($id: ID!) {
    node(id: $id) { ... on Comment { lastEditedAt editor { login } } }
  }`,

  threads: `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        reviewThreads(first: 100, after: $after) {
          pageInfo { hasNextPage endCursor }
          nodes { id viewerCanResolve viewerCanUnresolve comments(first: 1) { nodes { id } } }
        }
      }
    }
  }`,

  resolveThread: "mutation($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { id } } }",

  unresolveThread: "mutation($id: ID!) { unresolveReviewThread(input: { threadId: $id }) { thread { id } } }",

  mergedPulls: `query($owner: String!, $repo: String!, $size: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }, first: $size, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          number mergedAt updatedAt headRefOid
          author { login }
          comments(first: 100) { totalCount nodes { body author { login __typename } } }
        }
      }
    }
  }`,
};
