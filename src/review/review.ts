import type { Definition } from "../agents/definition.js";
import { unique } from "../collections.js";
import { advance } from "../ledger/advance.js";
import type { Facts } from "../ledger/conclude.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Run } from "../loop/assignment.js";
import { account } from "./account.js";
import { coverageAfter, isCovered, watchedAfter } from "./coverage.js";
import { type Crew, createCrew } from "./crew.js";
import type { Member } from "./member.js";
import { withReasons } from "./panel.js";
import { type Part, partsFor } from "./parts.js";
import { createPipeline } from "./pipeline.js";
import { type Plan, routingKey } from "./plan.js";
import { gatherEdits, gatherHandoffs } from "./products.js";
import { type Routed, route } from "./route.js";
import { createSchedule } from "./schedule.js";
import { verify } from "./verify.js";

/** What `conclude` needs. Nothing in it is masked for people yet. */
export type Reviewed = { ledger: Ledger; facts: Facts };

type Joined = { routed: Routed; reasons: Map<Definition, string>; members: Member[]; unstarted: Part[] };

/** Asks the router who else should review, and has them do it. Gives the whole panel. */
async function reinforce(plan: Plan, crew: Crew, schedule: (parts: Part[]) => Promise<Part[]>): Promise<Joined> {
  const chosen = await route(plan, crew);
  // If the router has chosen for these files before, that choice stands.
  const routed = plan.routing?.key === plan.prior.routedOn ? { ...chosen, failure: undefined } : chosen;
  const reasons = withReasons(plan.config, new Map([...plan.panel.running, ...routed.chosen]));
  const members = plan.selected.length > 0 ? await Promise.all([...reasons.keys()].map(plan.enlist)) : [];
  const newcomers = members.filter((one) => !plan.members.includes(one));
  const unstarted = await schedule(partsFor(plan.material, newcomers, plan.ledger.coverage));
  return { routed, reasons, members, unstarted };
}

function routingAfter(
  { panel, config, prior, selected }: Plan,
  { routed, reasons }: Joined,
): Pick<Ledger, "joined" | "routedOn"> {
  const byPaths = config.named.length > 0 ? [] : [...panel.running.keys()].filter(({ paths }) => paths.length > 0);
  const passedOver = panel.candidates.filter((agent) => !reasons.has(agent));
  return {
    joined: unique([...prior.joined, ...[...routed.chosen.keys(), ...byPaths].map(({ name }) => name)]),
    routedOn: routed.failure ? "" : routingKey(selected, passedOver),
  };
}

/** Does what the plan says is missing. `head` is the commit that the report names. */
export async function review(plan: Plan, run: Run, head: string): Promise<Reviewed> {
  const began = Date.now();
  const { config, prior } = plan;
  const crew = createCrew(plan, run);
  const pipeline = createPipeline(plan, crew);
  const schedule = createSchedule(config.settings["max-cost"], pipeline.run);

  const [unstarted, joined] = await Promise.all([schedule(plan.parts), reinforce(plan, crew, schedule)]);
  const { members, reasons, routed } = joined;
  const steps = await pipeline.steps();
  const edited = await gatherEdits(plan, members, steps);
  const [verified, handoffs] = await Promise.all([
    verify(plan, crew, steps, edited.tree),
    gatherHandoffs(plan, crew, members, steps),
  ]);
  const coverage = coverageAfter(plan.ledger.coverage, members, steps);
  const isComplete = isCovered(coverage, members, plan.material.units);
  const facts = account(plan, {
    members,
    reasons,
    steps,
    entries: crew.entries,
    unstarted: [...unstarted, ...joined.unstarted],
    routingFailure: routed.failure,
  });

  return {
    ledger: {
      ...advance(verified.ledger, [{ kind: "reviewed", head }]),
      ...routingAfter(plan, joined),
      costUsd: prior.costUsd + facts.usage.costUsd,
      coverage,
      watched: isComplete ? [] : watchedAfter(prior, coverage),
      handoffs,
      patch: edited.patch,
    },
    facts: {
      ...facts,
      dropped: verified.dropped,
      notices: unique([...facts.notices, ...pipeline.notices, ...edited.notices]),
      head,
      base: plan.change.base.id,
      seconds: (Date.now() - began) / 1000,
    },
  };
}
