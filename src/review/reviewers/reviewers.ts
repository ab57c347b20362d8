// Runs the reviewers on the parts that they owe. The router is asked at the same time, and those it chooses join in.

import { sum, unique } from "../../collections.js";
import { cannotBlock } from "../../config/agent.js";
import type { Executor } from "../../executor/executor.js";
import type { Tree } from "../../git/tree.js";
import { REVIEWERS_SHARE } from "../../model/budget.js";
import { costLimitReached } from "../../model/gateway.js";
import { estimateUsd, type OwedPart, owedParts, partsFor, THOROUGH } from "../plan/parts.js";
import type { Plan } from "../plan/plan.js";
import { createPipeline } from "./pipeline.js";
import { type Routed, route } from "./route.js";
import { createSchedule } from "./schedule.js";
import { notStarted, type Submission } from "./submission.js";

export type PanelResult = Routed & {
  /** One for each reviewer on each part, whether or not it finished. */
  submissions: Submission[];
  notices: string[];
};

export async function runReviewers(plan: Plan, executor: Executor, head: Tree): Promise<PanelResult> {
  const capUsd = plan.settings["max-cost"];
  const pipeline = createPipeline(plan, executor, head);
  const start = createSchedule(capUsd, pipeline.run);
  const deferred: OwedPart[] = [];
  const routing = route(plan, executor);

  /** Where the money may not suffice for all, the agents that can block nothing wait for what the others leave. */
  function schedule(parts: OwedPart[]): Promise<OwedPart[]> {
    const mayRunOut =
      sum(unique([...plan.parts, ...parts]), (part) => estimateUsd(part, THOROUGH)) > capUsd * REVIEWERS_SHARE;
    if (!mayRunOut) return start(parts);
    deferred.push(...partsFor(parts, cannotBlock));
    return start(partsFor(parts, (agent) => !cannotBlock(agent)));
  }
  async function runNewcomers(): Promise<{ routed: Routed; unstarted: OwedPart[] }> {
    const routed = await routing;
    const newcomers = routed.panel.reviewers.filter((agent) => !plan.panel.reviewers.includes(agent));
    // Scoped agents alone would get parts of only their own files, and could not share the others' cached dossiers.
    const sharing = newcomers.every(({ files }) => files) ? routed.panel.reviewers : newcomers;
    const owed = newcomers.length > 0 ? owedParts(plan, sharing, plan.ledger.coverage) : [];
    const parts = partsFor(owed, (agent) => newcomers.includes(agent));
    return { routed, unstarted: await schedule(parts) };
  }
  async function runPlanned(): Promise<OwedPart[]> {
    // A quick review waits for the router. If that adds reviewers, a new agent does all the work in place of the planned one.
    const isReplaced = plan.panel.quickModels && (await routing).panel.reviewers[0] !== plan.panel.reviewers[0];
    return isReplaced ? [] : schedule(plan.parts);
  }
  const [unstarted, later] = await Promise.all([runPlanned(), runNewcomers()]);
  const unaffordable = [...unstarted, ...later.unstarted, ...(await start(deferred))].flatMap((part) =>
    part.reviewers.map((agent) => notStarted(agent, part, "out-of-budget", costLimitReached(capUsd))),
  );
  return {
    ...later.routed,
    submissions: [...(await pipeline.submissions()), ...unaffordable],
    notices: pipeline.notices,
  };
}
