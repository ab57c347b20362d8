import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import type { Environment } from "../git/process.js";
import { messageOf } from "../text.js";
import { QUERIES } from "./queries.js";

export type Octokit = ReturnType<typeof getOctokit>;

/** One repository on one GitHub. */
export type GitHub = {
  octokit: Octokit;
  repo: { owner: string; repo: string };
  /** As `owner/name`. */
  fullName: string;
  token: string;
  url: string;
  graphqlUrl: string;
  /** A rate limit is waited out only if it ends by this time. */
  patientUntil: number;
};

type Failure = { status?: number; response?: { headers: Record<string, string | undefined> } };

/** One page of a list in a GraphQL answer. */
export type Connection<Node> = { nodes: Node[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };

const TRIES = 4;

export const REQUEST_MS = 30_000;

export const statusOf = (error: unknown): number | undefined => (error as Failure).status;

export const noneIfMissing = (error: unknown): never[] | Promise<never> =>
  statusOf(error) === 404 ? [] : Promise.reject(error);

/** Whether a request may have been carried out although it failed. Octokit reports a network error as a 500. */
export const isAmbiguous = (error: unknown): boolean => (statusOf(error) ?? 500) >= 500;

export function rateLimitWait(error: unknown): number | undefined {
  const { status, response } = error as Failure;
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return undefined;
  if (headers["retry-after"]) return Number(headers["retry-after"]) * 1000;
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - Date.now());
  return status === 429 || /rate limit|abuse/i.test(messageOf(error)) ? 60_000 : undefined;
}

export const isForbidden = (error: unknown): boolean => statusOf(error) === 403 && rateLimitWait(error) === undefined;

export const backOff = (tries: number): Promise<void> => sleep(250 * 3 ** tries);

/** Says what could not be done, and names the permission or the token if that is why. */
export function explainFailure(error: unknown, doing: string, permission: string): string {
  if (isForbidden(error))
    return `Could not ${doing}: the token lacks \`${permission}\`. Add it to the workflow's \`permissions\`.`;
  const hint = statusOf(error) === 401 ? " Check `github-token`." : "";
  return `Could not ${doing}: GitHub answered ${statusOf(error) ?? "nothing"} (${messageOf(error).slice(0, 200)}).${hint}`;
}

export type GitHubUrls = { server: string; api: string; graphql: string };

/** The addresses of the GitHub at `server`. Those that the runner's variables name take precedence. */
export function urlsOf(env: Environment, server = env.GITHUB_SERVER_URL || "https://github.com"): GitHubUrls {
  const { host, protocol, origin } = new URL(server);
  const isHostedByGitHub = host === "github.com" || host.endsWith(".ghe.com");
  const api = env.GITHUB_API_URL || (isHostedByGitHub ? `${protocol}//api.${host}` : `${origin}/api/v3`);
  return { server, api, graphql: env.GITHUB_GRAPHQL_URL || `${api.replace(/\/v3$/, "")}/graphql` };
}

/**
 * Retries without Octokit's plugins: plugin-retry repeats a POST after a 5xx, which would post a comment twice, and
 * plugin-throttling spaces writes one second apart, which would slow every run. A request that is given a `signal` is
 * tried only once, and its caller deals with a failure.
 */
export function connectGitHub(token: string, repository: string, urls: GitHubUrls): GitHub {
  const [owner = "", repo = ""] = repository.split("/");
  const octokit = getOctokit(token, { baseUrl: urls.api });
  const github = {
    octokit,
    repo: { owner, repo },
    fullName: `${owner}/${repo}`,
    token,
    url: `${urls.server.replace(/\/$/, "")}/${repository}`,
    graphqlUrl: urls.graphql,
    patientUntil: 0,
  };
  octokit.hook.wrap("request", async (request, options) => {
    if (options.request?.signal) return request(options);
    // Repeating one of these could post twice, so the caller must check whether it arrived before retrying.
    const creates = options.method === "POST" && /\/(comments|reviews|replies)$/.test(options.url);
    for (let tries = 0; ; tries++) {
      try {
        options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
        return await request(options);
      } catch (error) {
        const waitMs = rateLimitWait(error);
        const mayRetry =
          waitMs === undefined ? isAmbiguous(error) && !creates : Date.now() + waitMs <= github.patientUntil;
        if (!mayRetry || tries + 1 >= TRIES) throw error;
        await (waitMs === undefined ? backOff(tries) : sleep(waitMs));
      }
    }
  });
  return github;
}

/** GraphQL reports most errors in the body of a 200 response. */
export async function graphql<T>(
  { octokit, graphqlUrl }: GitHub,
  query: keyof typeof QUERIES,
  variables?: object,
  signal?: AbortSignal,
): Promise<T> {
  const body = { query: QUERIES[query], variables };
  const { data } = await octokit.request(`POST ${graphqlUrl}`, { data: body, request: { signal } });
  if (data.errors?.length > 0 || !data.data) throw new Error(data.errors?.[0]?.message ?? "GraphQL gave no data");
  return data.data;
}

/** Who the token posts as. `GET /user` fails for a workflow job's or an App's token. */
export const ownLogin = async (github: GitHub): Promise<string> =>
  (await graphql<{ viewer: { login: string } }>(github, "ownLogin")).viewer.login;

/** GraphQL may leave out the `[bot]` that REST adds. */
export const isOwn = (login: string, user: { login?: string } | null | undefined): boolean =>
  user?.login === login || user?.login === `${login}[bot]`;
