// Gives the judge its look-ups on GitHub: people's remarks on this pull request, and precedents from earlier ones.

import { present } from "../collections.js";
import type { Person } from "../github/authors.js";
import type { Command } from "../github/commands.js";
import { type Comment, isSameComment } from "../github/discussion.js";
import { findPrecedents } from "../github/precedents.js";
import { readRemarks } from "../github/remarks.js";
import type { Waiving } from "../github/waiving.js";
import { byId, type Finding, survivorOf } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { OpinionSources, Remark } from "../review/judge/opinions.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

/** A comment such as `/review` or `/review reopen 3fa9c1`, which says nothing of a finding. */
const BARE_COMMAND = /^\/review(\s+(help|reopen|[\da-f]{6}))*$/i;

/**
 * Whether a command keeps a comment from counting for the finding `id`. Either the comment dismissed that finding, which is
 * judged only if the dismissal was refused or undone, or the command is a later `/review reopen`.
 */
function takesBack(command: Command, comment: Comment, id: string, { findings }: Ledger): boolean {
  if (command.kind === "dismiss") return command.finding === id && isSameComment(command, comment);
  const ids = [id, survivorOf(id, byId(findings))?.id];
  return command.kind === "reopen" && ids.includes(command.finding) && command.at > comment.created_at;
}

/** Only those who may waive a finding can make a remark on it, or take one back. */
async function remarksThatCount(pr: PullRequest, findings: Finding[], waiving: Waiving): Promise<Remark[]> {
  const all = byId(findings);
  async function mayWaive(person: Person, id: string): Promise<boolean> {
    const finding = all.get(id);
    return finding !== undefined && (await waiving.rightsOf(person, findings))(finding);
  }
  async function counts(remark: Person & { comment: Comment }, id: string): Promise<boolean> {
    const withdrawals = pr.commands.filter((command) => takesBack(command, remark.comment, id, pr.stored));
    const [isHeard, ...areHeard] = await Promise.all([remark, ...withdrawals].map((person) => mayWaive(person, id)));
    return isHeard === true && !areHeard.includes(true);
  }
  const remarks: Remark[] = [];
  for (const remark of await readRemarks(pr.discussion, pr, [...all.keys()])) {
    if (BARE_COMMAND.test(remark.text)) continue;
    const about = await Promise.all(remark.about.map(async (id) => (await counts(remark, id)) && id));
    remarks.push({ by: remark.by, text: remark.text, about: present(about) });
  }
  return remarks;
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
