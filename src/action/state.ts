// Reads the pull request, its comments, the stored state and the commands.

import { unique } from "../collections.js";
import { authorsOn } from "../github/authors.js";
import { explainFailure, isOwn, ownLogin } from "../github/client.js";
import { looksLikeCommand } from "../github/command-syntax.js";
import { type Commands, commandReader } from "../github/commands.js";
import {
  type AllComments,
  type Comment,
  type Discussion,
  findOwn,
  listComments,
  listThreadComments,
  panelOf,
} from "../github/discussion.js";
import { type Pull, readPull } from "../github/pull.js";
import { secretsInReplies } from "../github/replies.js";
import { type Seal, sealFor } from "../github/seal.js";
import { readState, type StoredState } from "../github/state.js";
import { recoveredLedger } from "../github/state-index.js";
import { emptyLedger, type Ledger } from "../ledger/ledger.js";
import { messageOf } from "../text.js";
import type { ActionRun } from "./inputs.js";

/** A pull request at one moment. */
export type PullState = Commands &
  AllComments & {
    pull: Pull;
    state?: StoredState;
    /** The ledger in the comment. If the seal does not open, it has only the index's open findings. */
    stored: Ledger;
  };

/** A pull request as it was when the run began. */
export type PullRequest = PullState & {
  discussion: Discussion;
  seal?: Seal;
  /** Reads it all again, as it is now. */
  reread(): Promise<PullState>;
};

const JOB_LOGIN = "github-actions[bot]";

/** Whether the comment has a sealed part that this run cannot open, and so may know of findings that this run does not. */
export const isLockedOut = ({ state }: PullState): boolean => state?.isSealed === true && !state.ledger;

/** Whether another run has stored its state since this one read the pull request. */
export const hasNewerState = (now: PullState, atStart: PullState): boolean =>
  now.state !== undefined && now.state.line !== atStart.state?.line;

/** If GitHub does not say whose token it is, assume the workflow's own, unless the panel's comment has another author. */
function assumedLogin(error: unknown, comments: Comment[], name: string): string {
  const other = comments.find((comment) => panelOf(comment) === name && !isOwn(JOB_LOGIN, comment.user));
  if (!other) return JOB_LOGIN;
  throw new Error(
    `Could not learn who \`github-token\` is (${messageOf(error).slice(0, 200)}), so it is not known whether the comment by ${other.user?.login} is the panel's own. Run the workflow again.`,
  );
}

function storedLedger(
  own: Comment | undefined,
  state: StoredState | undefined,
  { comments, threadComments }: AllComments,
  seal: Seal | undefined,
): Ledger {
  const isBefore = ({ created_at }: Comment): boolean => own !== undefined && created_at < own.updated_at;
  const lastBefore = comments.findLast(isBefore)?.id ?? 0;
  if (state?.ledger) return { ...(state.ledger.isMigrated && { oldCommentsUpTo: lastBefore }), ...state.ledger };
  if (!state?.index) return emptyLedger(seal?.salt);
  const ignoresInThreads = threadComments
    .filter((one) => isBefore(one) && looksLikeCommand(one.body))
    .map(({ id }) => id);
  return recoveredLedger(state.index, seal?.salt, { ignoresUpTo: lastBefore, ignoresInThreads });
}

/** `onPull` is called as soon as the head is known, so that the status can turn pending early. */
export async function readPullRequest(
  run: ActionRun,
  number: number,
  onPull: (pull: Pull) => void,
): Promise<PullRequest> {
  const { github, trigger, inputSettings, stateSecret } = run;

  async function read(pulling: Promise<Pull>): Promise<AllComments & { pull: Pull }> {
    const listing = Promise.all([listComments(github, number), listThreadComments(github, number)]).catch(
      (error) => new Error(explainFailure(error, "read the comments", "pull-requests: write")),
    );
    const pull = await pulling;
    const listed = await listing;
    if (listed instanceof Error) throw listed;
    const [comments, threadComments] = listed;
    if (trigger.kind === "comment") {
      // The list may not yet have the comment that started this run.
      const list: Comment[] = trigger.comment.thread ? threadComments : comments;
      if (!list.some(({ id }) => id === trigger.comment.id)) list.push(trigger.comment);
    }
    return { pull, comments, threadComments };
  }

  const pulling = readPull(github, number).then((pull) => {
    onPull(pull);
    return pull;
  });
  const [[asked], first] = await Promise.all([Promise.allSettled([ownLogin(github)]), read(pulling)]);
  const login =
    asked.status === "fulfilled" ? asked.value : assumedLogin(asked.reason, first.comments, inputSettings.name);
  const discussion = { github, number, login, name: inputSettings.name, authors: authorsOn(github) };
  const seal = stateSecret ? sealFor(stateSecret, github.fullName, number, inputSettings.name) : undefined;
  const readCommands = commandReader(discussion);

  async function withState({ pull, ...all }: typeof first): Promise<PullState> {
    const own = findOwn(discussion, all.comments);
    const state = readState(own?.body, seal);
    const ledger = storedLedger(own, state, all, seal);
    const stored = { ...ledger, secrets: unique([...ledger.secrets, ...secretsInReplies(all, seal)]) };
    const known = {
      findingIds: stored.findings.map(({ id }) => id),
      heads: [...stored.heads, pull.head],
      oldCommentsUpTo: stored.oldCommentsUpTo ?? 0,
    };
    return { pull, ...all, state, stored, ...(await readCommands(all, known)) };
  }
  // If the pull request cannot be read again, assume that its head has not moved, and publish on the reviewed commit.
  const reread = async (): Promise<PullState> =>
    withState(await read(readPull(github, number).catch(() => first.pull)));
  return { ...(await withState(first)), discussion, seal, reread };
}
