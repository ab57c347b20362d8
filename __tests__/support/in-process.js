// Runs the action's source in the test's own process, which is several times as fast as starting `dist`.

/** The runner's variables and the log belong to the process, so only one such run can be under way at a time. */
export async function startInProcess({ env }) {
  const [{ summary }, { runAction }] = await Promise.all([import("@actions/core"), import("../../src/action/main.js")]);
  const real = { env: process.env, write: process.stdout.write };
  let log = "";
  process.env = env;
  process.stdout.write = (text) => {
    log += text;
  };
  // @actions/core remembers the summary's file from its first use.
  summary._filePath = undefined;
  try {
    const code = await runAction(env, new AbortController().signal);
    return { code, log };
  } finally {
    process.env = real.env;
    process.stdout.write = real.write;
  }
}
