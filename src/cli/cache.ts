// The user's cache folder, and the clearing away of what earlier runs left there and in the temporary folder.
import { lstatSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { RUN_FOLDER_PREFIX } from "../executor/run-folder.js";
import type { Environment } from "../git/process.js";
import { GIT_FOLDER_PREFIX } from "../git/repository.js";
import { SANDBOX_FOLDER_PREFIX } from "../sandbox/sandbox.js";

const KEPT_DAYS = 30;
const KINDS = ["ledgers", "backtests", "background"] as const;

export const homeFolder = (env: Environment): string | undefined => env.HOME || env.USERPROFILE;

/** Throws if the environment names no home folder. */
export function cacheFolder(env: Environment, kind: (typeof KINDS)[number]): string {
  const home = homeFolder(env);
  const inHome = home && join(home, process.platform === "darwin" ? "Library/Caches" : ".cache");
  // The XDG standard says to ignore a relative path. It would put the ledger into the working tree, to be reviewed.
  const parent =
    (isAbsolute(env.XDG_CACHE_HOME ?? "") && env.XDG_CACHE_HOME) ||
    (process.platform === "win32" && env.LOCALAPPDATA) ||
    inHome;
  if (!parent) throw new Error("There is no cache folder, since neither XDG_CACHE_HOME nor HOME is set.");
  return join(parent, "review-panel", kind);
}

/** Tidying must not fail a run, and the temporary folder may hold other users' files. */
function ignoringFailure(tidy: () => void): void {
  try {
    tidy();
  } catch {}
}

function clearOldIn(parent: string, isOurs: (name: string) => boolean): void {
  const oldest = Date.now() - KEPT_DAYS * 86_400_000;
  for (const path of readdirSync(parent).flatMap((name) => (isOurs(name) ? [join(parent, name)] : [])))
    ignoringFailure(() => lstatSync(path).mtimeMs < oldest && rmSync(path, { recursive: true }));
}

/** Removes the cache's entries and the run folders that nothing has been written to for `KEPT_DAYS`. */
export function clearOldEntries(env: Environment): void {
  const temporary = new RegExp(`^(${RUN_FOLDER_PREFIX}|${GIT_FOLDER_PREFIX}|${SANDBOX_FOLDER_PREFIX})\\w{6}$`);
  ignoringFailure(() => clearOldIn(tmpdir(), (name) => temporary.test(name)));
  for (const kind of KINDS) ignoringFailure(() => clearOldIn(cacheFolder(env, kind), () => true));
}
