// The cost and time of the same work by Review Panel and by the Claude Agent SDK. docs/performance.md has the method.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { API_KEY, costOf, startModel } from "../loopback/model.js";
import { execute } from "../loopback/process.js";
import { blocksOf } from "../loopback/prompt-cache.js";
import { createRepository } from "../loopback/repository.js";
import { calls, findingsToJudge, scripted, submit } from "../loopback/script.js";
import { createStage } from "../loopback/stage.js";
import { generateChange, SIZES } from "./changes.js";

const { values } = parseArgs({
  options: {
    peer: { type: "string" },
    think: { type: "string", default: "1500" },
    depth: { type: "string", default: "standard" },
    seed: { type: "string", default: "1" },
    size: { type: "string", multiple: true, default: Object.keys(SIZES) },
  },
});
const think = Number(values.think);
if (!(think >= 0)) throw new Error("--think must be a number of tokens, such as 1500.");
if (!values.size.every((size) => size in SIZES)) throw new Error(`--size must be one of ${Object.keys(SIZES)}.`);
const REVIEWERS = ["security", "performance", "test-coverage"];

/** Each reviewer reads the first two files, and has three findings of about 120 tokens in the last function of one. */
function workOn({ head }) {
  const paths = Object.keys(head);
  const findings = REVIEWERS.flatMap((agent, nth) =>
    ["critical", "warning", "warning"].map((severity, i) => {
      const file = paths[nth % 2];
      const lines = head[file].split("\n");
      const line = lines.length - 2 - 3 * nth - i;
      const detail = "A request of the wrong kind gets through here. ".repeat(6);
      const title = `Fault ${i + 1} of ${agent}`;
      return { agent, path: file, line, quote: lines[line - 1].trim(), title, detail, fix: "Check it.", severity };
    }),
  );
  return { paths, toRead: paths.slice(0, 2), findings };
}

/** On a part of the change, a reviewer thinks that part's share. Judging all the findings takes one turn's thinking. */
function panelScript({ paths, toRead, findings }) {
  const judge = scripted({ judge: () => ({ verdict: "confirmed", priority: 60 }) });
  return async (call) => {
    if (call.finish === "submit_verdicts")
      return {
        ...(await judge(call)),
        thinkingTokens: Math.ceil((think * findingsToJudge(call).length) / findings.length),
      };
    const shown = paths.filter((file) => call.dossier.includes(`\n## ${file}\n`));
    const own = findings.filter(
      ({ agent, path: file }) => [agent, "panel"].includes(call.agent) && shown.includes(file),
    );
    const reply =
      call.turn === 0 ? calls(...toRead.map((file) => ["Read", { file_path: file }])) : submit(call, { findings: own });
    return { ...reply, thinkingTokens: Math.ceil((think * shown.length) / paths.length) };
  };
}

async function runPanel(change, work) {
  const stage = await createStage((repo) => repo.branch(change.base, change.head), panelScript(work), { paced: true });
  try {
    const run = await stage.action({ inputs: { agents: REVIEWERS.join(), depth: values.depth } });
    const judged = run.report?.findings.filter(({ verified }) => verified);
    if (judged?.length !== work.findings.length || run.report.gaps.length > 0)
      throw new Error(`Review Panel did not do all the work:\n${run.log.slice(-1500)}`);
    return { ...run, changed: stage.repo.git("diff", "--shortstat", "main", "topic").trim() };
  } finally {
    stage.close();
  }
}

/** The main agent starts the subagents, and then writes their findings out again as one review. */
function peerScript({ toRead, findings }, dir) {
  const says = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }], thinkingTokens: think });
  const read = (file, more) => ["Read", { file_path: path.join(dir, file), ...more }];
  const start = (name) => [
    "Agent",
    { subagent_type: name, description: name, prompt: "Review change.diff.", run_in_background: false },
  ];
  return ({ body, text }) => {
    const reviewer = REVIEWERS.find((name) =>
      blocksOf(body.system).some((one) => one.text.includes(`Reviewer: ${name}.`)),
    );
    const turn = body.messages.filter(({ role }) => role === "assistant").length;
    if (!reviewer)
      return turn === 0 ? calls(...REVIEWERS.map(start)) : says(findings.filter(({ title }) => text.includes(title)));
    if (turn === 0) return calls(read("change.diff", { allow_large: true }));
    if (turn === 1) return { ...calls(...toRead.map((file) => read(file))), thinkingTokens: think };
    return says(findings.filter(({ agent }) => agent === reviewer));
  };
}

async function runPeer(change, work) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "review-panel-peer-")));
  const repo = createRepository(path.join(home, "repository"));
  repo.branch(change.base, change.head);
  repo.write({ "change.diff": repo.git("diff", "main", "topic") });
  const model = await startModel(peerScript(work, repo.dir), { paced: true, strict: false });
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_BASE_URL: model.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  try {
    const args = [fileURLToPath(new URL("peer.js", import.meta.url)), path.resolve(values.peer), ...REVIEWERS];
    const run = await execute(process.execPath, args, { cwd: repo.dir, env });
    const failedRead = model.calls.flatMap(({ results }) => results).some(({ isError }) => isError);
    if (failedRead || !work.findings.every(({ title }) => run.stdout.includes(title)))
      throw new Error(`The Agent SDK did not do all the work:\n${run.log.slice(-1500)}`);
    return { ...run, calls: model.calls };
  } finally {
    model.close();
    fs.rmSync(home, { recursive: true, force: true });
  }
}

const spent = (run) => `$${costOf(run.calls).toFixed(3)}, ${run.seconds.toFixed(1)} s`;

for (const size of values.size) {
  const change = generateChange(SIZES[size], values.seed);
  const work = workOn(change);
  const ours = await runPanel(change, work);
  console.log(`${size}: ${ours.changed}\n  Review Panel  ${spent(ours)}`);
  if (!values.peer) continue;
  const theirs = await runPeer(change, work);
  const [cheaper, faster] = [costOf(theirs.calls) / costOf(ours.calls), theirs.seconds / ours.seconds];
  console.log(`  Agent SDK     ${spent(theirs)}\n  ${cheaper.toFixed(2)}x cheaper, ${faster.toFixed(2)}x faster`);
}
