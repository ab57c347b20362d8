import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Environment } from "../git/process.js";
import { findCheckout } from "../git/working-tree.js";
import { secretsIn } from "../model/credentials.js";
import { createMasker } from "../secrets/mask.js";
import { messageOf } from "../text.js";
import { help, readArguments } from "./arguments.js";
import { ask, dryRun, listAgents, reviewChange } from "./commands.js";
import { init } from "./init.js";
import { readLocal } from "./local.js";
import { createScreen } from "./screen.js";

/** `dist/cli.js` passes the package's version first. Gives the exit code. */
export async function runCli([version, ...argv]: string[], env: Environment, cancelled: AbortSignal): Promise<number> {
  const masker = createMasker(secretsIn(env));
  const screen = createScreen(env, masker);
  let dir: string | undefined;
  try {
    const args = readArguments(argv);
    if (args.command === "help" || args.command === "version") {
      screen.print(args.command === "help" ? help() : String(version));
      return 0;
    }
    const checkout = await findCheckout(process.cwd(), env);
    if (args.command === "init") {
      init(checkout.root, args.copyAgents, screen);
      return 0;
    }
    dir = mkdtempSync(join(tmpdir(), "review-panel-git-"));
    const session = {
      ...(await readLocal(checkout, dir, env, args)),
      args,
      root: checkout.root,
      env,
      masker,
      screen,
      cancelled,
    };
    if (args.command === "agents") return listAgents(session);
    return await (args.dryRun ? dryRun : args.command === "ask" ? ask : reviewChange)(session);
  } catch (error) {
    screen.note(`review-panel: ${messageOf(error)}`);
    return 2;
  } finally {
    if (dir) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
