// Gives the judge its look-ups on GitHub: people's remarks on this pull request, and precedents from earlier ones.

import type { Settings } from "../config/settings.js";
import { mayWaive } from "../github/commands.js";
import { commentKey } from "../github/discussion.js";
import { findPrecedents } from "../github/precedents.js";
import { readRemarks } from "../github/remarks.js";
import type { OpinionSources, Remark } from "../review/judge/opinions.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

/** A comment such as `/review` or `/review reopen 3fa9c1`, which says nothing of a finding. */
const BARE_COMMAND = /^\/review(\s+(help|reopen|[\da-f]{6}))*$/i;

/**
 * The remarks of those who may waive. A dismissal is none: if its finding is being judged, it was refused or taken back.
 * `/review reopen` also takes back what was said of that finding before it.
 */
async function remarksThatCount(pr: PullRequest, findingIds: string[], waive: Settings["waive"]): Promise<Remark[]> {
  const dismissals = pr.commands.filter(({ kind }) => kind === "dismiss").map(commentKey);
  const wasReopenedAfter = (id: string, time: string): boolean =>
    pr.commands.some((command) => command.kind === "reopen" && command.finding === id && command.at > time);
  return (await readRemarks(pr.discussion, pr, findingIds))
    .filter((remark) => mayWaive(remark, waive, pr.pull.author))
    .filter(({ comment, text }) => !dismissals.includes(commentKey(comment)) && !BARE_COMMAND.test(text))
    .map(({ by, text, about, comment }) => ({
      by,
      text,
      about: about.filter((id) => !wasReopenedAfter(id, comment.created_at)),
    }));
}

export function opinionSourcesFor(
  { stateSecret, cancelled, log }: ActionRun,
  pr: PullRequest,
  { waive }: Settings,
): OpinionSources {
  const { discussion, pull } = pr;
  const onFailure = (why: string): void => log.info(`Some precedents may be missing, because a look-up failed: ${why}`);
  return {
    remarksOn: (ids) => remarksThatCount(pr, ids, waive),
    // Without a lasting key no earlier seal opens, so there is nothing to look for.
    precedentsIn: async (paths) =>
      stateSecret
        ? findPrecedents({ discussion, branch: pull.trustedRef, stateSecret, cancelled, onFailure }, paths)
        : [],
  };
}
