// Reviews cases with known findings through the built CLI, and scores what it reports. See docs/evaluation.md.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { dist, execute } from "../loopback/process.js";
import { checkOut, readCases } from "./cases.js";
import { match } from "./match.js";
import { summarise } from "./score.js";

const { values, positionals: flags } = parseArgs({
  allowPositionals: true,
  options: {
    help: { type: "boolean" },
    cases: { type: "string" },
    only: { type: "string" },
    out: { type: "string", default: ".eval" },
    remote: { type: "string", default: "https://github.com/{owner}/{name}.git" },
    matcher: { type: "string", default: "claude-sonnet-5-6" },
    "at-once": { type: "string", default: "2" },
  },
});
if (values.help) {
  console.log(fs.readFileSync(new URL("../../docs/evaluation.md", import.meta.url), "utf8"));
  process.exit(0);
}
const MATCH_TIMEOUT_MS = 3_600_000;

/** What `make` gives is kept in `file`, so that a run which was cut short goes on from there. */
async function kept(file, make) {
  if (!fs.existsSync(file)) fs.writeFileSync(file, JSON.stringify(await make(), null, 2));
  return JSON.parse(fs.readFileSync(file, "utf8"));
}

/** A resumed review reports only what it added, so the cost and time of the tries before it are carried along. */
function withEarlierTries(report, file) {
  const earlier = fs.existsSync(file) && JSON.parse(fs.readFileSync(file, "utf8"));
  const recordsOf = (one) => [one, ...one.agents, ...one.support];
  for (const record of earlier ? recordsOf(report) : []) {
    const before = recordsOf(earlier).find(({ name }) => name === record.name);
    record.usage.costUsd += before?.usage.costUsd ?? 0;
    record.seconds += before?.seconds ?? 0;
  }
  fs.writeFileSync(file, JSON.stringify(report));
  return report;
}

async function reviewCase(entry, dir) {
  const cwd = path.join(dir, "repository");
  checkOut(entry, cwd, values.remote);
  const earlier = fs.readdirSync(dir).find((name) => name.startsWith("review-panel-run-"));
  const args = [
    dist("cli.js"),
    "--base",
    "main",
    "--format",
    "json",
    ...(earlier ? ["--resume", path.join(dir, earlier)] : []),
    ...flags,
  ];
  // The run folder lands in `dir`, and the user's own agents stay out.
  const env = { ...process.env, HOME: dir, USERPROFILE: dir, TMPDIR: dir, TEMP: dir };
  const { stdout, stderr } = await execute(process.execPath, args, { cwd, env });
  fs.rmSync(cwd, { recursive: true, force: true });
  if (!stdout) throw new Error(stderr.trim());
  const report = withEarlierTries(JSON.parse(stdout), path.join(dir, "last-try.json"));
  if (report.gaps.length > 0) throw new Error(`the review is incomplete: ${report.gaps.join(" ")}`);
  if (report.findings.some(({ verified }) => !verified))
    throw new Error("the review is incomplete: a finding was not judged");
  return report;
}

async function evaluate(entry) {
  const { id, known } = entry;
  const dir = path.resolve(values.out, id.replace(/[^\w-]/g, "-"));
  fs.mkdirSync(dir, { recursive: true });
  try {
    const report = await kept(path.join(dir, "report.json"), () => reviewCase(entry, dir));
    const matches = await kept(path.join(dir, "matches.json"), () =>
      match(report.findings, known, { model: values.matcher, timeoutMs: MATCH_TIMEOUT_MS }),
    );
    console.error(`${id}: ${report.findings.length} reported`);
    return { id, known, report, matches };
  } catch (error) {
    return { id, problem: error.message };
  }
}

fs.mkdirSync(values.out, { recursive: true });
// Limits may be raised to finish a run; anything else would mix two configurations in one score.
const configuration = flags
  .join(" ")
  .replace(/--(max-cost|timeout-minutes)[ =]\S+/g, "")
  .trim();
if ((await kept(path.join(values.out, "flags.json"), () => configuration)) !== configuration) {
  throw new Error(`${values.out} holds results for other flags. Give another --out.`);
}
const all = readCases(values.cases);
const wanted = values.only?.split(",").map((id) => id.trim()) ?? all.map(({ id }) => id);
const unknown = wanted.filter((id) => !all.some((entry) => entry.id === id));
if (unknown.length > 0)
  throw new Error(`There is no case ${unknown.join(", ")}. The cases are: ${all.map(({ id }) => id).join(", ")}.`);
const results = await pLimit(Number(values["at-once"])).map(
  all.filter(({ id }) => wanted.includes(id)),
  evaluate,
);
console.log(summarise(results));
process.exitCode = results.some(({ problem }) => problem) ? 1 : 0;
