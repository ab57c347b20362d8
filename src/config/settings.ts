import { z } from "zod";
import { anyCase, jsonOr } from "../loop/schema.js";
import { PROVIDERS } from "../model/credentials.js";
import { splitList } from "../text.js";
import { SEVERITIES } from "./severity.js";

/** Inputs and flags are strings, while the settings file's values already have YAML's types. */
const fromText = <T>(read: (text: string) => unknown, schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((value) => (typeof value === "string" ? read(value.trim()) : value), schema);

/** Inputs are often typed as YAML lists, which the runner passes on as text. */
function items(text: string): string[] {
  const bare = /^\[[^[\]]*\]$/.test(text) ? text.slice(1, -1) : text;
  return splitList(bare);
}

const listOf = (item: z.ZodType<string>): z.ZodType<string[]> => fromText(items, z.array(item, "must be a list"));
const text = z.string("must be text").trim();
const list = listOf(text.min(1, "must not have an empty entry"));
const host = text
  .toLowerCase()
  .regex(/^[a-z\d-]+(\.[a-z\d-]+)+(\/\S*)?$/, "must list hosts such as nodejs.org, with no scheme or wildcard");
const flag = fromText(
  (word) => (/^(true|yes|on)$/i.test(word) ? true : /^(false|no|off)$/i.test(word) ? false : word),
  z.boolean("must be true or false"),
);
const positive = (most: number): z.ZodType<number> => {
  const error = `must be a number above 0 and at most ${most}, such as 2.5`;
  return fromText(
    (word) => (/^\$?[\d.]+$/.test(word) ? Number(word.replace("$", "")) : word),
    z.number(error).positive(error).max(most, error),
  );
};
const agentsError = 'must be JSON such as {"name": {"description": "…", "prompt": "…"}}';
const inlineAgents = fromText(
  jsonOr,
  z.record(z.string(), z.record(z.string(), z.unknown(), agentsError), agentsError),
);

/** What the settings file may hold. Each is also an input and a flag. */
export const FILE_SETTINGS = {
  agents: list
    .default([])
    .describe("Exactly these agents, by name; or only `-name` entries, to drop some from the usual choice."),
  "agents-json": inlineAgents
    .default({})
    .describe("Inline agent definitions, in the shape of Claude Code's `--agents`."),
  orchestrator: text.optional().describe("The agent whose prompt judges findings, in place of the built-in one."),
  model: text
    .min(1, "must name a model")
    .default("sonnet")
    .describe("The model for agents that name none or say `inherit`."),
  instructions: text.default("").describe("Extra guidance for every agent."),
  include: list.default([]).describe("Review only the files that match these globs."),
  exclude: list.default([]).describe("Skip the files that match these globs."),
  "fail-on": anyCase([...SEVERITIES, "none"])
    .default("critical")
    .describe("The lowest severity that blocks merging: `critical`, `warning`, `info` or `none`."),
  "on-incomplete": anyCase(["fail", "pass"])
    .default("fail")
    .describe("`pass` lets an incomplete review through, still labelled so."),
  "fail-job": flag
    .default(true)
    .describe("`false` lets the status alone carry the verdict, so that a re-review leaves nothing red behind."),
  "max-cost": positive(10_000).default(5).describe("The most that one run may spend, in US dollars."),
  "timeout-minutes": positive(1440).default(15).describe("The longest that one run may take."),
  depth: anyCase(["quick", "standard", "deep"])
    .default("standard")
    .describe(
      "`quick` gives all reviewers' prompts to one conversation. `deep` adds a round in which reviewers challenge each other.",
    ),
  "inline-comments": flag.default(false).describe("Also post new findings as one review, with suggestions."),
  evidence: list
    .default([])
    .describe("Globs of lcov, Cobertura, JUnit or log files that earlier steps left in the workspace."),
  "web-domains": listOf(host).default([]).describe("The hosts that agents with web tools may reach."),
  waive: anyCase(["write", "not-author", "admin"])
    .default("write")
    .describe("Who may dismiss and override: `write`, `not-author` or `admin`."),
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
  name: text
    .regex(/^(?!.*--)[\w][\w ./:()-]{0,79}$/, "must be up to 80 letters, digits, spaces and . / : ( ) _ -")
    .default(DEFAULT_NAME)
    .describe("The status context and the comment's identity, so that several panels can share a pull request."),
  resume: text.optional().describe("The run folder of an earlier run. Agents that finished there are not run again."),
};

export const SETTINGS = z.object({ ...FILE_SETTINGS, ...RUN_SETTINGS });
export type Settings = z.infer<typeof SETTINGS>;
export type SettingName = keyof Settings;
export const SETTING_NAMES = Object.keys(SETTINGS.shape) as SettingName[];

/** The action's other inputs. They are kept out of `Settings` so that they cannot reach a report or a run folder. */
export const ACTION_INPUTS = {
  "anthropic-api-key": "The API key, or the chosen provider's key.",
  "github-token": "The token that reads the pull request and posts the comment and the status.",
  "pr-number": "For `workflow_dispatch` and `workflow_run`: the pull request, as `12`, `#12` or its URL.",
  "state-secret": "Encrypts the state in the comment, in place of the API key. Set it if there is no lasting API key.",
};
