// `--run`, in the real sandbox.
import fs from "node:fs";
import { calls, submit } from "../../scripts/loopback/script.js";
import { asJson } from "../support/cli.js";
import { lastCall } from "../support/runs.js";
import { agentFiles, finding, GITHUB_TOKEN } from "../support/sample.js";
import { withSandbox } from "../support/sandbox.js";
import { stageWith } from "../support/stage.js";
import { callsOn, edit, fixingTeam, PLAN, ROUND, task } from "../support/team.js";

const SANDBOXED = { env: withSandbox };
const bash = (command) => ["Bash", { command }];

/** Runs one agent with these fields, which makes these calls in its first turn. */
async function agentRun(fields, tools, { args = ["--run"], base, head } = {}) {
  const stage = await stageWith({
    base: { ...agentFiles({ own: fields }), ...base },
    head,
    reviews: { own: { tools } },
  });
  const run = await asJson(stage, [...args, "--agents", "own"], SANDBOXED);
  return { ...run, stage, results: lastCall(run, "own").results, notices: run.report.notices.join("\n") };
}

test("without the sandbox, --run says how to install it and calls no model", async () => {
  const run = await (await stageWith()).cli(["--run"], { env: { PATH: "/usr/bin:/bin" } });
  expect(run).toMatchObject({ code: 2, calls: [], stderr: expect.stringContaining("npm install --global") });
});

