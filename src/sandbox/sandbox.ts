// Runs commands under Anthropic's sandbox runtime, `srt`, each in a disposable copy of a tree.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import pLimit from "p-limit";
import { once, present } from "../collections.js";
import type { Checkout } from "../git/checkout.js";
import type { Environment } from "../git/process.js";
import type { Repository } from "../git/repository.js";
import { checkOut, emptyTree, type Tree } from "../git/tree.js";
import { clip } from "../text.js";
import { findDependencies, linkDependencies } from "./dependencies.js";
import { type Ran, runProcess } from "./process.js";
import { type Surroundings, TOOLCHAINS, wallsFor } from "./walls.js";

export type RunOptions = { timeoutMs: number; input?: string };

export type Copy = {
  /** The folder that commands start in. */
  path: string;
  /** First sets the tracked files to those of `tree`. Other files, such as a build's output, stay between commands. */
  run(tree: Tree, command: string[], options: RunOptions): Promise<Ran>;
  remove(): Promise<void>;
};

export type Sandbox = { newCopy(): Copy };

type SandboxSetup = {
  env: Environment;
  home?: string;
  /** Its installed dependencies are readable, and the rest of it is hidden. */
  checkout?: Checkout;
  /** Stops every command. */
  signal: AbortSignal;
};

export const SANDBOX_FOLDER_PREFIX = "review-panel-copy-";

const HOW_TO_INSTALL =
  "Install it with `npm install --global @anthropic-ai/sandbox-runtime`; on Linux, also install the packages bubblewrap, socat and ripgrep.";
/** The variables that a command inherits. They only say where programs are. */
const PASSED_ON = [
  "LANG",
  "JAVA_HOME",
  "GOROOT",
  "DEVELOPER_DIR",
  "PYENV_VERSION",
  "RBENV_VERSION",
  "RUSTUP_TOOLCHAIN",
];

/** Package managers would otherwise wait for the network, or take the linked packages for a broken install and remove them. */
const NO_INSTALLING = {
  npm_config_offline: "true",
  pnpm_config_verify_deps_before_run: "false",
  COREPACK_ENABLE_NETWORK: "0",
  UV_NO_SYNC: "1",
  CARGO_NET_OFFLINE: "true",
  GOPROXY: "off",
};

/**
 * Starts a command in the copy, with a timer that ends it even if Review Panel is killed. The timer starts from a subshell,
 * or a command that waits for all its children would wait for the timer too.
 */
const START = '( (sleep "$0"; kill -KILL 0) >/dev/null 2>&1 & ); cd "$CLAUDE_PROJECT_DIR" && exec "$@"';
const SPARE_SECONDS = 5;

function variablesFor(
  project: string,
  home: string,
  temp: string,
  programFolders: string[],
  env: Environment,
): string[] {
  const inProject = ["node_modules/.bin", ".venv/bin", "venv/bin"].map((folder) => join(project, folder));
  const variables = {
    ...Object.fromEntries(PASSED_ON.map((name) => [name, env[name]])),
    PATH: [...inProject, ...programFolders].join(delimiter),
    HOME: home,
    TMPDIR: temp,
    CI: "true",
    NO_COLOR: "1",
    ...NO_INSTALLING,
    CLAUDE_PROJECT_DIR: project,
    // An editable install points to the checkout, which is hidden.
    PYTHONPATH: [project, join(project, "src")].join(delimiter),
  };
  return Object.entries(variables).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
}

/** Tools look for their toolchains below `HOME`, which is an empty folder in the sandbox. */
function linkToolchains(realHome: string, home: string): void {
  for (const folder of TOOLCHAINS.filter((one) => existsSync(join(realHome, one)))) {
    mkdirSync(dirname(join(home, folder)), { recursive: true });
    symlinkSync(realpathSync(join(realHome, folder)), join(home, folder));
  }
}

/** Throws unless a command runs in the sandbox, and cannot see a file just outside it. */
async function checkWalls(copy: Copy, tree: Tree): Promise<void> {
  const outside = join(dirname(copy.path), "settings.json");
  const { exitCode, stdout, output } = await copy
    .run(tree, ["sh", "-c", 'test -e "$0" || echo hidden', outside], { timeoutMs: 30_000 })
    .finally(copy.remove);
  if (exitCode === 0 && stdout.trim() === "hidden") return;
  const why = clip(output.trim(), 600) || "it did not hide a file";
  throw new Error(`--run needs Anthropic's sandbox runtime, and \`srt\` does not work here: ${why}. ${HOW_TO_INSTALL}`);
}

/** `repo` is the private repository. Throws, and says what to install, if the sandbox is missing or does not hold. */
export async function openSandbox({ env, home, checkout, signal }: SandboxSetup, repo: Repository): Promise<Sandbox> {
  if (process.platform === "win32") throw new Error("--run needs Linux or macOS. On Windows, use WSL 2.");
  const programFolders = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const runtime = programFolders.map((folder) => join(folder, "srt")).find((path) => existsSync(path));
  if (!runtime)
    throw new Error(`--run needs Anthropic's sandbox runtime, and \`srt\` is not on PATH. ${HOW_TO_INSTALL}`);

  const dependencies = checkout ? await findDependencies(checkout) : { root: "", folders: [] };
  const surroundings: Surroundings = {
    home,
    programFolders,
    hidden: present([tmpdir(), checkout?.root, checkout?.gitDir]),
    shown: [
      ...dependencies.folders.map((folder) => join(dependencies.root, folder)),
      // The runtime's helper programs start inside the sandbox.
      join(realpathSync(runtime), "..", "..", "vendor"),
    ],
  };
  const whenCoreIsFree = pLimit(Math.max(2, availableParallelism() / 2) | 0);

  function newCopy(): Copy {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), SANDBOX_FOLDER_PREFIX)));
    const writable = ["project", "home", "tmp"].map((name) => join(folder, name));
    const [project = "", ownHome = "", temp = ""] = writable;
    const settings = join(folder, "settings.json");
    const empty = join(folder, "empty");
    for (const path of [...writable, empty]) mkdirSync(path);
    writeFileSync(settings, JSON.stringify(wallsFor(surroundings, writable)));
    const link = once(() => {
      linkDependencies(dependencies, project);
      if (home) linkToolchains(home, ownHome);
    });
    const variables = variablesFor(project, ownHome, temp, programFolders, env);
    const inTurn = pLimit(1);

    async function run(tree: Tree, command: string[], { timeoutMs, input }: RunOptions): Promise<Ran> {
      await checkOut(tree, project, join(folder, "index"));
      link();
      const start = ["sh", "-c", START, String(Math.ceil(timeoutMs / 1000) + SPARE_SECONDS)];
      return runProcess(
        runtime as string,
        ["--settings", settings, "--", "env", "-i", ...variables, ...start, ...command],
        {
          // Started in the copy, the runtime would add unreadable stand-ins for files such as `.bashrc`, on which linters fail.
          cwd: empty,
          env: { PATH: programFolders.join(delimiter), HOME: home, CLAUDE_CODE_TMPDIR: temp },
          input,
          signal: AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]),
        },
      );
    }
    return {
      path: project,
      run: (...args) => inTurn(() => whenCoreIsFree(() => run(...args))),
      // A command may have left files that cannot be removed, which must not fail the review.
      remove: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {}),
    };
  }

  await checkWalls(newCopy(), await emptyTree(repo));
  return { newCopy };
}
