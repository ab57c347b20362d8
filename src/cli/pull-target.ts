// `--pr`: fetches a pull request for a local review. Nothing is written to GitHub.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { LocalRepository } from "../git/checkout.js";
import { borrowObjects } from "../git/repository.js";
import { type GitHub, statusOf } from "../github/client.js";
import { type Pull, type PullName, readPull } from "../github/pull.js";
import { fetchTree, snapshot } from "../github/snapshot.js";
import { credentialSecrets } from "../secrets/learn.js";
import { connectFromCli, explainReadFailure } from "./github.js";
import type { Invocation } from "./invocation.js";
import { type CliRun, type OpenTarget, withConfig } from "./target.js";

export async function findPull({ args, env }: Invocation, name: PullName): Promise<{ github: GitHub; pull: Pull }> {
  const github = await connectFromCli(name.repositoryUrl ?? args.repository, env);
  const pull = await readPull(github, name.number).catch((error) => {
    const status = statusOf(error.cause);
    if (status === 404)
      throw new Error(`${github.fullName} has no pull request ${name.number} that the token can see.`);
    throw new Error(explainReadFailure(error.cause, github));
  });
  return { github, pull };
}

export const pullUrl = (github: GitHub, { number }: Pull): string => `${github.url}/pull/${number}`;

/** `local` is needed only for `--local-config`. */
export async function openPull(
  invocation: Invocation,
  name: PullName,
  local: LocalRepository | undefined,
): Promise<CliRun> {
  const { env, dir, credentials, screen, cancelled } = invocation;
  const { github, pull } = await findPull(invocation, name);
  screen.status(`Fetching ${pullUrl(github, pull)}…`);
  const change = await snapshot(github, pull, mkdtempSync(join(dir, "pull-")), env, cancelled).finally(() =>
    screen.status(""),
  );
  // The check of the configuration lays the pull request's files over the trusted tree.
  if (local) borrowObjects(local.repo, join(change.head.repo.dir, "objects"));
  const target: OpenTarget = {
    change,
    commit: pull.head,
    branch: { name: pullUrl(github, pull).toLowerCase() },
    targetKey: [pull.baseRef],
    fetchCommit: (sha) => fetchTree(github, change.head, sha, cancelled),
  };
  return withConfig(
    { ...invocation, credentials: [...credentials, ...credentialSecrets([github.token])] },
    target,
    local,
  );
}
