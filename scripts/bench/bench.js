// Times each feature through the built action and CLI, against a simulated model. See docs/performance.md.
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { costOf } from "../loopback/model.js";
import { scripted } from "../loopback/script.js";
import { createStage } from "../loopback/stage.js";

const { values } = parseArgs({
  options: {
    repo: { type: "string" },
    base: { type: "string" },
    head: { type: "string" },
    files: { type: "string", default: "10" },
    lines: { type: "string", default: "300" },
    "short-lines": { type: "string", default: "0" },
    "no-search": { type: "boolean", default: false },
    paced: { type: "boolean", default: false },
  },
});
if (values.repo && !(values.base && values.head)) throw new Error("--repo needs --base and --head, as full SHAs.");
const LOADS = {
  security: "critical",
  performance: "warning",
  "test-coverage": "warning",
  correctness: "warning",
  panel: "critical",
};

function generated(repo) {
  const each = Math.ceil(Number(values.lines) / Number(values.files));
  const file = (n) =>
    Array.from({ length: each }, (_, i) => `export const item${n}_${i} = measure(input.field${i}, ${n * i});\n`).join(
      "",
    );
  const files = Array.from({ length: Number(values.files) }, (_, n) => [`packages/p${n % 50}/module${n}.js`, file(n)]);
  if (values["short-lines"] > 0) files.push(["short.js", "x\n".repeat(values["short-lines"])]);
  repo.branch({ "README.md": "A generated project.\n" }, Object.fromEntries(files));
}

