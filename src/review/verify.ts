// From what the reviewers claimed to the findings that stand.
import { unique } from "../collections.js";
import type { Tree } from "../git/tree.js";
import { advance } from "../ledger/advance.js";
import { type Finding, isOpen, isVerified } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import type { Crew } from "./crew.js";
import { debate } from "./debate.js";
import { groundsOf, type Surroundings } from "./grounds.js";
import { judge } from "./judge.js";
import { lateNits } from "./late-nits.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";

async function surroundingsOf({ change, places, ledger, prior, material }: Plan): Promise<Surroundings> {
  const earlier = Object.values(prior.coverage);
  const changed = material.units.filter(({ hash }) => !earlier.some((covered) => hash in covered));
  const paths = unique([...changed.map(({ path }) => path), ...material.departed]);
  const sinceLastRun = paths.length > 0 ? { diff: prior.diff, paths } : undefined;
  return { entries: await change.head.entries(), places, diff: ledger.diff, sinceLastRun };
}

/** `edited` is the head with the agents' edits. */
export async function verify(
  plan: Plan,
  crew: Crew,
  steps: Step[],
  edited: Tree,
): Promise<{ ledger: Ledger; dropped: Report["dropped"] }> {
  const { orders, isAppeal } = plan;
  const claims = steps.flatMap((step) => step.claims);
  let ledger = advance(plan.ledger, [
    { kind: "claims", claims, orders },
    { kind: "orders", orders },
  ]);
  const dropped = steps.flatMap((step) => step.withdrawn ?? []);
  const around = await surroundingsOf(plan);
  const judgeable = (): Finding[] => ledger.findings.filter((one) => isOpen(one) && !one.byCode);

  async function dropLateNits(): Promise<void> {
    const late = await lateNits(plan, steps, ledger.findings);
    ledger = advance(ledger, [{ kind: "late", ids: late.map(({ id }) => id) }]);
    const reason = "it is minor, and the code was reviewed before";
    dropped.push(...late.map(({ agents, title }) => ({ agent: agents.join(", "), title, reason })));
  }

  /** Gives the ids that got no ruling. */
  async function rule(pending: Finding[], argued: Map<string, string[]>): Promise<string[]> {
    const given = await judge(plan, crew, { findings: ledger.findings, pending, steps, edited, arguments: argued });
    const rulings = await Promise.all(
      given.map(async (ruling) => {
        const finding = pending.find(({ id }) => id === ruling.id) as Finding;
        return { ...ruling, restsOn: await groundsOf(finding, ruling, around) };
      }),
    );
    ledger = advance(ledger, [{ kind: "rulings", rulings, isAppeal }]);
    return pending.map(({ id }) => id).filter((id) => !given.some((ruling) => ruling.id === id));
  }

  await dropLateNits();
  const pending = judgeable().filter((one) => isAppeal || !isVerified(one, ledger.diff));
  const argued = plan.config.settings.depth === "deep" ? await debate(plan, crew, steps, pending) : new Map();
  const unanswered = await rule(pending, argued);
  // Once more for what is left: duplicates whose survivor has just been closed, and rulings that could not be carried out.
  await rule(
    judgeable().filter((one) => !isVerified(one, ledger.diff) && !unanswered.includes(one.id)),
    argued,
  );
  await dropLateNits();
  return { ledger, dropped };
}
