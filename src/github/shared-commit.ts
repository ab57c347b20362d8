// A status belongs to a commit, and two pull requests can have the same one, with different diffs and settings. A pass on
// one must not turn the commit green for the other.
import { groupBy } from "../collections.js";
import { readPull } from "./pull.js";
import { type PostedStatus, panelStatuses, pullOf, type State } from "./status.js";
import type { Thread } from "./thread.js";

/** Another open pull request for which the commit is not green, and its state there. */
export type Holder = { number: number; state: State };

const HELD = "Passes here, but the same commit";

export const heldText = ({ number }: Holder): string => `${HELD} is not green for pull request ${number}`;

/** A pass that was held back is still a pass, or two pull requests would hold each other back for ever. */
const passes = ({ state, description }: PostedStatus): boolean =>
  state === "success" || Boolean(description?.startsWith(HELD));

/** `isShared`: the panel has posted on this commit for another pull request. */
export async function findHolder(thread: Thread, head: string): Promise<{ holder?: Holder; isShared: boolean }> {
  const byPull = groupBy(await panelStatuses(thread, head), pullOf);
  const others = [...byPull].flatMap(([number, [latest]]) =>
    number && number !== thread.number && latest ? [{ number, latest }] : [],
  );
  for (const { number, latest } of others.filter((other) => !passes(other.latest))) {
    // One that cannot be read may still be open.
    const pull = await readPull(thread.hub, number).catch(() => undefined);
    if (!pull || (pull.isOpen && pull.head === head))
      return { holder: { number, state: latest.state as State }, isShared: true };
  }
  return { isShared: others.length > 0 };
}
