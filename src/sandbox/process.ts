import { spawn } from "node:child_process";
import type { Environment } from "../git/process.js";

/** `output` is both streams as they came. `exitCode` is missing if the program was stopped. */
export type Ran = { exitCode?: number; stdout: string; stderr: string; output: string };

type ProcessOptions = { cwd: string; env: Environment; input?: string; signal: AbortSignal };

/** In characters. Only the end of a longer output is kept. */
const MOST_OUTPUT = 1_000_000;
/** How long the sandbox runtime gets to tidy up before it is killed. */
const GRACE_MS = 1000;

/** Runs a program with no terminal. When it ends, or when `signal` fires, all that it started is stopped too. */
export function runProcess(program: string, args: string[], { cwd, env, input, signal }: ProcessOptions): Promise<Ran> {
  const { promise, resolve, reject } = Promise.withResolvers<Ran>();
  const printed = { stdout: "", stderr: "", output: "" };
  if (signal.aborted) return Promise.resolve(printed);
  const child = spawn(program, args, { cwd, env, detached: true });

  function signalGroup(name: NodeJS.Signals): void {
    try {
      process.kill(-(child.pid as number), name);
    } catch {
      // Nothing of the group is left.
    }
  }
  let forced: NodeJS.Timeout | undefined;
  function stop(): void {
    signalGroup("SIGTERM");
    forced = setTimeout(() => signalGroup("SIGKILL"), GRACE_MS);
  }
  signal.addEventListener("abort", stop);

  for (const stream of ["stdout", "stderr"] as const)
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      printed[stream] = (printed[stream] + text).slice(-MOST_OUTPUT);
      printed.output = (printed.output + text).slice(-MOST_OUTPUT);
    });
  // The program may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  child.on("error", reject);
  child.on("exit", () => {
    signal.removeEventListener("abort", stop);
    clearTimeout(forced);
    signalGroup("SIGKILL");
    // On macOS a process can leave the group, and would keep the pipes open.
    setTimeout(() => [child.stdout, child.stderr].map((stream) => stream.destroy()), GRACE_MS).unref();
  });
  child.on("close", (code) => resolve({ ...printed, exitCode: forced ? undefined : (code ?? undefined) }));
  return promise;
}
