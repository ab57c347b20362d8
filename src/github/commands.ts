import { remember } from "../collections.js";
import type { Settings } from "../settings/schema.js";
import { explained, type Hub, isForbidden, statusOf } from "./client.js";
import { type Comment, otherPanels, type Thread } from "./thread.js";

export type Said =
  | { kind: "review" }
  | { kind: "dismiss"; finding: string; reason: string }
  | { kind: "override"; sha?: string; reason: string }
  | { kind: "ask"; question: string }
  | { kind: "mistyped"; problem: string };

export type Command = Said & { isAddressed?: boolean; id: number; by: string; at: string; isAdmin: boolean };

export const USAGE =
  "The commands are `/review`, `/review dismiss ID reason`, `/review override [SHA] reason` and `/review ask question`.";

export const looksLikeCommand = (body: string | undefined): boolean => /^\s*\/review(\s|$)/i.test(body ?? "");

function firstWord(text: string): [word: string, rest: string] {
  const [, word = "", rest = ""] = text.trim().match(/^(\S*)(.*)$/s) ?? [];
  return [word.toLowerCase().replace(/^[`#]+|[`:,]+$/g, ""), rest.trim()];
}

function parseArguments(text: string): Said {
  if (/^[ \t]*(\r?\n|$)/.test(text)) return { kind: "review" };
  const [verb, rest] = firstWord(text);
  const [target, reason] = firstWord(rest);
  const mistyped = (problem: string): Said => ({ kind: "mistyped", problem });
  if (verb === "ask") return rest ? { kind: "ask", question: rest } : mistyped("`ask` needs a question.");
  if (verb === "dismiss") {
    if (!/^[\da-f]{6}$/.test(target)) return mistyped("`dismiss` needs a finding's id, the six characters below it.");
    return reason ? { kind: "dismiss", finding: target, reason } : mistyped("`dismiss` needs a reason after the id.");
  }
  if (verb !== "override") return mistyped("That is not a command.");
  const sha = target.match(/^(?:\S*\/commits?\/|\W*)([\da-f]{7,64})\W*$/)?.[1];
  return (sha ? reason : rest)
    ? { kind: "override", sha, reason: sha ? reason : rest }
    : mistyped("`override` needs a reason.");
}

/** Undefined for other talk, and for a command that names another panel, as in `/review panel-tests ask why?`. */
export function parseCommand(
  body: string | undefined,
  name: string,
  others: string[],
): (Said & { isAddressed?: boolean }) | undefined {
  if (!looksLikeCommand(body)) return undefined;
  const text = (body as string).trimStart().slice("/review".length);
  const bare = text.replace(/^[ \t]+/, "");
  const addressee = [name, ...others]
    .sort((a, b) => b.length - a.length)
    .find((one) => bare.toLowerCase().startsWith(one.toLowerCase()) && /^(\s|$)/.test(bare.slice(one.length)));
  if (addressee === undefined) return parseArguments(text);
  return addressee === name ? { ...parseArguments(bare.slice(name.length)), isAddressed: true } : undefined;
}

/** `author_association` will not do: it hides private members, and says nothing of write access. */
async function permissionOf({ octokit, repo }: Hub, username: string): Promise<string> {
  try {
    return (await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })).data.permission;
  } catch (error) {
    if (statusOf(error) === 404 || isForbidden(error)) return "none";
    throw new Error(explained(error, `read the permission of ${username}`, "contents: read"));
  }
}

/** Reads the commands of people with write access. Any writer can edit anyone's comment, so an edited one is no command. */
export function commandReader(thread: Thread): (comments: Comment[]) => Promise<Command[]> {
  const permissions = new Map<string, Promise<string>>();
  return async (comments) => {
    const others = [...otherPanels(thread, comments).keys()];
    const commands: Command[] = [];
    for (const { id, body, user, created_at, updated_at } of comments) {
      const said = created_at === updated_at && parseCommand(body, thread.name, others);
      if (!said || !user) continue;
      const permission = await remember(permissions, user.login, () => permissionOf(thread.hub, user.login));
      if (["admin", "maintain", "write"].includes(permission))
        commands.push({ ...said, id, by: user.login, at: created_at, isAdmin: permission === "admin" });
    }
    return commands;
  };
}

/** Turns a dismissal or an override that `waive` does not allow into a mistake to answer. */
export function underPolicy(commands: Command[], waive: Settings["waive"], author: string): Command[] {
  return commands.map((command) => {
    const isAllowed = waive === "admin" ? command.isAdmin : waive === "write" || command.by !== author;
    if (isAllowed || (command.kind !== "dismiss" && command.kind !== "override")) return command;
    const who = waive === "admin" ? "an admin" : "someone other than the pull request's author";
    return { ...command, kind: "mistyped", problem: `Only ${who} may ${command.kind} here (\`waive\`).` };
  });
}
