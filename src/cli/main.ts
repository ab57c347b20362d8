import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Environment } from "../git/process.js";
import { findCheckout } from "../git/working-tree.js";
import { credentialsIn } from "../model/credentials.js";
import { credentialSecrets } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import { messageOf } from "../text.js";
import { readArguments } from "./arguments.js";
import { ask, dryRun, listAgents, reviewChange } from "./commands.js";
import { showConfig } from "./config.js";
import { init } from "./init.js";
import { pathFromRoot, readLocal } from "./local.js";
import { createScreen } from "./screen.js";

/** `dist/cli.js` passes the package's version and the URL of its package.json first. Gives the exit code. */
export async function runCli(
  [version, manifest, ...argv]: string[],
  env: Environment,
  cancelled: AbortSignal,
): Promise<number> {
  const credentials = credentialSecrets(credentialsIn(env));
  const screen = createScreen(env, maskForPeople(credentials));
  let dir: string | undefined;
  try {
    const args = readArguments(argv, String(version), screen.print);
    if (!args) return 0;
    const invocation = { args, env, credentials, screen, cancelled };
    // The commands that use GitHub are loaded only when they are run, so that the others start sooner.
    if (args.command === "stats") return await (await import("./stats.js")).stats(invocation);
    const checkout = await findCheckout(process.cwd(), env);
    if (args.command === "init") {
      init(checkout.root, args, String(manifest), screen);
      return 0;
    }
    dir = mkdtempSync(join(tmpdir(), "review-panel-git-"));
    const local = await readLocal(checkout, dir, invocation);
    const run = { ...invocation, ...local, root: checkout.root };
    if (args.command === "agents") return await listAgents(run);
    if (args.command === "config")
      return await showConfig(
        run,
        args.words.map((word) => pathFromRoot(checkout, word)),
      );
    if (args.command === "learn") return await (await import("./learn.js")).learn(run);
    if (args.dryRun) return await dryRun(run);
    return await (args.command === "ask" ? ask(run) : reviewChange(run));
  } catch (error) {
    screen.note(`review-panel: ${messageOf(error)}`);
    return 2;
  } finally {
    if (dir) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
