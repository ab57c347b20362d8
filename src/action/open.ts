// Gets what the review needs from GitHub and the runner: the commits, the configuration and access to the model.

import { once } from "../collections.js";
import { loadConfig } from "../config/config.js";
import type { FetchPolicy } from "../config/policies.js";
import type { Settings } from "../config/settings.js";
import { settingsGiven } from "../config/sources.js";
import { deadlineFor, type Host } from "../executor/open.js";
import { fetchPolicyTree, type PolicyServer } from "../git/policy.js";
import { urlsOf } from "../github/client.js";
import type { Pull } from "../github/pull.js";
import { fetchTree, snapshot } from "../github/snapshot.js";
import type { PlanSources } from "../review/plan/plan.js";
import { messageOf } from "../text.js";
import { type ActionRun, patientUntil } from "./inputs.js";
import { whyNoKey } from "./model-access.js";
import type { PullRequest } from "./state.js";

/** The commits or a policy could not be fetched, which says nothing about the pull request or its settings. */
export class FetchFailure extends Error {}

function policyServer({ env, extendsToken, github }: ActionRun): PolicyServer {
  const advice = extendsToken
    ? "`extends-token` needs `contents: read` on that repository."
    : "If it is private, pass a token that can read it as `extends-token`: the workflow's own cannot.";
  return { url: urlsOf(env).server, token: extendsToken ?? github.token, advice };
}

/** `dir` gets the private repository. */
export async function loadSources(run: ActionRun, { pull, stored }: PullRequest, dir: string): Promise<PlanSources> {
  const { github, given, credentials, workspace } = run;
  // Throws for a bad input, before anything is fetched.
  settingsGiven(given);
  const { signal } = deadlineFor(run.inputSettings, run.began, run.cancelled);
  const change = await snapshot(github, pull, dir, run.env, signal).catch((error) => {
    throw new FetchFailure(messageOf(error));
  });
  const fetchPolicy: FetchPolicy = (name) =>
    fetchPolicyTree(name, policyServer(run), { dir, env: run.env, signal }).catch((error) => {
      throw new FetchFailure(messageOf(error));
    });
  const config = await loadConfig(change.trusted, { given, env: run.env, fetchPolicy });
  github.patientUntil = patientUntil(run.began, config.settings);
  const fetchLastReviewed = once(async () => {
    const sha = stored.heads.at(-1);
    const { signal } = deadlineFor(config.settings, run.began, run.cancelled);
    return sha ? fetchTree(github, change.head, sha, signal) : undefined;
  });
  return { change, config, stored, fetchLastReviewed, credentials, workspace };
}

export const hostFor = (run: ActionRun, pull: Pull, settings: Settings): Host => ({
  access: run.access,
  whyNoKey: whyNoKey(run, pull),
  deadline: deadlineFor(settings, run.began, run.cancelled),
  tempDir: run.tempDir,
  onProgress: run.log.progress,
});
