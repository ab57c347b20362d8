import { unique } from "../collections.js";
import { type Admitted, admit } from "../findings/admit.js";
import { atLeast, type Finding, idOf, isOpen, newFinding, overlaps } from "../findings/finding.js";
import { dismiss, reopened, WHILE_GONE } from "../findings/ledger.js";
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

function groundsFor({ material: { units, departed }, ledger, prior, gone }: Plan): Grounds {
  const earlier = Object.values(prior.coverage);
  const changed = units.filter(({ hash }) => !earlier.some((covered) => hash in covered));
  return {
    diff: ledger.diff,
    restsOn({ id, path, judgedOn }, verdict) {
      if (verdict === "fixed" && gone.has(id)) return [WHILE_GONE];
      const own = units.filter((unit) => unit.path === path);
      // What held on another diff and is refuted on this one was in truth fixed, perhaps from another file.
      if (verdict === "refuted" && own.length > 0 && !judgedOn)
        return own.slice(0, MOST_GROUNDS).map(({ hash }) => hash);
      // The fix is in what has changed since the finding was confirmed. Where that cannot be listed, any change may undo it.
      const isKnown = judgedOn === prior.diff && departed.length === 0 && changed.length > 0;
      const grounds = unique([...own, ...changed]).map(({ hash }) => hash);
      return isKnown && grounds.length <= MOST_GROUNDS ? grounds : [ledger.diff];
    },
  };
}

/** What was folded into a finding that has just been fixed, and that its fix may not have reached. */
function orphans(before: Finding[], after: Finding[], { claims }: Admitted, gone: Set<string>): Finding[] {
  const taken = new Set(after.map(({ id }) => id));
  const closed = after.filter((one) => one.state === "fixed" && before.some((was) => was.id === one.id && isOpen(was)));
  return closed.flatMap((survivor) => {
    const elsewhere = after.filter((one) => one.into === survivor.id && !gone.has(one.id) && !overlaps(one, survivor));
    const reworded = claims.get(survivor.id)?.filter(({ title }) => title !== survivor.title) ?? [];
    return [
      ...elsewhere.map((duplicate) => ({ ...reopened(duplicate), since: survivor.since })),
      ...reworded.map((claim) => newFinding(claim, idOf(claim, taken), taken)),
    ];
  });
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
  const judged = async (all: Finding[], some: Finding[]): Promise<Finding[]> =>
    applyRulings(
      all,
      await judge(plan, crew, { ...admitted, pending: some, steps, edited, arguments: argued }),
      groundsFor(plan),
    );
  const first = (await judged(before, pending)).map((finding, _, all) => settled(finding, all, admitted));
  const left = orphans(before, first, admitted, plan.gone);
  const findings = await judged(
    [...first.filter((finding) => !left.some(({ id }) => id === finding.id)), ...left],
    left,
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
