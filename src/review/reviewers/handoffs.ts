// Gathers the handoffs that no other agent reads. People see them in the comment, as the agents' reports.

import { createQuoteFinder } from "../../change/quotes.js";
import { present, unique } from "../../collections.js";
import type { Agent } from "../../config/agent.js";
import type { Settings } from "../../config/settings.js";
import type { Executor } from "../../executor/executor.js";
import type { Tree } from "../../git/tree.js";
import type { Ledger } from "../../ledger/ledger.js";
import { mergeTask } from "../../prompts/tasks.js";
import { maskForModels } from "../../secrets/mask.js";
import type { Plan } from "../plan/plan.js";
import { claimCollector, secretsNamedIn } from "./claims.js";
import type { PanelResult } from "./reviewers.js";
import { type Submission, slicesFinishedBy, slicesOf } from "./submission.js";

type HandoffPlan = Pick<Plan, "slices" | "files" | "ledger" | "secrets" | "settings">;

/** Under `depth: team`, the handoffs of the four usual reviewers are notes for the lead, and no reports. */
export const writesNotes = ({ role }: Agent, { depth }: Settings): boolean => depth === "team" && role !== undefined;

/** An agent that wrote on several parts, or only on what changed since its last report, is asked to join its texts. */
async function joinedHandoff(
  agent: Agent,
  plan: HandoffPlan,
  submissions: Submission[],
  executor: Executor,
  head: Tree,
): Promise<string> {
  const own = submissions.filter((one) => one.agent === agent);
  const hasSeenAll = slicesFinishedBy([agent], own).length === slicesOf(agent, plan.slices).length;
  const earlier = hasSeenAll ? undefined : plan.ledger.handoffs.find((one) => one.agent === agent.name)?.text;
  const texts = present(unique([earlier, ...own.map(({ handoff }) => handoff)]));
  if (texts.length < 2 || !own[0]) return texts[0] ?? "";
  const quotes = createQuoteFinder(head, plan.files.changed, maskForModels(plan.secrets));
  const { value } = await executor.assign(agent, own[0].part, {
    role: "report",
    suffix: "",
    text: mergeTask(agent, texts, earlier !== undefined),
    collector: (workspace) => claimCollector(agent, quotes, head, workspace),
    namedSecrets: secretsNamedIn,
  });
  return value.handoff || texts.join("\n\n");
}

export async function gatherHandoffs(
  plan: HandoffPlan,
  { panel, submissions }: PanelResult,
  executor: Executor,
  head: Tree,
): Promise<Ledger["handoffs"]> {
  const unread = panel.reviewers.filter(
    (agent) => !writesNotes(agent, plan.settings) && !panel.reviewers.some(({ needs }) => needs.includes(agent)),
  );
  const all = await Promise.all(
    unread.map(async (agent) => ({
      agent: agent.name,
      text: await joinedHandoff(agent, plan, submissions, executor, head),
    })),
  );
  // A standard review of the same code would not run its reviewers again, so a quick one keeps their reports.
  const kept = panel.quickModels
    ? plan.ledger.handoffs.filter((one) => !all.some(({ agent }) => agent === one.agent))
    : [];
  return [...all, ...kept].filter(({ text }) => text !== "");
}
