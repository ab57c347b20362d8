import { readText } from "../git/blob-text.js";
import { numbersOf } from "../git/hunks.js";
import { blocks, type Finding, isOpen, squash } from "../ledger/finding.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";

async function stoodEarlier({ earlierHead }: Plan, { path, quote, occurrence, side }: Finding): Promise<boolean> {
  const tree = side === "head" ? await earlierHead() : undefined;
  const entry = (await tree?.entries())?.get(path);
  const read = tree && entry && (await readText(tree.repo, entry.oid).catch(() => undefined));
  return squash(read?.text ?? "").split(squash(quote)).length > occurrence + 1;
}

/** Whether the agents behind a finding have had their chance at its code, on an earlier run. */
async function wasSeen(plan: Plan, steps: Step[], finding: Finding): Promise<boolean> {
  const { path, side, line, endLine, agents } = finding;
  const coverages = agents.map(
    (name) => plan.prior.coverage[steps.find(({ member }) => member.name === name)?.member.key ?? ""] ?? {},
  );
  if (coverages.some((covered) => Object.keys(covered).length === 0)) return false;
  const file = plan.selected.find((one) => one.path === path);
  const isChanged =
    file && numbersOf(file, side === "head" ? "+" : "-").some((number) => number >= line && number <= endLine);
  const units = plan.material.units.filter((unit) => unit.path === path);
  if (!isChanged || coverages.every((covered) => units.every(({ hash }) => hash in covered))) return true;
  return coverages.every((covered) => Object.values(covered).includes(path)) && stoodEarlier(plan, finding);
}

/** The new minor findings on code that was reviewed before. They are dropped unless they block, or every push would add more. */
export async function lateNits(plan: Plan, steps: Step[], findings: Finding[]): Promise<Finding[]> {
  const fresh = findings.filter(
    (one) =>
      isOpen(one) &&
      one.severity === "info" &&
      !blocks(one, plan.config.settings["fail-on"]) &&
      !plan.prior.findings.some(({ id }) => id === one.id),
  );
  const seen = await Promise.all(fresh.map((finding) => wasSeen(plan, steps, finding)));
  return fresh.filter((_, i) => seen[i]);
}
