import { explainFailure, type GitHub, statusOf } from "./client.js";

export type Pull = {
  number: number;
  isOpen: boolean;
  isFork: boolean;
  author: string;
  text: string;
  head: string;
  /** The base as of the last push, which may be behind the branch. */
  base: string;
  baseRef: string;
  /** The branch that configuration comes from: the base, or the stack's base for a stacked pull request. */
  trustedRef: string;
};

/** A pull request's number, and with a URL the address of its repository. */
export type PullName = { number: number; repositoryUrl?: string; repository?: string };

/** Reads `12`, `#12` or a pull request's URL. */
export function pullNamed(written: string): PullName | undefined {
  const [, bare, repositoryUrl, repository, inUrl] =
    written.match(/^#?(\d{1,10})$|^(https?:\/\/\S*?([^/]+\/[^/]+))\/pull\/(\d{1,10})(?:[/?#]\S*)?$/) ?? [];
  const number = Number(bare ?? inUrl);
  return number > 0 ? { number, repositoryUrl, repository } : undefined;
}

export async function readPull({ octokit, repo, fullName }: GitHub, number: number): Promise<Pull> {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number }).catch((error) => {
    if (statusOf(error) !== 404)
      throw new Error(explainFailure(error, `read pull request ${number}`, "pull-requests: write"), { cause: error });
    throw new Error(`${fullName} has no pull request ${number} that the token can see. Check \`pr-number\`.`, {
      cause: error,
    });
  });
  return {
    number,
    isOpen: data.state === "open",
    isFork: data.head.repo?.full_name !== data.base.repo.full_name,
    author: data.user?.login ?? "",
    text: `${data.title}\n\n${data.body ?? ""}`.replaceAll("\r\n", "\n").trim(),
    head: data.head.sha,
    base: data.base.sha,
    baseRef: data.base.ref,
    trustedRef: (data as { stack?: { base?: { ref?: string } } | null }).stack?.base?.ref ?? data.base.ref,
  };
}
