import type { Hub } from "./client.js";

export type State = "pending" | "success" | "failure" | "error";

/** GitHub takes at most 140 characters, and none outside the Basic Multilingual Plane. */
const described = (text: string): string => {
  const safe = text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\uD800-\uDFFF`]/g, "");
  return safe.length > 140 ? `${safe.slice(0, 139)}…` : safe;
};

export async function postStatus(
  { octokit, repo }: Hub,
  sha: string,
  context: string,
  state: State,
  text: string,
  url?: string,
): Promise<void> {
  await octokit.rest.repos.createCommitStatus({
    ...repo,
    sha,
    context,
    state,
    description: described(text),
    target_url: url,
  });
}
