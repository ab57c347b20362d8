import { type Finding, isOpen, squash } from "../findings/finding.js";
import { readText } from "../git/blob-text.js";
import { linesOf } from "../git/diff.js";
import type { Step } from "./pipeline.js";
import type { Plan } from "./plan.js";

async function stoodEarlier({ earlierHead }: Plan, { path, quote, occurrence, side }: Finding): Promise<boolean> {
  const tree = side === "head" ? await earlierHead() : undefined;
  const entry = (await tree?.entries())?.get(path);
  const text = tree && entry && (await readText(tree.repo, entry.oid).catch(() => undefined));
  return squash(text ?? "").split(squash(quote)).length > occurrence + 1;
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
    file &&
    linesOf(file).some(
      ({ sign, number }) => sign === (side === "head" ? "+" : "-") && number >= line && number <= endLine,
    );
  const units = plan.material.units.filter((unit) => unit.path === path);
  if (!isChanged || coverages.every((covered) => units.every(({ hash }) => hash in covered))) return true;
  return coverages.every((covered) => Object.values(covered).includes(path)) && stoodEarlier(plan, finding);
}

/** The new minor findings on code that has not changed since it was reviewed. With them a review would never get shorter. */
export async function lateNits(plan: Plan, steps: Step[], findings: Finding[]): Promise<Finding[]> {
  const fresh = findings.filter(
    (one) => isOpen(one) && one.severity === "info" && !plan.prior.findings.some(({ id }) => id === one.id),
  );
  const seen = await Promise.all(fresh.map((finding) => wasSeen(plan, steps, finding)));
  return fresh.filter((_, i) => seen[i]);
}
