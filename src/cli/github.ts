// Connects the CLI to GitHub's API, for the repository that is meant.

import { DEFAULT_NAME } from "../config/settings.js";
import { settingsGiven } from "../config/sources.js";
import type { Environment } from "../git/process.js";
import { connectGitHub, type GitHub, statusOf, urlsOf } from "../github/client.js";
import { credentialSecrets } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import { clip, messageOf } from "../text.js";
import type { Arguments } from "./arguments.js";
import { ADDRESS, findToken, HOW_TO_GIVE_TOKEN, mayBeServer, remoteAddress, serverUrl } from "./github-server.js";

/** How long GitHub's rate limits are waited out. */
const PATIENCE_MS = 10 * 60_000;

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

export async function connectFromCli(repository: string | undefined, env: Environment): Promise<GitHub> {
  const urls = urlsOf(env, serverUrl(env));
  const server = new URL(urls.server);
  const found = await findRepository(repository, env, server);
  const token = await findToken(env, server.host);
  if (!token) throw new Error(`There is no GitHub token. ${HOW_TO_GIVE_TOKEN}`);
  const github = connectGitHub(token, found, urls);
  github.patientUntil = Date.now() + PATIENCE_MS;
  return github;
}

/** Says why pull requests could not be read, in the terms of a terminal. */
export function explainReadFailure(error: unknown, { url, token }: GitHub): string {
  const message = clip(maskForPeople(credentialSecrets([token])).hide(messageOf(error)), 200);
  if (/could not resolve to a repository/i.test(message))
    return `${url} does not exist, or the token cannot see it. Check --repo.`;
  if (statusOf(error) === 401)
    return "GitHub does not accept the token. Check GH_TOKEN, GITHUB_TOKEN or `gh auth status`.";
  const hint = /not accessible/i.test(message) ? " The token needs to read pull requests." : "";
  return `Could not read the pull requests of ${url}: ${message.replace(/\.?$/, ".")}${hint}`;
}

/** The panel whose comments are read. */
export const panelName = ({ given }: Arguments): string =>
  settingsGiven({ name: given.name }).values.name ?? DEFAULT_NAME;