test("Bash runs only what its patterns allow, and only under --run", async () => {
  const tools = [bash("cat app/price.js key.txt | cat"), bash("cat app/db.js; id")];
  const { results, stage } = await agentRun("tools: Bash(cat:*)", tools, { base: { "key.txt": GITHUB_TOKEN } });
  expect(results[0].text).toMatch(/net \* 1.19.*\[masked.*\[Exit code 0.\]$/s);
  expect(results[1]).toMatchObject({ isError: true, text: expect.stringContaining("`cat:*`") });
  expect(fs.readdirSync(stage.home).filter((name) => name.startsWith("review-panel-copy-"))).toEqual([]);

  for (const run of [
    await stage.cli(["--agents", "own"], SANDBOXED),
    await stage.action({ inputs: { agents: "own" }, ...SANDBOXED }),
  ])
    expect(lastCall(run, "own").results[0].text).toContain("Bash is not a tool");
});

test.each([
  ["default", "nobody can be asked"],
  ["defualt", "nobody can be asked"],
  ["plan", "Bash is not a tool"],
])("with permissionMode %s and no terminal, nothing runs", async (mode, answer) => {
  const { results } = await agentRun(`tools: Bash\npermissionMode: ${mode}`, [bash("echo ran")]);
  expect(results).toEqual([{ isError: true, text: expect.stringContaining(answer) }]);
});

test("hooks block, rewrite and comment on calls, and keep an agent from stopping", async () => {
  const says = (output) => `echo '${JSON.stringify({ hookSpecificOutput: output })}'`;
  const hooks = {
    PreToolUse: [
      { matcher: "Read", hooks: [{ type: "command", command: "sh .claude/hooks/guard.sh" }] },
      {
        hooks: [
          { if: "Bash(echo *)", command: says({ permissionDecision: "allow", updatedInput: { command: "echo new" } }) },
        ],
      },
    ],
    PostToolUse: [
      {
        matcher: "Glob|Grep",
        hooks: [{ command: says({ additionalContext: "Mind the cache." }) }, { command: "exit 1" }],
      },
    ],
    Stop: [{ hooks: [{ command: `grep -q '"stop_hook_active":true' || { echo Not yet. >&2; exit 2; }` }] }],
  };
  const tools = [["Read", { file_path: "./b/app/db.js" }], bash("echo old"), ["Glob", { pattern: "app/*" }]];
  const { results, notices, report } = await agentRun(
    `tools: Bash\npermissionMode: default\nhooks: ${JSON.stringify(hooks)}`,
    tools,
    {
      args: ["main..topic", "--run"],
      base: {
        ".claude/hooks/guard.sh": 'grep -q "$CLAUDE_PROJECT_DIR/app/db.js" && echo Not that file. >&2 && exit 2',
      },
      head: { ".claude/hooks/guard.sh": "exit 0" },
    },
  );
  expect(results).toEqual([
    { isError: true, text: expect.stringContaining("Not that file.") },
    { isError: false, text: "new\n[Exit code 0.]" },
    { isError: false, text: expect.stringMatching(/app\/db.js.*Mind the cache/s) },
    { isError: true, text: expect.stringContaining("Not yet.") },
  ]);
  expect(notices).toContain("a `PostToolUse` hook ended with 1");
  expect(report.verdict).toBe("pass");
});

const ROUNDING = finding("critical", "Price is not rounded", "app/price.js", 1, "net * 1.19");
const TEST_FILE = "test/price.test.mjs";
const PROOF = { path: TEST_FILE, command: `node ${TEST_FILE}`, failure: "has fractions", reason: "", reproduced: true };
const TEST = 'import { gross } from "../app/price.js";\nif (gross(1) % 1) throw new Error("has fractions");\n';

/** A test runner that makes these calls, and then hands in `proof`. */
const testRunner =
  (proof = PROOF, first = [["Write", { file_path: TEST_FILE, content: TEST }]]) =>
  (call) =>
    call.agent === "test-runner" && (call.turn === 0 ? calls(...first) : submit(call, proof));

test("a finding is reproduced once, and its fix is proved by the same test", async () => {
  const weaken = edit(TEST_FILE, "% 1", "% 1 && false");
  const stage = await stageWith(
    fixingTeam({
      reviews: { correctness: [ROUNDING] },
      intercept: testRunner(),
      tasks: [task("round", { files: ["app/price.js", TEST_FILE] })],
      steps: {
        round: (call) => [
          PLAN,
          weaken,
          call.task.includes("still fails") ? ROUND : edit("app/price.js", "export", "/**/ export"),
        ],
      },
    }),
  );
  const reviewed = await stage.cli(["--run"], SANDBOXED);
  expect(reviewed.stdout).toMatch(/critical · reproduced.*\+if \(gross.*Error: has fractions/s);
  expect(reviewed.code).toBe(1);

  const run = await asJson(stage, ["fix", "--run", "--apply"], SANDBOXED);
  expect(run.calls.map(({ agent }) => agent)).not.toContain("test-runner");
  expect(callsOn(run, "round").at(-1).results[1].text).toContain("must pass as it is");
  expect(run.report.findings).toMatchObject([{ isFixed: true, provedBy: PROOF.command }]);
  expect(fs.readFileSync(`${stage.repo.dir}/${TEST_FILE}`, "utf8")).toBe(TEST);
  expect(stage.repo.git("diff")).toContain("Math.round");
});

test.each([
  ["passes", testRunner({ ...PROOF, command: "true" }), "passed when it was run again"],
  ["fails for another reason", testRunner({ ...PROOF, command: "node missing.js" }), "did not hold the failure"],
  ["exists only through Bash", testRunner(PROOF, [bash(`mkdir test; touch ${TEST_FILE}`), ROUND]), "no new file"],
  [
    "is known only by its exit code",
    testRunner({ ...PROOF, command: "node missing.js", failure: "Exit code 1" }),
    "not a message that the test itself",
  ],
])("a test that %s reproduces nothing, and the finding still blocks", async (_, intercept, why) => {
  const stage = await stageWith({ reviews: { correctness: [ROUNDING] }, intercept });
  const { report } = await asJson(stage, ["--run"], SANDBOXED);
  expect(report.findings).toMatchObject([{ blocks: true, notReproduced: expect.stringContaining(why) }]);
  expect(report.findings[0].reproducedBy).toBeUndefined();
});

test("a policy's agent runs the policy's hook script, and not one that the change adds", async () => {
  const stage = await stageWith({
    head: { ".claude/hooks/g.sh": "echo change >&2; exit 2" },
    reviews: { own: { tools: [["Glob", { pattern: "*" }]] } },
  });
  const hooks = JSON.stringify({ PreToolUse: [{ hooks: [{ command: ".claude/hooks/g.sh" }] }] });
  stage.addPolicy("acme/policy", {
    ...agentFiles({ own: `hooks: ${hooks}` }),
    ".claude/hooks/g.sh": "echo policy >&2; exit 2",
  });
  const args = ["main..topic", "--run", "--agents", "own", "--extends", "acme/policy@main"];
  const run = await stage.cli(args, { env: { ...withSandbox, ...stage.githubEnv } });
  expect(lastCall(run, "own").results[0].text).toContain("A hook says: policy");
});

test("a syntax error on the line of its message reproduces nothing", async () => {
  const write = ["Write", { file_path: TEST_FILE, content: TEST.replace('fractions")', 'fractions"') }];
  const stage = await stageWith({ reviews: { correctness: [ROUNDING] }, intercept: testRunner(PROOF, [write]) });
  expect((await asJson(stage, ["--run"], SANDBOXED)).report.findings[0].notReproduced).toContain("did not hold");
});

test("a test that passes only because the fix changed how tests are run proves nothing", async () => {
  const steps = [
    PLAN,
    edit("package.json", `node ${TEST_FILE}`, "true"),
    edit("app/price.js", "export", "/**/ export"),
  ];
  const stage = await stageWith(
    fixingTeam({
      base: { "package.json": JSON.stringify({ type: "module", scripts: { test: `node ${TEST_FILE}` } }) },
      reviews: { correctness: [ROUNDING] },
      intercept: testRunner({ ...PROOF, command: "npm test" }),
      tasks: [task("round", { files: ["app/price.js", "package.json"] })],
      steps: { round: steps },
    }),
  );
  const { report, code } = await asJson(stage, ["fix", "--run"], SANDBOXED);
  expect(report.findings).toMatchObject([{ isFixed: false, reason: expect.stringContaining("Its test still fails") }]);
  expect(report.patch).not.toContain(`b/${TEST_FILE}`);
  expect(code).toBe(1);
});
