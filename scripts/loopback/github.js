// GitHub for one branch and its pull requests: the routes that the action uses, their limits, and git over HTTP.
import { addDiscussion, missing, unless } from "./discussion.js";
import { answerGraphql } from "./graphql.js";
import { bodyOf, sendJson, serve } from "./server.js";
import { uploadPack } from "./upload-pack.js";

export const TOKEN = "loopback-github-token-82be44a1";
export const REPOSITORY = "example/store";
export const NUMBER = 41;
export const BOT = { login: "github-actions[bot]" };
const PERMISSIONS = { owner: "admin", colleague: "write", contributor: "write" };

/**
 * `github.intercept(request)` may give `{ status, message, headers, lands }`, or any other answer. With `lands`, the request
 * takes effect too.
 */
export async function startGitHub(repo) {
  const github = {
    /** The open pull request's. */
    number: NUMBER,
    merged: [],
    comments: [],
    threadComments: [],
    /** Whether the token has `contents: write`, which resolving a thread needs. */
    mayResolve: false,
    statuses: [],
    reviews: [],
    reactions: [],
    events: [],
    requests: [],
    /** Other repositories, for git alone, by `owner/name`: each a `{ repo, token }`. */
    policies: {},
    /** The members of each `organisation/team` that the token can see. */
    teams: {},
    /** Who the token posts as. */
    login: BOT.login,
    intercept: () => undefined,
  };
  let serial = 100;
  const stamp = () => ({
    id: ++serial,
    created_at: new Date(Date.UTC(2027, 0, 1, 0, 0, serial)).toISOString().replace(".000", ""),
  });

  github.pull = {
    title: "Add a feature",
    body: "",
    state: "open",
    author: "contributor",
    fork: false,
    baseRef: "main",
  };
  /** Further pull requests from the same branch, by number, with the fields in which they differ. */
  github.others = {};
  github.head = () => repo.tipOf("topic");
  github.forcePushed = () => github.events.push({ ...stamp(), event: "head_ref_force_pushed" });
  /** Squashes the open pull request into main, and opens the next with these files. */
  github.merge = (files) => {
    const head = github.head();
    const commit = repo.squash();
    const mergedAt = new Date(Date.now() - 60_000 + 1000 * github.merged.length).toISOString().replace(/\.\d+/, "");
    github.merged.push({ number: github.number++, author: github.pull.author, head, commit, mergedAt });
    if (files) repo.commit(files);
  };

  function pull(number) {
    const { title, body, state, author, fork, baseRef, baseSha, stack } = { ...github.pull, ...github.others[number] };
    const from = { full_name: fork ? "visitor/store" : REPOSITORY };
    return {
      number,
      stack,
      title,
      body,
      state,
      user: { login: author },
      head: { sha: github.head(), repo: from },
      base: { sha: baseSha ?? repo.tipOf(baseRef), ref: baseRef, repo: { full_name: REPOSITORY } },
    };
  }

  /** All changed files, or only these. */
  function changedFiles(...paths) {
    const diff = (...args) => repo.git("--literal-pathspecs", "diff", "main...topic", ...args, "--", ...paths);
    const patches = diff().split(/\n(?=diff --git )/);
    return diff("--name-only", "-z")
      .split("\0")
      .filter(Boolean)
      .map((filename, i) => ({ filename, patch: patches[i].replace(/^.*?(?=^@@)/ms, "") }));
  }

  function isInDiff({ path, line, start_line = line, side }) {
    const ranges =
      changedFiles(path)
        .find(({ filename }) => filename === path)
        ?.patch.matchAll(side === "LEFT" ? /^@@ -(\d+),?(\d*)/gm : /^@@ \S+ \+(\d+),?(\d*)/gm) ?? [];
    return [...ranges].some(
      ([, start, length]) => start_line >= Number(start) && line < Number(start) + Number(length || 1),
    );
  }

  const routes = {
    ...addDiscussion(github, REPOSITORY, stamp),
    "POST /graphql": (request) => answerGraphql(github, REPOSITORY, request),
    "GET /commits": ({ sha, path }) =>
      (repo.git("--literal-pathspecs", "rev-list", sha, "--", path).match(/\w+/g) ?? []).map((one) => ({ sha: one })),
    "GET /commits/(\\w+)/pulls": (_, sha) =>
      github.merged
        .filter(({ commit }) => commit === sha)
        .map(({ number, author, mergedAt }) => ({
          number,
          user: { login: author },
          merged_at: mergedAt,
          base: { repo: { full_name: REPOSITORY } },
        })),
    "GET /git/ref/heads/(.+)": (_, branch) => ({ object: { sha: repo.tipOf(branch) } }),
    "GET /pulls/\\d+/commits": () =>
      repo
        .git("rev-list", "main..topic")
        .split("\n")
        .map((sha) => ({ sha })),
    "GET /pulls/(\\d+)": (_, number) =>
      Number(number) === github.number || github.others[number] ? pull(Number(number)) : missing,
    "GET /pulls/\\d+/files": () => changedFiles(),
    "POST /pulls/\\d+/reviews": (review) =>
      unless(!review.body || !review.comments.every(isInDiff), () => {
        for (const comment of review.comments) github.sayInThread(github.login, comment.body, comment);
        return { id: github.reviews.push(review) };
      }),
    "GET /compare/(\\w+)\\.\\.\\.(\\w+)": (_, base, head) => ({
      merge_base_commit: { sha: repo.git("merge-base", base, head) },
    }),
    "GET /collaborators/(.+)/permission": (_, login) => ({ permission: PERMISSIONS[login] ?? "read" }),
    "GET /orgs/([^/]+)/teams/([^/]+)": (_, org, slug) => (github.teams[`${org}/${slug}`] ? { slug } : missing),
    "GET /orgs/([^/]+)/teams/([^/]+)/memberships/(.+)": (_, org, slug, login) =>
      github.teams[`${org}/${slug}`]?.includes(login) ? { state: "active" } : missing,
    "GET /issues/\\d+/events": () => github.events,
    "GET /commits/(\\w+)/statuses": (_, sha) => github.statuses.filter((status) => status.sha === sha).reverse(),
    "POST /statuses/(\\w+)": (status, sha) =>
      unless(!/^[^\ud800-\udfff]{0,140}$/.test(status.description), () => ({
        id: github.statuses.push({ ...stamp(), ...status, sha, creator: { login: github.login } }),
      })),
  };

  function answer({ method, path, query, body }) {
    for (const [route, handle] of Object.entries(routes)) {
      const match = `${method} ${path}`.match(`^${route}$`);
      if (match) return handle(body ?? query, ...match.slice(1));
    }
    throw new Error(`No route for ${method} ${path}`);
  }

  const server = await serve(async (incoming, response) => {
    const url = new URL(incoming.url, github.url);
    if (url.pathname.startsWith(`/${REPOSITORY}.git/`)) return uploadPack(repo, TOKEN, incoming, response);
    const other = url.pathname.match(/^\/([^/]+\/[^/]+)\.git\//)?.[1];
    if (other) {
      github.requests.push({ method: "FETCH", path: other });
      const policy = github.policies[other];
      return policy ? uploadPack(policy.repo, policy.token, incoming, response) : response.writeHead(404).end();
    }
    if (url.pathname === "/oidc")
      return sendJson(response, 200, { value: `identity-for-${url.searchParams.get("audience")}` });
    const path = decodeURIComponent(url.pathname)
      .replace(/^\/api(\/v3)?/, "")
      .replace(`/repos/${REPOSITORY}`, "");
    const request = {
      method: incoming.method,
      path,
      query: Object.fromEntries(url.searchParams),
      body: JSON.parse(String(await bodyOf(incoming)) || "null"),
    };
    github.requests.push(request);
    const fault =
      incoming.headers.authorization === `token ${TOKEN}`
        ? github.intercept(request)
        : { status: 401, message: "Bad credentials" };
    if (fault?.lands) answer(request);
    const result = fault || answer(request);
    if (result.status)
      return sendJson(response, result.status, { message: result.message ?? "Server Error" }, result.headers);
    if (!Array.isArray(result)) return sendJson(response, 200, result);

    const [size, page] = [
      Math.min(100, Number(url.searchParams.get("per_page") ?? 30)),
      Number(url.searchParams.get("page") ?? 1),
    ];
    url.searchParams.set("page", page + 1);
    sendJson(
      response,
      200,
      result.slice(size * (page - 1), size * page),
      result.length > size * page ? { link: `<${url}>; rel="next"` } : {},
    );
  });
  return Object.assign(github, server);
}
