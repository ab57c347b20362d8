// What the commands on a pull request, and the event that started the run, ask it to do.

import { present, unique } from "../collections.js";
import { type Person, permissionOf } from "../github/authors.js";
import { idsNamedBy, needsAnswer } from "../github/command-syntax.js";
import type { Command } from "../github/commands.js";
import { type Comment, commentKey, isSameComment, otherPanels } from "../github/discussion.js";
import { findOverride, type Override } from "../github/override.js";
import { ownReplyTo, repliesTo } from "../github/replies.js";
import { readState } from "../github/state.js";
import { doesNotCount, type Waiving } from "../github/waiving.js";
import type { FindingCommand } from "../ledger/commands.js";
import { type Finding, idsIn, takesCommands } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import { afterAnswers } from "../render/reply.js";
import type { ReviewRequest } from "../review/plan/plan.js";
import { maskForPeople } from "../secrets/mask.js";
import { clipAtWord } from "../text.js";
import type { ActionRun } from "./inputs.js";
import { hasModelAccess } from "./model-access.js";
import type { PullRequest, PullState } from "./state.js";

/** The commands that are read again on every run: dismissals, reopenings, and the override of this commit. */
export type LastingCommands = { commands: FindingCommand[]; override?: Override };

/** What this run is asked to do. */
export type Asked = ReviewRequest &
  LastingCommands & {
    /** The commands that no run has acted on yet. */
    newCommands: Command[];
    /** The run only replies, and leaves the comment and the status alone. */
    onlyReplies: boolean;
  };

const noOpenFinding = (id: string): string => `There is no open finding \`${id}\`.`;

export async function lastingCommands(
  { trigger, credentials }: ActionRun,
  { discussion, stored }: PullRequest,
  now: PullState,
  waiving: Waiving,
  findings: Finding[],
): Promise<LastingCommands> {
  /** The reply is the record of a refusal that outlives the ledger. */
  function wasRefused(command: Command): boolean {
    if (command.kind !== "dismiss" && command.kind !== "override") return false;
    const reply = afterAnswers(ownReplyTo(discussion, now, command)?.body ?? "");
    return (
      reply.includes(doesNotCount(command)) ||
      (command.kind === "dismiss" && reply.includes(noOpenFinding(command.finding)))
    );
  }
  const allowed = await waiving.allowed(
    now.commands.filter((command) => !wasRefused(command)),
    findings,
  );
  async function findingCommandsIn(command: Command): Promise<FindingCommand[]> {
    const where = { comment: command.id, isInThread: command.thread !== undefined };
    if (command.kind === "reopen") return [{ kind: "reopen", id: command.finding, ...where }];
    if (command.kind !== "dismiss") return [];
    // Masked before it is cut, because half of a private key is no longer recognised.
    const reason = clipAtWord(maskForPeople(credentials).hide(command.reason), 500);
    const mayWaive = await waiving.rightsOf(command, findings);
    return [{ kind: "dismiss", id: command.finding, ...where, by: command.by, reason, mayWaive }];
  }
  const commands = (await Promise.all(allowed.map(findingCommandsIn))).flat();
  const earlierHeads = present([...stored.heads, trigger.kind === "pull" && trigger.before]);
  return { commands, override: await findOverride(discussion, allowed, now.pull.head, earlierHeads) };
}

/** A comment of format 1 has no index, so there the id is looked for in the text. */
const hasFinding = ({ body = "" }: Comment, id: string): boolean =>
  readState(body)?.index?.findings.some((finding) => finding.id === id) ?? body.includes(`· ${id}`);

/** A command that names an unknown finding becomes a mistake to answer. It is dropped if another panel has that finding. */
export function withKnownId(command: Command, { findings }: Ledger, { discussion, comments }: PullRequest): Command[] {
  const ids = findings.filter(takesCommands).map(({ id }) => id);
  const isAboutFinding = command.kind === "dismiss" || command.kind === "reopen";
  const named = command.kind === "ask" ? idsIn(command.question) : idsNamedBy(command);
  if (named.length === 0 || named.some((id) => ids.includes(id))) return [command];
  const others = [...otherPanels(discussion, comments).values()];
  const isOurs =
    command.isAddressed || (command.threadFinding && (!isAboutFinding || command.finding === command.threadFinding));
  if (!isOurs && named.some((id) => others.some((comment) => hasFinding(comment, id)))) return [];
  if (!isAboutFinding) return [command];
  const refusal =
    command.kind === "dismiss"
      ? noOpenFinding(command.finding)
      : `There is no dismissed or refuted finding \`${command.finding}\`.`;
  const { status } = findings.find(({ id }) => id === command.finding) ?? {};
  const why =
    status &&
    (status.is === "duplicate" ? ` It is a duplicate of \`${status.into}\`; name that one.` : " It is fixed.");
  return [{ ...command, kind: "mistyped", problem: refusal + (why ?? "") }];
}

