// Whether this run can call a model, and what to tell the user if it cannot.

import type { Pull } from "../github/pull.js";
import { hasCredential, keyVariable } from "../model/credentials.js";
import type { ActionRun } from "./inputs.js";
import type { Trigger } from "./trigger.js";

/** On a fork's pull request, GitHub gives these events no secrets, no OIDC token and a read-only token. */
const isRestrictedOnForks = (trigger: Trigger): boolean =>
  (trigger.kind === "pull" && !trigger.isPrivileged) ||
  (trigger.kind === "comment" && trigger.comment.thread !== undefined);

export const hasModelAccess = ({ trigger, access }: ActionRun, { isFork }: Pull): boolean =>
  isFork && isRestrictedOnForks(trigger) ? Boolean(access.key) : hasCredential(access);

export function whyNoKey({ trigger, access }: ActionRun, { isFork, author, number }: Pull): string {
  const manually = `A maintainer can review it by running this workflow manually with \`pr-number\` ${number}`;
  const hasSecrets = !isRestrictedOnForks(trigger);
  if (!hasSecrets && isFork)
    return `there is no \`anthropic-api-key\`, since a fork's pull request gets no secrets. ${manually}`;
  if (!hasSecrets && author === "dependabot[bot]")
    return `there is no \`anthropic-api-key\`, since Dependabot's pull requests get only Dependabot secrets. ${manually}, or add the key there too`;
  return `\`anthropic-api-key\` is empty. Add a repository secret ${keyVariable(access)}, and pass it to this step`;
}
