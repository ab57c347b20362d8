// Decides which commands on a pull request count: who wrote them, and whether they were edited.

import { once } from "../collections.js";
import { messageOf } from "../text.js";
import type { Person } from "./authors.js";
import {
  type CommandContext,
  idsNamedBy,
  looksLikeCommand,
  type ParsedCommand,
  parseCommands,
} from "./command-syntax.js";
import {
  type AllComments,
  type Comment,
  type CommentRef,
  commentKey,
  type Discussion,
  inOrderOfTime,
  otherPanels,
} from "./discussion.js";
import { subjectOf } from "./threads.js";

/** `id`, `thread` and `at` are those of the comment, which may hold several commands. */
export type Command = ParsedCommand &
  Person &
  CommentRef & { at: string; isAddressed?: boolean } & Pick<CommandContext, "threadFinding">;

/** `undecided` maps a `commentKey` to the error that kept that comment's commands from being checked. */
export type Commands = { commands: Command[]; undecided: Map<string, string> };

/** What parsing commands needs from the ledger. */
export type KnownNames = { findingIds: string[]; heads: string[]; oldCommentsUpTo: number };

async function commitsOf({ github, number }: Discussion): Promise<string[]> {
  const { octokit, repo } = github;
  const commits = await octokit.paginate(octokit.rest.pulls.listCommits, {
    ...repo,
    pull_number: number,
    per_page: 100,
  });
  return commits.map(({ sha }) => sha);
}

/**
 * Accepts only unedited comments by people with write access, since any writer can edit anyone's comment. A reopening
 * outlives its author's own edit, or mending a typo would bring back what it took back.
 */
export function commandReader(discussion: Discussion): (all: AllComments, known: KnownNames) => Promise<Commands> {
  const { authors, name } = discussion;
  const commits = once(() => commitsOf(discussion));

  async function commandsIn(comment: Comment, all: AllComments, { findingIds, heads }: KnownNames): Promise<Command[]> {
    const { id, thread, user, body = "", created_at: at } = comment;
    const person = user && (await authors.writer(user.login));
    if (!person || (await authors.isEditedByAnother(comment))) return [];
    const isEdited = await authors.isEdited(comment);
    const subject = await subjectOf(discussion, all.threadComments, thread);
    const threadFinding = subject?.panel === name ? subject.finding : undefined;
    const mayNameCommit = /override\W+(\d{7,}|[a-f]{7,})\b/i.test(body);
    const parsed = parseCommands(body, {
      name,
      others: [...otherPanels(discussion, all.comments).keys()],
      findingIds,
      commits: [...heads, ...(mayNameCommit ? await commits() : [])],
      threadFinding,
      isInThread: thread !== undefined,
    });
    // In another panel's thread, a command is for this panel only if it names this panel or one of its findings.
    const isInOthersThread = subject !== undefined && subject.panel !== name;
    return parsed
      .filter(({ kind }) => !isEdited || kind === "reopen")
      .filter((said) => !isInOthersThread || said.isAddressed || idsNamedBy(said).some((id) => findingIds.includes(id)))
      .map((said) => ({ ...said, ...person, id, thread, at, threadFinding }));
  }

  return async (all, known) => {
    const found: Commands = { commands: [], undecided: new Map() };
    for (const comment of inOrderOfTime(all)) {
      if (!looksLikeCommand(comment.body)) continue;
      // Under format 1, `/review` counted only at the start of a comment. Comments from then keep that rule.
      const isOld = !comment.thread && comment.id <= known.oldCommentsUpTo;
      if (isOld && !/^\s*\/review/i.test(comment.body ?? "")) continue;
      await commandsIn(comment, all, known).then(
        (commands) => found.commands.push(...commands),
        (error) =>
          found.undecided.set(
            commentKey(comment),
            `A command by ${comment.user?.login} was not followed. ${messageOf(error)}`,
          ),
      );
    }
    return found;
  };
}
