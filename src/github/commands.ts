// Decides which commands on a pull request count: who wrote them, whether they were edited, and what `waive` allows.
import { once, remember } from "../collections.js";
import type { Settings } from "../settings/schema.js";
import { messageOf } from "../text.js";
import { explained, type Hub, isForbidden, query, statusOf } from "./client.js";
import { looksLikeCommand, parseCommands, type Said } from "./command-syntax.js";
import { type Comment, otherPanels, type Thread } from "./thread.js";

export type Person = { by: string; isAdmin: boolean };

/** `id` and `at` are its comment's, which may hold several commands. */
export type Command = Said & Person & { isAddressed?: boolean; id: number; at: string };

/** `unchecked` says, by a comment's id, why it is not known whether its commands count. */
export type Commands = { commands: Command[]; unchecked: Map<number, string> };

/** What the ledger knows that bears on how a command is read. */
export type Known = { findingIds: string[]; heads: string[]; oldCommentsUpTo: number };

/** `author_association` will not do: it hides private members, and says nothing of write access. */
export async function permissionOf({ octokit, repo }: Hub, username: string): Promise<string> {
  try {
    return (await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })).data.permission;
  } catch (error) {
    if (statusOf(error) === 404) return "none";
    const message = isForbidden(error)
      ? `Could not read the permission of ${username}: GitHub tells it only to a token that can push. Give \`github-token\` write access, or leave it out.`
      : explained(error, `read the permission of ${username}`, "contents: read");
    throw new Error(message);
  }
}

/** The two times can differ from the start, so only GraphQL can tell. */
async function isEdited(hub: Hub, { node_id: id, created_at, updated_at }: Comment): Promise<boolean> {
  if (created_at === updated_at) return false;
  const text = "query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
  const { node } = await query<{ node?: { lastEditedAt: string | null } }>(hub, text, { id });
  return node?.lastEditedAt !== null;
}

async function commitsOf({ hub, number }: Thread): Promise<string[]> {
  const { octokit, repo } = hub;
  const commits = await octokit.paginate(octokit.rest.pulls.listCommits, {
    ...repo,
    pull_number: number,
    per_page: 100,
  });
  return commits.map(({ sha }) => sha);
}

/** Reads the commands of people with write access. Any writer can edit anyone's comment, so an edited one is no command. */
export function commandReader(thread: Thread): (comments: Comment[], known: Known) => Promise<Commands> {
  const { hub, name } = thread;
  const permissions = new Map<string, Promise<string>>();
  const commits = once(() => commitsOf(thread));

  async function commandsIn(comment: Comment, by: string, others: string[], known: Known): Promise<Command[]> {
    const { id, body = "", created_at: at } = comment;
    const permission = await remember(permissions, by, () => permissionOf(hub, by));
    if (!["admin", "maintain", "write"].includes(permission) || (await isEdited(hub, comment))) return [];
    const mayNameCommit = /override\W+(\d{7,}|[a-f]{7,})\b/i.test(body);
    const vocabulary = {
      name,
      others,
      findingIds: known.findingIds,
      commits: [...known.heads, ...(mayNameCommit ? await commits() : [])],
    };
    return parseCommands(body, vocabulary).map((said) => ({ ...said, id, by, at, isAdmin: permission === "admin" }));
  }

  return async (comments, known) => {
    const others = [...otherPanels(thread, comments).keys()];
    const found: Commands = { commands: [], unchecked: new Map() };
    for (const comment of comments) {
      if (!comment.user || !looksLikeCommand(comment.body)) continue;
      // When these were written, only the start of a comment was a command, and the rest was talk.
      if (comment.id <= known.oldCommentsUpTo && !/^\s*\/review/i.test(comment.body ?? "")) continue;
      await commandsIn(comment, comment.user.login, others, known).then(
        (commands) => found.commands.push(...commands),
        (error) =>
          found.unchecked.set(comment.id, `A command by ${comment.user?.login} was not followed. ${messageOf(error)}`),
      );
    }
    return found;
  };
}

export const mayWaive = ({ by, isAdmin }: Person, waive: Settings["waive"], author: string): boolean =>
  waive === "admin" ? isAdmin : waive === "write" || by !== author;

/** Turns a dismissal or an override that `waive` does not allow into a mistake to answer. */
export function underPolicy(commands: Command[], waive: Settings["waive"], author: string): Command[] {
  return commands.map((command) => {
    if (mayWaive(command, waive, author) || (command.kind !== "dismiss" && command.kind !== "override")) return command;
    const who = waive === "admin" ? "an admin" : "someone other than the pull request's author";
    return { ...command, kind: "mistyped", problem: `Only ${who} may ${command.kind} here (\`waive\`).` };
  });
}
