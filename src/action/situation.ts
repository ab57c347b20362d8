import { emptyLedger, type Ledger } from "../findings/ledger.js";
import { explained, ownLogin } from "../github/client.js";
import { type Command, commandReader } from "../github/commands.js";
import { type Pull, readPull } from "../github/pull.js";
import { openLedger, type Seal, sealFor, stateLine } from "../github/sealed-ledger.js";
import { type Comment, findOwn, listComments, type Thread } from "../github/thread.js";
import type { Job } from "./job.js";

/** A pull request as it stands. */
export type Standing = { pull: Pull; comments: Comment[]; commands: Command[] };

export type Situation = Standing & {
  thread: Thread;
  seal?: Seal;
  prior: Ledger;
  hasLedger: boolean;
  /** Whether the comment has state that this run cannot open, and so may have findings that it does not know of. */
  isLockedOut: boolean;
  /** What to say about the ledger, if it cannot be read or kept. */
  notices: string[];
  /** Reads it all again, as it is now. */
  reread(): Promise<Standing>;
};

export async function readSituation(job: Job, number: number, onPull: (pull: Pull) => void): Promise<Situation> {
  const { hub, trigger, early, stateSecret } = job;

  async function read(notify: typeof onPull): Promise<Omit<Standing, "commands">> {
    const listing = listComments(hub, number).catch(
      (error) => new Error(explained(error, "read the comments", "pull-requests: write")),
    );
    const pull = await readPull(hub, number);
    notify(pull);
    const comments = await listing;
    if (comments instanceof Error) throw comments;
    // The list can lag behind the event.
    const isListed = trigger.kind !== "comment" || comments.some(({ id }) => id === trigger.comment.id);
    return { pull, comments: isListed ? comments : [...comments, trigger.comment] };
  }

  const [login, first] = await Promise.all([ownLogin(hub), read(onPull)]);
  const thread = { hub, number, login, name: early.name };
  const readCommands = commandReader(thread);
  const withCommands = async (state: typeof first): Promise<Standing> => ({
    ...state,
    commands: await readCommands(state.comments),
  });
  const seal = stateSecret ? sealFor(stateSecret, `${hub.repo.owner}/${hub.repo.repo}`, number, early.name) : undefined;
  const body = findOwn(thread, first.comments)?.body;
  const ledger = seal && openLedger(body, seal);
  const isLockedOut = !ledger && stateLine(body) !== undefined;
  return {
    ...(await withCommands(first)),
    thread,
    seal,
    prior: ledger ?? emptyLedger(seal?.salt),
    hasLedger: ledger !== undefined,
    isLockedOut,
    notices:
      seal && isLockedOut
        ? ["The state in the comment was edited or sealed with another key, so it covers nothing."]
        : [],
    reread: async () => withCommands(await read(() => {})),
  };
}
