// Drops new minor findings on code that was reviewed before, or every push would add more. One that blocks is kept.

import { plainName } from "../agents/roster.js";
import { squash } from "../change/place.js";
import { readText } from "../git/blob-text.js";
import { numbersOf } from "../git/hunks.js";
import { advance } from "../ledger/advance.js";
import type { DroppedClaim } from "../ledger/facts.js";
import { byId, type Finding, isOpen } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import { blocksIn } from "./plan/change-rules.js";
import { TEAMMATE } from "./plan/panel.js";
import type { FetchLastReviewed, Plan } from "./plan/plan.js";
import { standInFor } from "./plan/quick.js";

type LatePlan = Pick<Plan, "rules" | "files" | "slices" | "panel" | "ledger" | "lastRun">;

async function wasInLastReviewed(
  { path, quote, occurrence, side }: Finding,
  fetchLastReviewed: FetchLastReviewed,
): Promise<boolean> {
  const tree = side === "head" ? await fetchLastReviewed() : undefined;
  const file = (await tree?.entries())?.get(path);
  const read = tree && file && (await readText(tree.repo, file.oid).catch(() => undefined));
  return squash(read?.text ?? "").split(squash(quote)).length > occurrence + 1;
}

/** Whether the agents that reported a finding have all seen its code in an earlier run. */
async function wasSeenBefore(finding: Finding, plan: LatePlan, fetchLastReviewed: FetchLastReviewed): Promise<boolean> {
  const { path, side, line, endLine } = finding;
  const coverages = finding.agents.map((name) => {
    // A quick review's claim that names no reviewer is credited to its one agent, which is not in the roster.
    const agent = plan.panel.byName.get(plainName(name)) ?? plan.panel.reviewers.find((one) => one.name === name);
    // A teammate has no coverage of its own, and follows up on what the reviewers have read.
    const reader = agent ?? (name === TEAMMATE ? plan.panel.reviewers[0] : undefined);
    return (reader && plan.lastRun.coverage[standInFor(reader, plan.panel).coverageKey]) ?? {};
  });
  if (coverages.some((covered) => Object.keys(covered).length === 0)) return false;
  const file = plan.files.selected.find((one) => one.path === path);
  const isOnChangedLine =
    file && numbersOf(file, side === "head" ? "+" : "-").some((number) => number >= line && number <= endLine);
  const slices = plan.slices.filter((slice) => slice.path === path);
  if (!isOnChangedLine || coverages.every((covered) => slices.every(({ hash }) => hash in covered))) return true;
  return (
    coverages.every((covered) => Object.values(covered).includes(path)) && wasInLastReviewed(finding, fetchLastReviewed)
  );
}

/** A finding is new if `ledger` has it and the plan's ledger does not. */
export async function dropLateMinorFindings(
  ledger: Ledger,
  plan: LatePlan,
  fetchLastReviewed: FetchLastReviewed,
): Promise<{ ledger: Ledger; dropped: DroppedClaim[] }> {
  const known = byId(plan.ledger.findings);
  const blocks = blocksIn(ledger, plan.rules);
  const minor = ledger.findings.filter(
    (one) => isOpen(one) && one.severity === "info" && !blocks(one) && !known.has(one.id),
  );
  const wasSeen = await Promise.all(minor.map((finding) => wasSeenBefore(finding, plan, fetchLastReviewed)));
  const late = minor.filter((_, i) => wasSeen[i]);
  const reason = "it is minor, and the code was reviewed before";
  return {
    ledger: advance(ledger, [{ kind: "late", ids: late.map(({ id }) => id) }]),
    dropped: late.map(({ agents, title }) => ({ agent: agents.join(", "), title, reason })),
  };
}
