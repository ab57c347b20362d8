// Runs the source of the action or the CLI in the test's own process, which is several times as fast as starting `dist`.
import { jest } from "@jest/globals";

async function loadAction() {
  const [{ summary }, { runAction }] = await Promise.all([import("@actions/core"), import("../../src/action/main.js")]);
  // @actions/core remembers the summary's file from its first use.
  summary._filePath = undefined;
  return runAction;
}

async function loadCli(args) {
  const { runCli } = await import("../../src/cli/main.js");
  return (env, cancelled) =>
    runCli(["0.0.0", new URL("../../package.json", import.meta.url).href, ...args], env, cancelled);
}

/** The environment and the output belong to the process, so only one such run can be under way at a time. */
export async function startInProcess({ args, cwd, env }) {
  const main = await (args ? loadCli(args) : loadAction());
  const printed = { stdout: "", stderr: "", log: "" };
  const capture = (stream) =>
    jest.spyOn(process[stream], "write").mockImplementation((text) => {
      printed[stream] += text;
      printed.log += text;
    });
  const replaced = [
    jest.replaceProperty(process, "env", env),
    jest.spyOn(process, "cwd").mockReturnValue(cwd),
    capture("stdout"),
    capture("stderr"),
  ];
  try {
    const code = await main({ ...env, TERM: "dumb" }, new AbortController().signal);
    return { ...printed, code };
  } finally {
    for (const one of replaced) (one.mockRestore ?? one.restore)();
  }
}
