import { mergeTask } from "../briefs/tasks.js";
import { unique } from "../collections.js";
import { applyPatch, patchBetween, type Tree } from "../git/tree.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Crew } from "./crew.js";
import { findingsFinish } from "./finishes.js";
import type { Member } from "./member.js";
import { type Step, withEdits } from "./pipeline.js";
import type { Plan } from "./plan.js";

/** An agent that wrote on several parts, or on only what changed since its last report, makes them into one. */
async function reportOf(plan: Plan, crew: Crew, member: Member, steps: Step[]): Promise<string> {
  const own = steps.filter((step) => step.member === member);
  const hasSeenAll =
    unique(own.flatMap(({ kind, part }) => (kind === "submitted" ? part.units : []))).length ===
    plan.material.units.length;
  const earlier = hasSeenAll ? undefined : plan.prior.handoffs.find(({ agent }) => agent === member.name)?.text;
  const texts = unique([earlier, ...own.map(({ handoff }) => handoff)]).filter((text): text is string => Boolean(text));
  if (texts.length < 2 || !own[0]) return texts[0] ?? "";
  const { value } = await crew.work({
    member,
    part: own[0].part,
    role: "report",
    suffix: "",
    task: mergeTask(member, texts, earlier !== undefined),
    finish: (workspace) => findingsFinish(member.name, plan, workspace),
  });
  return value.handoff || texts.join("\n\n");
}

/** The handoffs that no agent reads, which are for people. */
export async function gatherHandoffs(
  plan: Plan,
  crew: Crew,
  members: Member[],
  steps: Step[],
): Promise<Ledger["handoffs"]> {
  const last = members.filter((member) => !members.some(({ needs }) => needs.includes(member)));
  const all = await Promise.all(
    last.map(async (member) => ({ agent: member.name, text: await reportOf(plan, crew, member, steps) })),
  );
  return all.filter(({ text }) => text !== "");
}

const edits = ({ grants }: Member): boolean => grants.includes("Edit") || grants.includes("Write");

/** This run's edits, and those of earlier runs that still apply to files which the editing agents did not look at again. */
export async function gatherEdits(
  plan: Plan,
  members: Member[],
  steps: Step[],
): Promise<{ tree: Tree; patch: string; notices: string[] }> {
  const { head } = plan.change;
  const finished = steps.filter(({ kind }) => kind === "submitted");
  const result = await withEdits(head, finished);
  const redone = unique(finished.filter(({ member }) => edits(member)).flatMap(({ part }) => part.units));
  const isKept = members.some(edits) && redone.length < plan.material.units.length;
  const fresh = await patchBetween(head, result.tree);

  let { tree } = result;
  for (const piece of isKept ? plan.prior.patch.split(/^(?=diff --git )/m) : []) {
    const heading = piece.slice(0, piece.indexOf("\n") + 1);
    if (fresh.includes(heading) || redone.some(({ path }) => heading.endsWith(` b/${path}\n`))) continue;
    tree = (await applyPatch(tree, piece)) ?? tree;
  }
  return {
    tree,
    patch: tree === result.tree ? fresh : await patchBetween(head, tree),
    notices: result.conflicts.map(
      ({ member }) => `Edits by \`${member.name}\` conflict with others, and are not in the patch.`,
    ),
  };
}
