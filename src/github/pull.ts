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

export async function readPull({ octokit, repo, fullName }: GitHub, number: number): Promise<Pull> {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number }).catch((error) => {
    if (statusOf(error) !== 404)
      throw new Error(explainFailure(error, `read pull request ${number}`, "pull-requests: write"));
    throw new Error(`${fullName} has no pull request ${number} that the token can see. Check \`pr-number\`.`);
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
