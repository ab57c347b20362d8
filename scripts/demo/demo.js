// Runs the built action on a sample pull request, against a GitHub on loopback, and prints its comment.
import fs from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { scripted } from "../loopback/script.js";
import { createStage } from "../loopback/stage.js";

const { live, "timeout-minutes": timeout } = parseArgs({
  options: { live: { type: "boolean" }, "timeout-minutes": { type: "string", default: "" } },
}).values;
const { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: baseUrl = "" } = live ? process.env : {};
if (live && !key) {
  console.error("--live needs ANTHROPIC_API_KEY.");
  process.exit(2);
}
console.log(
  live
    ? "Calling the model; this costs a few cents.\n"
    : "The model's replies are scripted. To call the API: npm run demo -- --live\n",
);

const { title, body, base, head, replies } = parse(
  fs.readFileSync(new URL("pull-request.yml", import.meta.url), "utf8"),
);
const stage = await createStage((repo) => repo.branch(base, head), scripted({ reviews: replies }));
try {
  Object.assign(stage.github.pull, { title, body });
  const network = Object.entries(process.env).filter(([name]) => /^(https_proxy|node_extra_ca_certs)$/i.test(name));
  const run = await stage.action({
    inputs: live ? { "anthropic-api-key": key, "anthropic-base-url": baseUrl, "timeout-minutes": timeout } : {},
    env: live ? Object.fromEntries(network) : {},
    // Workflow commands are for the runner, and one of them carries the key.
    watch: (child) =>
      createInterface({ input: child.stdout }).on("line", (line) => line.startsWith("::") || console.error(line)),
  });
  console.log(`\n${run.comment.replace(/^<!--.*-->$/gm, "").trim()}\n\nStatus: ${run.status}`);
  process.exitCode = ["pass", "fail"].includes(run.outputs.verdict) ? 0 : 1;
} finally {
  stage.close();
}
