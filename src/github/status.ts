import { type GitHub, noneIfMissing } from "./client.js";
import type { Discussion } from "./discussion.js";

export type StatusState = "pending" | "success" | "failure" | "error";

export type PostedStatus = {
  state: string;
  description: string | null;
  target_url: string | null;
  created_at: string;
  creator: { login: string } | null;
};

/** GitHub takes at most 140 characters, and none outside the Basic Multilingual Plane. */
function described(text: string, ending: string): string {
  const safe = text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\uD800-\uDFFF`]/g, "");
  const room = 140 - ending.length;
  return (safe.length > room ? `${safe.slice(0, room - 1)}…` : safe) + ending;
}

/** The pull request that a status was posted for. Statuses from the first release name it only in the link. */
export const pullOf = ({ description, target_url }: PostedStatus): number | undefined =>
  Number(description?.match(/ \(#(\d+)\)$/)?.[1] ?? target_url?.match(/\/pull\/(\d+)#/)?.[1]) || undefined;

/** The statuses with the panel's name on a commit, whoever posted them, the newest first. */
export async function panelStatuses({ github, name }: Discussion, ref: string): Promise<PostedStatus[]> {
  const { octokit, repo } = github;
  const statuses = await octokit
    .paginate(octokit.rest.repos.listCommitStatusesForRef, { ...repo, ref, per_page: 100 })
    .catch(noneIfMissing);
  return statuses.filter(({ context }) => context.toLowerCase() === name.toLowerCase());
}

/** Several pull requests can share a commit, so the description ends with the pull request's number. */
export async function postStatus(
  { octokit, repo }: GitHub,
  { sha, context, pull }: { sha: string; context: string; pull?: number },
  state: StatusState,
  text: string,
  url?: string,
): Promise<void> {
  await octokit.rest.repos.createCommitStatus({
    ...repo,
    sha,
    context,
    state,
    description: described(text, pull ? ` (#${pull})` : ""),
    target_url: url,
  });
}
