// Reads the action's inputs, its environment and its event.
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as core from "@actions/core";
import { CredentialsError } from "@anthropic-ai/sdk";
import { present } from "../collections.js";
import { SETTING_NAMES, type Settings } from "../config/settings.js";
import { type RawSettings, settingsGiven, validSettingsIn } from "../config/sources.js";
import type { Environment } from "../git/process.js";
import { basicCredentials } from "../git/repository.js";
import { connectGitHub, type GitHub, urlsOf } from "../github/client.js";
import { type Access, credentialsIn, findAccess, stableKey } from "../model/credentials.js";
import { credentialSecrets, type KnownSecret } from "../secrets/learn.js";
import type { Log } from "./log.js";
import { readTrigger, type Trigger } from "./trigger.js";

/** One run of the action: all that the runner gives it. */
export type ActionRun = {
  began: number;
  cancelled: AbortSignal;
  env: Environment;
  /** The run's own keys and tokens. */
  credentials: KnownSecret[];
  log: Log;
  github: GitHub;
  trigger: Trigger;
  given: RawSettings;
  /** The settings from the valid inputs alone. They serve until the settings file is read, and if it cannot be. */
  inputSettings: Settings;
  access: Access;
  stateSecret?: string;
  extendsToken?: string;
  tempDir: string;
  workspace: string;
  runUrl?: string;
};

const OIDC_AUDIENCE = "https://api.anthropic.com";

/** How long GitHub's rate limits are waited out. A run that has timed out still gets ten seconds to publish. */
export const patientUntil = (began: number, settings: Settings): number =>
  began + settings["timeout-minutes"] * 60_000 + 10_000;

/** Also tells the runner to hide the inputs among them in its log. */
export function readCredentials(env: Environment): KnownSecret[] {
  const tokens = present([core.getInput("github-token"), core.getInput("extends-token")]);
  const inputs = present([
    core.getInput("anthropic-api-key"),
    ...tokens,
    core.getInput("state-secret"),
    ...tokens.map(basicCredentials),
  ]);
  for (const value of inputs) core.setSecret(value);
  const fromRunner = present([env.ACTIONS_RUNTIME_TOKEN, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN]);
  return credentialSecrets([...inputs, ...credentialsIn(env), ...fromRunner]);
}

/** Anthropic accepts each OIDC token once, so every call fetches a new one. `getIDToken` has the runner hide it. */
const identityToken = (): Promise<string> =>
  core.getIDToken(OIDC_AUDIENCE).catch(() => {
    throw new CredentialsError(
      "the job has no OIDC token: it needs `id-token: write`, and a fork's pull request never has one",
    );
  });

export function readInputs({
  env,
  credentials,
  log,
  cancelled,
}: Pick<ActionRun, "env" | "credentials" | "log" | "cancelled">): ActionRun {
  const token = core.getInput("github-token");
  if (!env.GITHUB_EVENT_PATH || !env.GITHUB_REPOSITORY)
    throw new Error("This file runs only as a GitHub Action. In a terminal, run `review-panel`.");
  if (!token) throw new Error("`github-token` is empty. Leave it out to use the job's own token.");

  const given: RawSettings = Object.fromEntries(SETTING_NAMES.map((name) => [name, core.getInput(name)]));
  // A bad `name` must stop the run here, or its errors would be posted on the default panel's status.
  settingsGiven({ name: given.name });
  const inputSettings = validSettingsIn(given);
  const github = connectGitHub(token, env.GITHUB_REPOSITORY, urlsOf(env));
  const began = Date.now();
  github.patientUntil = patientUntil(began, inputSettings);

  const access = findAccess(inputSettings.provider, env, {
    key: core.getInput("anthropic-api-key"),
    baseUrl: inputSettings["anthropic-base-url"],
    identityToken,
  });
  const payload = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8"));
  return {
    began,
    cancelled,
    env,
    credentials,
    log,
    github,
    trigger: readTrigger(env.GITHUB_EVENT_NAME ?? "", payload, core.getInput("pr-number"), env.GITHUB_REPOSITORY),
    given,
    inputSettings,
    access,
    stateSecret: core.getInput("state-secret") || stableKey(access),
    extendsToken: core.getInput("extends-token") || undefined,
    tempDir: env.RUNNER_TEMP || tmpdir(),
    workspace: env.GITHUB_WORKSPACE || ".",
    runUrl: env.GITHUB_RUN_ID && `${github.url}/actions/runs/${env.GITHUB_RUN_ID}`,
  };
}
