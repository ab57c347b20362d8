import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as core from "@actions/core";
import { CredentialsError } from "@anthropic-ai/sdk";
import type { Environment } from "../git/process.js";
import { basicCredentials } from "../git/repository.js";
import { connectHub, type Hub } from "../github/client.js";
import { type Access, findAccess, secretsIn, stableKey } from "../model/credentials.js";
import type { Masker } from "../secrets/mask.js";
import { SETTING_NAMES, type Settings } from "../settings/schema.js";
import { type Given, resolveSettings, salvageSettings } from "../settings/sources.js";
import type { Log } from "./log.js";
import { readTrigger, type Trigger } from "./trigger.js";

/** What the runner gives this step. */
export type Job = {
  began: number;
  cancelled: AbortSignal;
  env: Environment;
  masker: Masker;
  log: Log;
  hub: Hub;
  trigger: Trigger;
  given: Given;
  /** The settings as far as the inputs alone tell them. */
  early: Settings;
  access: Access;
  stateSecret?: string;
  temp: string;
  workspace: string;
  runUrl?: string;
};

const OIDC_AUDIENCE = "https://api.anthropic.com";

/** A run that has timed out still gets a little time to publish. */
export const patientUntil = (began: number, settings: Settings): number =>
  began + settings["timeout-minutes"] * 60_000 + 10_000;

export function readJob(env: Environment, masker: Masker, log: Log, cancelled: AbortSignal): Job {
  const secret = (value: string): string => {
    if (value) core.setSecret(value);
    masker.add(value);
    return value;
  };
  const [key, token, stateSecret] = ["anthropic-api-key", "github-token", "state-secret"].map((name) =>
    secret(core.getInput(name)),
  );
  for (const value of [...secretsIn(env), env.ACTIONS_RUNTIME_TOKEN, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN])
    masker.add(value ?? "");
  if (!env.GITHUB_EVENT_PATH || !env.GITHUB_REPOSITORY)
    throw new Error("This is the GitHub Action's entry. In a terminal, run `review-panel`.");
  if (!token) throw new Error("`github-token` is empty. Leave it out to use the job's own token.");
  secret(basicCredentials(token));

  const given: Given = Object.fromEntries(SETTING_NAMES.map((name) => [name, core.getInput(name)]));
  // With a bad name, an error would be reported on another panel's status.
  resolveSettings({ name: given.name });
  const early = salvageSettings(given);
  const api = env.GITHUB_API_URL || "https://api.github.com";
  const urls = {
    server: env.GITHUB_SERVER_URL || "https://github.com",
    api,
    graphql: env.GITHUB_GRAPHQL_URL || `${api.replace(/\/v3$/, "")}/graphql`,
  };
  const hub = connectHub(token, env.GITHUB_REPOSITORY, urls);
  const began = Date.now();
  hub.patientUntil = patientUntil(began, early);

  // The exchange takes each token once, so every call fetches a new one.
  const identityToken = async (): Promise<string> =>
    secret(
      await core.getIDToken(OIDC_AUDIENCE).catch(() => {
        throw new CredentialsError(
          "the job has no OIDC token: it needs `id-token: write`, and a fork's pull request never has one",
        );
      }),
    );
  const access = findAccess(early.provider, env, { key, baseUrl: early["anthropic-base-url"], identityToken });
  const payload = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8"));
  return {
    began,
    cancelled,
    env,
    masker,
    log,
    hub,
    trigger: readTrigger(env.GITHUB_EVENT_NAME ?? "", payload, core.getInput("pr-number"), env.GITHUB_REPOSITORY),
    given,
    early,
    access,
    stateSecret: stateSecret || stableKey(access),
    temp: env.RUNNER_TEMP || tmpdir(),
    workspace: env.GITHUB_WORKSPACE || ".",
    runUrl: env.GITHUB_RUN_ID && `${hub.url}/actions/runs/${env.GITHUB_RUN_ID}`,
  };
}
