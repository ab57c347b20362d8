import type { Tree } from "../git/tree.js";
import type { Assignment, Finish, Outcome, Run, Transcript } from "../loop/assignment.js";
import type { Workspace } from "../tools/workspace.js";
import { type Member, withUpstream } from "./member.js";
import type { Part } from "./parts.js";
import type { Plan } from "./plan.js";
import { toolbox } from "./toolbox.js";

export type Job<T> = {
  member: Member;
  part: Part;
  task: string;
  finish(workspace: Workspace): Finish<T>;
  /** What the job is counted under, if it is not the member's review. */
  role?: "orchestrator" | "debate" | "report" | "answer";
  suffix?: string;
  /** What its tools see, if not the head. */
  tree?: Tree;
  after?: Transcript;
};

/** An outcome without its value and transcript, under the name of the agent or the role. */
export type Entry = Pick<Outcome<unknown>, "kind" | "usage" | "seconds"> & {
  name: string;
  isSupport: boolean;
  /** The key of its dossier. */
  dossier: string;
  model: string;
  why?: string;
};

/** Turns jobs into assignments, and keeps the books. */
export type Crew = {
  work<T>(job: Job<T>): Promise<Outcome<T>>;
  run<T>(assignment: Assignment<T>, supportRole?: string): Promise<Outcome<T>>;
  entries: Entry[];
};

export function createCrew(plan: Plan, run: Run): Crew {
  const { change, masker, config, evidence } = plan;
  const entries: Entry[] = [];
  const working = withUpstream(plan.parts.flatMap(({ members }) => members));
  // Enough that no agent is cramped, and little enough that one which runs away leaves the others most of the money.
  const share = Math.min(1, 2 / (working.length + (plan.routing ? 2 : 1)));

  const counted: Crew["run"] = async (assignment, supportRole) => {
    const outcome = await run({ ...assignment, task: masker.mask(assignment.task) });
    const { kind, usage, seconds, transcript } = outcome;
    const why = outcome.kind === "submitted" ? undefined : outcome.why;
    entries.push({
      name: supportRole ?? assignment.agent.name,
      isSupport: Boolean(supportRole),
      dossier: assignment.dossier.key,
      model: transcript.model.id,
      kind,
      why,
      usage,
      seconds,
    });
    return outcome;
  };

  const work: Crew["work"] = ({
    member,
    part,
    task,
    finish,
    role,
    suffix = part.suffix,
    tree = change.head,
    after,
  }) => {
    const workspace: Workspace = {
      tree,
      base: change.base,
      masker,
      logs: evidence.logs,
      shown: (path) =>
        workspace.tree.id === change.head.id && !(after && role === "answer")
          ? part.units.flatMap((unit) => (unit.path === path ? unit.shown : []))
          : undefined,
    };
    const assignment = {
      agent: member,
      label: `${role === "orchestrator" ? role : member.name}${role === "debate" || role === "report" ? `, ${role}` : ""}${suffix}`,
      dossier: part.dossier,
      task,
      tools: toolbox(member.grants, workspace, config.settings["web-domains"]),
      finish: finish(workspace),
      purse: role && role !== "debate" ? ("judging" as const) : { account: member.name, share },
      after,
    };
    return counted(assignment, role);
  };
  return { work, run: counted, entries };
}
