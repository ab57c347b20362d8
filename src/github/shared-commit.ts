// A status belongs to a commit, which two pull requests with different diffs can share. A pass on one must not turn the
// commit green for the other.

import type { Discussion } from "./discussion.js";
import { readPull } from "./pull.js";
import { type PostedStatus, panelStatuses, pullOf, type StatusState } from "./status.js";

/** Another open pull request on which the same commit is not green. */
export type RedPull = { number: number; state: StatusState };

const HELD = "Passes here, but the same commit";

export const heldText = ({ number }: RedPull): string => `${HELD} is not green for pull request ${number}`;

/** A held-back pass counts as a pass, or two pull requests would block each other for ever. */
const passes = ({ state, description }: PostedStatus): boolean =>
  state === "success" || Boolean(description?.startsWith(HELD));

/** `isShared`: the panel has posted on this commit for another pull request. */
export async function findRedPull(
  discussion: Discussion,
  head: string,
): Promise<{ holder?: RedPull; isShared: boolean }> {
  const byPull = Map.groupBy(await panelStatuses(discussion, head), pullOf);
  const others = [...byPull].flatMap(([number, [latest]]) =>
    number && number !== discussion.number && latest ? [{ number, latest }] : [],
  );
  for (const { number, latest } of others.filter((other) => !passes(other.latest))) {
    // A pull request that cannot be read is assumed to be open.
    const pull = await readPull(discussion.github, number).catch(() => undefined);
    if (!pull || (pull.isOpen && pull.head === head))
      return { holder: { number, state: latest.state as StatusState }, isShared: true };
  }
  return { isShared: others.length > 0 };
}
