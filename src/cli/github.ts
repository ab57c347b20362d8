// Connects the CLI to GitHub: which server, which repository and which token.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { resolveSettings } from "../config/sources.js";
import { type Environment, gitRunner, withUserConfig } from "../git/process.js";
import { connectGitHub, type GitHub, statusOf, urlsOf } from "../github/client.js";
import { type MergedPull, readMergedPulls } from "../github/merged.js";
import { credentialSecrets } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import { clip, count, messageOf, splitLines } from "../text.js";
import type { Invocation } from "./commands.js";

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

/** The server comes from the environment alone, so that a remote's address never decides where the token is sent. */
async function findRepository(given: string | undefined, env: Environment, server: URL): Promise<string> {
  const address = given?.trim() || env.GH_REPO || env.GITHUB_REPOSITORY || (await remoteAddress(env));
  const { host, repository } = address?.match(ADDRESS)?.groups ?? {};
  if (!repository)
    throw new Error(
      given ? "--repo must be like owner/name." : "No remote here names a repository on GitHub. Add --repo owner/name.",
    );
  // A name without a dot, or one that extends the server's, is an alias from the SSH configuration.
  if (host?.includes(".") && !host.toLowerCase().includes(server.hostname) && !env.GITHUB_API_URL)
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

async function connect(repository: string | undefined, env: Environment): Promise<GitHub> {
  const host = env.GH_HOST?.trim().replace(/\/$/, "");
  const urls = urlsOf(env, host ? (host.includes("://") ? host : `https://${host}`) : undefined);
  const server = new URL(urls.server);
  const found = await findRepository(repository, env, server);
  return connectGitHub(await findToken(env, server.host), found, urls);
}

function explain(error: unknown, { url }: GitHub): string {
  const message = clip(messageOf(error), 200);
  if (/could not resolve to a repository/i.test(message))
    return `${url} does not exist, or the token cannot see it. Check --repo.`;
  if (statusOf(error) === 401)
    return "GitHub does not accept the token. Check GH_TOKEN, GITHUB_TOKEN or `gh auth status`.";
  const hint = /not accessible/i.test(message) ? " The token needs to read pull requests." : "";
  return `Could not read the pull requests of ${url}: ${message.replace(/\.?$/, ".")}${hint}`;
}

/** The pull requests that were merged in the period that the arguments give, with what the panel said on each. */
export async function readHistory({
  args,
  env,
  screen,
  cancelled,
}: Invocation): Promise<{ github: GitHub; panel: string; pulls: MergedPull[] }> {
  const panel = resolveSettings({ name: args.given.name }).name;
  const github = await connect(args.repository, env);
  const onProgress = (read: number): void => screen.status(`Read ${count(read, "merged pull request")}…`);
  screen.status(`Reading the merged pull requests of ${github.url}…`);
  try {
    return { github, panel, pulls: await readMergedPulls(github, panel, args.period, { onProgress, cancelled }) };
  } catch (error) {
    throw new Error(
      cancelled.aborted ? "Cancelled." : maskForPeople(credentialSecrets([github.token])).hide(explain(error, github)),
    );
  } finally {
    screen.status("");
  }
}
