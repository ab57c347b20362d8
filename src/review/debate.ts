import { debateTask } from "../briefs/tasks.js";
import { groupBy } from "../collections.js";
import { bySeverity, type Finding, isSameReport } from "../ledger/finding.js";
import type { Crew } from "./crew.js";
import { verdictsFinish } from "./finishes.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";

const MOST_DEBATED = 30;
const STANCES = {
  confirmed: "supports it",
  refuted: "challenges it",
  fixed: "challenges it",
  duplicate: "calls it a duplicate",
};

/** Each reviewer, resumed, weighs what the others found in its part. Gives the arguments about each finding, by id. */
export async function debate(
  plan: Plan,
  crew: Crew,
  steps: Step[],
  pending: Finding[],
): Promise<Map<string, string[]>> {
  const rounds = [...groupBy(steps, ({ part }) => part.dossier.key).values()].flatMap((together) => {
    const said = together.flatMap((step) => step.claims);
    const here = pending.filter((finding) => said.some((claim) => isSameReport(claim, finding))).sort(bySeverity);
    return together.map(async ({ member, part, kind, transcript }) => {
      const theirs = here.filter(({ agents }) => !agents.includes(member.name)).slice(0, MOST_DEBATED);
      if (kind !== "submitted" || theirs.length === 0) return [];
      const { value } = await crew.work({
        member,
        part,
        role: "debate",
        after: transcript,
        task: debateTask(
          member.name,
          theirs.map((finding) => ({ finding, notes: [`Reported by ${finding.agents.join(", ")}.`] })),
        ),
        finish: () =>
          verdictsFinish(
            theirs.map(({ id }) => id),
            plan.masker,
            false,
          ),
      });
      return value.map(({ id, verdict, reason }) => ({ id, text: `${member.name} ${STANCES[verdict]}: ${reason}` }));
    });
  });
  const byFinding = groupBy((await Promise.all(rounds)).flat(), ({ id }) => id);
  return new Map([...byFinding].map(([id, all]) => [id, all.map(({ text }) => text)]));
}
