// What every command is given.
import { tmpdir } from "node:os";
import type { Settings } from "../config/settings.js";
import { deadlineFor, type Host } from "../executor/open.js";
import type { Environment } from "../git/process.js";
import { findAccess, keyVariable } from "../model/credentials.js";
import type { KnownSecret } from "../secrets/learn.js";
import type { Arguments } from "./arguments.js";
import type { Screen } from "./screen.js";

export type Invocation = {
  args: Arguments;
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
