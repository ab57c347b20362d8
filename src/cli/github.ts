// Connects the CLI to GitHub's API, for the repository that is meant.

import type { Environment } from "../git/process.js";
import { connectGitHub, type GitHub, urlsOf } from "../github/client.js";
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
