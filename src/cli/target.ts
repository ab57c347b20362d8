// Turns what the user named into a change, with the configuration that it is reviewed under.

import { UnknownAgent } from "../agents/needs.js";
import type { Config } from "../config/config.js";
import type { LocalRepository } from "../git/checkout.js";
import {
  type CommitRange,
  type LocalChange,
  rangeChange,
  resolveRange,
  stagedChange,
  workingTreeChange,
} from "../git/local-changes.js";
import type { PushedCommits } from "../git/push.js";
import { commitOf, currentBranch, refOf } from "../git/revisions.js";
import type { Tree } from "../git/tree.js";
import { snapshotWorkingTree } from "../git/working-tree.js";
import { messageOf } from "../text.js";
import type { Branch } from "./branch-folder.js";
import type { Invocation } from "./invocation.js";
import { loadLocalConfig } from "./local-config.js";
import { narrowed, pathFromRoot } from "./paths.js";

export type OpenTarget = LocalChange & {
  branch: Branch;
  /** In a push: the local branches at the same commit, whose reviews and dismissals count too. */
  branchesAtHead?: Branch[];
  pushedCommits?: PushedCommits;
  /** Tells this way of reviewing the branch from the others, since each has a ledger of its own. */
  targetKey: unknown[];
  /** Where to look for `evidence`. It is missing where the build's results would be of other code. */
  workspace?: string;
  /** For a pull request: fetches one of its earlier commits. */
  fetchCommit?(sha: string): Promise<Tree | undefined>;
};

/** What the commands that work on a change are given. `root` is the checkout's, or else the current folder. */
export type CliRun = Invocation & OpenTarget & { config: Config; root: string };

/** Commits are reviewed under their base's configuration, unless `--local-config` asks for the working tree's. */
export async function withConfig(
  invocation: Invocation,
  target: OpenTarget,
  local: LocalRepository | undefined,
): Promise<CliRun> {
  const { localConfig, given } = invocation.args;
  const trusted = local && localConfig ? (await snapshotWorkingTree(local)).withConfiguration : target.change.trusted;
  const config = await loadLocalConfig(invocation, trusted, { withUserAgents: localConfig }).catch((error) => {
    const isAboutFiles = error instanceof UnknownAgent || /\.github\/review-panel|\.claude\//.test(messageOf(error));
    if (localConfig || !isAboutFiles) throw error;
    throw new Error(
      `${messageOf(error)} Settings and agents come from the base here. To use the working tree's, add --local-config.`,
    );
  });
  const root = local?.root ?? process.cwd();
  const workspace = given.evidence ? root : target.workspace;
  return { ...invocation, ...target, change: { ...target.change, trusted }, config, root, workspace };
}

export async function openRange(
  invocation: Invocation,
  local: LocalRepository,
  range: CommitRange,
  { name, targetKey }: { name: string; targetKey: unknown[] },
): Promise<CliRun> {
  const [change, ref, current, checkedOut] = await Promise.all([
    rangeChange(local, range),
    refOf(local.git, name),
    currentBranch(local.git),
    commitOf(local.git, "HEAD"),
  ]);
  const workspace = checkedOut === range.head ? local.root : undefined;
  const branch = { gitDir: local.gitDir, name: ref.match(/^refs\/(?:heads|remotes)\/(.+)/)?.[1] ?? current };
  const target = { ...change, branch, targetKey, workspace };
  return withConfig(invocation, target, local);
}

/** The working tree is reviewed under its own settings and agents, so that a change to them can be tried before it is merged. */
async function openWorkingTree(invocation: Invocation, local: LocalRepository, branch: Branch): Promise<CliRun> {
  const { command, target, base, words } = invocation.args;
  const whole = target.kind === "audit" || ["agents", "config", "learn", "new"].includes(command);
  const { change, commit } = await workingTreeChange(local, { ref: base, whole });
  const config = await loadLocalConfig(invocation, change.trusted, { withUserAgents: command !== "learn" });
  const paths = command === "review" || command === "fix" ? words : [];
  return {
    ...invocation,
    change: paths.length > 0 ? await narrowed(change, local, paths) : change,
    commit,
    config,
    branch,
    targetKey: [target.kind, base, paths.map((path) => pathFromRoot(local, path))],
    root: local.root,
    workspace: local.root,
  };
}

/** Any target but a pull request. */
export async function openLocalTarget(invocation: Invocation, local: LocalRepository): Promise<CliRun> {
  const { target } = invocation.args;
  if (target.kind === "range") {
    const { from, to } = target;
    const range = await resolveRange(local.git, target);
    if (range.base === range.head && range.trusted !== range.head)
      invocation.screen.note(`${to} has no commit that ${from} lacks. Did you mean ${to}..${from}?`);
    return openRange(invocation, local, range, { name: to, targetKey: [target] });
  }
  const branch = { gitDir: local.gitDir, name: await currentBranch(local.git) };
  if (target.kind !== "staged") return openWorkingTree(invocation, local, branch);
  const staged = await stagedChange(local, invocation.env);
  return withConfig(invocation, { ...staged, branch, targetKey: [target], workspace: local.root }, local);
}
