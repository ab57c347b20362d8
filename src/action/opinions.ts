// Gives the judge its look-ups on GitHub: people's remarks on this pull request, and precedents from earlier ones.

import type { Settings } from "../config/settings.js";
import type { Person } from "../github/authors.js";
import { type Command, mayWaive } from "../github/commands.js";
import { type Comment, isSameComment } from "../github/discussion.js";
import { findPrecedents } from "../github/precedents.js";
import { readRemarks } from "../github/remarks.js";
import { byId, survivorOf } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { OpinionSources, Remark } from "../review/judge/opinions.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

/** A comment such as `/review` or `/review reopen 3fa9c1`, which says nothing of a finding. */
const BARE_COMMAND = /^\/review(\s+(help|reopen|[\da-f]{6}))*$/i;

/**
 * Whether a comment no longer counts for the finding `id`. Either it dismissed that finding, which is judged only if the
 * dismissal was refused or undone, or a `/review reopen` came after it.
 */
function isTakenBack(comment: Comment, id: string, commands: Command[], { findings }: Ledger): boolean {
  const ids = [id, survivorOf(id, byId(findings))?.id];
  return commands.some(
    (command) =>
      (command.kind === "dismiss" && command.finding === id && isSameComment(command, comment)) ||
      (command.kind === "reopen" && ids.includes(command.finding) && command.at > comment.created_at),
  );
}

/** Only those who may waive can make a remark, or take one back. */
async function remarksThatCount(pr: PullRequest, findingIds: string[], waive: Settings["waive"]): Promise<Remark[]> {
  const isHeard = (person: Person): boolean => mayWaive(person, waive, pr.pull.author);
  const commands = pr.commands.filter(isHeard);
  return (await readRemarks(pr.discussion, pr, findingIds))
    .filter((remark) => isHeard(remark) && !BARE_COMMAND.test(remark.text))
    .map(({ by, text, about, comment }) => ({
      by,
      text,
      about: about.filter((id) => !isTakenBack(comment, id, commands, pr.stored)),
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