/** Whoever starts a manual run has write access, so the permission is looked up only where that may not be enough. */
async function starterOf({ github, env }: ActionRun, sender: string, { rule }: Waiving): Promise<Person> {
  // On a re-run, `sender` is still who started the first run.
  const by = env.GITHUB_TRIGGERING_ACTOR || sender;
  const mayNeedAdmin = rule !== "write" && rule !== "not-author";
  return { by, isAdmin: mayNeedAdmin && (await permissionOf(github, by).catch(() => "none")) === "admin" };
}

export async function readAsked(run: ActionRun, pr: PullRequest, waiving: Waiving): Promise<Asked> {
  const { trigger } = run;
  const { stored, pull } = pr;
  const hasLedger = pr.state?.ledger !== undefined;
  const hasKey = hasModelAccess(run, pull);
  const lasting = await lastingCommands(run, pr, pr, waiving, stored.findings);
  const isTrigger = (command: Command): boolean =>
    trigger.kind === "comment" && isSameComment(command, trigger.comment);
  const isUnseen = (command: Command): boolean =>
    (command.thread ? !stored.seenInThreads?.includes(command.id) : command.id > stored.seen) ||
    (needsAnswer(command) && Boolean(stored.unanswered?.includes(commentKey(command))));
  // Without a ledger it is not known what has been acted on, except that a question or a fix has a reply or has none.
  const isWaiting = (command: Command): boolean =>
    hasLedger
      ? isUnseen(command)
      : needsAnswer(command) && hasKey && repliesTo(pr.discussion, pr, command).length === 0;

  const current = (await waiving.allowed(pr.commands, stored.findings))
    .filter((command) => isTrigger(command) || isWaiting(command))
    .filter(({ thread }) => !thread || hasKey)
    .flatMap((command) => (hasLedger ? withKnownId(command, stored, pr) : [command]))
    .map((command): Command => {
      if (command.kind !== "override" || lasting.override) return command;
      const problem = `That override is not for the current commit. For this one, write \`/review override ${pull.head.slice(0, 12)} reason\`.`;
      return { ...command, kind: "mistyped", problem };
    });
  const newCommands = current.filter(isUnseen);
  const requests = newCommands.filter(({ kind }) => kind === "review");
  const askers = [...requests, ...(trigger.kind === "dispatch" ? [await starterOf(run, trigger.by, waiving)] : [])];
  return {
    ...lasting,
    head: pull.head,
    newCommands,
    askedAgain: trigger.kind === "dispatch" || requests.length > 0,
    isAppeal: (await Promise.all(askers.map(waiving.mayWaiveAll))).includes(true),
    onlyReplies:
      trigger.kind === "comment" && current.every(({ kind }) => ["ask", "fix", "help", "mistyped"].includes(kind)),
  };
}

/**
 * Records that the commands have been acted on. A cancelled run leaves them for the next, and a run without a key leaves
 * those in threads.
 */
export function withCommandsSeen(run: ActionRun, pr: PullRequest, { newCommands }: Asked, ledger: Ledger): Ledger {
  if (run.cancelled.aborted) return ledger;
  const hasKey = hasModelAccess(run, pr.pull);
  const inThreads = pr.commands.filter(({ thread }) => thread && hasKey).map(({ id }) => id);
  // Questions and fixes are answered after the ledger is stored, and the run may not get that far.
  const unanswered = newCommands
    .filter((one) => needsAnswer(one) && !ownReplyTo(pr.discussion, pr, one))
    .map(commentKey);
  return {
    ...ledger,
    seen: Math.max(ledger.seen, ...pr.commands.filter(({ thread }) => !thread).map(({ id }) => id)),
    seenInThreads: unique([...(ledger.seenInThreads ?? []), ...inThreads]),
    unanswered: unique([...(hasKey ? [] : (ledger.unanswered ?? [])), ...unanswered]),
  };
}
