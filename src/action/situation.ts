// Reads the pull request, its comments, the stored state and the commands.
import { explained, isOwn, ownLogin } from "../github/client.js";
import { type Commands, commandReader } from "../github/commands.js";
import { type Pull, readPull } from "../github/pull.js";
import { type Seal, sealFor } from "../github/seal.js";
import { readState, type State } from "../github/state.js";
import { recoveredLedger } from "../github/state-index.js";
import { type Comment, findOwn, listComments, panelOf, type Thread } from "../github/thread.js";
import { emptyLedger, type Ledger } from "../ledger/ledger.js";
import { messageOf } from "../text.js";
import type { Job } from "./job.js";

/** A pull request as it stands. */
export type Standing = Commands & {
  pull: Pull;
  comments: Comment[];
  state?: State;
  /** The stored ledger; or what its index tells, if the seal does not open; or an empty one. */
  prior: Ledger;
};

export type Situation = Standing & {
  thread: Thread;
  seal?: Seal;
  /** Reads it all again, as it is now. */
  reread(): Promise<Standing>;
};

const JOB_LOGIN = "github-actions[bot]";

/** Whether the comment has a sealed part that this run cannot open, and so may know of findings that this run does not. */
export const isLockedOut = ({ state }: Standing): boolean => state?.isSealed === true && !state.ledger;

/** Whether another run has stored its state since this one read the pull request. */
export const hasNewerState = (now: Standing, atStart: Standing): boolean =>
  now.state !== undefined && now.state.line !== atStart.state?.line;

/** If GitHub does not say who the token is, the job's own is assumed, unless that could mean missing the panel's comment. */
function loginAfter(error: unknown, comments: Comment[], name: string): string {
  const other = comments.find((comment) => panelOf(comment) === name && !isOwn(JOB_LOGIN, comment.user));
  if (!other) return JOB_LOGIN;
  throw new Error(
    `Could not learn who \`github-token\` is (${messageOf(error).slice(0, 200)}), so it is not known whether the comment by ${other.user?.login} is the panel's own. Run the workflow again.`,
  );
}

function priorOf(
  own: Comment | undefined,
  state: State | undefined,
  comments: Comment[],
  seal: Seal | undefined,
): Ledger {
  const lastBefore = comments.findLast(({ created_at }) => own && created_at < own.updated_at)?.id ?? 0;
  if (state?.ledger) return { ...(state.ledger.isMigrated && { oldCommentsUpTo: lastBefore }), ...state.ledger };
  return state?.index ? recoveredLedger(state.index, seal?.salt, lastBefore) : emptyLedger(seal?.salt);
}

export async function readSituation(job: Job, number: number, onPull: (pull: Pull) => void): Promise<Situation> {
  const { hub, trigger, early, stateSecret } = job;

  async function read(pulling: Promise<Pull>): Promise<Pick<Standing, "pull" | "comments">> {
    const listing = listComments(hub, number).catch(
      (error) => new Error(explained(error, "read the comments", "pull-requests: write")),
    );
    const pull = await pulling;
    const comments = await listing;
    if (comments instanceof Error) throw comments;
    // The list can lag behind the event.
    const isListed = trigger.kind !== "comment" || comments.some(({ id }) => id === trigger.comment.id);
    return { pull, comments: isListed ? comments : [...comments, trigger.comment] };
  }

  const pulling = readPull(hub, number).then((pull) => {
    onPull(pull);
    return pull;
  });
  const [[asked], first] = await Promise.all([Promise.allSettled([ownLogin(hub)]), read(pulling)]);
  const login = asked.status === "fulfilled" ? asked.value : loginAfter(asked.reason, first.comments, early.name);
  const thread = { hub, number, login, name: early.name };
  const seal = stateSecret ? sealFor(stateSecret, `${hub.repo.owner}/${hub.repo.repo}`, number, early.name) : undefined;
  const readCommands = commandReader(thread);

  async function withState({ pull, comments }: typeof first): Promise<Standing> {
    const own = findOwn(thread, comments);
    const state = readState(own?.body, seal);
    const prior = priorOf(own, state, comments, seal);
    prior.secrets.forEach(job.masker.addNamed);
    const known = {
      findingIds: prior.findings.map(({ id }) => id),
      heads: [...prior.heads, pull.head],
      oldCommentsUpTo: prior.oldCommentsUpTo ?? 0,
    };
    return { pull, comments, state, prior, ...(await readCommands(comments, known)) };
  }
  // What was found belongs to the commit that was reviewed, also if the pull request cannot be read again.
  const reread = async (): Promise<Standing> => withState(await read(readPull(hub, number).catch(() => first.pull)));
  return { ...(await withState(first)), thread, seal, reread };
}
