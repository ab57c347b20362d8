// Gathers the facts of a run: who ran and why, and what each cost.
import type { Definition } from "../agents/definition.js";
import { groupBy, unique } from "../collections.js";
import type { Facts } from "../ledger/conclude.js";
import type { AgentRecord } from "../ledger/report.js";
import { costLimitReached } from "../model/gateway.js";
import { totalUsage } from "../model/usage.js";
import type { Entry } from "./crew.js";
import type { Member } from "./member.js";
import type { Part } from "./parts.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";

export type Done = {
  members: Member[];
  reasons: Map<Definition, string>;
  steps: Step[];
  entries: Entry[];
  /** The parts that the money left would not have finished. */
  unstarted: Part[];
  routingFailure?: string;
};

const SUPPORT: Record<string, string> = {
  router: "chooses agents",
  orchestrator: "checks findings",
  debate: "`depth` is `deep`",
  report: "joins the reports on several parts",
};

function record(
  name: string,
  reason: string,
  model: string,
  entries: Entry[],
  failure?: { kind: string; why?: string },
): AgentRecord {
  return {
    name,
    outcome: failure?.kind ?? "submitted",
    reason,
    why: failure?.why,
    model: unique(entries.map((entry) => entry.model)).join(", ") || model,
    seconds: Math.max(0, ...entries.map(({ seconds }) => seconds)),
    usage: totalUsage(entries.map(({ usage }) => usage)),
  };
}

export function account(plan: Plan, done: Done): Omit<Facts, "head" | "base" | "dropped" | "seconds"> {
  const { members, reasons, steps, entries, unstarted } = done;
  const { settings } = plan.config;
  const outOfBudget = { kind: "out-of-budget", why: costLimitReached(settings["max-cost"]) };
  const reviewers = members.map((member) => {
    const own = entries.filter(({ name, isSupport }) => name === member.name && !isSupport);
    const failure =
      steps.find((step) => step.member === member && step.kind !== "submitted") ??
      (unstarted.some((part) => part.members.includes(member)) ? outOfBudget : undefined);
    return {
      ...record(member.name, reasons.get(member.definition) ?? "", member.model.id, own, failure),
      key: member.key,
    };
  });
  const support = [
    ...groupBy(
      entries.filter(({ isSupport }) => isSupport),
      ({ name }) => name,
    ),
  ].map(([name, own]) =>
    record(
      name,
      SUPPORT[name] ?? "",
      "",
      own,
      own.find(({ kind }) => kind !== "submitted"),
    ),
  );
  const unchosen = plan.panel.candidates.map((agent): [Definition, string] => [
    agent,
    done.routingFailure ? "routing failed" : "not chosen by the router",
  ]);

  return {
    failOn: settings["fail-on"],
    onIncomplete: settings["on-incomplete"],
    routingFailure: done.routingFailure,
    reviewers,
    slices: plan.material.units.map(({ hash, path }) => ({ hash, path })),
    support,
    notRun: [...plan.panel.idle, ...unchosen].flatMap(([agent, reason]) =>
      reasons.has(agent) || plan.selected.length === 0 ? [] : [{ name: agent.name, reason }],
    ),
    files: { outlined: plan.outlined, skipped: plan.skipped, unreadable: plan.unreadable },
    notices: unique([
      ...plan.warnings,
      ...plan.notices,
      ...[...members, plan.orchestrator].flatMap(({ notices }) => notices),
    ]),
    coverage: plan.evidence.coverage,
    usage: totalUsage(entries.map(({ usage }) => usage)),
  };
}
