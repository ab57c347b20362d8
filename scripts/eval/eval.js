// `npm run eval`: a backtest of the built CLI on this project's own cases. See docs/backtest.md.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { dist } from "../loopback/process.js";

const defaults = ["--cases", fileURLToPath(new URL("cases", import.meta.url)), "--out", ".eval"];
const flags = process.argv.slice(2).filter((arg) => arg !== "--");
// The last value of a flag counts, so the user's replace the defaults.
const { status } = spawnSync(process.execPath, [dist("cli.js"), "backtest", ...defaults, ...flags], {
  stdio: "inherit",
});
process.exitCode = status === 0 ? 0 : 1;
