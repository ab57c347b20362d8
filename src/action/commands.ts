// What the commands on a pull request, and the event that started the run, ask it to do.

import { present } from "../collections.js";
import type { Settings } from "../config/settings.js";
import { type Command, mayWaive, permissionOf, underPolicy } from "../github/commands.js";
import { type Comment, otherPanels } from "../github/discussion.js";
import { findOverride, type Override } from "../github/override.js";
import { readState } from "../github/state.js";
import type { FindingCommand } from "../ledger/advance.js";
import { isOpenOrDismissed } from "../ledger/finding.js";
import type { ReviewRequest } from "../review/plan/plan.js";
import { maskForPeople } from "../secrets/mask.js";
import { clipAtWord } from "../text.js";
import type { ActionRun } from "./inputs.js";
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

export async function lastingCommands(
  { trigger, credentials }: ActionRun,
  { discussion, stored }: PullRequest,
  now: PullState,
  settings: Settings,
): Promise<LastingCommands> {
  const allowed = underPolicy(now.commands, settings.waive, now.pull.author);
  const commands = allowed.flatMap((command): FindingCommand[] => {
    if (command.kind === "reopen") return [{ kind: "reopen", id: command.finding, comment: command.id }];
    if (command.kind !== "dismiss") return [];
    // Masked before it is cut, because half of a private key is no longer recognised.
    const reason = clipAtWord(maskForPeople(credentials).hide(command.reason), 500);
    return [{ kind: "dismiss", id: command.finding, comment: command.id, by: command.by, reason }];
  });
  const earlierHeads = present([...stored.heads, trigger.kind === "pull" && trigger.before]);
  return { commands, override: await findOverride(discussion, allowed, now.pull.head, earlierHeads) };
}

/** A comment of format 1 has no index, so there the id is looked for in the text. */
const hasFinding = ({ body = "" }: Comment, id: string): boolean =>
  readState(body)?.index?.findings.some((finding) => finding.id === id) ?? body.includes(`· ${id}`);

/** A command that names an unknown finding becomes a mistake to answer. It is dropped if another panel has that finding. */
export function withKnownId(command: Command, ids: string[], { discussion, comments }: PullRequest): Command[] {
  const isAboutFinding = command.kind === "dismiss" || command.kind === "reopen";
  const inQuestion = (command.kind === "ask" && command.question.match(/\b[\da-f]{6}\b/g)) || [];
  const named = isAboutFinding ? [command.finding] : inQuestion;
  if (named.length === 0 || named.some((id) => ids.includes(id))) return [command];
  const others = [...otherPanels(discussion, comments).values()];
  if (!command.isAddressed && named.some((id) => others.some((comment) => hasFinding(comment, id)))) return [];
  if (!isAboutFinding) return [command];
  const wanted = command.kind === "dismiss" ? "open" : "dismissed";
  return [{ ...command, kind: "mistyped", problem: `There is no ${wanted} finding \`${command.finding}\`.` }];
}

/** Whoever starts a manual run has write access, so only `waive: admin` needs a look-up. */
async function starterMayWaive(
  { github, env }: ActionRun,
  sender: string,
  { waive }: Settings,
  author: string,
): Promise<boolean> {
  // On a re-run, `sender` is still who started the first run.
  const by = env.GITHUB_TRIGGERING_ACTOR || sender;
  const isAdmin = waive === "admin" && (await permissionOf(github, by).catch(() => "none")) === "admin";
  return mayWaive({ by, isAdmin }, waive, author);
}

export async function readAsked(run: ActionRun, pr: PullRequest, settings: Settings): Promise<Asked> {
  const { trigger } = run;
  const { stored, pull } = pr;
  const hasLedger = pr.state?.ledger !== undefined;
  const lasting = await lastingCommands(run, pr, pr, settings);
  const triggerId = trigger.kind === "comment" ? trigger.comment.id : undefined;
  const ids = stored.findings.filter(isOpenOrDismissed).map(({ id }) => id);

  const current = underPolicy(pr.commands, settings.waive, pull.author)
    .filter(({ id }) => id === triggerId || (hasLedger && id > stored.seen))
    .flatMap((command) => (hasLedger ? withKnownId(command, ids, pr) : [command]))
    .map((command): Command => {
      if (command.kind !== "override" || lasting.override) return command;
      const problem = `That override is not for the current commit. For this one, write \`/review override ${pull.head.slice(0, 12)} reason\`.`;
      return { ...command, kind: "mistyped", problem };
    });
  const newCommands = current.filter(({ id }) => id > stored.seen);
  const requests = newCommands.filter(({ kind }) => kind === "review");
  return {
    ...lasting,
    head: pull.head,
    newCommands,
    askedAgain: trigger.kind === "dispatch" || requests.length > 0,
    isAppeal:
      requests.some((request) => mayWaive(request, settings.waive, pull.author)) ||
      (trigger.kind === "dispatch" && (await starterMayWaive(run, trigger.by, settings, pull.author))),
    onlyReplies: trigger.kind === "comment" && current.every(({ kind }) => ["ask", "help", "mistyped"].includes(kind)),
  };
}
