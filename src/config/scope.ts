// An agent's scope: the files that its package and its `paths` limit it to.

import type { AgentDefinition } from "../agents/definition.js";
import { matcher } from "./globs.js";
import type { NamedAgents } from "./named-agents.js";

/** A package's agent writes its `paths` from the package's folder. */
export function scopeTest({ folder, paths }: Pick<AgentDefinition, "folder" | "paths">): (path: string) => boolean {
  const matches = paths.length > 0 ? matcher(paths) : () => true;
  return (path) => path.startsWith(folder) && matches(path.slice(folder.length));
}

/** Whether any agent could review a file. That is always so, unless `agents` names only agents with a scope. */
export function anyScopeTest({ named, always, alwaysOn }: NamedAgents): (path: string) => boolean {
  if (named.length === 0) return () => true;
  const tests = [
    ...[...named, ...always].map(scopeTest),
    ...[...alwaysOn].map(([agent, isOn]) => {
      const isInScope = scopeTest(agent);
      return (path: string) => isOn(path) && isInScope(path);
    }),
  ];
  return (path) => tests.some((test) => test(path));
}
