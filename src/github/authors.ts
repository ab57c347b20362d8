// Looks up who may be trusted with a comment: its author's permission, and whether anyone has edited it.

import { remember } from "../collections.js";
import { explainFailure, type GitHub, graphql, isForbidden, isOwn, statusOf } from "./client.js";
import type { Comment } from "./discussion.js";

export type Person = { by: string; isAdmin: boolean };

/** Each look-up is made once in a run. */
export type Authors = {
  /** Undefined for someone without write access. */
  writer(login: string): Promise<Person | undefined>;
  isEdited(comment: Comment): Promise<boolean>;
  /** Anyone with write access can edit anyone's comment, and so put words in another's mouth. */
  isEditedByAnother(comment: Comment): Promise<boolean>;
};

type LastEdit = { lastEditedAt: string | null; editor?: { login: string } | null };

/** `author_association` will not do: it hides private members, and says nothing of write access. */
export async function permissionOf({ octokit, repo }: GitHub, username: string, signal?: AbortSignal): Promise<string> {
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({
      ...repo,
      username,
      request: { signal },
    });
    return data.permission;
  } catch (error) {
    if (statusOf(error) === 404) return "none";
    const message = isForbidden(error)
      ? `Could not read the permission of ${username}: GitHub shows it only to a token that can push. Give \`github-token\` write access, or leave it out.`
      : explainFailure(error, `read the permission of ${username}`, "contents: read");
    throw new Error(message);
  }
}

export function authorsOn(github: GitHub): Authors {
  const permissions = new Map<string, Promise<string>>();
  const edits = new Map<string, Promise<LastEdit | null>>();

  /** `updated_at` can differ from `created_at` without an edit, so ask GraphQL. Null if the comment is gone. */
  async function lastEdit({ node_id: id, created_at, updated_at }: Comment): Promise<LastEdit | null> {
    if (created_at === updated_at) return { lastEditedAt: null };
    const ask = async (): Promise<LastEdit | null> =>
      (await graphql<{ node: LastEdit | null }>(github, "lastEdit", { id })).node;
    return remember(edits, `${id} ${updated_at}`, ask);
  }

  return {
    async writer(login) {
      const permission = await remember(permissions, login, () => permissionOf(github, login));
      return ["admin", "maintain", "write"].includes(permission)
        ? { by: login, isAdmin: permission === "admin" }
        : undefined;
    },
    isEdited: async (comment) => (await lastEdit(comment))?.lastEditedAt !== null,
    async isEditedByAnother(comment) {
      const edit = await lastEdit(comment);
      return edit?.lastEditedAt !== null && !(edit?.editor && isOwn(edit.editor.login, comment.user));
    },
  };
}
