import { setFlagsFromString } from "node:v8";

/** The runner kills a cancelled step after ten seconds. */
const GRACE_MS = 7000;

// On a machine with much memory, V8 lets old request bodies take 100 MB more, which makes nothing faster.
setFlagsFromString("--semi-space-growth-factor=1");
// By default the heap may also grow to four times its live size before it is collected.
setFlagsFromString("--heap-growing-percent=70");

const cancellation = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => {
    cancellation.abort();
    setTimeout(() => process.exit(1), GRACE_MS).unref();
  });
}

// The runner passes no arguments; `dist/cli.js` puts `cli` and facts about the package before the user's.
// Each loads only its own libraries, which saves start-up time.
const [mode, ...args] = process.argv.slice(2);
const code = await (mode === "cli"
  ? import("./cli/main.js").then((cli) => cli.runCli(args, process.env, cancellation.signal))
  : import("./action/main.js").then((action) => action.runAction(process.env, cancellation.signal)));

// Idle connections would keep the process alive, but output to a pipe has to be flushed first.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
process.exit(code);
