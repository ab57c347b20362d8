import { plainName } from "../agents/roster.js";
import { evidenceText, type Objection, type Passed, reviewTask } from "../briefs/tasks.js";
import { groupBy, remember, sum, unique } from "../collections.js";
import { applyPatch, type Tree } from "../git/tree.js";
import { isSameReport, overlaps } from "../ledger/finding.js";
import type { Report } from "../ledger/report.js";
import type { Transcript } from "../loop/assignment.js";
import type { Crew } from "./crew.js";
import { findingsFinish, type Submission } from "./finishes.js";
import { type Member, upstreamOf, withUpstream } from "./member.js";
import type { Part } from "./parts.js";
import type { Plan } from "./plan.js";

/** One agent's review of one part. Without a transcript, it never started. */
export type Step = Submission & {
  member: Member;
  part: Part;
  kind: string;
  why?: string;
  transcript?: Transcript;
  /** The agent that it is sending work back to. What needs this step waits for the next round. */
  returnsTo?: Member;
  /** The claims that it took back after its work was sent back. */
  withdrawn?: Report["dropped"];
};

export type Pipeline = {
  /** Runs the part's members and all that they need, each as soon as it can start. Gives what that cost. */
  run(part: Part): Promise<number>;
  /** Every step as it finally stands, each after those that it needs. */
  steps(): Promise<Step[]>;
  /** What was sent back, for the run details. */
  notices: string[];
};

/** The work on one part. */
type Board = {
  steps: Map<Member, Promise<Step>>;
  /** The steps that are being done again, and for some of them why. */
  replaced: Map<Member, Step>;
  objections: Map<Member, Objection[]>;
  haveSentBack: Set<Member>;
};

const NOTHING: Submission = { claims: [], handoff: "", patch: "" };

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

/** What was found the first time stands, but for what an agent withdraws when its own work is sent back. */
function superseding(first: Step, second: Step, wasSentBack: boolean): Step {
  if (second.kind !== "submitted") return { ...first, kind: second.kind, why: second.why, returnsTo: undefined };
  const omitted = first.claims.filter(
    (claim) => !claim.inPatch && !second.claims.some((other) => isSameReport(claim, other)),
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

export function createPipeline(plan: Plan, crew: Crew): Pipeline {
  const { config, evidence, masker } = plan;
  const boards = new Map<string, Board>();
  const notices: string[] = [];

  function taskFor(member: Member, part: Part, board: Board, upstream: Step[]): string {
    const testsIt = member.definition === config.roster.roles.get("test-coverage");
    const everyone = withUpstream(part.members);
    const [earlier, objections] = [board.replaced.get(member), board.objections.get(member)];
    return reviewTask(member, {
      inputs: upstream.filter((one) => member.needs.includes(one.member)).map(passed),
      evidence: testsIt ? evidenceText(evidence, unique(part.units.map(({ path }) => path)), masker.mask) : undefined,
      readers: everyone.filter(({ needs }) => needs.includes(member)).map(({ name }) => name),
      mayReturnTo: board.haveSentBack.has(member) ? [] : upstream.map((one) => one.member.name),
      returned: earlier && objections && { objections, earlier: passed(earlier) },
      suggestions: config.settings["inline-comments"],
    });
  }

  async function attempt(member: Member, part: Part, board: Board): Promise<Step> {
    const blocked = (why: string): Step => ({ ...NOTHING, member, part, kind: "blocked", why });
    const upstream = await Promise.all(upstreamOf(member).map((one) => step(one, part, board)));
    const failed = upstream.find(({ kind, returnsTo }) => kind !== "submitted" || returnsTo);
    if (failed) return blocked(`it needs \`${failed.member.name}\`, which did not finish`);
    const { tree, conflicts } = await withEdits(plan.change.head, upstream);
    if (conflicts[0])
      return blocked(`the edits of \`${conflicts[0].member.name}\` conflict with those of another agent that it needs`);

    const { kind, value, transcript, ...outcome } = await crew.work({
      member,
      part,
      tree,
      task: taskFor(member, part, board, upstream),
      suffix: `${board.replaced.get(member)?.transcript ? ", again" : ""}${part.suffix}`,
      finish: (workspace) => findingsFinish(member.name, plan, workspace),
    });
    const target = upstream.find(
      (one) => kind === "submitted" && plainName(one.member.name) === plainName(value.sendBack?.agent ?? ""),
    )?.member;
    const mayReturn = !board.haveSentBack.has(member);
    if (target)
      notices.push(
        `\`${member.name}\` ${mayReturn ? "sent work back to" : "still objects to the work of"} \`${target.name}\`: ${value.sendBack?.reason}`,
      );
    return {
      ...value,
      member,
      part,
      kind,
      transcript,
      why: "why" in outcome ? outcome.why : undefined,
      returnsTo: mayReturn ? target : undefined,
    };
  }

  function step(member: Member, part: Part, board: Board): Promise<Step> {
    return remember(board.steps, member, async () => {
      const [earlier, done] = [board.replaced.get(member), await attempt(member, part, board)];
      return earlier ? superseding(earlier, done, board.objections.has(member)) : done;
    });
  }

  /** Clears the steps that were sent back and all that rest on them. Gives the members to run again. */
  function reopen(board: Board, steps: Step[]): Member[] {
    const checkers = steps.filter(({ member, returnsTo }) => returnsTo && !board.haveSentBack.has(member));
    const targets = groupBy(checkers, ({ returnsTo }) => returnsTo as Member);
    for (const [target, all] of targets) {
      board.objections.set(
        target,
        all.map(({ member, sendBack }) => ({ by: member.name, reason: sendBack?.reason ?? "" })),
      );
      for (const { member } of all) board.haveSentBack.add(member);
    }
    const stale = steps.filter(({ member }) => withUpstream([member]).some((one) => targets.has(one)));
    for (const one of stale) {
      board.replaced.set(one.member, one);
      board.steps.delete(one.member);
    }
    return stale.map(({ member }) => member);
  }

  return {
    notices,
    async run(part) {
      const earlier = crew.entries.length;
      const board = remember(
        boards,
        part.dossier.key,
        (): Board => ({
          steps: new Map(),
          replaced: new Map(),
          objections: new Map(),
          haveSentBack: new Set(),
        }),
      );
      for (
        let members = part.members;
        members.length > 0;
        members = reopen(board, await Promise.all(board.steps.values()))
      ) {
        await Promise.all(members.map((member) => step(member, part, board)));
      }
      const own = crew.entries.slice(earlier).filter(({ dossier }) => dossier === part.dossier.key);
      return sum(own, ({ usage }) => usage.costUsd);
    },
    async steps() {
      const all = await Promise.all([...boards.values()].flatMap(({ steps }) => [...steps.values()]));
      return all.sort((a, b) => upstreamOf(a.member).length - upstreamOf(b.member).length);
    },
  };
}
