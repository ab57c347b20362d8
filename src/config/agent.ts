// Turns a definition into an agent that can run under these settings, with its model, its tools and its full prompt.

import { commandPatterns } from "../agents/command-rules.js";
import type { AgentDefinition } from "../agents/definition.js";
import { EDITING, type Grant, grantsFor, READING, WEB } from "../agents/grants.js";
import { readHookScripts, readKnowledge } from "../agents/knowledge.js";
import { needsOf, whyUnusable, withNeeds } from "../agents/needs.js";
import type { Role } from "../agents/roster.js";
import { present, remember, unique } from "../collections.js";
import type { TextFile } from "../git/config-files.js";
import type { ModelOptions } from "../loop/assignment.js";
import type { FailOn } from "../severity.js";
import { digest, inBackticks } from "../text.js";
import type { Config } from "./config.js";
import type { Settings } from "./settings.js";

export type Agent = ModelOptions &
  Pick<AgentDefinition, "writtenName" | "description" | "failOn"> & {
    /** The package that it is from, if any. */
    folder?: string;
    /** The changed files that it owes, if that is not all of them. */
    files?: Set<string>;
    /** The globs that decide its `files`. */
    scopeKey?: string;
    prompt: string;
    /** Sentences that tell the agent which of the offered tools it may not use, and how few turns it has. */
    limits: string;
    grants: Grant[];
    /** Set under `--run` if it lists `Bash` or has hooks. */
    running?: Pick<AgentDefinition, "hooks" | "permissionMode"> & { patterns: string[]; scripts: TextFile[] };
    /** From `for-each`. */
    topics?: string[];
    needs: Agent[];
    role?: Role;
    /** In a quick review, the reviewers whose work this one agent does. */
    members?: Agent[];
    /** A hash of what shapes its review, except its memory. Coverage is stored under it, so an edited agent reviews again. */
    coverageKey: string;
    /** The key that format 1 stored its coverage under, which included its memory. */
    keyInFormat1?: string;
    /** For users: the fields of its definition that were ignored or changed. */
    notices: string[];
  };

/** For one change: the files that an agent owes, if that is not all, and its `fail-on`, if it has one. */
export type AgentLimits = { filesAssigned: Map<AgentDefinition, Set<string>>; failOnOf: Map<AgentDefinition, FailOn> };

const DEFAULT_TURNS = 25;
const MOST_TURNS = 200;

const isAmong = (grants: readonly Grant[]) => (grant: Grant) => grants.includes(grant);

function whyWithheld(grant: Grant, isNamed: boolean, settings: Settings): string | undefined {
  if (!isNamed && !isAmong(READING)(grant)) return "neither `agents` nor `always` names it";
  if (!isAmong(WEB)(grant)) return undefined;
  if (settings["web-domains"].length === 0) return "`web-domains` is empty";
  if (settings.provider === "bedrock") return "Bedrock has no web tools";
  return settings.provider === "vertex" && grant === "WebFetch" ? "Vertex cannot fetch pages" : undefined;
}

