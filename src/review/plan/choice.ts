// Chooses the agents that review a change, as far as that takes no model.

import { type AgentDefinition, isScoped } from "../../agents/definition.js";
import { whyUnusable, withNeeds } from "../../agents/needs.js";
import { BUILT_IN } from "../../agents/roster.js";
import { unique } from "../../collections.js";
import { type AgentLimits, cannotBlock } from "../../config/agent.js";
import type { Config } from "../../config/config.js";
import { matcher } from "../../config/globs.js";
import type { ChangedPath } from "../../config/path-rules.js";
import { filesWithin, pathSet, scopeTest } from "../../config/scope.js";
import { isProse } from "../../file-kinds.js";
import { applyReplacements, assignLeftoverFiles, limitNeededAgents } from "./assign-files.js";

export type Choice = AgentLimits & {
  /** Why each of these runs. The agents that they need are not among them. */
  chosen: Map<AgentDefinition, string>;
  /** Why each of these does not, by name. */
  passedOver: Map<string, string>;
  /** The agents that run only if the router chooses them. */
  candidates: AgentDefinition[];
  /** The changed files in an agent's scope, if it has one. `filesAssigned` leaves out those on which it is replaced. */
  filesInScope: Map<AgentDefinition, Set<string>>;
  warnings: string[];
};

/** `files` is set if the agent runs on only some of its own files. */
type Decision = { runs: boolean; reason: string; files?: ChangedPath[] };

/** `own` are the changed files in its scope. Undefined leaves the choice to the router. */
function usualDecision(
  agent: AgentDefinition,
  config: Config,
  own: ChangedPath[],
  joined: string[],
): Decision | undefined {
  const role = config.roster.roleOf.get(agent);
  const isAboutCode = role === "performance" || role === "test-coverage";
  if (config.always.includes(agent)) return { runs: true, reason: "named in `always`" };
  if (config.named.includes(agent)) return { runs: true, reason: "named in `agents`" };
  if (config.named.length > 0) return { runs: false, reason: "not named in `agents`" };
  if (config.dropped.includes(agent)) return { runs: false, reason: "dropped by `agents`" };
  if (agent.paths.length > 0) return { runs: true, reason: "its `paths` match" };
  if (joined.includes(agent.name)) return { runs: true, reason: "joined on an earlier commit" };
  if (isAboutCode && own.every(({ path }) => isProse(path))) return { runs: false, reason: "only prose changed" };
  return role && { runs: true, reason: agent.folder ? "its package changed" : "runs on every change" };
}

function decide(agent: AgentDefinition, config: Config, own: ChangedPath[], joined: string[]): Decision | undefined {
  if (isScoped(agent) && own.length === 0) return { runs: false, reason: "its `paths` match no changed file" };
  const usual = usualDecision(agent, config, own, joined);
  const tests = config.alwaysOn.get(agent)?.map((paths) => matcher(paths));
  if (usual?.runs || !tests) return usual;
  const files = filesWithin(own, (path) => tests.some((matches) => matches(path)));
  if (files.length > 0) return { runs: true, reason: "`overrides` names it for these paths", files };
  return usual ?? { runs: false, reason: "`overrides` names it only for other paths" };
}

/** `files` are those to review. `joined` has the names of the agents that the router chose on earlier commits. */
export function chooseAgents(config: Config, files: ChangedPath[], joined: string[] = []): Choice {
  const { roster, named, always, alwaysOn } = config;
  const choice: Choice = {
    chosen: new Map(),
    passedOver: new Map(),
    candidates: [],
    filesInScope: new Map(),
    filesAssigned: new Map(),
    failOnOf: new Map(roster.agents.flatMap((agent) => (agent.failOn ? [[agent, agent.failOn]] : []))),
    warnings: [],
  };
  const { chosen, passedOver, filesInScope } = choice;
  const undecided: AgentDefinition[] = [];
  const others = roster.agents.filter(
    (agent) => agent.source !== BUILT_IN && agent !== config.orchestrator && !agent.broken,
  );

  for (const agent of unique([...roster.roleOf.keys(), ...named, ...always, ...others, ...alwaysOn.keys()])) {
    const own = isScoped(agent) ? filesWithin(files, scopeTest(agent)) : files;
    if (isScoped(agent)) filesInScope.set(agent, pathSet(own));
    // A monorepo may have hundreds of agents, so those of a package that has not changed go unmentioned.
    if (agent.folder && filesWithin(files, (path) => path.startsWith(agent.folder)).length === 0) continue;
    const decision = decide(agent, config, own, joined);
    // Only these are passed over with a warning when they cannot run. For any other agent, that stops the review.
    const isOptional = !decision || (decision.runs && cannotBlock(agent));
    const problem = isOptional && whyUnusable(roster, agent);
    if (decision?.files) filesInScope.set(agent, pathSet(decision.files));
    if (problem) choice.warnings.push(`\`${agent.source}\` cannot be used as an agent: ${problem}`);
    else if (!decision) undecided.push(agent);
    else if (decision.runs) chosen.set(agent, decision.reason);
    else passedOver.set(agent.name, decision.reason);
  }
  assignLeftoverFiles(choice, named, files);
  const running = withNeeds(roster, [...chosen.keys()]);
  choice.candidates = undecided.filter((agent) => !running.includes(agent));
  limitNeededAgents(choice, roster, { files, routable: undecided });
  applyReplacements(choice, roster, files);
  return choice;
}
