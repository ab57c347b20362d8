// `npm run eval`: a backtest of the built CLI on this project's own cases. See docs/backtest.md.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { dist } from "../loopback/process.js";

const flags = process.argv.slice(2).filter((arg) => arg !== "--");
const hasCases = flags.some((flag) => flag.startsWith("--compare"));
const defaults = ["--out", ".eval", ...(hasCases ? [] : ["--cases", fileURLToPath(new URL("cases", import.meta.url))])];
// The last value of a flag counts, so the user's replace the defaults.
const { status } = spawnSync(process.execPath, [dist("cli.js"), "backtest", ...defaults, ...flags], {
  stdio: "inherit",
});
process.exitCode = status === 0 ? 0 : 1;
