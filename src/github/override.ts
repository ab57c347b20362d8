import { unique } from "../collections.js";
import { isOwn, noneIfMissing } from "./client.js";
import type { Command } from "./commands.js";
import { panelStatuses } from "./status.js";
import type { Thread } from "./thread.js";

export type Override = Extract<Command, { kind: "override" }>;

/** When the panel last posted a status on a commit, up to `at`; empty if it had not. */
async function lastStatus(thread: Thread, ref: string, at: string): Promise<string> {
  const times = (await panelStatuses(thread, ref))
    .filter(({ creator }) => isOwn(thread.login, creator))
    .map(({ created_at }) => created_at);
  return (
    times
      .filter((time) => time <= at)
      .sort()
      .at(-1) ?? ""
  );
}

async function wasForcePushedSince({ hub, number }: Thread, time: string): Promise<boolean> {
  const { octokit, repo } = hub;
  const events = await octokit
    .paginate(octokit.rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 })
    .catch(noneIfMissing);
  return events.some(({ event, created_at }) => event === "head_ref_force_pushed" && created_at > time);
}

/**
 * An override without a SHA is for the commit that had the panel's latest status when it was written. A status on this
 * head from before then is not enough, since a force push can bring an older commit back.
 */
async function isFor(thread: Thread, { sha, at }: Override, head: string, earlierHeads: string[]): Promise<boolean> {
  if (sha) return head.startsWith(sha);
  const posted = await lastStatus(thread, head, at);
  if (!posted) return false;
  const rivals = await Promise.all(
    unique(earlierHeads)
      .filter((one) => one !== head)
      .map((one) => lastStatus(thread, one, at)),
  );
  return rivals.every((time) => time < posted) && !(await wasForcePushedSince(thread, posted));
}

export async function findOverride(
  thread: Thread,
  commands: Command[],
  head: string,
  earlierHeads: string[],
): Promise<Override | undefined> {
  for (const command of commands.toReversed()) {
    // A history that cannot be read proves nothing.
    if (command.kind === "override" && (await isFor(thread, command, head, earlierHeads).catch(() => false)))
      return command;
  }
}
