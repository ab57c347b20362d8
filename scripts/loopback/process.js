import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const dist = (file) => fileURLToPath(new URL(`../../dist/${file}`, import.meta.url));

/** Runs a program with exactly this environment. `watch` is given the child as it starts. */
export function execute(command, args, { cwd, env, watch }) {
  const began = performance.now();
  const child = spawn(command, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const printed = { stdout: "", stderr: "", log: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
      printed.log += text;
    });
  }
  watch?.(child);
  return new Promise((resolve, reject) => {
    child
      .on("error", reject)
      .on("close", (code) => resolve({ ...printed, code, seconds: (performance.now() - began) / 1000 }));
  });
}
