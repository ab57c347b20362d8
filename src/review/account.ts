import type { Definition } from "../agents/definition.js";
import { groupBy, unique } from "../collections.js";
import type { Ledger } from "../findings/ledger.js";
import type { AgentRecord, Facts } from "../findings/report.js";
import { totalUsage } from "../model/usage.js";
import { count } from "../text.js";
import { lacks } from "./coverage.js";
import type { Entry } from "./crew.js";
import type { Member } from "./member.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";

export type Done = {
  members: Member[];
  reasons: Map<Definition, string>;
  steps: Step[];
  entries: Entry[];
  coverage: Ledger["coverage"];
  routingFailure?: string;
};

const ENDINGS: Record<string, string> = {
  "timed-out": "ran out of time",
  "out-of-budget": "ran out of budget",
  "out-of-turns": "ran out of turns",
  blocked: "did not run",
};
const SUPPORT: Record<string, string> = {
  router: "chooses agents",
  orchestrator: "checks findings",
  debate: "`depth` is `deep`",
  report: "joins the reports on several parts",
};

const named = (names: string[]): string =>
  [...names.slice(0, 8).map((name) => `\`${name}\``), ...(names.length > 8 ? [`${names.length - 8} more`] : [])].join(
    ", ",
  );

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

function gapsOf(plan: Plan, done: Done, agents: AgentRecord[], unreviewed: string[]): string[] {
  const failures = groupBy(
    agents.filter(({ outcome }) => outcome !== "submitted"),
    ({ outcome, why }) => `${ENDINGS[outcome] ?? "did not finish"}: ${why}`,
  );
  const isPartial = unreviewed.length > 0 && (unreviewed.length < plan.selected.length || failures.size === 0);
  return [
    ...[...failures].map(([what, all]) => `${named(all.map(({ name }) => name))} ${what.replace(/\.$/, "")}.`),
    ...(done.routingFailure
      ? [`The repository's other agents could not be chosen: ${done.routingFailure.replace(/\.$/, "")}.`]
      : []),
    ...(plan.selected.length > 0 && done.members.length === 0
      ? ["No agent is selected for this change: check `agents`."]
      : []),
    ...(isPartial ? [`${unreviewed.length} of ${count(plan.selected.length, "file")} still lack a full review.`] : []),
    ...[...groupBy(plan.unreadable, ({ reason }) => reason)].map(
      ([reason, files]) =>
        `${named(files.map(({ path }) => path))} cannot be reviewed, since it ${reason}: add it to \`exclude\` on the base branch, or override.`,
    ),
  ];
}

/** Says what was reviewed and what was not. Completeness is read from the coverage, never from how the run seemed to go. */
export function account(plan: Plan, done: Done): Omit<Facts, "head" | "base" | "dropped" | "seconds"> {
  const { members, reasons, steps, entries, coverage } = done;
  const missing = plan.material.units.filter(
    (unit) => members.length === 0 || members.some((member) => lacks(coverage, member, unit)),
  );
  const unreviewed = new Set(missing.map(({ path }) => path));
  const agents = members.map((member) => {
    const own = entries.filter(({ name, isSupport }) => name === member.name && !isSupport);
    const failure = steps.find((step) => step.member === member && step.kind !== "submitted");
    return record(member.name, reasons.get(member.definition) ?? "", member.model.id, own, failure);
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
    failOn: plan.config.settings["fail-on"],
    gaps: gapsOf(plan, done, agents, [...unreviewed]),
    canContinue: (unreviewed.size > 0 && members.length > 0) || done.routingFailure !== undefined,
    agents,
    support,
    notRun: [...plan.panel.idle, ...unchosen].flatMap(([agent, reason]) =>
      reasons.has(agent) || plan.selected.length === 0 ? [] : [{ name: agent.name, reason }],
    ),
    files: {
      reviewed: plan.selected.map(({ path }) => path).filter((path) => !unreviewed.has(path)),
      skipped: plan.skipped.map(({ path, reason }) => ({ path, reason })),
      unreviewed: [...unreviewed, ...plan.unreadable.map(({ path }) => path)],
    },
    notices: unique([
      ...plan.warnings,
      ...plan.notices,
      ...[...members, plan.orchestrator].flatMap(({ notices }) => notices),
    ]),
    coverage: plan.evidence.coverage,
    usage: totalUsage(entries.map(({ usage }) => usage)),
  };
}
