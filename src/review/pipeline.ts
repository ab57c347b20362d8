import { plainName } from "../agents/roster.js";
import { evidenceText, type Passed, type ReviewBrief, reviewTask } from "../briefs/tasks.js";
import { remember, unique } from "../collections.js";
import { applyPatch, type Tree } from "../git/tree.js";
import type { Transcript } from "../loop/assignment.js";
import type { Crew } from "./crew.js";
import { findingsFinish, type Submission } from "./finishes.js";
import { type Member, upstreamOf } from "./member.js";
import type { Part } from "./parts.js";
import type { Plan } from "./plan.js";

/** One agent's review of one part. Without a transcript, it never started. */
export type Step = Submission & { member: Member; part: Part; kind: string; why?: string; transcript?: Transcript };

export type Pipeline = {
  /** Runs the part's members and all that they need, each as soon as it can start. */
  run(part: Part): Promise<void>;
  /** Every step as it finally stands, each after those that it needs. */
  steps(): Promise<Step[]>;
};

type Memo = Map<Member, Promise<Step>>;
type Redo = Pick<ReviewBrief, "returned"> & { target?: Member };

const NOTHING: Submission = { claims: [], dropped: [], credentials: [], handoff: "", patch: "" };

const passed = ({ member, claims, handoff, patch }: Step): Passed => ({
  agent: member.name,
  claims,
  handoff,
  edited: patch !== "",
});

/** The tree with these steps' edits, and the steps whose edits conflict with earlier ones. */
export async function withEdits(head: Tree, steps: Step[]): Promise<{ tree: Tree; conflicts: Step[] }> {
  const result = { tree: head, conflicts: [] as Step[] };
  for (const step of steps) {
    const tree = await applyPatch(result.tree, step.patch);
    if (tree) result.tree = tree;
    else result.conflicts.push(step);
  }
  return result;
}

export function createPipeline(plan: Plan, crew: Crew): Pipeline {
  const { config, evidence, masker } = plan;
  const memos = new Map<string, Memo>();

  /** `redo` is set while work that was sent back is done again; nothing is sent back twice. */
  async function attempt(member: Member, part: Part, memo: Memo, redo?: Redo): Promise<Step> {
    const blocked = (why: string): Step => ({ ...NOTHING, member, part, kind: "blocked", why });
    await Promise.all(member.needs.map((one) => step(one, part, memo, redo)));
    const upstream = await Promise.all(upstreamOf(member).map((one) => step(one, part, memo, redo)));
    const failed = upstream.find(({ kind }) => kind !== "submitted");
    if (failed) return blocked(`it needs \`${failed.member.name}\`, which did not finish`);
    const { tree, conflicts } = await withEdits(plan.change.head, upstream);
    if (conflicts[0])
      return blocked(`the edits of \`${conflicts[0].member.name}\` conflict with those of another agent that it needs`);

    const testsIt = member.definition === config.roster.roles.get("test-coverage");
    const everyone = unique(part.members.flatMap((one) => [...upstreamOf(one), one]));
    const task = reviewTask(member, {
      inputs: upstream.filter((one) => member.needs.includes(one.member)).map(passed),
      evidence: testsIt ? evidenceText(evidence, unique(part.units.map(({ path }) => path)), masker.mask) : undefined,
      readers: everyone.filter(({ needs }) => needs.includes(member)).map(({ name }) => name),
      mayReturnTo: redo ? [] : upstream.map((one) => one.member.name),
      returned: redo?.target === member ? redo.returned : undefined,
      suggestions: config.settings["inline-comments"],
    });
    const suffix = `${redo ? ", again" : ""}${part.suffix}`;
    const outcome = await crew.work({
      member,
      part,
      task,
      tree,
      suffix,
      finish: (workspace) => findingsFinish(member.name, plan.places, workspace),
    });
    const { kind, value, transcript } = outcome;
    const done: Step = { ...value, member, part, kind, transcript, why: "why" in outcome ? outcome.why : undefined };
    const target = upstream.find((one) => plainName(one.member.name) === plainName(value.sendBack?.agent ?? ""));
    return target && kind === "submitted" && !redo ? sendBack(done, target, memo) : done;
  }

  /** Runs `target` again with the objection, then the steps between, then the checker. */
  async function sendBack(checker: Step, target: Step, memo: Memo): Promise<Step> {
    const { member, part } = checker;
    const between = upstreamOf(member).filter(
      (one) => one === target.member || upstreamOf(one).includes(target.member),
    );
    const fresh: Memo = new Map([...memo].filter(([one]) => one !== member && !between.includes(one)));
    const returned = { by: member.name, reason: checker.sendBack?.reason ?? "", earlier: passed(target) };
    const again = await attempt(member, part, fresh, { target: target.member, returned });
    // What was found the first time stands unless the second try is finished.
    const latest = (first: Step, second: Step): Step =>
      second.kind === "submitted" ? second : { ...first, kind: second.kind, why: second.why };
    for (const one of between) {
      memo.set(one, Promise.resolve(latest(await step(one, part, memo), await step(one, part, fresh))));
    }
    return latest(checker, again);
  }

  function step(member: Member, part: Part, memo: Memo, redo?: Redo): Promise<Step> {
    return remember(memo, member, () => attempt(member, part, memo, redo));
  }

  return {
    async run(part) {
      const memo = remember(memos, part.dossier.key, () => new Map());
      await Promise.all(part.members.map((member) => step(member, part, memo)));
    },
    async steps() {
      const all = await Promise.all([...memos.values()].flatMap((memo) => [...memo.values()]));
      return all.sort((a, b) => upstreamOf(a.member).length - upstreamOf(b.member).length);
    },
  };
}
