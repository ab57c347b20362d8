// Works out the severity at which a claim blocks, from its path's settings and from the agent that made it.

import { once } from "../../collections.js";
import type { Config } from "../../config/config.js";
import { type PathSettings, pathRulesFor } from "../../config/path-rules.js";
import type { Finding } from "../../ledger/finding.js";
import type { Gate } from "../../ledger/gate.js";
import { type FailOn, looser, stricter } from "../../severity.js";
import type { ChangedPath, Choice } from "./choice.js";

/** `files` are those under review. `agents` has each agent's own `fail-on` and the changed files in its scope, by its name. */
export type Thresholds = {
  settings: PathSettings;
  files: ChangedPath[];
  agents: Map<string, { failOn?: FailOn; scope?: Set<string> }>;
};

export const thresholdsFor = ({ settings, roster }: Config, { scopeOf }: Choice, files: ChangedPath[]): Thresholds => ({
  settings,
  files,
  agents: new Map(roster.agents.map((agent) => [agent.name, { failOn: agent.failOn, scope: scopeOf.get(agent) }])),
});

export function gateFor({ settings, files, agents }: Thresholds): Gate {
  const rulesAt = pathRulesFor(settings);
  const underReview = new Map(files.map((file) => [file.path, file]));
  const strictestOf = (some: ChangedPath[]): FailOn =>
    some.flatMap(({ path, oldPath }) => [rulesAt(path).failOn, rulesAt(oldPath).failOn]).reduce(stricter, "none");
  const strictestOfAll = once(() => (files.length > 0 ? strictestOf(files) : settings["fail-on"]));

  function atPlace({ path, isUnplaced }: Finding): FailOn {
    const file = underReview.get(path);
    // A finding with no place could be about any of the files.
    return !file && isUnplaced ? strictestOfAll() : strictestOf([file ?? { path, oldPath: path }]);
  }
  return {
    failOn: settings["fail-on"],
    failOnFor(finding, name) {
      const agent = name === undefined || finding.byCode ? undefined : agents.get(name);
      // A scoped agent cannot block what another team changed. What its own files break in unchanged code does block.
      const isOthersFile = agent && underReview.has(finding.path) && agent.scope?.has(finding.path) === false;
      return isOthersFile ? "none" : looser(atPlace(finding), agent?.failOn ?? "info");
    },
  };
}
