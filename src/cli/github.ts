// Connects the CLI to GitHub: which server, which repository and which token.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Environment, gitRunner, withUserConfig } from "../git/process.js";
import { connectGitHub, type GitHub, urlsOf } from "../github/client.js";
import { splitLines } from "../text.js";

/** How long GitHub's rate limits are waited out. */
const PATIENCE_MS = 10 * 60_000;

/** `owner/name`, or a URL or an SSH address that ends in it. */
const ADDRESS =
  /^(?:(?:\w+:\/\/)?(?:[^/]*@)?(?<host>[^/:@]+)(?::\d+\/|[:/]))?\/?(?<repository>[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** As in `gh`, a fork's `upstream` comes before its `origin`. */
async function remoteAddress(env: Environment): Promise<string | undefined> {
  const git = gitRunner(process.cwd(), withUserConfig(env));
  const remotes = splitLines((await git(["remote"], { allow: [128] })).text);
  const remote = ["upstream", "origin"].find((name) => remotes.includes(name)) ?? remotes[0];
  return remote && (await git(["remote", "get-url", remote])).text.trim();
}

/** A name without a dot, or one such as `github.com-work`, is an alias from the SSH configuration. */
const mayBeServer = (host: string, { hostname }: URL): boolean =>
  !host.includes(".") ||
  [host, host.replace(/^(ssh|www)\.|[-_]\w+$/gi, "")].some((name) => name.toLowerCase() === hostname);

/** The server comes from the environment alone, so that a remote's address never decides where the token is sent. */
async function findRepository(given: string | undefined, env: Environment, server: URL): Promise<string> {
  const address = given?.trim() || env.GH_REPO || env.GITHUB_REPOSITORY || (await remoteAddress(env));
  const { host, repository } = address?.match(ADDRESS)?.groups ?? {};
  if (!repository)
    throw new Error(
      given ? "--repo must be like owner/name." : "No remote here names a repository on GitHub. Add --repo owner/name.",
    );
  if (host && !mayBeServer(host, server) && !env.GITHUB_API_URL)
    throw new Error(
      `${repository} is on ${host}, not on ${server.host}. If that is GitHub Enterprise, set GH_HOST=${host}; otherwise add --repo owner/name.`,
    );
  return repository;
}

async function findToken(env: Environment, host: string): Promise<string> {
  const fromGh = (): Promise<string> =>
    promisify(execFile)("gh", ["auth", "token", "--hostname", host], { env, timeout: 30_000 }).then(
      ({ stdout }) => stdout.trim(),
      () => "",
    );
  const token = env.GH_TOKEN?.trim() || env.GITHUB_TOKEN?.trim() || (await fromGh());
  if (!token) throw new Error("There is no GitHub token. Set GH_TOKEN or GITHUB_TOKEN, or run `gh auth login`.");
  if (/[^!-~]/.test(token))
    throw new Error("The GitHub token has a space or a character that no token has. Copy it again.");
  return token;
}

export async function connectFromCli(repository: string | undefined, env: Environment): Promise<GitHub> {
  const host = env.GH_HOST?.trim().replace(/\/$/, "");
  const urls = urlsOf(env, host ? (host.includes("://") ? host : `https://${host}`) : undefined);
  const server = new URL(urls.server);
  const found = await findRepository(repository, env, server);
  const github = connectGitHub(await findToken(env, server.host), found, urls);
  github.patientUntil = Date.now() + PATIENCE_MS;
  return github;
}
