// `--background`: reviews in a process of its own. That review leaves its result in the ledger, as any does, so the next
// command on the branch only has to wait for it, and to review in the same way, which is then free.
import { spawn } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { storedJson, storeJson } from "../disk.js";
import { findCheckout } from "../git/checkout.js";
import type { Environment } from "../git/process.js";
import { commitOf, currentBranch } from "../git/revisions.js";
import { hasCredential } from "../model/credentials.js";
import { digest, splitLines } from "../text.js";
import type { Arguments } from "./arguments.js";
import { cacheFolder } from "./cache.js";
import { checkoutIfAny, hostWithSandbox, type Invocation } from "./invocation.js";
import type { CliRun } from "./target.js";

/** What is reviewed, and how. */
type Choices = Pick<Arguments, "given" | "target" | "base" | "words" | "localConfig" | "run" | "fresh" | "repository">;

/** `endsBy` is the time after which its process id may be another program's. `commit` was checked out when it began. */
type Job = { pid: number; endsBy: number; commit: string; typed: string; choices: Choices };

/** The ledger does not keep a run's `notices`. They are missing if the review broke off. */
type Ending = { notices?: string[] };

/** Tells the background process its folder, and so that it must not wait for itself. */
const FOLDER_VARIABLE = "REVIEW_PANEL_BACKGROUND";
const FILES = { job: "job.json", log: "log.txt", ended: "ended.json" };
const POLL_MS = 200;
/** Time for fetching and planning, beyond `timeout-minutes`. */
const SPARE_MINUTES = 5;

async function folderFor(env: Environment): Promise<string | undefined> {
  const checkout = await checkoutIfAny(env);
  return (
    checkout &&
    join(cacheFolder(env, "background"), digest(checkout.gitDir, await currentBranch(checkout.git)).slice(0, 32))
  );
}

async function checkedOutCommit(env: Environment): Promise<string> {
  return commitOf((await findCheckout(process.cwd(), env)).git, "HEAD");
}

function isRunning({ pid, endsBy }: Job, folder: string): boolean {
  if (existsSync(join(folder, FILES.ended)) || !existsSync(folder) || Date.now() > endsBy) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const hasOwnChoices = ({ given, target, base, localConfig, fresh }: Arguments): boolean =>
  Boolean(target.kind !== "working tree" || base || localConfig || fresh || Object.values(given).some(Boolean));

/** `run` has been opened, so a mistake in the arguments or the settings has been reported already. */
export async function startInBackground(run: CliRun): Promise<number> {
  const { args, argv, env, config, screen, manifestUrl } = run;
  const folder = await folderFor(env);
  if (!folder) throw new Error("--background needs a git repository, since it keeps the review for its branch.");
  const earlier = storedJson<Job>(join(folder, FILES.job));
  if (earlier && isRunning(earlier, folder))
    throw new Error(
      `A review of this branch is running already, as process ${earlier.pid}. To wait for it, run review-panel.`,
    );
  const host = await hostWithSandbox(run, config.settings, run.change.head.repo);
  if (!hasCredential(host.access)) throw new Error(`Nothing was started, since ${host.whyNoKey}.`);

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const log = openSync(join(folder, FILES.log), "w", 0o600);
  const cli = fileURLToPath(new URL("dist/cli.js", manifestUrl));
  const typed = argv.filter((arg) => arg !== "--background");
  const child = spawn(process.execPath, [cli, ...typed], {
    cwd: process.cwd(),
    env: { ...env, [FOLDER_VARIABLE]: folder },
    stdio: ["ignore", "ignore", log],
    detached: true,
    windowsHide: true,
  });
  child.unref();
  closeSync(log);

  const { given, target, base, localConfig, repository } = args;
  // The next command may be typed in another folder.
  const words = args.words.map((path) => resolve(path));
  const job: Job = {
    pid: child.pid as number,
    endsBy: host.deadline.at + SPARE_MINUTES * 60_000,
    commit: await checkedOutCommit(env),
    typed: typed.join(" "),
    choices: { given, target, base, words, localConfig, repository, run: args.run, fresh: args.fresh },
  };
  storeJson(join(folder, FILES.job), job);
  screen.note(`Reviewing in the background, as process ${job.pid}. For the result, run review-panel on this branch.`);
  return 0;
}

/** Does nothing unless this process is a background review. */
export function markBackgroundEnded(env: Environment, ending: Ending): void {
  const folder = env[FOLDER_VARIABLE];
  if (folder && existsSync(folder)) storeJson(join(folder, FILES.ended), ending);
}

/** Waits for the branch's background review, if it has one. A command that says nothing of what to review takes over its choices. */
export async function afterBackgroundReview(invocation: Invocation): Promise<Invocation> {
  const { args, env, screen, cancelled } = invocation;
  // Without a cache folder there can be no such review. The review itself says that it is not remembered.
  const folder = args.dryRun || env[FOLDER_VARIABLE] ? undefined : await folderFor(env).catch(() => undefined);
  const job = folder && storedJson<Job>(join(folder, FILES.job));
  if (!folder || !job) return invocation;

  if (isRunning(job, folder)) screen.note(`Waiting for the review in the background, process ${job.pid}.`);
  let lastLine: string | undefined;
  while (isRunning(job, folder) && !cancelled.aborted) {
    const line = splitLines(readFileSync(join(folder, FILES.log), "utf8")).at(-1);
    if (line && line !== lastLine) screen.status(line);
    lastLine = line;
    await sleep(POLL_MS);
  }
  screen.status("");
  if (cancelled.aborted) throw new Error("Stopped waiting. The review goes on in the background.");
  rmSync(join(folder, FILES.job), { force: true });
  const { notices } = storedJson<Ending>(join(folder, FILES.ended)) ?? {};
  if (!notices) screen.note(`The review in the background did not finish. Its log is ${join(folder, FILES.log)}`);
  for (const notice of notices ?? []) screen.note(`From the review in the background: ${notice}`);
  // After a commit, `--staged` or a range would no longer be the work that the user means.
  if (hasOwnChoices(args) || job.commit !== (await checkedOutCommit(env))) return invocation;
  screen.note(`Going on from the review in the background${job.typed && `, with ${job.typed}`}.`);
  const { run, fresh } = job.choices;
  // A review that has started over must not do so again.
  return {
    ...invocation,
    args: { ...args, ...job.choices, run: run || args.run, fresh: fresh && !notices && args.command === "review" },
  };
}
