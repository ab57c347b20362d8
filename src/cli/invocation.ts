// What every command is given.
import { tmpdir } from "node:os";
import type { Settings } from "../config/settings.js";
import { deadlineFor, type Host } from "../executor/open.js";
import { type Checkout, findCheckout, NoCheckout } from "../git/checkout.js";
import type { Environment } from "../git/process.js";
import type { Repository } from "../git/repository.js";
import { findAccess, keyVariable } from "../model/credentials.js";
import { openSandbox } from "../sandbox/sandbox.js";
import type { KnownSecret } from "../secrets/learn.js";
import type { Arguments } from "./arguments.js";
import { homeFolder } from "./cache.js";
import type { Screen } from "./screen.js";

export type Invocation = {
  args: Arguments;
  /** The arguments as they were typed. */
  argv: string[];
  env: Environment;
  credentials: KnownSecret[];
  screen: Screen;
  cancelled: AbortSignal;
  /** Review Panel's own version, and the URL of its package.json. */
  version: string;
  manifestUrl: string;
  /** A temporary folder for private repositories, which is removed when the command ends. */
  dir: string;
};

export function hostOf({ env, screen, cancelled }: Invocation, settings: Settings): Host {
  const access = findAccess(settings.provider, env, { baseUrl: settings["anthropic-base-url"] });
  return {
    access,
    whyNoKey: `there is no API key. Set ${keyVariable(access)}`,
    deadline: deadlineFor(settings, Date.now(), cancelled),
    tempDir: tmpdir(),
    onProgress: screen.progress,
  };
}

/** For commands that also work outside a repository. */
export const checkoutIfAny = (env: Environment): Promise<Checkout | undefined> =>
  findCheckout(process.cwd(), env).catch((error) => (error instanceof NoCheckout ? undefined : Promise.reject(error)));

/** Under `--run` the host has a sandbox. If there is none, this throws before any model is called. */
export async function hostWithSandbox(invocation: Invocation, settings: Settings, repo: Repository): Promise<Host> {
  const {
    args,
    env,
    screen: { confirm },
  } = invocation;
  const host = hostOf(invocation, settings);
  if (!args.run) return host;
  const { signal } = host.deadline;
  const sandbox = await openSandbox({ env, home: homeFolder(env), checkout: await checkoutIfAny(env), signal }, repo);
  return {
    ...host,
    runner: { ...sandbox, confirm: confirm && ((question, detail) => confirm(question, detail, signal)) },
  };
}
