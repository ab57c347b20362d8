// Finds the `/review override` command that applies to the current head.

import { unique } from "../collections.js";
import { isOwn, noneIfMissing } from "./client.js";
import type { Command } from "./commands.js";
import type { Discussion } from "./discussion.js";
import { panelStatuses } from "./status.js";

export type Override = Extract<Command, { kind: "override" }>;

/** When the panel last posted a status on a commit, up to `at`; empty if it had not. */
async function lastStatus(discussion: Discussion, ref: string, at: string): Promise<string> {
  const times = (await panelStatuses(discussion, ref))
    .filter(({ creator }) => isOwn(discussion.login, creator))
    .map(({ created_at }) => created_at);
  return (
    times
      .filter((time) => time <= at)
      .sort()
      .at(-1) ?? ""
  );
}

async function wasForcePushedSince({ github, number }: Discussion, time: string): Promise<boolean> {
  const { octokit, repo } = github;
  const events = await octokit
    .paginate(octokit.rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 })
    .catch(noneIfMissing);
  return events.some(({ event, created_at }) => event === "head_ref_force_pushed" && created_at > time);
}

/**
 * An override without a SHA applies to the commit that had the panel's latest status when it was written. An earlier
 * status on this head is not enough, since a force push can bring an old commit back.
 */
async function isFor(
  discussion: Discussion,
  { sha, at }: Override,
  head: string,
  earlierHeads: string[],
): Promise<boolean> {
  if (sha) return head.startsWith(sha);
  const posted = await lastStatus(discussion, head, at);
  if (!posted) return false;
  const rivals = await Promise.all(
    unique(earlierHeads)
      .filter((one) => one !== head)
      .map((one) => lastStatus(discussion, one, at)),
  );
  return rivals.every((time) => time < posted) && !(await wasForcePushedSince(discussion, posted));
}

export async function findOverride(
  discussion: Discussion,
  commands: Command[],
  head: string,
  earlierHeads: string[],
): Promise<Override | undefined> {
  for (const command of commands.toReversed()) {
    // If the statuses or events cannot be read, the override does not apply.
    if (command.kind === "override" && (await isFor(discussion, command, head, earlierHeads).catch(() => false)))
      return command;
  }
}
