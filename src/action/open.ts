// Gets what the review needs from GitHub and the runner: the commits, the configuration, people's opinions
// and access to the model.

import { once } from "../collections.js";
import { loadConfig } from "../config/config.js";
import type { Settings } from "../config/settings.js";
import { resolveSettings } from "../config/sources.js";
import { deadlineFor, type Host } from "../executor/open.js";
import { mayWaive } from "../github/commands.js";
import { findPrecedents } from "../github/precedents.js";
import type { Pull } from "../github/pull.js";
import { readRemarks } from "../github/remarks.js";
import { fetchTree, snapshot } from "../github/snapshot.js";
import { hasCredential, keyVariable } from "../model/credentials.js";
import type { OpinionSources } from "../review/judge/opinions.js";
import type { PlanSources } from "../review/plan/plan.js";
import { messageOf } from "../text.js";
import { type ActionRun, patientUntil } from "./inputs.js";
import type { PullRequest } from "./state.js";
import type { Trigger } from "./trigger.js";

/** The commits could not be fetched, which says nothing about the pull request or its settings. */
export class FetchFailure extends Error {}

/** `dir` gets the private repository. */
export async function loadSources(run: ActionRun, { pull, stored }: PullRequest, dir: string): Promise<PlanSources> {
  const { github, given, credentials, workspace } = run;
  // Throws for a bad input, before anything is fetched.
  resolveSettings(given);
  const { signal } = deadlineFor(run.inputSettings, run.began, run.cancelled);
  const change = await snapshot(github, pull, dir, run.env, signal).catch((error) => {
    throw new FetchFailure(messageOf(error));
  });
  const config = await loadConfig(change.trusted, { given });
  github.patientUntil = patientUntil(run.began, config.settings);
  const fetchLastReviewed = once(async () => {
    const sha = stored.heads.at(-1);
    const { signal } = deadlineFor(config.settings, run.began, run.cancelled);
    return sha ? fetchTree(github, change.head, sha, signal) : undefined;
  });
  return { change, config, stored, fetchLastReviewed, credentials, workspace };
}

/** On a fork's pull request, GitHub gives these events no secrets, no OIDC token and a read-only token. */
const isRestrictedOnForks = (trigger: Trigger): boolean =>
  (trigger.kind === "pull" && !trigger.isPrivileged) ||
  (trigger.kind === "comment" && trigger.comment.thread !== undefined);

export const hasModelAccess = ({ trigger, access }: ActionRun, { isFork }: Pull): boolean =>
  isFork && isRestrictedOnForks(trigger) ? Boolean(access.key) : hasCredential(access);

function whyNoKey({ trigger, access }: ActionRun, { isFork, author, number }: Pull): string {
  const manually = `A maintainer can review it by running this workflow manually with \`pr-number\` ${number}`;
  const hasSecrets = !isRestrictedOnForks(trigger);
  if (!hasSecrets && isFork)
    return `there is no \`anthropic-api-key\`, since a fork's pull request gets no secrets. ${manually}`;
  if (!hasSecrets && author === "dependabot[bot]")
    return `there is no \`anthropic-api-key\`, since Dependabot's pull requests get only Dependabot secrets. ${manually}, or add the key there too`;
  return `\`anthropic-api-key\` is empty. Add a repository secret ${keyVariable(access)}, and pass it to this step`;
}

export const hostFor = (run: ActionRun, pull: Pull, settings: Settings): Host => ({
  access: run.access,
  whyNoKey: whyNoKey(run, pull),
  deadline: deadlineFor(settings, run.began, run.cancelled),
  tempDir: run.tempDir,
  onProgress: run.log.progress,
});

export function opinionSourcesFor(
  { stateSecret, cancelled, log }: ActionRun,
  pr: PullRequest,
  { waive }: Settings,
): OpinionSources {
  const { discussion, pull } = pr;
  const onFailure = (why: string): void => log.info(`Some precedents may be missing, because a look-up failed: ${why}`);
  return {
    remarksOn: async (ids) =>
      (await readRemarks(discussion, pr, ids)).filter((one) => mayWaive(one, waive, pull.author)),
    // Without a lasting key no earlier seal opens, so there is nothing to look for.
    precedentsIn: async (paths) =>
      stateSecret
        ? findPrecedents({ discussion, branch: pull.trustedRef, stateSecret, cancelled, onFailure }, paths)
        : [],
  };
}
