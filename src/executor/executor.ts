// Runs assignments. Every conversation with a model starts here, and gets its tools, its share of the budget, its
// masking and its place in the run folder.

import type { Slice } from "../change/slices.js";
import { type Agent, conversationsOf } from "../config/agent.js";
import type { TextFile } from "../git/config-files.js";
import type { Change, Tree } from "../git/tree.js";
import type { Assignment, Collector, Converse, Dossier, OnProgress, Outcome, Transcript } from "../loop/assignment.js";
import type { ToolSchema } from "../loop/schema.js";
import type { Payer } from "../model/budget.js";
import { totalUsage } from "../model/usage.js";
import { neutralise } from "../prompts/tags.js";
import { type KnownSecret, namedSecrets } from "../secrets/learn.js";
import { maskForModels } from "../secrets/mask.js";
import { mapStrings } from "../text.js";
import type { Workspace } from "../tools/workspace.js";
import type { RunFolder } from "./run-folder.js";
import { type CommandRunner, openSession, type Session } from "./session.js";
import type { Paid } from "./stored-results.js";
import { type OwnTool, toolbox } from "./toolbox.js";

/** Slices that are read together. `suffix` tells its assignments from those of other parts in the log. */
export type Part = {
  dossier: Dossier;
  slices: Slice[];
  suffix: string;
  /** The guidelines that the dossier only lists, for agents to read. */
  listedGuidelines?: TextFile[];
};

/** The kinds of work that are not reviewing. */
export type SupportRole =
  | "router"
  | "orchestrator"
  | "debate"
  | "report"
  | "answer"
  | "learn"
  | "label"
  | "team"
  | "fix"
  | "test-runner"
  | "new-agent";

/** What an agent is asked to do on a part. */
export type Task<T> = {
  text: string;
  collector(workspace: Workspace): Collector<T>;
  role?: SupportRole;
  /** The one tool that is offered, if the agent is to submit without reading anything. */
  onlyTool?: ToolSchema<unknown>;
  /** Replaces the part's suffix in the log. */
  suffix?: string;
  /** What the tools see, if not the head. */
  tree?: Tree;
  /** An earlier conversation to continue. */
  after?: Transcript;
  /** The values that the agent named as secrets in what it submitted. */
  namedSecrets?(value: T): string[];
  /** Tools to offer besides the usual ones. Assignments share the cached dossier only if they are offered the same. */
  offered?: ToolSchema<unknown>[];
  ownTools?(workspace: Workspace): OwnTool[];
  checkEdit?: Workspace["checkEdit"];
  /** What others have sent it since it was last asked. */
  inbox?(): string;
  /** It changes more than its value, such as a team's task list, so a stored result cannot stand in for it. */
  hasEffects?: boolean;
};

export type AssignmentRecord = Pick<Outcome<unknown>, "kind" | "why" | "usage" | "seconds"> & {
  agent: string;
  role?: SupportRole;
  model: string;
  /** What it cost in an earlier run, if it was resumed from there. */
  paidEarlier?: Paid;
};

export type Executor = {
  assign<T>(agent: Agent, part: Part, task: Task<T>): Promise<Outcome<T>>;
  /** How each assignment so far ended, and what it cost. */
  records(): AssignmentRecord[];
  /** The plan's secrets, and those that agents have named or come across since. */
  secrets(): KnownSecret[];
  /** What users should know about commands and hooks that did not run as meant. */
  notices(): string[];
  /** Adds a line about a team to the log and the trace. */
  log(label: string, text: string): void;
  /** Set under `--run`. */
  runner?: CommandRunner;
  /** An executor that asks no model: each assignment fails at once, for this reason. */
  withoutModel(why: string): Executor;
};

export type ExecutorSetup = {
  converse: Converse;
  folder: RunFolder;
  onProgress: OnProgress;
  change: Pick<Change, "base" | "head">;
  reviewed: Workspace["reviewed"];
  logs: Map<string, string>;
  secrets: KnownSecret[];
  webDomains: string[];
  /** The share of the reviewers' money that one reviewer may spend, on each of its topics. */
  reviewerShare: number;
  /** Tools that every assignment is offered, so that all can share the cached dossier with those that use them. */
  offeredToAll?: ToolSchema<unknown>[];
  runner?: CommandRunner;
};

export const failWithoutAsking =
  (why: string): Converse =>
  async ({ agent, collector }) => {
    const transcript = { model: agent.model, messages: [] };
    return { kind: "failed", why, value: await collector.value(), transcript, usage: totalUsage([]), seconds: 0 };
  };

function labelOf({ name }: Agent, part: Part, { role, suffix = part.suffix }: Task<unknown>): string {
  if (role === "orchestrator") return role + suffix;
  return (role === "debate" || role === "report" ? `${name}, ${role}` : name) + suffix;
}

