// The steps of `chooseAgents` that settle which files each chosen agent owes. Each changes the choice that it is given.

import { type AgentDefinition, isScoped } from "../../agents/definition.js";
import { needsOf, withNeeds } from "../../agents/needs.js";
import { BUILT_IN, haveSameJob, type Roster } from "../../agents/roster.js";
import { present } from "../../collections.js";
import { cannotBlock } from "../../config/agent.js";
import { type ChangedPath, placesOf } from "../../config/path-rules.js";
import { filesWithin, pathSet, scopeTest } from "../../config/scope.js";
import { stricter } from "../../severity.js";
import { inBackticks } from "../../text.js";
import type { Choice } from "./choice.js";

/** The agents with `paths` that `agents` names also review the files that no other agent has. */
export function assignLeftoverFiles(
  { chosen, passedOver, filesInScope }: Choice,
  named: AgentDefinition[],
  files: ChangedPath[],
): void {
  const thatCount = (agents: AgentDefinition[]): AgentDefinition[] =>
    named.every(cannotBlock) ? agents : agents.filter((agent) => !cannotBlock(agent));
  const reviewers = thatCount([...chosen.keys()]);
  const leftover = files.filter(({ path }) => !reviewers.some((agent) => filesInScope.get(agent)?.has(path) ?? true));
  if (leftover.length === 0) return;
  for (const agent of thatCount(named).filter(({ folder, paths }) => !folder && paths.length > 0)) {
    filesInScope.set(agent, new Set([...(filesInScope.get(agent) ?? []), ...pathSet(leftover)]));
    chosen.set(agent, "named in `agents`, and also given the files that no other agent has");
    passedOver.delete(agent.name);
  }
}

/**
 * An agent that could not run unless scoped agents needed it has their scope. A built-in one takes their `fail-on` likewise.
 * `routable` agents are not limited, since the router might have chosen them for the whole change.
 */
export function limitNeededAgents(
  { chosen, candidates, filesInScope, failOnOf }: Choice,
  roster: Roster,
  { files, routable }: { files: ChangedPath[]; routable: AgentDefinition[] },
): void {
  const starters = [...chosen.keys(), ...candidates];
  const all = withNeeds(roster, starters);
  // Each agent comes after those that it needs, so in reverse an agent is settled after all that need it.
  for (const agent of all.toReversed().filter((one) => !starters.includes(one) && !routable.includes(one))) {
    const dependents = all.filter((one) => needsOf(roster, one).includes(agent));
    const scopes = dependents.map((one) => filesInScope.get(one));
    const failOns = dependents.map((one) => failOnOf.get(one));
    if (isScoped(agent)) filesInScope.set(agent, pathSet(filesWithin(files, scopeTest(agent))));
    else if (scopes.every(Boolean)) filesInScope.set(agent, new Set(present(scopes).flatMap((scope) => [...scope])));
    if (agent.source === BUILT_IN && failOns.every(Boolean)) failOnOf.set(agent, present(failOns).reduce(stricter));
  }
}

/** An advisory agent replaces none, so that it cannot weaken the check. */
function isReplacedBy(agent: AgentDefinition, other: AgentDefinition, roster: Roster): boolean {
  if (!isScoped(other) || other.failOn || !haveSameJob(roster, agent, other)) return false;
  const isNearer = roster.agents.indexOf(other) < roster.agents.indexOf(agent);
  const isFromElsewhere = other.folder !== agent.folder || other.policy !== agent.policy;
  return !isScoped(agent) || (isNearer && isFromElsewhere);
}

/** Takes from each agent the files of the scoped agents that replace it. */
export function applyReplacements(
  { chosen, passedOver, filesInScope, filesAssigned }: Choice,
  roster: Roster,
  files: ChangedPath[],
): void {
  for (const [agent, scope] of filesInScope) filesAssigned.set(agent, scope);
  const sureToRun = [...chosen.keys()];
  for (const agent of sureToRun) {
    const replacements = sureToRun.filter((other) => isReplacedBy(agent, other, roster));
    if (replacements.length === 0) continue;
    // A file that is moved into or out of a replacement's scope is reviewed by both.
    const taken = pathSet(
      replacements.flatMap((other) => {
        const isInScope = scopeTest(other);
        return files.filter((file) => filesInScope.get(other)?.has(file.path) && placesOf(file).every(isInScope));
      }),
    );
    const left = [...(filesInScope.get(agent) ?? pathSet(files))].filter((path) => !taken.has(path));
    filesAssigned.set(agent, new Set(left));
    if (left.length > 0) continue;
    chosen.delete(agent);
    passedOver.set(
      agent.name,
      `replaced on every changed file by ${inBackticks(replacements.map(({ name }) => name))}`,
    );
  }
}
