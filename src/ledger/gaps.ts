// Says what work is missing from a review. That is read from the coverage, never from how the run seemed to go.

import { present, unique } from "../collections.js";
import { isAssigned } from "../config/agent.js";
import { count, inBackticks } from "../text.js";
import { behindOn, type Coverage, isComplete } from "./coverage.js";
import type { Facts } from "./facts.js";

export type Gaps = {
  /** One for each cause, saying what to do about it. With none, the review is complete. */
  sentences: string[];
  /** The files that some reviewer still owes. */
  owedPaths: Set<string>;
  /** Whether running again can close a gap. */
  canContinue: boolean;
  /** Failures that leave no gap: the reviewer had read the same code in an earlier run, or can block nothing. */
  notices: string[];
};

const ENDINGS: Record<string, string> = {
  "timed-out": "ran out of time",
  "out-of-budget": "ran out of budget",
  "out-of-turns": "ran out of turns",
  blocked: "did not run",
};
const MOST_NAMED = 8;

function listed(names: string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return [inBackticks(names.slice(0, MOST_NAMED)), ...more].join(", ");
}

const sentence = (text: string): string => `${text.replace(/\.$/, "")}.`;

/** A sentence for each way in which these agents failed. */
function failuresOf(agents: Facts["reviewers"]): string[] {
  const failed = agents.filter(({ outcome }) => outcome !== "submitted");
  const byCause = Map.groupBy(failed, ({ outcome, why }) => `${ENDINGS[outcome] ?? "did not finish"}: ${why}`);
  return [...byCause].map(([cause, all]) => sentence(`${listed(all.map(({ name }) => name))} ${cause}`));
}

export function findGaps(coverage: Coverage, facts: Facts): Gaps {
  const { reviewers, slices, files, stoppedBy, routingFailure, teamGaps = [] } = facts;
  const unassigned = slices.filter(({ path }) => !reviewers.some((agent) => isAssigned(agent, path)));
  const unfinished = slices.filter((slice) => behindOn(coverage, reviewers, slice).length > 0);
  const owed = [...unassigned, ...unfinished];
  const late = new Set(unfinished.flatMap((slice) => behindOn(coverage, reviewers, slice)));
  const behind = reviewers.filter((agent) => late.has(agent));
  const others = reviewers.filter((agent) => !behind.includes(agent));
  const upToDate = others.filter((agent) => isComplete(coverage, [agent], slices));
  const owedPaths = new Set(owed.map(({ path }) => path));
  const fileCount = unique(slices.map(({ path }) => path)).length;
  const failures = failuresOf(behind);
  const needsCount = owedPaths.size > 0 && (owedPaths.size < fileCount || failures.length === 0);
  const unreadable = [...Map.groupBy(files.unreadable, ({ reason }) => reason)].map(
    ([reason, all]) =>
      `${listed(all.map(({ path }) => path))} cannot be reviewed (${reason}). Add ${all.length > 1 ? "them" : "it"} to \`exclude\` on the base branch. On a pull request, you can also comment \`/review override\` with a reason.`,
  );
  return {
    sentences: present([
      stoppedBy,
      ...failures,
      routingFailure && sentence(`The repository's other agents could not be chosen: ${routingFailure}`),
      unassigned.length > 0 &&
        `No agent is selected for ${reviewers.length === 0 ? "this change" : listed(unique(unassigned.map(({ path }) => path)))}: check \`agents\`.`,
      needsCount && `A full review is missing for ${owedPaths.size} of ${count(fileCount, "file")}.`,
      ...teamGaps,
      ...unreadable,
    ]),
    owedPaths,
    canContinue: behind.length > 0 || routingFailure !== undefined || teamGaps.length > 0,
    notices: [
      ...failuresOf(upToDate).map((failure) => `The earlier review of this code stands. This time, ${failure}`),
      ...failuresOf(others.filter((agent) => !upToDate.includes(agent))).map(
        (failure) => `${failure} With \`fail-on: none\` it can block nothing, so the review does not wait for it.`,
      ),
    ],
  };
}
