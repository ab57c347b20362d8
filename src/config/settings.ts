import { z } from "zod";
import { anyCase } from "../loop/schema.js";
import { PROVIDERS } from "../model/credentials.js";
import { SEVERITIES } from "../severity.js";
import {
  contextValue,
  flagValue,
  hostsValue,
  inlineAgentsValue,
  listValue,
  mapValue,
  nestedValue,
  positiveValue,
  priceValue,
  textValue,
  waiveValue,
} from "./values.js";

const failOn = anyCase([...SEVERITIES, "none"]);

/** The ref starts with a letter or a digit and has no colon, so git cannot take it for an option or a refspec. */
const POLICY_NAME = /^\w[\w-]*\/(?!\.+@)[\w.-]+@\w[\w./+@-]*$/;

const OVERRIDE = mapValue(
  {
    paths: listValue.refine(({ length }) => length > 0, "must have a glob"),
    "fail-on": failOn.optional(),
    instructions: textValue.optional(),
    always: listValue.optional(),
    waive: waiveValue.optional(),
  },
  "{ paths: [payments], fail-on: warning }",
);

const MODEL = z.preprocess(
  (value) => (typeof value === "string" ? { id: value } : value),
  mapValue(
    {
      id: textValue.min(1, "must name a model").optional(),
      input: priceValue.optional(),
      output: priceValue.optional(),
      "cache-read": priceValue.optional(),
      context: contextValue.optional(),
    },
    "{ id: reviewer-large, input: 2, output: 10 }",
  ),
);

/** What the settings file may hold. Each is also an input and a flag. */
export const FILE_SETTINGS = {
  extends: textValue
    .regex(POLICY_NAME, "must be like owner/repo@ref")
    .optional()
    .describe(
      "A policy: the repository, as `owner/repo@ref`, whose settings, agents and guidelines come below this one's.",
    ),
  agents: listValue
    .default([])
    .describe("Exactly these agents, by name; or only `-name` entries, to drop some from the usual choice."),
  always: listValue.default([]).describe("Agents that run whatever `agents` says."),
  "agents-json": inlineAgentsValue
    .default({})
    .describe("Inline agent definitions, in the shape of Claude Code's `--agents`."),
  orchestrator: textValue.optional().describe("The agent whose prompt judges findings, in place of the built-in one."),
  model: textValue
    .min(1, "must name a model")
    .default("sonnet")
    .describe("The model for agents that name none or say `inherit`."),
  models: nestedValue(z.record(z.string(), MODEL, "must be a map such as sonnet: { id: reviewer-large }"))
    .default({})
    .describe("For `sonnet`, `haiku`, `opus` or any name: a gateway's `id`, its prices and its `context`."),
  instructions: textValue.default("").describe("Extra guidance for every agent."),
  guidelines: listValue.default([]).describe("Globs of more files with rules for reviewers."),
  include: listValue.default([]).describe("Review only the files that match these globs."),
  exclude: listValue.default([]).describe("Skip the files that match these globs."),
  "fail-on": failOn
    .default("critical")
    .describe("The lowest severity that blocks merging: `critical`, `warning`, `info` or `none`."),
  "on-incomplete": anyCase(["fail", "pass"])
    .default("fail")
    .describe("`pass` lets an incomplete review through, still labelled so."),
  "fail-job": flagValue
    .default(true)
    .describe("`false` lets the status alone carry the verdict, so that a re-review leaves nothing red behind."),
  "max-cost": positiveValue(10_000).default(5).describe("The most that one run may spend, in US dollars."),
  "timeout-minutes": positiveValue(1440).default(15).describe("The longest that one run may take."),
  depth: anyCase(["quick", "standard", "deep", "team"])
    .default("standard")
    .describe(
      "`quick` gives all reviewers' prompts to one conversation. `deep` adds a round in which reviewers challenge each other. `team` adds follow-up tasks that a lead sets.",
    ),
  "inline-comments": flagValue.default(false).describe("Also post new findings as one review, with suggestions."),
  evidence: listValue
    .default([])
    .describe("Globs of coverage reports, JUnit results or logs that earlier steps left in the workspace."),
  "web-domains": hostsValue.default([]).describe("The hosts that agents with web tools may reach."),
  waive: waiveValue
    .default("write")
    .describe(
      "Who may dismiss and override: `write`, `not-author`, `admin`, `code-owners`, or a list of logins and teams.",
    ),
  overrides: nestedValue(z.array(OVERRIDE, "must be a list such as [{ paths: [payments], fail-on: warning }]"))
    .default([])
    .describe("A list of `paths` with their own `fail-on`, `instructions`, `always` and `waive`."),
};

export const DEFAULT_NAME = "review-panel";

/** Not allowed in the settings file: these decide where credentials go, or are needed before it is read. */
export const RUN_SETTINGS = {
  provider: anyCase(PROVIDERS)
    .default("anthropic")
    .describe("Where the models run: `anthropic`, `bedrock`, `vertex` or `foundry`."),
  "anthropic-base-url": z
    .url({ protocol: /^https?$/, error: "must be an http or https URL" })
    .optional()
    .describe("A gateway to use in place of the provider's own address."),
  name: textValue
    .regex(/^(?!.*--)[\w][\w ./:()-]{0,79}$/, "must be up to 80 letters, digits, spaces and . / : ( ) _ -")
    .default(DEFAULT_NAME)
    .describe("The status context and the comment's identity, so that several panels can share a pull request."),
  resume: textValue
    .optional()
    .describe("The run folder of an earlier run. Agents that finished there are not run again."),
};

export const SETTINGS = z.object({ ...FILE_SETTINGS, ...RUN_SETTINGS });
export type Settings = z.infer<typeof SETTINGS>;
export type SettingName = keyof Settings;
export const SETTING_NAMES = Object.keys(SETTINGS.shape) as SettingName[];

/** The action's other inputs. They are kept out of `Settings` so that they cannot reach a report or a run folder. */
export const ACTION_INPUTS = {
  "anthropic-api-key": "The API key, or the chosen provider's key.",
  "github-token": "The token that reads the pull request and posts the comment and the status.",
  "extends-token": "A token that can read the repository in `extends`, if that is private.",
  "pr-number": "For `workflow_dispatch` and `workflow_run`: the pull request, as `12`, `#12` or its URL.",
  "state-secret": "Encrypts the state in the comment, in place of the API key. Set it if there is no lasting API key.",
};
