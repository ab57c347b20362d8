// `review-panel pre-push`: reviews the commits that git is about to send, and nothing of the working tree.
import { text as readAll } from "node:stream/consumers";
import type { Config } from "../config/config.js";
import type { LocalRepository } from "../git/checkout.js";
import type { Environment } from "../git/process.js";
import { pushedRange, pushRemote, type RefUpdate } from "../git/push.js";
import { branchesAt } from "../git/revisions.js";
import { shortSha } from "../render/wording.js";
import { clip, count, splitLines } from "../text.js";
import type { Invocation } from "./invocation.js";
import { reviewChange } from "./review.js";
import { openRange } from "./target.js";

const LEAST_BUDGET_USD = 0.01;

type Push = { remote: string; updates: RefUpdate[] };

/** The pre-commit framework reads git's lines itself, and passes on the first that has commits, in variables. */
function pushFromPreCommit(env: Environment): Push | undefined {
  const tip = env.PRE_COMMIT_TO_REF || env.PRE_COMMIT_LOCAL_BRANCH;
  if (!tip) return undefined;
  const source = env.PRE_COMMIT_LOCAL_BRANCH || tip;
  const update = {
    source,
    tip,
    remoteRef: env.PRE_COMMIT_REMOTE_BRANCH || source,
    remoteTip: env.PRE_COMMIT_FROM_REF ?? "",
  };
  return { remote: env.PRE_COMMIT_REMOTE_NAME || "origin", updates: [update] };
}

function updateIn(line: string): RefUpdate {
  const [, source, tip, remoteRef, remoteTip] = line.trim().match(/^(.+) ([\da-f]{40,}) (\S+) ([\da-f]{40,})$/) ?? [];
  if (source && tip && remoteRef && remoteTip) return { source, tip, remoteRef, remoteTip };
  throw new Error(`pre-push expects the lines that git gives a pre-push hook, but got "${clip(line, 80)}".`);
}

async function pushFromGit([remote = "origin"]: string[]): Promise<Push> {
  if (process.stdin.isTTY)
    throw new Error(
      "pre-push reads what is being pushed from git, so it runs only in a hook. With lefthook, set `use_stdin: true`.",
    );
  return { remote, updates: splitLines((await readAll(process.stdin)).trim()).map(updateIn) };
}

/** One push can hold several branches, and `max-cost` is for all of them. */
function withBudgetLeft(config: Config, spentUsd: number): Config {
  if (spentUsd === 0) return config;
  const leftUsd = Math.max(LEAST_BUDGET_USD, Math.floor((config.settings["max-cost"] - spentUsd) * 100) / 100);
  return { ...config, settings: { ...config.settings, "max-cost": leftUsd } };
}

/** Gives the exit code of the first review that does not pass. Git pushes nothing unless it is 0. */
export async function prePush(invocation: Invocation, local: LocalRepository): Promise<number> {
  const { args, env, screen } = invocation;
  const { remote: name, updates } = pushFromPreCommit(env) ?? (await pushFromGit(args.words));
  const remote = pushRemote(local.git, name);
  const isTag = ({ remoteRef }: RefUpdate): number => Number(remoteRef.startsWith("refs/tags/"));
  const passed: string[] = [];
  let spentUsd = 0;
  // Branches go first. A tag on one of their commits then needs no review of its own.
  for (const update of updates.toSorted((a, b) => isTag(a) - isTag(b))) {
    const range = await pushedRange(local.git, remote, update, isTag(update) ? passed : []);
    if (!range) continue;
    const commits = range.base ? count(range.commits.ids.length, "commit") : "the whole tree";
    screen.note(
      `Review Panel: reviewing ${commits} at ${shortSha(range.head)}, for ${update.remoteRef.replace(/^refs\/\w+\//, "")}`,
    );
    const run = await openRange(invocation, local, range, {
      name: update.source,
      targetKey: ["push", update.remoteRef],
    });
    const branchesAtHead = (await branchesAt(local.git, range.head)).map((name) => ({ gitDir: local.gitDir, name }));
    const config = withBudgetLeft(run.config, spentUsd);
    const { exitCode, costUsd } = await reviewChange({ ...run, config, branchesAtHead, pushedCommits: range.commits });
    if (exitCode !== 0) return exitCode;
    passed.push(range.head);
    spentUsd += costUsd;
  }
  const why =
    updates.length > 0
      ? "the push has no commit that is new to the remote, to origin's default branch and to upstream"
      : "the hook was told of nothing to push";
  if (passed.length === 0) screen.note(`Review Panel: nothing to review, since ${why}.`);
  return 0;
}