/** Each reviewer reads one file and searches the tree, and in the first part that it sees reports one added line. */
function reviewers() {
  const reported = new Set();
  const review = (severity, nth) => (call) => {
    const rows = [...call.dossier.matchAll(/^## (\S+)|^(\d+)\+(.*\w{6}.*)$/gm)];
    const added = rows.filter((row) => row[2]);
    const row = added[nth % added.length];
    if (!row) return [];
    const file = rows.findLast((one) => one[1] && one.index < row.index)[1];
    const tools = [
      ["Read", { file_path: file }],
      ["Grep", { pattern: `\\b${row[3].match(/\w{6,}/g).at(-1)}\\b` }],
    ];
    if (call.turn === 0 || reported.has(call.agent)) return { tools: tools.slice(0, values["no-search"] ? 1 : 2) };
    reported.add(call.agent);
    return [
      {
        path: file,
        line: Number(row[2]),
        quote: row[3],
        severity,
        title: `A fault in ${call.agent}`,
        detail: "It goes wrong. ".repeat(15),
        fix: "Guard it.",
        evidence: [{ path: file, line: 1 }],
      },
    ];
  };
  // A lead sets three tasks, or in a fix one for each file. A fixer rewrites its file, and the checker agrees.
  const filesIn = (text) => [
    ...new Set(Array.from(text.matchAll(/<finding id=.*\n.*\n(\S+):\d+/g), ([, file]) => file)),
  ];
  function tasks({ task }) {
    const files = task.includes("<task-list>") ? [] : filesIn(task).slice(0, 3);
    return { tasks: files.map((file, n) => ({ id: `t${n}`, brief: "Follow it up.", files: [file] })) };
  }
  function steps({ agent, task }) {
    const file_path = task.match(/^Files: (\S+)/m)[1];
    const edits = [
      ["ProposePlan", { plan: "Rewrite it." }],
      ["Write", { file_path, content: "fixed\n" }],
    ];
    const commands = task.includes("with Bash") ? [["Bash", { command: "ls" }]] : [];
    return [["Read", { file_path }], ...(agent === "fixer" ? [...edits, ...commands] : [])];
  }
  return scripted({
    tasks,
    steps: { t0: steps, t1: steps, t2: steps },
    judge: (_, { agent }) => (agent === "checker" ? "fixed" : "confirmed"),
    reviews: Object.fromEntries(Object.entries(LOADS).map(([agent, severity], nth) => [agent, review(severity, nth)])),
  });
}

/** A monorepo's rules: for each of 40 teams an entry of `overrides` and an agent. One team has a changed file. */
function policyFor(changed) {
  const teams = Array.from({ length: 40 }, (_, n) => ({
    name: `team${n}`,
    paths: [n === 0 ? changed[0] : `teams/t${n}`],
  }));
  const overrides = teams.map(({ name, paths }) => ({ paths, "fail-on": "warning", waive: [name] }));
  const agents = teams.map(({ name, paths }) => [
    `.claude/agents/${name}.md`,
    `---\nname: ${name}\npaths: ${JSON.stringify(paths)}\n---\nCheck the rules of ${name}.\n`,
  ]);
  return { ".github/review-panel.yml": JSON.stringify({ overrides }), ...Object.fromEntries(agents) };
}

const fill = values.repo ? (repo) => repo.borrow(path.resolve(values.repo), values.base, values.head) : generated;
const stage = await createStage(fill, reviewers(), { paced: values.paced });
try {
  const { repo, model, github, home } = stage;
  const [probe, peak] = ["probe.cjs", "peak"].map((name) => path.join(home, name));
  fs.writeFileSync(
    probe,
    `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` };
  const inputs = { "max-cost": 200 };
  const cli = (...args) => stage.cli(["--max-cost", "200", ...args], { env });

  async function time(feature, act, { anew = true } = {}) {
    // Runs on a pull request are further apart than the cache lives.
    model.cache.clear();
    // The requests of a large review fill gigabytes.
    model.calls.length = 0;
    if (anew) model.script = reviewers();
    const run = await act();
    if (run.code > 1 || run.report?.gaps.length > 0)
      throw new Error(`${feature} did not finish:\n${run.log.slice(-1500)}`);
    const cells = [
      `${run.seconds.toFixed(2)} s`,
      `${Math.round(fs.readFileSync(peak, "utf8") / 1024)} MB`,
      `${run.calls.length} requests`,
      `$${costOf(run.calls).toFixed(3)}`,
    ];
    console.log(feature.padEnd(26) + cells.map((cell) => cell.padStart(14)).join(""));
    return run;
  }

  console.log(
    `${repo.git("ls-files").split("\n").length} files in the tree;${repo.git("diff", "--shortstat", "main", "topic")}`,
  );
  await time("CLI, dry run", () => cli("--dry-run"));
  await time("CLI, first review", () => cli());
  await time("CLI, re-run", () => cli());
  await time("CLI, the same as a range", () => cli("main..topic"));
  await time("CLI, --pr", () =>
    stage.cli(["--max-cost", "200", "--pr", "41"], { env: { ...env, ...stage.githubEnv } }),
  );
  await time("CLI, deep", () => cli("--depth", "deep"));
  await time("CLI, team", () => cli("--depth", "team"));
  const ids = JSON.parse((await cli("--format", "json")).stdout)
    .findings.slice(0, 3)
    .map(({ id }) => id);
  await time("CLI, fix", () => cli("fix", ...ids));
  await time("CLI, fix --run", () => cli("fix", "--run", ...ids));
  await time("CLI, quick", () => cli("--depth", "quick"));

  const { report } = await time("action, first review", () => stage.action({ inputs, env }));
  await time("action, re-run", () => stage.action({ inputs, env }));
  const fix = `/review fix ${report.findings
    .slice(0, 3)
    .map(({ id }) => id)
    .join(" ")}`;
  await time("action, fix", () => stage.command("owner", fix, { inputs, env }));
  const edited = report.files.reviewed.findLast((file) => fs.existsSync(path.join(repo.dir, file)));
  repo.commit({ [edited]: `${fs.readFileSync(path.join(repo.dir, edited), "utf8")}\nchangedAgain();\n` });
  await time("action, one-file push", () => stage.action({ inputs, env }), { anew: false });
  await time("CLI, after that push", () => cli(), { anew: false });
  await time("CLI, findings", () => stage.cli(["findings", "--pr", "41"], { env: { ...env, ...stage.githubEnv } }));
  await time("action, dismissal", () =>
    stage.command("owner", `/review dismiss ${report.findings[0].id} intended`, { inputs, env }),
  );
  const place = { path: report.findings[0].path, line: report.findings[0].line };
  await time("action, question", () => stage.inThread("owner", "/review ask why?", place, { inputs, env }));
  const withDismissal = github.comments.splice(0);
  await time("action, deep", () => stage.action({ inputs: { ...inputs, depth: "deep" }, env }));
  github.comments.length = 0;
  await time("action, team", () => stage.action({ inputs: { ...inputs, depth: "team" }, env }));
  github.comments.length = 0;
  await time("action, quick", () => stage.action({ inputs: { ...inputs, depth: "quick" }, env }));

  github.comments.length = 0;
  stage.addPolicy("acme/policy", policyFor(report.files.reviewed));
  const policy = "acme/policy@main";
  await time("action, with a policy", () => stage.action({ inputs: { ...inputs, extends: policy }, env }));
  await time("CLI, config with a policy", () =>
    stage.cli(["config", edited, "--extends", policy], { env: { ...env, ...stage.githubEnv } }),
  );

  github.comments.splice(0, Number.POSITIVE_INFINITY, ...withDismissal);
  github.merge({ [place.path]: `${fs.readFileSync(path.join(repo.dir, place.path), "utf8")}\nchangedLater();\n` });
  const next = await time("action, with a precedent", () => stage.action({ inputs, env }));
  if (!next.calls.some(({ task }) => task.includes("<pr-precedent"))) throw new Error("No precedent was found.");
  // Node reads the working folder's package.json to load the probe, and the added line may have broken it.
  repo.git("reset", "--quiet", "--hard", "main");
  for (let number = 1001; number < 2000; number++) {
    github.merged.push({ ...github.merged[0], number });
    github.say(github.login, withDismissal[0].body, number);
  }
  for (const command of ["stats", "learn"]) {
    const { code, log } = await time(`CLI, ${command} on 1,000`, () =>
      stage.cli([command], { env: { ...env, ...stage.githubEnv } }),
    );
    if (code !== 0) throw new Error(`${command} failed:\n${log.slice(-1500)}`);
  }
} finally {
  stage.close();
}
