// Who has read which slice. A review is complete when no reviewer owes any slice.

import type { Slice } from "../change/slices.js";
import { unique } from "../collections.js";
import { type Agent, isAssigned, thoseThatCount } from "../config/agent.js";

/** By an agent's `coverageKey`, and then by a slice's hash: the slice's file. */
export type Coverage = Record<string, Record<string, string>>;

type Reviewer = Pick<Agent, "coverageKey" | "files">;
type SliceId = Pick<Slice, "hash" | "path">;

/** Whether the agent has yet to review the slice, as both now are. It never owes a file outside its scope. */
export const owes = (coverage: Coverage, agent: Reviewer, slice: SliceId): boolean =>
  isAssigned(agent, slice.path) && coverage[agent.coverageKey]?.[slice.hash] === undefined;

export const isComplete = (coverage: Coverage, agents: Reviewer[], slices: SliceId[]): boolean =>
  slices.every((slice) => agents.every((agent) => !owes(coverage, agent, slice)));

export const coveredPaths = (coverage: Coverage): string[] => unique(Object.values(coverage).flatMap(Object.values));

const pathsByHash = (slices: SliceId[]): Coverage[string] =>
  Object.fromEntries(slices.map(({ hash, path }) => [hash, path]));

const forEachAgent = (coverage: Coverage, change: (own: Coverage[string]) => SliceId[]): Coverage =>
  Object.fromEntries(Object.entries(coverage).map(([key, own]) => [key, pathsByHash(change(own))]));

export const narrowedTo = (coverage: Coverage, slices: SliceId[]): Coverage =>
  forEachAgent(coverage, (own) => slices.filter(({ hash }) => hash in own));

export const withHashesRenamed = (coverage: Coverage, renamed: Map<string, string>): Coverage =>
  forEachAgent(coverage, (own) =>
    Object.entries(own).map(([hash, path]) => ({ hash: renamed.get(hash) ?? hash, path })),
  );

/** Adds the slices that each agent has just submitted on, and forgets agents that are no longer on the panel. */
export const withReviewed = (coverage: Coverage, reviewed: Map<Reviewer, SliceId[]>): Coverage =>
  Object.fromEntries(
    [...reviewed].map(([{ coverageKey }, slices]) => [
      coverageKey,
      { ...coverage[coverageKey], ...pathsByHash(slices) },
    ]),
  );

/** Moves the coverage that format 1 stored for each of these agents to its present key. */
export const withKeysMigrated = (coverage: Coverage, agents: Pick<Agent, "coverageKey" | "keyInFormat1">[]): Coverage =>
  Object.fromEntries(
    Object.entries(coverage).map(([key, own]) => [
      agents.find(({ keyInFormat1 }) => keyInFormat1 === key)?.coverageKey ?? key,
      own,
    ]),
  );

/** The reviewers whose review of the slice is still needed for a complete review. */
export function behindOn<T extends Reviewer & Pick<Agent, "failOn">>(
  coverage: Coverage,
  reviewers: T[],
  slice: SliceId,
): T[] {
  const assigned = reviewers.filter((agent) => isAssigned(agent, slice.path));
  return thoseThatCount(assigned).filter((agent) => owes(coverage, agent, slice));
}
