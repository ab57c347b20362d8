// The extra round of `depth: deep`: each reviewer continues its conversation, and weighs what the others found on its part.

import { isAssigned } from "../../config/agent.js";
import type { Executor } from "../../executor/executor.js";
import { byImportance, type Finding, isSameClaim } from "../../ledger/finding.js";
import { debateTask } from "../../prompts/tasks.js";
import { isFinished, type Submission } from "../reviewers/submission.js";
import { rulingCollector } from "./rulings.js";

const MOST_DEBATED = 30;
const STANCES = {
  confirmed: "supports it",
  refuted: "challenges it",
  fixed: "challenges it",
  duplicate: "calls it a duplicate",
};

/** Gives the arguments about each finding, by its id. They go to the orchestrator, and decide nothing by themselves. */
export async function debate(
  pending: Finding[],
  submissions: Submission[],
  executor: Executor,
): Promise<Map<string, string[]>> {
  const rounds = [...Map.groupBy(submissions, ({ part }) => part.dossier.key).values()].flatMap((together) => {
    const claims = together.flatMap((one) => one.claims);
    const here = pending.filter((finding) => claims.some((claim) => isSameClaim(claim, finding))).sort(byImportance);
    // An advisory agent has no say in what blocks.
    return together
      .filter((one) => isFinished(one) && !one.agent.failOn)
      .map(async ({ agent, part, transcript }) => {
        const theirs = here
          .filter(({ agents, path }) => !agents.includes(agent.name) && isAssigned(agent, path))
          .slice(0, MOST_DEBATED);
        if (theirs.length === 0) return [];
        const toWeigh = theirs.map((finding) => ({ finding, notes: [`Reported by ${finding.agents.join(", ")}.`] }));
        const { value } = await executor.assign(agent, part, {
          role: "debate",
          after: transcript,
          text: debateTask(agent.writtenName, toWeigh),
          collector: (workspace) => rulingCollector(theirs, workspace, { needsAll: false }),
        });
        return value.map(({ id, verdict, reason }) => ({ id, text: `${agent.name} ${STANCES[verdict]}: ${reason}` }));
      });
  });
  const byFinding = Map.groupBy((await Promise.all(rounds)).flat(), ({ id }) => id);
  return new Map([...byFinding].map(([id, all]) => [id, all.map(({ text }) => text)]));
}
