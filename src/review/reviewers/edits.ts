// Combines the agents' edits into one suggested patch.

import type { Slice } from "../../change/slices.js";
import { type Agent, canEdit } from "../../config/agent.js";
import { applyPatch, patchBetween, type Tree } from "../../git/tree.js";
import type { Ledger } from "../../ledger/ledger.js";
import { isFinished, type Submission, slicesFinishedBy } from "./submission.js";

/** `tree` is the head with the patch applied. */
export type Edits = { tree: Tree; patch: string; notices: string[] };

/** The head with these submissions' edits, and the submissions whose edits conflict with earlier ones. */
export async function withEdits<T extends { patch: string }>(
  head: Tree,
  submissions: T[],
): Promise<{ tree: Tree; conflicts: T[] }> {
  const result = { tree: head, conflicts: [] as T[] };
  for (const submission of submissions) {
    const tree = await applyPatch(result.tree, submission.patch);
    if (tree) result.tree = tree;
    else result.conflicts.push(submission);
  }
  return result;
}

/** An earlier run's edit to a file is kept if it still applies, and no editing agent has reviewed that file again. */
export async function gatherEdits(
  { slices, ledger }: { slices: Slice[]; ledger: Ledger },
  reviewers: Agent[],
  submissions: Submission[],
  head: Tree,
): Promise<Edits> {
  const editors = reviewers.filter(canEdit);
  const reviewedAgain = slicesFinishedBy(editors, submissions);
  const keepsEarlier = editors.length > 0 && reviewedAgain.length < slices.length;
  const edited = await withEdits(head, submissions.filter(isFinished));
  const newPatch = await patchBetween(head, edited.tree);

  let { tree } = edited;
  for (const filePatch of keepsEarlier ? ledger.patch.split(/^(?=diff --git )/m) : []) {
    const heading = filePatch.slice(0, filePatch.indexOf("\n") + 1);
    if (newPatch.includes(heading) || reviewedAgain.some(({ path }) => heading.endsWith(` b/${path}\n`))) continue;
    tree = (await applyPatch(tree, filePatch)) ?? tree;
  }
  return {
    tree,
    patch: tree === edited.tree ? newPatch : await patchBetween(head, tree),
    notices: edited.conflicts.map(
      ({ agent }) => `Edits by \`${agent.name}\` conflict with others, and are not in the patch.`,
    ),
  };
}