function allowedTools(
  definition: AgentDefinition,
  isNamed: boolean,
  { settings, outside }: Config,
  scripts: TextFile[],
): Pick<Agent, "grants" | "running" | "notices"> {
  const { hooks, permissionMode } = definition;
  const patterns = commandPatterns(definition);
  const { grants, unknown: allUnknown } = grantsFor(definition);
  const unknown = allUnknown.filter((tool) => !/^bash\b/i.test(tool));
  const notices = unknown.length > 0 ? [`Review Panel has no tool like ${inBackticks(unknown)}`] : [];
  const withheld = grants.filter((grant) => whyWithheld(grant, isNamed, settings));
  for (const [why, all] of Map.groupBy(withheld, (grant) => whyWithheld(grant, isNamed, settings)))
    notices.push(`it may not use ${inBackticks(all)}, because ${why}`);
  if (!outside.mayRun && patterns.length > 0)
    notices.push("`Bash` grants reading tools only, unless the CLI is given `--run`");
  if (!outside.mayRun && hooks.length > 0) notices.push("its `hooks` run only if the CLI is given `--run`");
  const narrowed = definition.tools?.filter((tool) => /^(read|grep|glob|edit|write|web\w+)\(/i.test(tool)) ?? [];
  if (narrowed.length > 0) notices.push(`the limits in ${inBackticks(narrowed)} are not applied`);
  if (
    definition.disallowedTools.some((tool) => /^bash\(/i.test(tool)) &&
    definition.tools?.some((tool) => /^bash/i.test(tool))
  )
    notices.push("a `Bash(…)` in `disallowedTools` takes all of `Bash` away; list what it may run in `tools`");
  const hasBash = outside.mayRun && patterns.length > 0;
  if (!grants.some(isAmong(READING)) && !hasBash) notices.push("it has no reading tools, so it sees only the diff");
  return {
    grants: present([...grants.filter((grant) => !withheld.includes(grant)), hasBash && "Bash"]),
    running: hasBash || (outside.mayRun && hooks.length > 0) ? { patterns, hooks, scripts, permissionMode } : undefined,
    notices,
  };
}

export function limitsFor(grants: Grant[], maxTurns: number): string {
  const lacks = READING.filter((tool) => !grants.includes(tool));
  return present([
    lacks.length > 0 && `You may not use ${lacks.join(" or ")}.`,
    maxTurns < 4 && `Submit by turn ${maxTurns}.`,
  ]).join(" ");
}

/** Gives a function from a definition to its agent. The same definition always gives the same object. */
export async function agentResolver(
  config: Config,
  limits?: AgentLimits,
): Promise<(definition: AgentDefinition) => Agent> {
  const { roster, settings, models } = config;
  const fullPrompt = await readKnowledge([...roster.agents, config.orchestrator], config);
  const scripts = await readHookScripts(config.outside.mayRun ? [...roster.agents, config.orchestrator] : [], config);
  const named = withNeeds(
    roster,
    [...config.named, ...config.always, ...config.alwaysOn.keys()].filter((one) => !whyUnusable(roster, one)),
  );
  const agents = new Map<AgentDefinition, Agent>();

  function build(definition: AgentDefinition): Agent {
    const { name, writtenName, description, effort, maxTokens } = definition;
    const needs = needsOf(roster, definition).map(resolve);
    const { prompt, withoutMemory, notices: promptNotices } = fullPrompt(definition);
    const {
      grants,
      running,
      notices: toolNotices,
    } = allowedTools(definition, named.includes(definition), config, scripts.get(definition) ?? []);
    const { model, notice: modelNotice } = models.forAgent(definition.model ?? "inherit");
    const effortNotice = effort && !model.efforts.includes(effort) && `\`${model.id}\` has no effort \`${effort}\``;
    const notices = present([
      ...definition.mistakes,
      ...definition.notices,
      ...promptNotices,
      ...toolNotices,
      modelNotice,
      effortNotice,
    ]);
    const maxTurns = Math.min(MOST_TURNS, definition.maxTurns ?? DEFAULT_TURNS);
    const topics = definition.topics.length > 0 ? definition.topics : undefined;
    const keyFor = (text: string, neededKeys: unknown[]): string =>
      digest(
        name,
        text,
        model.id,
        effort,
        grants,
        settings.instructions,
        neededKeys,
        ...present([topics, running]),
      ).slice(0, 12);
    return {
      name,
      writtenName,
      folder: definition.folder,
      description,
      failOn: limits?.failOnOf.get(definition),
      scopeKey: [definition.paths, ...(config.alwaysOn.get(definition) ?? [])].join(";"),
      files: limits?.filesAssigned.get(definition),
      model,
      modelAfterRefusal: models.afterRefusal(model),
      effort,
      maxTurns,
      maxTokens,
      prompt,
      limits: limitsFor(grants, maxTurns),
      grants,
      running,
      topics,
      needs,
      role: roster.roleOf.get(definition),
      coverageKey: keyFor(
        withoutMemory,
        needs.map((need) => need.coverageKey),
      ),
      keyInFormat1: keyFor(
        prompt,
        needs.map((need) => need.keyInFormat1),
      ),
      notices: notices.map((notice) => `\`${name}\`: ${notice}.`),
    };
  }
  const resolve = (definition: AgentDefinition): Agent => remember(agents, definition, () => build(definition));
  return resolve;
}

/** These agents, with the one agent of a quick review replaced by its members. */
export const membersOf = (agents: Agent[]): Agent[] => agents.flatMap((agent) => agent.members ?? [agent]);

/** Whether a changed file is among those that the agent reviews. */
export const isAssigned = ({ files }: Pick<Agent, "files">, path: string): boolean => files?.has(path) ?? true;

export const cannotBlock = ({ failOn }: Pick<Agent, "failOn">): boolean => failOn === "none";

/** The agents that can block, or all of them if none can. A review does not depend on the others. */
export function thoseThatCount<T extends Pick<Agent, "failOn">>(agents: T[]): T[] {
  return agents.every(cannotBlock) ? agents : agents.filter((agent) => !cannotBlock(agent));
}

/** How many conversations the agent has on each part. */
export const conversationsOf = ({ topics }: Pick<Agent, "topics">): number => topics?.length ?? 1;

export const canEdit = ({ grants }: Pick<Agent, "grants">): boolean => grants.some(isAmong(EDITING));

/** These agents and all that they need, directly or not. Each comes after those that it needs. */
export const withUpstream = (agents: Agent[]): Agent[] => unique(agents.flatMap((one) => [...upstreamOf(one), one]));

export const upstreamOf = (agent: Agent): Agent[] => withUpstream(agent.needs);
