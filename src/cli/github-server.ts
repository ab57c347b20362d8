// Which GitHub the CLI talks to, and with which token.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { PolicyServer } from "../git/policy.js";
import { type Environment, gitRunner, withUserConfig } from "../git/process.js";
import { splitLines } from "../text.js";

/** `owner/name`, or a URL or an SSH address that ends in it. */
export const ADDRESS =
  /^(?:(?:\w+:\/\/)?(?:[^/]*@)?(?<host>[^/:@]+)(?::\d+\/|[:/]))?\/?(?<repository>[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** As in `gh`, a fork's `upstream` comes before its `origin`. */
export async function remoteAddress(env: Environment): Promise<string | undefined> {
  const git = gitRunner(process.cwd(), withUserConfig(env));
  const remotes = splitLines((await git(["remote"], { allow: [128] })).text);
  const remote = ["upstream", "origin"].find((name) => remotes.includes(name)) ?? remotes[0];
  return remote && (await git(["remote", "get-url", remote])).text.trim();
}

/** A name without a dot, or one such as `github.com-work`, is an alias from the SSH configuration. */
export const mayBeServer = (host: string, { hostname }: URL): boolean =>
  !host.includes(".") ||
  [host, host.replace(/^(ssh|www)\.|[-_]\w+$/gi, "")].some((name) => name.toLowerCase() === hostname);

/** The server comes from the environment alone, so that a remote's address never decides where the token is sent. */
export function serverUrl(env: Environment): string {
  const host = env.GH_HOST?.trim().replace(/\/$/, "");
  if (!host) return env.GITHUB_SERVER_URL || "https://github.com";
  return host.includes("://") ? host : `https://${host}`;
}

export const HOW_TO_GIVE_TOKEN = "Set GH_TOKEN or GITHUB_TOKEN, or run `gh auth login`.";

/** Empty if there is none. */
export async function findToken(env: Environment, host: string): Promise<string> {
  const fromGh = (): Promise<string> =>
    promisify(execFile)("gh", ["auth", "token", "--hostname", host], { env, timeout: 30_000 }).then(
      ({ stdout }) => stdout.trim(),
      () => "",
    );
  const token = env.GH_TOKEN?.trim() || env.GITHUB_TOKEN?.trim() || (await fromGh());
  if (/[^!-~]/.test(token))
    throw new Error("The GitHub token has a space or a character that no token has. Copy it again.");
  return token;
}

/** A public policy needs no token. */
export async function policyServerFor(name: string, env: Environment): Promise<PolicyServer> {
  const url = serverUrl(env);
  const server = new URL(url);
  const { host } = (await remoteAddress(env))?.match(ADDRESS)?.groups ?? {};
  // On another server, the same name could be a stranger's repository.
  if (host && !mayBeServer(host, server) && !env.GH_HOST && !env.GITHUB_SERVER_URL)
    throw new Error(
      `The remote is on ${host}, so it is not known where the policy \`${name}\` is. Set GH_HOST to ${host} or to ${server.host}.`,
    );
  const token = await findToken(env, server.host);
  const advice = token
    ? "The GitHub token must be able to read it."
    : `If it is private, it needs a token. ${HOW_TO_GIVE_TOKEN}`;
  return { url, token, advice };
}
