// GitHub for one branch and its pull requests: the routes that the action uses, their limits, and git over HTTP.
import { spawn } from "node:child_process";
import { gunzipSync } from "node:zlib";
import { bodyOf, sendJson, serve } from "./server.js";

export const TOKEN = "loopback-github-token-82be44a1";
export const REPOSITORY = "example/store";
export const NUMBER = 41;
export const BOT = { login: "github-actions[bot]" };
const PERMISSIONS = { owner: "admin", colleague: "write", contributor: "write" };

async function uploadPack(repo, request, response) {
  if (request.headers.authorization !== `basic ${btoa(`x-access-token:${TOKEN}`)}`)
    return response.writeHead(403).end();
  const isGreeting = request.method === "GET";
  const args = [
    "-c",
    "uploadpack.allowFilter=true",
    "upload-pack",
    "--stateless-rpc",
    ...(isGreeting ? ["--advertise-refs"] : []),
    repo.dir,
  ];
  const git = spawn("git", args, {
    env: { ...repo.env, GIT_PROTOCOL: "version=2" },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const body = await bodyOf(request);
  git.stdin.on("error", () => {}).end(request.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body);
  response.writeHead(200, {
    "content-type": `application/x-git-upload-pack-${isGreeting ? "advertisement" : "result"}`,
  });
  git.stdout.pipe(response);
}

/** `github.intercept(request)` may give `{ status, message, headers, lands }`; with `lands`, the request takes effect too. */
export async function startGitHub(repo) {
  const github = {
    comments: [],
    statuses: [],
    reviews: [],
    reactions: [],
    events: [],
    requests: [],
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
  github.say = (login, body, number = NUMBER) => {
    const made = stamp();
    const html_url = `${github.url}/${REPOSITORY}/pull/${number}#issuecomment-${made.id}`;
    github.comments.push({
      ...made,
      node_id: `node-${made.id}`,
      number,
      updated_at: made.created_at,
      user: { login },
      body,
      html_url,
    });
    return github.comments.at(-1);
  };
  github.edit = (comment, body) => Object.assign(comment, { body, updated_at: stamp().created_at, isEdited: true });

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

  function files() {
    const diff = (...args) => repo.git("--literal-pathspecs", "diff", "main...topic", ...args);
    return diff("--name-only", "-z")
      .split("\0")
      .filter(Boolean)
      .map((filename) => ({ filename, patch: diff("--", filename).replace(/^.*?(?=^@@)/ms, "") }));
  }

  function isInDiff({ path, line, start_line = line, side }) {
    const ranges =
      files()
        .find(({ filename }) => filename === path)
        ?.patch.matchAll(side === "LEFT" ? /^@@ -(\d+),?(\d*)/gm : /^@@ \S+ \+(\d+),?(\d*)/gm) ?? [];
    return [...ranges].some(
      ([, start, length]) => start_line >= Number(start) && line < Number(start) + Number(length || 1),
    );
  }

  const missing = { status: 404, message: "Not Found" };
  const unless = (isInvalid, act) => (isInvalid ? { status: 422, message: "Validation Failed" } : act());
  const routes = {
    "POST /graphql": ({ variables }) => {
      const comment = github.comments.find(({ node_id }) => node_id === variables?.id);
      const node = comment && { lastEditedAt: comment.isEdited ? comment.updated_at : null };
      return { data: variables ? { node } : { viewer: { login: github.login } } };
    },
    "GET /git/ref/heads/(.+)": (_, branch) => ({ object: { sha: repo.tipOf(branch) } }),
    "GET /pulls/\\d+/commits": () =>
      repo
        .git("rev-list", "main..topic")
        .split("\n")
        .map((sha) => ({ sha })),
    "GET /pulls/(\\d+)": (_, number) =>
      Number(number) === NUMBER || github.others[number] ? pull(Number(number)) : missing,
    "GET /pulls/\\d+/files": files,
    "GET /pulls/\\d+/comments": () =>
      github.reviews.flatMap(({ comments }) => comments.map((one) => ({ ...one, user: BOT }))),
    "POST /pulls/\\d+/reviews": (review) =>
      unless(!review.body || !review.comments.every(isInDiff), () => ({ id: github.reviews.push(review) })),
    "GET /compare/(\\w+)\\.\\.\\.(\\w+)": (_, base, head) => ({
      merge_base_commit: { sha: repo.git("merge-base", base, head) },
    }),
    "GET /collaborators/(.+)/permission": (_, login) => ({ permission: PERMISSIONS[login] ?? "read" }),
    "GET /issues/\\d+/events": () => github.events,
    "GET /issues/(\\d+)/comments": (_, number) => github.comments.filter((one) => one.number === Number(number)),
    "POST /issues/(\\d+)/comments": ({ body }, number) =>
      unless(body.length > 65_536, () => github.say(github.login, body, Number(number))),
    "PATCH /issues/comments/(\\d+)": ({ body }, id) => {
      const comment = github.comments.find((one) => one.id === Number(id));
      return comment ? unless(body.length > 65_536, () => github.edit(comment, body)) : missing;
    },
    "POST /issues/comments/(\\d+)/reactions": (_, id) => ({ id: github.reactions.push(Number(id)) }),
    "GET /commits/(\\w+)/statuses": (_, sha) => github.statuses.filter((status) => status.sha === sha).reverse(),
    "POST /statuses/(\\w+)": (status, sha) =>
      unless(!/^[^\ud800-\udfff]{0,140}$/.test(status.description), () => ({
        id: github.statuses.push({ ...stamp(), ...status, sha, creator: { login: github.login } }),
      })),
  };

  function answer({ method, path, body }) {
    for (const [route, handle] of Object.entries(routes)) {
      const match = `${method} ${path}`.match(`^${route}$`);
      if (match) return handle(body, ...match.slice(1));
    }
    throw new Error(`No route for ${method} ${path}`);
  }

  const server = await serve(async (incoming, response) => {
    const url = new URL(incoming.url, github.url);
    if (url.pathname.startsWith(`/${REPOSITORY}.git/`)) return uploadPack(repo, incoming, response);
    if (url.pathname === "/oidc")
      return sendJson(response, 200, { value: `identity-for-${url.searchParams.get("audience")}` });
    const path = decodeURIComponent(url.pathname)
      .replace(/^\/api(\/v3)?/, "")
      .replace(`/repos/${REPOSITORY}`, "");
    const request = { method: incoming.method, path, body: JSON.parse(String(await bodyOf(incoming)) || "null") };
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
