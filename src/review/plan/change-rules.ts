// Applies the rules of each path and agent to the findings of one change: what blocks, and who may waive.

import type { AgentDefinition } from "../../agents/definition.js";
import { SETTINGS_CHECK } from "../../checks/configuration.js";
import { unique } from "../../collections.js";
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
import type { Choice } from "./choice.js";

/** Plain data. `agents` has each agent's own `fail-on` and the changed files in its scope, by its name. */
export type ChangeRules = {
  settings: PathSettings;
  codeOwners: string;
  changed: ChangedPath[];
  agents: Map<string, { failOn?: FailOn; scope?: Set<string> }>;
};

type Applied = {
  gate: Gate;
  /** Undefined for an agent with no scope and no `fail-on`. */
  limitsOf(claim: Pick<Claim, "agent" | "path">): ClaimLimits | undefined;
  /** The same for two findings exactly if the same people may waive them. */
  waiverKey(finding: Located): string;
};

export function changeRules(
  { settings, codeOwners, roster }: Config,
  choice: Choice,
  changed: ChangedPath[],
): ChangeRules {
  const limits = (agent: AgentDefinition): [string, { failOn?: FailOn; scope?: Set<string> }] => [
    agent.name,
    { failOn: choice.failOnOf.get(agent), scope: choice.filesInScope.get(agent) },
  ];
  return { settings, codeOwners, changed, agents: new Map(roster.agents.map(limits)) };
}

function apply({ settings, codeOwners, changed, agents }: ChangeRules): Applied {
  const rulesAt = pathRulesFor(settings, codeOwners);
  const placesFor = placesFinder(changed);
  const changedPaths = new Set(changed.map(({ path }) => path));

  function limitsOf({ agent, path }: Pick<Claim, "agent" | "path">): ClaimLimits | undefined {
    const { failOn, scope } = agents.get(agent) ?? {};
    return (failOn ?? scope) && { failOn, isOnOthersFile: scope && changedPaths.has(path) && !scope.has(path) };
  }

  function failOnFor(finding: Finding, claim?: ClaimRecord): FailOn {
    const atPlace = placesFor(finding)
      .map((path) => rulesAt(path).failOn)
      .reduce(stricter);
    // Broken configuration stops every later review, whatever folder it is in.
    if (finding.byCode)
      return finding.agents.includes(SETTINGS_CHECK) ? stricter(atPlace, settings["fail-on"]) : atPlace;
    if (!claim) return atPlace;
    // An agent that has been removed or renamed keeps the limits under which it made the claim.
    const limits = agents.has(claim.agent) ? limitsOf({ agent: claim.agent, path: finding.path }) : claim.limits;
    // A scoped agent cannot block what another team changed. What it found broken in unchanged code does block, also once
    // the change touches that file.
    if (limits?.isOnOthersFile && claim.limits?.isOnOthersFile !== false) return "none";
    return looser(atPlace, limits?.failOn ?? atPlace);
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

export function applyRules(rules: ChangeRules): Applied {
  if (!applied.has(rules)) applied.set(rules, apply(rules));
  return applied.get(rules) as Applied;
}

export const blocksIn = ({ findings }: Ledger, rules: ChangeRules): Blocks =>
  blockTest(findings, applyRules(rules).gate);
