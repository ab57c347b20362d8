import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findCheckout, type LocalRepository, openLocalRepository } from "../git/checkout.js";
import type { Environment } from "../git/process.js";
import { GIT_FOLDER_PREFIX } from "../git/repository.js";
import type { PullName } from "../github/pull.js";
import { credentialsIn } from "../model/credentials.js";
import { credentialSecrets } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import { messageOf } from "../text.js";
import { listAgents } from "./agents.js";
import { type Arguments, readArguments } from "./arguments.js";
import { afterBackgroundReview, markBackgroundEnded, startInBackground } from "./background.js";
import { clearOldEntries } from "./cache.js";
import { showConfig } from "./config.js";
import { dismissOrReopen } from "./dismiss.js";
import { init } from "./init.js";
import { checkoutIfAny, type Invocation } from "./invocation.js";
import { pathFromRoot } from "./paths.js";
import { prePush } from "./pre-push.js";
import { ask, reviewChange } from "./review.js";
import { createScreen } from "./screen.js";
import { type CliRun, openLocalTarget } from "./target.js";

const openLocal = async ({ env, dir }: Invocation): Promise<LocalRepository> =>
  openLocalRepository(await findCheckout(process.cwd(), env), dir, env);

async function openTarget(invocation: Invocation): Promise<CliRun> {
  const { target, localConfig } = invocation.args;
  if (target.kind !== "pull") return openLocalTarget(invocation, await openLocal(invocation));
  const { openPull } = await import("./pull-target.js");
  return openPull(invocation, target, localConfig ? await openLocal(invocation) : undefined);
}

async function reviewNow(invocation: Invocation): Promise<number> {
  let notices: string[] | undefined;
  try {
    const ended = await reviewChange(await openTarget(await afterBackgroundReview(invocation)));
    notices = ended.notices;
    return ended.exitCode;
  } finally {
    markBackgroundEnded(invocation.env, { notices });
  }
}

/** Gives the exit code. The larger commands are loaded only when they are run, so that the others start sooner. */
async function runCommand(invocation: Invocation): Promise<number> {
  const { args, env, dir } = invocation;
  switch (args.command) {
    case "review":
      return args.background ? startInBackground(await openTarget(invocation)) : reviewNow(invocation);
    case "fix":
      return (await import("./fix.js")).fixFindings(await openTarget(await afterBackgroundReview(invocation)));
    case "new":
      return (await import("./new.js")).newAgent(await openTarget(invocation));
    case "ask":
      return ask(await openTarget(invocation));
    case "pre-push":
      return prePush(invocation, await openLocal(invocation));
    case "dismiss":
    case "reopen":
      return dismissOrReopen(invocation, await checkoutIfAny(env));
    case "agents":
      return listAgents(await openTarget(invocation));
    case "config": {
      const local = await openLocal(invocation);
      const paths = args.words.map((word) => pathFromRoot(local, word));
      return showConfig(await openLocalTarget(invocation, local), paths);
    }
    case "init":
      return init(invocation, await findCheckout(process.cwd(), env));
    case "findings":
      return (await import("./findings.js")).printFindings(invocation, args.target as PullName);
    case "learn":
      return (await import("./learn.js")).learn(await openTarget(invocation));
    case "stats":
      return (await import("./stats.js")).stats(invocation);
    case "backtest": {
      const checkout = await checkoutIfAny(env);
      const local = checkout && (await openLocalRepository(checkout, dir, env));
      return (await import("./backtest.js")).backtest(invocation, local);
    }
  }
}

/** `dist/cli.js` passes the package's version and the URL of its package.json first. Gives the exit code. */
export async function runCli(
  [version = "", manifestUrl = "", ...argv]: string[],
  env: Environment,
  cancelled: AbortSignal,
): Promise<number> {
  const credentials = credentialSecrets(credentialsIn(env));
  const screen = createScreen(env, maskForPeople(credentials));
  let args: Arguments | undefined;
  let dir: string | undefined;
  let exitCode: number;
  try {
    args = readArguments(argv, version, screen.print);
    if (!args) return 0;
    dir = mkdtempSync(join(tmpdir(), GIT_FOLDER_PREFIX));
    exitCode = await runCommand({ args, argv, env, credentials, screen, cancelled, version, manifestUrl, dir });
  } catch (error) {
    screen.note(`review-panel: ${messageOf(error)}`);
    exitCode = 2;
  }
  if (dir) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  if (args?.command === "pre-push" && exitCode !== 0)
    screen.note("The push was stopped. To push anyway: git push --no-verify");
  clearOldEntries(env);
  return exitCode;
}
