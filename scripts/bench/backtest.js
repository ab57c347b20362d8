// Times a backtest of a real clone through the built CLI, against a model that answers at once. See docs/performance.md.
import path from "node:path";
import { scripted } from "../loopback/script.js";
import { createStage } from "../loopback/stage.js";

const [clone] = process.argv.slice(2);
if (!clone) throw new Error("Give the path of a clone.");

const stage = await createStage((repo) => repo.branch({}, {}), scripted());
try {
  for (const [feature, ...flags] of [["dry run", "--dry-run"], ["first run"], ["second run"]]) {
    const options = { cwd: path.resolve(clone), env: stage.githubEnv };
    const { code, log, seconds, calls } = await stage.cli(["backtest", ...flags], options);
    if (code !== 0) throw new Error(`The ${feature} failed:\n${log.slice(-1500)}`);
    console.log(`${feature.padEnd(12)}${seconds.toFixed(1)} s, ${calls.length} requests. ${log.match(/^Read .*/m)}`);
  }
} finally {
  stage.close();
}
