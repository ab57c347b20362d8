import { overlaps } from "../../change/place.js";
import type { Slice } from "../../change/slices.js";
import { unique } from "../../collections.js";
import { type Agent, isAssigned } from "../../config/agent.js";
import type { Part } from "../../executor/executor.js";
import type { DroppedClaim } from "../../ledger/facts.js";
import { type Claim, isSameClaim } from "../../ledger/finding.js";
import type { Transcript } from "../../loop/assignment.js";
import type { Failure } from "../../model/gateway.js";

/** What an agent handed in. Run folders store it in this shape. */
export type HandedIn = {
  claims: Claim[];
  handoff: string;
  sendBack?: { agent: string; reason: string };
  patch: string;
};

/** How one agent's review of one part ended. */
export type Submission = HandedIn & {
  agent: Agent;
  part: Part;
  /** `blocked`: an agent that it needs did not finish. */
  kind: "submitted" | "blocked" | Failure;
  why?: string;
  /** Missing if it never started. */
  transcript?: Transcript;
  /** The agent that it is sending work back to. Agents that need this one wait until that work is done again. */
  returnsTo?: Agent;
  /** The claims that it took back after its work was sent back. */
  withdrawn?: DroppedClaim[];
};

export const notStarted = (agent: Agent, part: Part, kind: Submission["kind"], why: string): Submission => ({
  agent,
  part,
  kind,
  why,
  claims: [],
  handoff: "",
  patch: "",
});

export const slicesOf = (agent: Agent, slices: Slice[]): Slice[] =>
  slices.filter(({ path }) => isAssigned(agent, path));

export const isFinished = ({ kind }: Submission): boolean => kind === "submitted";

/** The slices that these agents have finished, each within its own files. */
export const slicesFinishedBy = (agents: Agent[], submissions: Submission[]): Slice[] =>
  unique(
    submissions
      .filter((one) => isFinished(one) && agents.includes(one.agent))
      .flatMap(({ agent, part }) => slicesOf(agent, part.slices)),
  );

/** Joins an agent's second submission on a part with its first. Only work that was sent back may lose claims. */
export function superseding(first: Submission, second: Submission, wasSentBack: boolean): Submission {
  if (!isFinished(second)) return { ...first, kind: second.kind, why: second.why, returnsTo: undefined };
  const omitted = first.claims.filter(
    (claim) => !claim.inPatch && !second.claims.some((other) => isSameClaim(claim, other)),
  );
  if (!wasSentBack) return { ...second, claims: [...second.claims, ...omitted] };
  // Only the orchestrator can close a critical claim.
  const caveat = "Its reviewer left it out after another agent sent the work back.";
  const critical = omitted.filter(({ severity }) => severity === "critical").map((claim) => ({ ...claim, caveat }));
  const withdrawn = omitted
    .filter((claim) => claim.severity !== "critical" && !second.claims.some((other) => overlaps(claim, other)))
    .map(({ agent, title }) => ({ agent, title, reason: "it was withdrawn after the work was sent back" }));
  return { ...second, claims: [...second.claims, ...critical], withdrawn };
}
