// Fails unless the committed dist is what src builds to. `npm run check-dist` bundles first.
import { execFileSync } from "node:child_process";

const changed = execFileSync("git", ["status", "--porcelain", "dist"], { encoding: "utf8" });
if (changed) {
  console.error(`dist does not match src. Run npm run bundle, and commit:\n${changed}`);
  process.exitCode = 1;
}
