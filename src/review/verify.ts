import { admit } from "../findings/admit.js";
import { atLeast, type Finding, isOpen, type Place } from "../findings/finding.js";
import { dismiss } from "../findings/ledger.js";
import type { Facts } from "../findings/report.js";
import { applyRulings, type Grounds } from "../findings/rulings.js";
import { linesOf } from "../git/diff.js";
import type { Crew } from "./crew.js";
import { debate } from "./debate.js";
import { judge } from "./judge.js";
import type { Member } from "./member.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";

const MOST_GROUNDS = 20;

/** Whether this agent has had its chance at this code, on an earlier run. */
function hasSeen(plan: Plan, member: Member | undefined, place: Place): boolean {
  const covered = member && plan.prior.coverage[member.key];
  if (!covered || Object.keys(covered).length === 0) return false;
  const file = plan.selected.find(({ path }) => path === place.path);
  const sign = place.side === "head" ? "+" : "-";
  const isInDiff =
    file &&
    linesOf(file).some((line) => line.sign === sign && line.number >= place.line && line.number <= place.endLine);
  return !isInDiff || plan.material.units.every(({ path, hash }) => path !== place.path || hash in covered);
}

function groundsFor({ material, ledger, prior }: Plan): Grounds {
  const earlier = Object.values(prior.coverage);
  const changed = material.units.filter(({ hash }) => !earlier.some((covered) => hash in covered));
  return {
    diff: ledger.diff,
    restsOn(finding, verdict) {
      const own = material.units.filter(({ path }) => path === finding.path);
      const units = verdict === "refuted" && own.length > 0 ? own : changed.length > 0 ? changed : material.units;
      return units.slice(0, MOST_GROUNDS).map(({ hash }) => hash);
    },
  };
}

/** From what the reviewers claimed to the findings that stand. */
export async function verify(
  plan: Plan,
  crew: Crew,
  steps: Step[],
): Promise<{ findings: Finding[]; dropped: Facts["dropped"] }> {
  const admitted = admit(
    plan.ledger.findings,
    steps.flatMap(({ claims }) => claims),
  );
  const memberOf = (name: string): Member | undefined => steps.find(({ member }) => member.name === name)?.member;
  const known = new Set(plan.prior.findings.map(({ id }) => id));
  const isLateNit = (finding: Finding): boolean =>
    isOpen(finding) &&
    finding.severity === "info" &&
    !known.has(finding.id) &&
    finding.agents.every((name) => hasSeen(plan, memberOf(name), finding));

  const before = dismiss(admitted.findings, plan.dismissals);
  const pending = before.filter(
    (one) => isOpen(one) && !one.byCode && one.judgedOn !== plan.ledger.diff && !isLateNit(one),
  );
  const isDeep = plan.config.settings.depth === "deep";
  const argued = isDeep ? await debate(plan, crew, steps, pending, admitted.claims) : new Map();
  const rulings = await judge(plan, crew, { pending, steps, claims: admitted.claims, arguments: argued });

  const findings = applyRulings(before, rulings, groundsFor(plan)).map((finding, _, all): Finding => {
    const dismissed = isOpen(finding) && all.find(({ id }) => id === admitted.echoes.get(finding.id));
    return dismissed && atLeast(dismissed.severity, finding.severity)
      ? { ...finding, state: "duplicate", into: dismissed.id }
      : finding;
  });
  const late = findings.filter(isLateNit);
  return {
    findings: findings.filter((finding) => !late.includes(finding)),
    dropped: [
      ...steps.flatMap(({ dropped }) => dropped),
      ...late.map(({ agents, title }) => ({
        agent: agents.join(", "),
        title,
        reason: "it is minor, and the code was reviewed before",
      })),
    ],
  };
}
