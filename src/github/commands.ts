// Decides which commands on a pull request count: who wrote them, whether they were edited, and what `waive` allows.

import { once, remember } from "../collections.js";
import type { Settings } from "../config/settings.js";
import { messageOf } from "../text.js";
import { explainFailure, type GitHub, graphql, isForbidden, statusOf } from "./client.js";
import { looksLikeCommand, type ParsedCommand, parseCommands } from "./command-syntax.js";
import { type Comment, type Discussion, otherPanels } from "./discussion.js";

export type Person = { by: string; isAdmin: boolean };

/** `id` and `at` are those of the comment, which may hold several commands. */
export type Command = ParsedCommand & Person & { isAddressed?: boolean; id: number; at: string };

/** `undecided` maps a comment's id to the error that kept its commands from being checked. */
export type Commands = { commands: Command[]; undecided: Map<number, string> };

/** What parsing commands needs from the ledger. */
export type KnownNames = { findingIds: string[]; heads: string[]; oldCommentsUpTo: number };

/** `author_association` will not do: it hides private members, and says nothing of write access. */
export async function permissionOf({ octokit, repo }: GitHub, username: string): Promise<string> {
  try {
    return (await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })).data.permission;
  } catch (error) {
    if (statusOf(error) === 404) return "none";
    const message = isForbidden(error)
      ? `Could not read the permission of ${username}: GitHub shows it only to a token that can push. Give \`github-token\` write access, or leave it out.`
      : explainFailure(error, `read the permission of ${username}`, "contents: read");
    throw new Error(message);
  }
}

/** `updated_at` can differ from `created_at` without an edit, so ask GraphQL for `lastEditedAt`. */
async function isEdited(github: GitHub, { node_id: id, created_at, updated_at }: Comment): Promise<boolean> {
  if (created_at === updated_at) return false;
  const text = "query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
  const { node } = await graphql<{ node?: { lastEditedAt: string | null } }>(github, text, { id });
  return node?.lastEditedAt !== null;
}

async function commitsOf({ github, number }: Discussion): Promise<string[]> {
  const { octokit, repo } = github;
  const commits = await octokit.paginate(octokit.rest.pulls.listCommits, {
    ...repo,
    pull_number: number,
    per_page: 100,
  });
  return commits.map(({ sha }) => sha);
}

/** Accepts only unedited comments by people with write access, since any writer can edit anyone's comment. */
export function commandReader(discussion: Discussion): (comments: Comment[], known: KnownNames) => Promise<Commands> {
  const { github, name } = discussion;
  const permissions = new Map<string, Promise<string>>();
  const commits = once(() => commitsOf(discussion));

  async function commandsIn(comment: Comment, by: string, others: string[], known: KnownNames): Promise<Command[]> {
    const { id, body = "", created_at: at } = comment;
    const permission = await remember(permissions, by, () => permissionOf(github, by));
    if (!["admin", "maintain", "write"].includes(permission) || (await isEdited(github, comment))) return [];
    const mayNameCommit = /override\W+(\d{7,}|[a-f]{7,})\b/i.test(body);
    const context = {
      name,
      others,
      findingIds: known.findingIds,
      commits: [...known.heads, ...(mayNameCommit ? await commits() : [])],
    };
    return parseCommands(body, context).map((said) => ({ ...said, id, by, at, isAdmin: permission === "admin" }));
  }

  return async (comments, known) => {
    const others = [...otherPanels(discussion, comments).keys()];
    const found: Commands = { commands: [], undecided: new Map() };
    for (const comment of comments) {
      if (!comment.user || !looksLikeCommand(comment.body)) continue;
      // Under format 1, `/review` counted only at the start of a comment. Comments from then keep that rule.
      if (comment.id <= known.oldCommentsUpTo && !/^\s*\/review/i.test(comment.body ?? "")) continue;
      await commandsIn(comment, comment.user.login, others, known).then(
        (commands) => found.commands.push(...commands),
        (error) =>
          found.undecided.set(comment.id, `A command by ${comment.user?.login} was not followed. ${messageOf(error)}`),
      );
    }
    return found;
  };
}

export const mayWaive = ({ by, isAdmin }: Person, waive: Settings["waive"], author: string): boolean =>
  waive === "admin" ? isAdmin : waive === "write" || by !== author;

/** Turns a dismissal or an override that `waive` forbids into a `mistyped` command, so that it gets a reply. */
export function underPolicy(commands: Command[], waive: Settings["waive"], author: string): Command[] {
  return commands.map((command) => {
    if (mayWaive(command, waive, author) || (command.kind !== "dismiss" && command.kind !== "override")) return command;
    const who = waive === "admin" ? "an admin" : "someone other than the pull request's author";
    return {
      ...command,
      kind: "mistyped",
      problem: `Only ${who} may ${command.kind}, because of the \`waive\` setting.`,
    };
  });
}
