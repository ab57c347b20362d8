// Groups the slices that reviewers owe into parts, and estimates what a part costs.

import type { Slice } from "../../change/slices.js";
import { PART_SIZE, splitIntoParts } from "../../change/split.js";
import { once, remember, sum, unique } from "../../collections.js";
import { type Agent, cannotBlock, conversationsOf, thoseThatCount, withUpstream } from "../../config/agent.js";
import { GUIDELINES_SIZE, guidelinesFor } from "../../config/guidelines.js";
import type { Part } from "../../executor/executor.js";
import { type Coverage, isComplete } from "../../ledger/coverage.js";
import { rates } from "../../model/catalog.js";
import { type Background, buildDossier } from "../../prompts/dossier.js";
import type { KnownSecret } from "../../secrets/learn.js";
import { maskForModels } from "../../secrets/mask.js";

export type OwedPart = Part & { reviewers: Agent[] };

/** What every part of a change is made from. */
export type Contents = { slices: Slice[]; background: Background; secrets: KnownSecret[]; partSize: number };

/** How much one agent does on one part. `ownTokens` are its assignment and its tool results. */
type Workload = { ownTokens: number; turns: number; outputTokens: number };

const TYPICAL: Workload = { ownTokens: 6000, turns: 3, outputTokens: 2000 };
/** An agent that thinks and reads at length, on a part of the full size. */
export const THOROUGH: Workload = { ownTokens: 20_000, turns: 7, outputTokens: 12_000 };
const CHARS_PER_TOKEN = 3.5;
const TOOL_TOKENS = 700;

/** In characters for each token of a model's context. They leave about half of a small context for the conversation. */
const CONTEXT_SHARES = { guidelines: 0.5, diff: 1 };

/** The characters of guidelines and of diff that fit the smallest context. An agent that cannot block is left out of that. */
export function sizesFor(agents: Pick<Agent, "model" | "failOn">[]): { guidelinesSize: number; partSize: number } {
  const context = Math.min(...agents.filter((agent) => !cannotBlock(agent)).map(({ model }) => model.context));
  return {
    guidelinesSize: Math.min(GUIDELINES_SIZE, context * CONTEXT_SHARES.guidelines),
    partSize: Math.min(PART_SIZE, context * CONTEXT_SHARES.diff),
  };
}

export const listedGuidelinesIn = (parts: Part[]): string[] =>
  unique(parts.flatMap(({ listedGuidelines = [] }) => listedGuidelines.map(({ path }) => path)));

/** Gives a function that makes a part of some of the change's slices. */
export function partMaker({ slices: all, background, secrets }: Contents): (slices: Slice[]) => Part {
  const mask = maskForModels(secrets);
  return (slices) => {
    const guidelines = guidelinesFor(
      background.guidelines,
      unique(slices.map(({ path }) => path)),
      background.guidelinesSize,
    );
    const dossier = buildDossier(background, { slices, guidelines, isWhole: slices.length === all.length }, mask);
    return { slices, suffix: "", dossier, listedGuidelines: guidelines.listed };
  };
}

/**
 * Gives a function from some files to the part that shows most of them. One of the `cached` parts is cheaper, so it is
 * chosen unless only another shows any of them.
 */
export function partFinder(contents: Contents, cached: Part[] = []): (paths: string[]) => Part {
  const groups = once(() => splitIntoParts(contents.slices, contents.partSize));
  const made = new Map<Slice[] | undefined, Part>();
  return (paths) => {
    const shownIn = (slices: Slice[] = []): number =>
      paths.filter((path) => slices.some((one) => one.path === path)).length;
    const [ofCached] = cached.toSorted((a, b) => shownIn(b.slices) - shownIn(a.slices));
    const [slices] = groups().toSorted((a, b) => shownIn(b) - shownIn(a));
    if (ofCached && (shownIn(ofCached.slices) > 0 || shownIn(slices) === 0)) return ofCached;
    return remember(made, slices, () => partMaker(contents)(slices ?? []));
  };
}

/**
 * Slices that the same reviewers owe are read together. A scoped agent splits no part: it joins each part in which it owes
 * something, and so shares the cached dossier.
 */
export function owedParts(
  contents: Contents & { partBudgetUsd: number },
  reviewers: Agent[],
  coverage: Coverage,
): OwedPart[] {
  const owedBy = (slices: Slice[]): Agent[] => reviewers.filter((agent) => !isComplete(coverage, [agent], slices));
  const groups = Map.groupBy(
    contents.slices.filter((slice) => owedBy([slice]).length > 0),
    (slice) =>
      owedBy([slice])
        .flatMap(({ files, coverageKey }) => (files ? [] : [coverageKey]))
        .join(),
  );
  // The first request reserves one token for each byte, so keep a part under 35% of the budget.
  const dearestRate = Math.max(...thoseThatCount(reviewers).map(({ model }) => rates(model).write));
  const size = Math.min(contents.partSize, (contents.partBudgetUsd * 0.35) / dearestRate);
  const partOf = partMaker(contents);
  return [...groups.values()]
    .flatMap((slices) => splitIntoParts(slices, size))
    .map((slices, i, all) => ({
      ...partOf(slices),
      suffix: all.length > 1 ? ` (part ${i + 1})` : "",
      reviewers: owedBy(slices),
    }));
}

/** The parts with only the reviewers that `isKept` accepts. Those that are left with none are dropped. */
export const partsFor = (parts: OwedPart[], isKept: (agent: Agent) => boolean): OwedPart[] =>
  parts
    .map((part) => ({ ...part, reviewers: part.reviewers.filter(isKept) }))
    .filter(({ reviewers }) => reviewers.length > 0);

export function estimateUsd({ dossier, reviewers }: OwedPart, work = TYPICAL): number {
  const tokens = sum([dossier.system, ...dossier.blocks], (text) => text.length) / CHARS_PER_TOKEN + TOOL_TOKENS;
  // Agents on one model and effort share the cached dossier, so it is written once for each such group.
  const groups = [...Map.groupBy(withUpstream(reviewers), ({ model, effort }) => `${model.id} ${effort}`).values()];
  return sum(groups, (group) => {
    const rate = rates((group[0] as Agent).model);
    const each = work.ownTokens * rate.write + work.turns * tokens * rate.read + work.outputTokens * rate.output;
    return tokens * rate.write + sum(group, conversationsOf) * each;
  });
}
