// Gives the judge its look-ups on GitHub: people's remarks on this pull request, and precedents from earlier ones.

import type { Person } from "../github/authors.js";
import type { Command } from "../github/commands.js";
import { type Comment, isSameComment } from "../github/discussion.js";
import { findPrecedents } from "../github/precedents.js";
import { readRemarks } from "../github/remarks.js";
import type { Rights, Waiving } from "../github/waiving.js";
import { byId, type Finding, survivorOf } from "../ledger/finding.js";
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

/** Only those who may waive a finding can make a remark on it, or take one back. */
async function remarksThatCount(pr: PullRequest, findings: Finding[], waiving: Waiving): Promise<Remark[]> {
  const remarks = (
    await readRemarks(
      pr.discussion,
      pr,
      findings.map(({ id }) => id),
    )
  ).filter(({ text }) => !BARE_COMMAND.test(text));
  const rights = new Map<string, Rights>();
  for (const person of remarks.length > 0 ? [...remarks, ...pr.commands] : [])
    rights.set(person.by, await waiving.rightsOf(person, findings));
  const all = byId(findings);
  const isHeard = ({ by }: Person, id: string): boolean => !(rights.get(by) as Rights)((all.get(id) as Finding).path);
  return remarks.map((remark) => ({
    by: remark.by,
    text: remark.text,
    about: remark.about.filter(
      (id) =>
        isHeard(remark, id) &&
        !isTakenBack(
          remark.comment,
          id,
          pr.commands.filter((one) => isHeard(one, id)),
          pr.stored,
        ),
    ),
  }));
}

export function opinionSourcesFor(
  { stateSecret, cancelled, log }: ActionRun,
  pr: PullRequest,
  waiving: Waiving,
): OpinionSources {
  const { discussion, pull } = pr;
  const onFailure = (why: string): void => log.info(`Some precedents may be missing, because a look-up failed: ${why}`);
  return {
    remarksOn: (findings) => remarksThatCount(pr, findings, waiving),
    // Without a lasting key no earlier seal opens, so there is nothing to look for.
    precedentsIn: async (paths) =>
      stateSecret
        ? findPrecedents({ discussion, branch: pull.trustedRef, stateSecret, cancelled, onFailure }, paths)
        : [],
  };
}
