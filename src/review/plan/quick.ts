// `depth: quick`: one agent, `panel`, does the work of all the reviewers in one conversation on each part.

import { type Grant, READING } from "../../agents/grants.js";
import { present, unique } from "../../collections.js";
import { type Agent, limitsFor, membersOf } from "../../config/agent.js";
import type { Settings } from "../../config/settings.js";
import type { Coverage } from "../../ledger/coverage.js";
import { digest, inBackticks } from "../../text.js";
import { type Panel, withReasons } from "./panel.js";

export type QuickModels = Pick<Agent, "model" | "modelAfterRefusal">;

/** Starts the coverage key of a quick review, so that it can be told from a standard one's. */
const QUICK_KEY = "quick-";

/** What a member's definition asks for that one shared conversation cannot give. */
function noticesFor(member: Agent, { model }: QuickModels): string[] {
  const withheld = member.grants.filter((grant) => !(READING as readonly Grant[]).includes(grant));
  const lost = present([
    member.model.id !== model.id && "its own model",
    member.effort && "its own effort",
    Boolean(member.running?.hooks.length) && "its hooks",
    withheld.length > 0 && inBackticks(withheld),
  ]);
  return lost.length > 0 ? [`\`${member.name}\`: a quick review runs it without ${lost.join(" or ")}.`] : [];
}

function agentFor(members: Agent[], models: QuickModels): Agent {
  const grants = READING.filter((tool) => members.some((one) => one.grants.includes(tool)));
  const maxTurns = Math.max(...members.map((one) => one.maxTurns));
  // The one agent's coverage does not say which member read a slice, so new globs need a new key.
  const keys = members.map(({ coverageKey, files, scopeKey }) => coverageKey + (files ? scopeKey : "")).sort();
  return {
    ...models,
    name: "panel",
    writtenName: "panel",
    files: members.every(({ files }) => files) ? new Set(members.flatMap(({ files = [] }) => [...files])) : undefined,
    description: null,
    prompt: "",
    members,
    maxTurns,
    limits: limitsFor(grants, maxTurns),
    grants,
    needs: [],
    coverageKey: QUICK_KEY + digest(keys, models.model.id).slice(0, 12),
    notices: members.flatMap((member) => [...member.notices, ...noticesFor(member, models)]),
  };
}

/** In a quick review, the panel with one agent in place of its reviewers. Any other panel is returned as it is. */
export function mergedIfQuick(panel: Panel): Panel {
  const members = unique(membersOf(panel.reviewers));
  if (!panel.quickModels || panel.reviewers.every((agent) => agent.members)) return panel;
  const reason = `a quick review, for ${inBackticks(members.map(({ name }) => name))}`;
  return { ...panel, ...withReasons(new Map([[agentFor(members, panel.quickModels), reason]])) };
}

/** The agent that does this reviewer's work: itself, unless the review is quick. */
export const standInFor = (agent: Agent, { reviewers }: Panel): Agent =>
  reviewers.find(({ members }) => members?.includes(agent)) ?? agent;

/** Quick and standard reviews each have their own coverage, and each leaves the other's standing. */
export const ofOtherDepth = (coverage: Coverage, depth: Settings["depth"]): Coverage =>
  Object.fromEntries(Object.entries(coverage).filter(([key]) => key.startsWith(QUICK_KEY) !== (depth === "quick")));
