import { type Admitted, admit } from "../findings/admit.js";
import { atLeast, type Finding, isOpen } from "../findings/finding.js";
import { dismiss, WHILE_GONE } from "../findings/ledger.js";
import type { Facts } from "../findings/report.js";
import { applyRulings, type Grounds } from "../findings/rulings.js";
import type { Tree } from "../git/tree.js";
import type { Crew } from "./crew.js";
import { debate } from "./debate.js";
import { judge } from "./judge.js";
import { lateNits } from "./late-nits.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";

const MOST_GROUNDS = 20;

function groundsFor({ material: { units }, ledger, prior, gone }: Plan): Grounds {
  const earlier = Object.values(prior.coverage);
  const changed = units.filter(({ hash }) => !earlier.some((covered) => hash in covered));
  return {
    diff: ledger.diff,
    restsOn({ id, path, judgedOn }, verdict) {
      if (verdict === "fixed" && gone.has(id)) return [WHILE_GONE];
      const own = units.filter((unit) => unit.path === path);
      // The fix is in what has changed since the finding was last confirmed, which is known only if that was the last run.
      const elsewhere =
        verdict === "refuted" && own.length > 0 ? [] : judgedOn === prior.diff && changed.length > 0 ? changed : units;
      return [...new Set([...own, ...elsewhere])].slice(0, MOST_GROUNDS).map(({ hash }) => hash);
    },
  };
}

/** Undoes what a repeated claim did to a known finding, where the orchestrator did not bear out its higher severity. */
function settled(finding: Finding, all: Finding[], { echoes, raised }: Admitted): Finding {
  const earlier = raised.get(finding.id);
  if (earlier && finding.state === "refuted" && earlier.title !== finding.title) return earlier;
  if (earlier && isOpen(finding) && atLeast(earlier.severity, finding.severity)) {
    return { ...earlier, severity: finding.severity, agents: finding.agents, judgedOn: finding.judgedOn };
  }
  const dismissed = isOpen(finding) && all.find(({ id }) => id === echoes.get(finding.id));
  return dismissed && atLeast(dismissed.severity, finding.severity)
    ? { ...finding, state: "duplicate", into: dismissed.id }
    : finding;
}

/** From what the reviewers claimed to the findings that stand. `edited` is the head with the agents' edits. */
export async function verify(
  plan: Plan,
  crew: Crew,
  steps: Step[],
  edited: Tree,
): Promise<{ findings: Finding[]; dropped: Facts["dropped"] }> {
  const reported = steps.flatMap(({ claims }) => claims);
  const admitted = admit(
    plan.ledger.findings,
    reported,
    plan.dismissals.map(({ id }) => id),
  );
  const before = dismiss(admitted.findings, plan.dismissals);
  const unjudged = await lateNits(plan, steps, before);
  const pending = before.filter(
    (one) => isOpen(one) && !one.byCode && one.judgedOn !== plan.ledger.diff && !unjudged.includes(one),
  );

  const argued =
    plan.config.settings.depth === "deep" ? await debate(plan, crew, steps, pending, admitted.claims) : new Map();
  const rulings = await judge(plan, crew, { ...admitted, pending, steps, edited, arguments: argued });
  const findings = applyRulings(before, rulings, groundsFor(plan)).map((finding, _, all) =>
    settled(finding, all, admitted),
  );

  const late = await lateNits(plan, steps, findings);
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