/** A team spends the reviewers' money, so that the orchestrator can still judge what it finds. */
function payerFor(agent: Agent, { role, suffix = "" }: Task<unknown>, reviewerShare: number): Payer {
  // Each task and each round is a payer of its own, since a payer's second assignment does not start when money is low.
  if (role === "team") return { agent: `team: ${agent.name}${suffix}`, share: 1 };
  if (role && role !== "debate") return "judging";
  return { agent: agent.name, share: Math.min(1, reviewerShare * conversationsOf(agent)) };
}

/** What the agent submitted is kept even if a `Stop` hook sends it back to work. */
const withStopHooks = <T>(collector: Collector<T>, session: Session): Collector<T> => ({
  ...collector,
  async accept(input) {
    const missing = await collector.accept(input);
    const objection = missing ? undefined : await session.beforeStop();
    return objection ? `${neutralise(objection)}\nDeal with that, then call ${collector.tool} again.` : missing;
  },
});

export function createExecutor(setup: ExecutorSetup): Executor {
  const { change, folder, runner } = setup;
  const notices = new Set<string>();
  let { secrets } = setup;
  let mask = maskForModels(secrets, learn);
  const records: AssignmentRecord[] = [];
  const onProgress: OnProgress = (progress) => setup.onProgress(folder.trace(progress));

  /** A secret that is recognised in one file must also be hidden where no rule would recognise it, as in a patch. */
  function learn(found: KnownSecret[]): void {
    if (found.length === 0) return;
    const known = new Set(secrets.map((one) => JSON.stringify(one)));
    const added = found.filter((one) => !known.has(JSON.stringify(one)));
    if (added.length === 0) return;
    secrets = [...secrets, ...added];
    mask = maskForModels(secrets, learn);
    folder.hideSecrets(secrets, added);
  }

  function workspaceFor(part: Part, task: Task<unknown>): Workspace {
    const { role, after, checkEdit } = task;
    // A resumed answer has the dossier of an earlier run, which may show other lines.
    const showsPart = (): boolean => workspace.tree.id === change.head.id && !(after && role === "answer");
    const workspace: Workspace = {
      tree: task.tree ?? change.head,
      base: change.base,
      reviewed: setup.reviewed,
      get mask() {
        return mask;
      },
      logs: setup.logs,
      guidelines: part.listedGuidelines,
      shown: (path) => (showsPart() ? part.slices.flatMap((one) => (one.path === path ? one.shown : [])) : undefined),
      checkEdit,
    };
    return workspace;
  }

  function assignmentOf<T>(
    agent: Agent,
    part: Part,
    task: Task<T>,
    workspace: Workspace,
    session?: Session,
  ): Assignment<T> {
    const { inbox } = task;
    const collector = task.collector(workspace);
    const offered = [...(setup.offeredToAll ?? []), ...(task.offered ?? [])];
    return {
      agent,
      label: labelOf(agent, part, task),
      dossier: part.dossier,
      task: mask.hide(task.text),
      tools: task.onlyTool
        ? [{ definition: task.onlyTool.definition }]
        : toolbox(agent.grants, workspace, {
            webDomains: setup.webDomains,
            offered,
            own: task.ownTools?.(workspace),
            session,
          }),
      collector: session ? withStopHooks(collector, session) : collector,
      payer: payerFor(agent, task, setup.reviewerShare),
      after: task.after,
      inbox: inbox && (() => mask.hide(inbox())),
    };
  }

  return {
    async assign(agent, part, task) {
      const workspace = workspaceFor(part, task);
      const onNotice = (text: string): void => void notices.add(`\`${agent.name}\`: ${text.replace(/\.$/, "")}.`);
      const session = runner && openSession({ runner, agent, workspace, onNotice });
      const assignment = assignmentOf(agent, part, task, workspace, session);
      const earlier = task.hasEffects ? undefined : folder.resume(assignment);
      const outcome = earlier ?? (await setup.converse(assignment, onProgress).finally(session?.close));
      const { kind, why, usage, seconds, transcript } = outcome;
      learn(namedSecrets(task.namedSecrets?.(outcome.value) ?? []));
      if (earlier) onProgress({ type: "end", label: assignment.label, outcome: "resumed", usage, seconds });
      else if (kind === "submitted" && !task.hasEffects) folder.store(assignment, outcome);
      records.push({
        agent: agent.name,
        role: task.role,
        model: transcript.model.id,
        kind,
        why,
        usage,
        seconds,
        paidEarlier: earlier?.paid,
      });
      return outcome;
    },
    records: () => [...records],
    secrets: () => secrets,
    notices: () => [...notices],
    log: (label, text) => onProgress({ type: "team", label, text }),
    runner,
    withoutModel: (why) => createExecutor({ ...setup, converse: failWithoutAsking(why) }),
  };
}

/** Takes the first valid call to the tool, with all of its text masked. */
export function firstCallTo<T>(schema: ToolSchema<T>, workspace: Workspace): Collector<T | null> {
  let value: T | null = null;
  return {
    tool: schema.name,
    async accept(input) {
      value ??= mapStrings(schema.parse(input), (text) => workspace.mask.hide(text));
      return undefined;
    },
    value: async () => value,
  };
}
