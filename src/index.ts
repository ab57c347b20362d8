import { setFlagsFromString } from "node:v8";
import { runAction } from "./action/main.js";
import { runCli } from "./cli/main.js";

/** The runner kills a cancelled step after ten seconds. */
const GRACE_MS = 7000;

// On a large machine V8 lets short-lived garbage, here request bodies, take 100 MB more, and is no faster for it.
setFlagsFromString("--semi-space-growth-factor=1");
// It also lets the heap grow to four times what is in use before it collects.
setFlagsFromString("--heap-growing-percent=70");

const cancellation = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => {
    cancellation.abort();
    setTimeout(() => process.exit(1), GRACE_MS).unref();
  });
}

// The runner passes no arguments; `dist/cli.js` puts `cli` and the version before the user's.
const [mode, ...args] = process.argv.slice(2);
const code = await (mode === "cli"
  ? runCli(args, process.env, cancellation.signal)
  : runAction(process.env, cancellation.signal));

// Idle connections would keep the process alive, but output to a pipe has to be flushed first.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
process.exit(code);
