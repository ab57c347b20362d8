import { readEvidenceFiles } from "../checks/evidence-files.js";
import { once } from "../collections.js";
import type { Change } from "../git/tree.js";
import type { Pull } from "../github/pull.js";
import { fetchTree, snapshot } from "../github/snapshot.js";
import type { Run } from "../loop/assignment.js";
import { keyVariable } from "../model/credentials.js";
import { type Plan, plan } from "../review/plan.js";
import { openRunFolder, type RunFolder } from "../review/run-folder.js";
import { createRun, deadlineFor } from "../review/runner.js";
import { type Config, loadConfig } from "../settings/config.js";
import { resolveSettings } from "../settings/sources.js";
import { messageOf } from "../text.js";
import { type Job, patientUntil } from "./job.js";
import type { Wishes } from "./orders.js";
import type { Situation } from "./situation.js";

export type Loaded = { change: Change; config: Config };
export type Prepared = { plan: Plan; run: Run; folder: RunFolder };

/** The commits could not be fetched, which says nothing about the pull request or its settings. */
export class FetchFailure extends Error {}

export async function load(job: Job, pull: Pull, dir: string): Promise<Loaded> {
  resolveSettings(job.given);
  const change = await snapshot(
    job.hub,
    pull,
    dir,
    job.env,
    deadlineFor(job.early, job.began, job.cancelled).signal,
  ).catch((error) => {
    throw new FetchFailure(messageOf(error));
  });
  const config = await loadConfig(change.trusted, { given: job.given });
  job.hub.patientUntil = patientUntil(job.began, config.settings);
  return { change, config };
}

function whyNoKey({ trigger, access }: Job, { isFork, author, number }: Pull): string {
  const manually = `A maintainer can review it by running this workflow manually with \`pr-number\` ${number}`;
  const hasSecrets = trigger.kind !== "pull" || trigger.isPrivileged;
  if (!hasSecrets && isFork)
    return `there is no \`anthropic-api-key\`, since a fork's pull request gets no secrets. ${manually}`;
  if (!hasSecrets && author === "dependabot[bot]") {
    return `there is no \`anthropic-api-key\`, since Dependabot's pull requests get only Dependabot secrets. ${manually}, or add the key there too`;
  }

  return `\`anthropic-api-key\` is empty. Add a repository secret ${keyVariable(access)}, and pass it to this step`;
}

export async function prepare(
  job: Job,
  situation: Situation,
  { change, config }: Loaded,
  wishes: Wishes,
): Promise<Prepared> {
  const { masker, log, access } = job;
  const { settings } = config;
  const folder = openRunFolder(job.temp, masker, change.head.id, settings);
  const evidence = readEvidenceFiles(job.workspace, settings.evidence);
  const deadline = deadlineFor(settings, job.began, job.cancelled);
  const last = situation.prior.heads.at(-1);

  const planned = await plan(change, config, situation.prior, {
    masker,
    evidence,
    askedAgain: wishes.askedAgain,
    isAppeal: wishes.isAppeal,
    orders: wishes.orders,
    sizedForUsd: folder.sizedForUsd,
    earlierHead: once(async () => (last ? fetchTree(job.hub, change.head.repo, last, deadline.signal) : undefined)),
  });
  const run = await createRun({
    access,
    settings,
    deadline,
    folder,
    progress: log.progress,
    whyNoKey: whyNoKey(job, situation.pull),
  });
  return { plan: planned, folder, run };
}
