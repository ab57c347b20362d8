// An agent's scope: the files that its package and its `paths` limit it to.

import type { AgentDefinition } from "../agents/definition.js";
import { matcher } from "./globs.js";
import { type ChangedPath, placesOf } from "./path-rules.js";

/** A package's agent writes its `paths` from the package's folder. */
export function scopeTest({ folder, paths }: Pick<AgentDefinition, "folder" | "paths">): (path: string) => boolean {
  const matches = paths.length > 0 ? matcher(paths) : () => true;
  return (path) => path.startsWith(folder) && matches(path.slice(folder.length));
}

export const filesWithin = (files: ChangedPath[], test: (path: string) => boolean): ChangedPath[] =>
  files.filter((file) => placesOf(file).some(test));

export const pathSet = (files: ChangedPath[]): Set<string> => new Set(files.map(({ path }) => path));
