// The CLI against a loopback GitHub that has merged pull requests.
import { REPOSITORY, TOKEN } from "../../scripts/loopback/github.js";
import { advance } from "../../src/ledger/advance.js";
import { discussionWith } from "./github.js";
import { startInProcess } from "./in-process.js";
import { claim, code, command, ledgerOf, obey, rule, SHOWN } from "./ledger.js";

const onLine = (line, agent) => ({ line, endLine: line, quote: `run(${line})`, agent });

/** One finding of each outcome, at a cost of 25 cents. */
export function eventfulLedger() {
  const shown = advance(
    ledgerOf(
      claim("Fixed", "critical", onLine(1, "security")),
      claim("Fixed", "critical", onLine(1, "correctness")),
      claim("Dismissed", "warning", onLine(2, "security")),
      claim("Open", "info", onLine(3, "performance")),
      claim("Refuted", "warning", onLine(4, "security")),
    ),
    [SHOWN, code("second", { head: "def5678" })],
  );
  const ruled = rule(shown, [
    ["Fixed", "fixed"],
    ["Refuted", "refuted"],
  ]);
  return { ...obey(ruled, command(ruled, "dismiss", "Dismissed", 1)), costUsd: 0.25 };
}

/** `stats(args, env)` runs outside any repository. */
export async function statsWith() {
  const { server } = await discussionWith();
  const usual = { PATH: process.env.PATH, GH_HOST: server.url, GH_REPO: REPOSITORY, GH_TOKEN: TOKEN };
  const stats = (args = [], env = {}, cwd = "/") =>
    startInProcess({ args: ["stats", ...args], cwd, env: { ...usual, ...env } });
  return { server, stats, json: async (...args) => JSON.parse((await stats(["--format", "json", ...args])).stdout) };
}
