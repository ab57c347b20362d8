// Applies the rules of each path and agent to the findings of one change: what blocks, and who may waive.

import type { AgentDefinition } from "../../agents/definition.js";
import { BUILT_IN } from "../../agents/roster.js";
import { SETTINGS_CHECK } from "../../checks/configuration.js";
import { remember, unique } from "../../collections.js";
import type { Config } from "../../config/config.js";
import {
  type ChangedPath,
  type Located,
  type PathSettings,
  pathRulesFor,
  placesFinder,
} from "../../config/path-rules.js";
import type { Claim, ClaimLimits, ClaimRecord, Finding } from "../../ledger/finding.js";
import { type Blocks, blockTest, type Gate } from "../../ledger/gate.js";
import type { Ledger } from "../../ledger/ledger.js";
import { type FailOn, looser, stricter } from "../../severity.js";
import { digest } from "../../text.js";
import type { Choice } from "./choice.js";

/** `key` is missing for a built-in agent. `scope` has the changed files in its scope. */
type AgentRules = { name: string; key?: string; failOn?: FailOn; scope?: Set<string> };

/** Plain data. */
export type ChangeRules = { settings: PathSettings; codeOwners: string; changed: ChangedPath[]; agents: AgentRules[] };

type Applied = {
  gate: Gate;
  /** Undefined for a built-in agent with no scope and no `fail-on`. */
  limitsOf(claim: Pick<Claim, "agent" | "path">): ClaimLimits | undefined;
  /** The same for two findings exactly if the same people may waive them. */
  waiverKey(finding: Located): string;
};

export function changeRules(
  { settings, codeOwners, roster }: Config,
  choice: Choice,
  changed: ChangedPath[],
): ChangeRules {
  const agents = roster.agents.map((agent) => ({
    name: agent.name,
    key: agent.source === BUILT_IN ? undefined : keyOf(agent),
    failOn: choice.failOnOf.get(agent),
    scope: choice.filesInScope.get(agent),
  }));
  return { settings, codeOwners, changed, agents };
}

/** A policy's ref is left out, so that its agents stay the same from one of its releases to the next. */
const keyOf = ({ source, policy = "", writtenName }: AgentDefinition): string =>
  digest(policy.split("@")[0], source.slice(policy.length), writtenName).slice(0, 8);

function apply({ settings, codeOwners, changed, agents }: ChangeRules): Applied {
  const rulesAt = pathRulesFor(settings, codeOwners);
  const placesFor = placesFinder(changed);
  const changedPaths = new Set(changed.map(({ path }) => path));

  function limitsAt(path: string, { key, failOn, scope }: AgentRules): ClaimLimits {
    return {
      agentKey: key,
      failOn,
      isOnOthersFile: (scope && changedPaths.has(path) && !scope.has(path)) || undefined,
    };
  }

  function limitsOf({ agent: name, path }: Pick<Claim, "agent" | "path">): ClaimLimits | undefined {
    const agent = agents.find((one) => one.name === name);
    return agent && (agent.key ?? agent.failOn ?? agent.scope) ? limitsAt(path, agent) : undefined;
  }

  /** The agent behind a claim, if it is still there and is no built-in. A claim from an earlier release has only a name. */
  const authorOf = ({ agent: name, limits }: ClaimRecord): AgentRules | undefined =>
    agents.find((one) => one.key && (limits ? one.key === limits.agentKey : one.name === name));

  function failOnFor(finding: Finding, claim?: ClaimRecord): FailOn {
    const atPlace = placesFor(finding)
      .map((path) => rulesAt(path).failOn)
      .reduce(stricter);
    // Broken configuration stops every later review, whatever folder it is in.
    if (finding.byCode)
      return finding.agents.includes(SETTINGS_CHECK) ? stricter(atPlace, settings["fail-on"]) : atPlace;
    if (!claim) return atPlace;
    const author = authorOf(claim);
    const now = author ? limitsAt(finding.path, author) : claim.limits;
    // A scoped agent cannot block what another team changed. But a claim that could block when it was made still can.
    if (claim.limits?.isOnOthersFile && now?.isOnOthersFile) return "none";
    return looser(atPlace, now?.failOn ?? atPlace);
  }

  function waiverKey(finding: Located): string {
    const keys = placesFor(finding)
      .map(rulesAt)
      .map(({ waive, people }) => JSON.stringify(people.length > 0 ? people : waive));
    return unique(keys).sort().join();
  }
  return { gate: { failOn: settings["fail-on"], failOnFor }, limitsOf, waiverKey };
}

const applied = new WeakMap<ChangeRules, Applied>();

export const applyRules = (rules: ChangeRules): Applied => remember(applied, rules, () => apply(rules));

export const blocksIn = ({ findings }: Ledger, rules: ChangeRules): Blocks =>
  blockTest(findings, applyRules(rules).gate);
