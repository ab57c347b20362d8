import type { Definition } from "../agents/definition.js";
import { sum, unique } from "../collections.js";
import { isOpen } from "../findings/finding.js";
import type { Ledger } from "../findings/ledger.js";
import { conclude, type Report } from "../findings/report.js";
import type { Run } from "../loop/assignment.js";
import { mapProse } from "../mask.js";
import { account } from "./account.js";
import { concealed, concealer } from "./conceal.js";
import { coverageAfter, watchedAfter } from "./coverage.js";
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

/** `patch` is exact, for `git apply`; the one in the ledger and the report is masked. */
export type Reviewed = { ledger: Ledger; report: Report; patch: string };

type Joined = { routed: Routed; reasons: Map<Definition, string>; members: Member[] };

const MOST_HEADS = 8;

/** Asks the router who else should review, and has them do it. Gives the whole panel. */
async function reinforce(plan: Plan, crew: Crew, schedule: (parts: Part[]) => Promise<void>): Promise<Joined> {
  const routed = await route(plan, crew);
  const reasons = withReasons(plan.config, new Map([...plan.panel.running, ...routed.chosen]));
  const members = plan.selected.length > 0 ? await Promise.all([...reasons.keys()].map(plan.enlist)) : [];
  const newcomers = members.filter((one) => !plan.members.includes(one));
  await schedule(partsFor(plan.material, newcomers, plan.ledger.coverage));
  return { routed, reasons, members };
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
  const spent = (): number => sum(crew.entries, ({ usage }) => usage.costUsd);
  const schedule = createSchedule(config.settings["max-cost"], pipeline.run);

  const [, joined] = await Promise.all([schedule(plan.parts), reinforce(plan, crew, schedule)]);
  const { members, reasons, routed } = joined;
  const steps = await pipeline.steps();
  const hide = concealer(
    plan.masker,
    plan.ledger,
    steps.flatMap(({ credentials }) => credentials),
  );
  const edited = await gatherEdits(plan, members, steps);
  const [verified, handoffs] = await Promise.all([
    verify(plan, crew, steps, edited.tree),
    gatherHandoffs(plan, crew, members, steps),
  ]);
  const coverage = coverageAfter(plan.ledger.coverage, members, steps);
  const facts = account(plan, {
    members,
    reasons,
    steps,
    entries: crew.entries,
    coverage,
    routingFailure: routed.failure,
  });

  const ledger: Ledger = {
    ...plan.ledger,
    ...routingAfter(plan, joined),
    heads: [...prior.heads.filter((one) => one !== head), head].slice(-MOST_HEADS),
    costUsd: prior.costUsd + spent(),
    coverage,
    watched: facts.canContinue ? watchedAfter(prior, coverage) : [],
    findings: verified.findings.map((finding) =>
      isOpen(finding) ? { ...finding, since: finding.since ?? head } : finding,
    ),
    handoffs,
    patch: edited.patch,
  };
  const said = mapProse(
    { dropped: verified.dropped, notices: unique([...facts.notices, ...pipeline.notices, ...edited.notices]) },
    hide,
  );
  const stored = concealed(ledger, hide);
  const report = conclude(stored, {
    ...facts,
    ...said,
    head,
    base: plan.change.base.id,
    seconds: (Date.now() - began) / 1000,
  });
  return { ledger: stored, report: mapProse(report, plan.masker.hide), patch: edited.patch };
}
