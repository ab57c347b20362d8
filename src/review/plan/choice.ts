// Chooses the agents that review a change, and the files that each owes, as far as that takes no model.

import { type AgentDefinition, isScoped } from "../../agents/definition.js";
import { BUILT_IN, haveSameJob, needsOf, type Roster, whyUnusable, withNeeds } from "../../agents/roster.js";
import { present, unique } from "../../collections.js";
import type { Config } from "../../config/config.js";
import { scopeTest } from "../../config/scope.js";
import { isProse } from "../../file-kinds.js";
import type { FileDiff } from "../../git/diff.js";
import { inBackticks } from "../../text.js";

/** A moved file belongs to both of its places. */
export type ChangedPath = Pick<FileDiff, "path" | "oldPath">;

export type Choice = {
  /** Why each of these runs. The agents that they need are not among them. */
  chosen: Map<AgentDefinition, string>;
  /** Why each of these does not, by name. */
  passedOver: Map<string, string>;
  /** The agents that run only if the router chooses them. */
  candidates: AgentDefinition[];
  /** The changed files in an agent's scope. An agent without a scope is left out. */
  scopeOf: Map<AgentDefinition, Set<string>>;
  /** The same, less the files on which a nearer agent replaces it. */
  filesOf: Map<AgentDefinition, Set<string>>;
  warnings: string[];
};

/** `files` is set if the agent runs on only some of its own files. */
type Decision = { runs: boolean; reason: string; files?: ChangedPath[] };

const within = (files: ChangedPath[], test: (path: string) => boolean): ChangedPath[] =>
  files.filter(({ path, oldPath }) => test(path) || test(oldPath));

const pathSet = (files: ChangedPath[]): Set<string> => new Set(files.map(({ path }) => path));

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
  const isAlwaysOn = config.alwaysOn.get(agent);
  if (usual?.runs || !isAlwaysOn) return usual;
  const files = within(own, isAlwaysOn);
  if (files.length > 0) return { runs: true, reason: "`overrides` names it for these paths", files };
  return usual ?? { runs: false, reason: "`overrides` names it only for other paths" };
}

/** Whether `agent` leaves the files of `other` to it. An advisory agent replaces none, so that it cannot weaken the check. */
function givesWayTo(agent: AgentDefinition, other: AgentDefinition, roster: Roster): boolean {
  const isNearer = roster.agents.indexOf(other) < roster.agents.indexOf(agent);
  const isFromElsewhere = other.folder !== agent.folder || other.policy !== agent.policy;
  const isReplacement = isScoped(other) && other.failOn === undefined && haveSameJob(roster, agent, other);
  return isReplacement && (!isScoped(agent) || (isNearer && isFromElsewhere));
}

/** An agent that runs only because scoped agents need it has their files as its scope. */
function addScopesOfNeeded({ chosen, candidates, scopeOf }: Choice, roster: Roster, files: ChangedPath[]): void {
  const starters = [...chosen.keys(), ...candidates];
  const all = withNeeds(roster, starters);
  // Each agent comes after those that it needs, so this order settles those that need an agent before that agent.
  for (const agent of all.toReversed().filter((one) => !starters.includes(one))) {
    const scopes = all.filter((one) => needsOf(roster, one).includes(agent)).map((one) => scopeOf.get(one));
    if (isScoped(agent)) scopeOf.set(agent, pathSet(within(files, scopeTest(agent))));
    else if (scopes.every(Boolean)) scopeOf.set(agent, new Set(present(scopes).flatMap((scope) => [...scope])));
  }
}

/** `files` are those to review. `joined` has the names of the agents that the router chose on earlier commits. */
export function chooseAgents(config: Config, files: ChangedPath[], joined: string[] = []): Choice {
  const { roster, named, always, alwaysOn } = config;
  const choice: Choice = {
    chosen: new Map(),
    passedOver: new Map(),
    candidates: [],
    scopeOf: new Map(),
    filesOf: new Map(),
    warnings: [],
  };
  const { chosen, passedOver, scopeOf, filesOf } = choice;
  const undecided: AgentDefinition[] = [];
  const others = roster.agents.filter(
    (agent) => agent.source !== BUILT_IN && agent !== config.orchestrator && !agent.broken,
  );

  for (const agent of unique([...roster.roleOf.keys(), ...named, ...always, ...others, ...alwaysOn.keys()])) {
    const own = isScoped(agent) ? within(files, scopeTest(agent)) : files;
    if (isScoped(agent)) scopeOf.set(agent, pathSet(own));
    // A monorepo may have hundreds of agents, so those of a package that has not changed go unmentioned.
    if (agent.folder && within(files, (path) => path.startsWith(agent.folder)).length === 0) continue;
    const decision = decide(agent, config, own, joined);
    const problem = !decision && whyUnusable(roster, agent);
    if (decision?.files) scopeOf.set(agent, pathSet(decision.files));
    if (decision?.runs) chosen.set(agent, decision.reason);
    else if (decision) passedOver.set(agent.name, decision.reason);
    else if (problem) choice.warnings.push(`\`${agent.source}\` cannot be used as an agent: ${problem}`);
    else undecided.push(agent);
  }
  const running = withNeeds(roster, [...chosen.keys()]);
  choice.candidates = undecided.filter((agent) => !running.includes(agent));
  addScopesOfNeeded(choice, roster, files);

  for (const [agent, scope] of scopeOf) filesOf.set(agent, scope);
  const sureToRun = [...chosen.keys()];
  for (const agent of sureToRun) {
    const replacements = sureToRun.filter((other) => givesWayTo(agent, other, roster));
    if (replacements.length === 0) continue;
    const own = [...(scopeOf.get(agent) ?? pathSet(files))];
    const left = own.filter((path) => !replacements.some((other) => scopeOf.get(other)?.has(path)));
    filesOf.set(agent, new Set(left));
    if (left.length > 0) continue;
    chosen.delete(agent);
    passedOver.set(
      agent.name,
      `replaced on every changed file by ${inBackticks(replacements.map(({ name }) => name))}`,
    );
  }
  return choice;
}
