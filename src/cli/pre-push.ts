// `review-panel pre-push`: reviews the commits that git is about to send, and nothing of the working tree.
import { text as readAll } from "node:stream/consumers";
import type { LocalRepository } from "../git/checkout.js";
import type { Environment } from "../git/process.js";
import { pushedRange, type RefUpdate } from "../git/push.js";
import { shortSha } from "../render/wording.js";
import { clip, splitLines } from "../text.js";
import type { Invocation } from "./invocation.js";
import { reviewChange } from "./review.js";
import { openRange } from "./target.js";

const LEAST_BUDGET_USD = 0.01;

/** The pre-commit framework reads git's lines itself, and passes on the first that has commits, in variables. */
function pushFromPreCommit(env: Environment): { remote: string; updates: RefUpdate[] } | undefined {
  const { PRE_COMMIT_REMOTE_NAME: remote, PRE_COMMIT_LOCAL_BRANCH: source, PRE_COMMIT_REMOTE_BRANCH: remoteRef } = env;
  if (!remote || !source || !remoteRef) return undefined;
  return {
    remote,
    updates: [{ source, tip: env.PRE_COMMIT_TO_REF || source, remoteRef, remoteTip: env.PRE_COMMIT_FROM_REF }],
  };
}

function updateIn(line: string): RefUpdate {
  const [, source, tip, remoteRef, remoteTip] = line.trim().match(/^(.+) ([\da-f]{40,}) (\S+) ([\da-f]{40,})$/) ?? [];
  if (source && tip && remoteRef) return { source, tip, remoteRef, remoteTip };
  throw new Error(`pre-push expects the lines that git gives a pre-push hook, but got "${clip(line, 80)}".`);
}

async function pushFromGit([remote = "origin"]: string[]): Promise<{ remote: string; updates: RefUpdate[] }> {
  if (process.stdin.isTTY)
    throw new Error(
      "pre-push reads what is being pushed from git, so it runs only in a hook. With lefthook, set `use_stdin: true`.",
    );
  return { remote, updates: splitLines((await readAll(process.stdin)).trim()).map(updateIn) };
}

/** Gives the exit code of the first review that does not pass. Git pushes nothing unless it is 0. */
export async function prePush(invocation: Invocation, local: LocalRepository): Promise<number> {
  const { args, env, screen } = invocation;
  const { remote, updates } = pushFromPreCommit(env) ?? (await pushFromGit(args.words));
  const reviewed = new Set<string>();
  let spentUsd = 0;
  for (const update of updates) {
    const range = await pushedRange(local.git, remote, update);
    if (!range || reviewed.has(JSON.stringify(range))) continue;
    reviewed.add(JSON.stringify(range));
    const commits = range.base ? `${shortSha(range.base)}..${shortSha(range.head)}` : `all of ${shortSha(range.head)}`;
    screen.note(`Review Panel: reviewing ${commits}, for ${update.remoteRef.replace(/^refs\/\w+\//, "")}`);
    const run = await openRange(invocation, local, range, {
      name: update.source,
      targetKey: ["push", update.remoteRef],
    });
    // One push can hold several branches, and `max-cost` is for all of them.
    const { settings } = run.config;
    const leftUsd = Math.max(LEAST_BUDGET_USD, Math.floor((settings["max-cost"] - spentUsd) * 100) / 100);
    const config = spentUsd > 0 ? { ...run.config, settings: { ...settings, "max-cost": leftUsd } } : run.config;
    const { exitCode, costUsd } = await reviewChange({ ...run, config });
    if (exitCode !== 0) return exitCode;
    spentUsd += costUsd;
  }
  if (reviewed.size === 0)
    screen.note(
      `Review Panel: nothing to review, since ${updates.length > 0 ? "no new commit is being pushed" : "the hook was told of nothing to push"}.`,
    );
  return 0;
}
