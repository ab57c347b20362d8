import fs from "node:fs";
import { costOf } from "../../scripts/loopback/model.js";
import { asJson, wasSent } from "../support/cli.js";
import { failing, reviewersOf } from "../support/runs.js";
import { agentFile, INJECTION, users } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const ONE_AGENT = { ".github/review-panel.yml": "agents: security\n" };
const reviews = { security: [INJECTION] };

/** On main: the injection, a change that nobody fixed, and the injection's fix. */
async function historyWith(options) {
  const stage = await stageWith({ base: ONE_AGENT, reviews, ...options });
  const { repo } = stage;
  const cause = repo.tipOf("topic");
  const other = repo.commit({ "app/tax.js": "tax();\n" }, "Add LATER tax");
  const fix = repo.commit({ "app/users.js": users("  return bindLATER(name);") }, "Fix the LATER injection");
  repo.git("branch", "--force", "main", "topic");
  repo.git("remote", "add", "origin", "https://user:hunter2@github.com/acme/shop.git");
  return Object.assign(stage, { cause, other, fix });
}

test("the dry run lists candidates and other changes with an estimate, and needs no key", async () => {
  const stage = await historyWith();
  const run = await asJson(stage, ["backtest", "--dry-run"], { env: { ANTHROPIC_API_KEY: "" } });
  expect(run).toMatchObject({ code: 0, calls: [] });
  expect(run.report.cases).toMatchObject([
    { head: stage.cause, fixedBy: stage.fix },
    { head: stage.other, known: [] },
  ]);
  expect(run.report.estimatedCostUsd).toBeGreaterThan(0.05);
});

test("it answers in each format, with links and its uncertainty, and a repeat is free", async () => {
  const stage = await historyWith();
  const run = await stage.cli(["backtest"]);
  expect(run.code).toBe(0);
  expect(run.stdout).toMatch(
    /Of the last 1 bug that you shipped and later fixed, the panel would have shown 1, and blocked 1; it would have blocked 0 of 1 other change; \$0\.0\d+ a review\..*21% to 100%.*labels are a model's/s,
  );
  const link = `https://github.com/acme/shop/commit/${stage.cause}`;
  expect(run.stdout).toContain(link);
  expect(await stage.cli(["backtest", "--format", "markdown"])).toMatchObject({
    calls: [],
    stdout: expect.stringContaining(`](${link})`),
  });
  const { total, agents } = (await asJson(stage, ["backtest"])).report;
  expect(total.costUsd).toBeCloseTo(costOf(run.calls.filter(({ agent }) => !/confirmer|matcher/.test(agent))), 6);
  expect(agents[0]).toMatchObject({ name: "security", blocked: { count: 1 } });
});

test("a reviewer has today's prompt and skills, and nothing else that came later", async () => {
  const tools = [
    ["Grep", { pattern: "LAT[E]R" }],
    ["Read", { file_path: "CLAUDE.md" }],
  ];
  const memory = ".claude/agent-memory/mine/MEMORY.md";
  const stage = await historyWith({
    base: { "CLAUDE.md": "Old rule.\n", [memory]: "Old lesson.\n" },
    reviews: { mine: { tools } },
  });
  stage.repo.write({
    "CLAUDE.md": "LATER rule.\n",
    [memory]: "LATER lesson.\n",
    "LATER.log": "log\n",
    ".claude/skills/sql/SKILL.md": "New skill.\n",
    ".claude/agents/mine.md": agentFile("mine", "skills: sql\ntools: Read, Grep, WebFetch"),
    ".github/review-panel.yml": "agents: mine\nevidence: '*.log'\nweb-domains: github.com\n",
  });
  const { calls } = await stage.cli(["backtest", "--only", stage.cause]);
  const review = { calls: calls.filter(({ agent }) => agent === "mine") };
  expect(["Old rule", "Old lesson", "New skill", "LATER"].filter((text) => wasSent(review, text))).toEqual([
    "Old rule",
    "Old lesson",
    "New skill",
  ]);
  expect(JSON.stringify(review.calls[0].body.tools)).not.toContain("web_fetch");
  expect(calls[0].text).toMatch(/<past-change>.*select \*.*<later-fix>.*bindLATER/s);
});

test("a rejected candidate is not reviewed, and with no bug left nor is anything else", async () => {
  const stage = await historyWith({ bug: () => undefined });
  const { report } = await asJson(stage, ["backtest"]);
  expect(report).toMatchObject({
    total: { bugs: 0 },
    rejected: [{ head: stage.cause }],
    cases: [],
  });
});

test.each(["security", "orchestrator", "matcher", "confirmer"])(
  "when %s fails, the bug is in no score, and the next run finishes it",
  async (agent) => {
    const stage = await historyWith({ intercept: failing(agent) });
    const args = ["backtest", "--only", stage.cause, "--on-incomplete", "pass"];
    const first = await asJson(stage, args);
    expect(first).toMatchObject({
      code: 2,
      report: { total: { bugs: 0, others: 0 }, unfinished: [{ id: stage.cause.slice(0, 10) }] },
    });
    stage.rescript({ reviews });
    const second = await asJson(stage, args);
    expect(second).toMatchObject({ code: 0, report: { total: { blocked: { count: 1 } } } });
    expect(second.calls[0].agent).toBe(agent);
    const paid = [...first.calls, ...second.calls].filter(
      (call) => call.costUsd && /security|orchestrator/.test(call.agent),
    );
    expect(second.report.total.costUsd).toBeCloseTo(costOf(paid), 6);
  },
);

test("--max-cost limits the whole", async () => {
  const stage = await historyWith();
  const run = await stage.cli(["backtest", "--max-cost", "0.15"]);
  expect(run).toMatchObject({ code: 2, stdout: expect.stringContaining("$0.15 limit") });
  expect(reviewersOf(run)).toEqual([]);
});

test("another panel is compared on the same cases, whose bugs are not confirmed again", async () => {
  const stage = await historyWith();
  const before = (await stage.cli(["backtest"])).stderr.match(/--compare (.*)/)[1];
  const run = await asJson(stage, ["backtest", "--compare", before, "--agents", "performance"]);
  expect(run.calls.map(({ agent }) => agent)).toEqual(["performance", "performance"]);
  expect(run.report.differences.shown).toEqual({ onlyFirst: 1, onlySecond: 0, chance: 1 });
  expect(await stage.cli(["backtest", "--compare", before, run.report.second.name])).toMatchObject({
    calls: [],
    stdout: expect.stringMatching(/bug blocked +bug missed.*may be chance.*Bugs shown +1 of 1 +0 of 1/s),
  });
});

test("--cases fetches from other repositories, reads a file as Windows saves it, and matches only near a known line", async () => {
  const stage = await historyWith();
  const { repo, workspace, cause } = stage;
  const listed = (id, line) => ({
    id,
    repository: "acme/repository",
    base: repo.git("rev-parse", `${cause}~`),
    head: cause,
    known: [{ path: "app/users.js", line, text: "Injection." }],
  });
  const cases = [listed("near", 14), listed("far", 15), { ...listed("gone", 4), head: "1".repeat(40) }];
  fs.writeFileSync(
    `${workspace}/cases.json`,
    `\uFEFF${JSON.stringify(cases, null, 2).replaceAll("\n", "\r\n")}`,
    "utf16le",
  );
  const args = [
    "backtest",
    "--cases",
    `${workspace}/cases.json`,
    "--remote",
    `${stage.home}/{name}`,
    "--agents",
    "security",
  ];
  const { report, calls } = await asJson(stage, args, { cwd: workspace });
  expect(report.cases.map(({ findings }) => findings[0].known)).toEqual([[0], []]);
  expect(report.unfinished).toMatchObject([{ id: "gone", why: expect.stringContaining("Could not fetch") }]);
  expect(calls.filter(({ agent }) => agent === "security")).toHaveLength(1);
});

test.each([
  ['[{ "id": "a", "base": "x", "head": "y" }]', /case a is not valid: it needs known/],
  ['{ "base": "--upload-pack=x", "head": "y", "known": [] }', /base: must not be empty or start with a dash/],
  ["[", /cannot be read as JSON or YAML/],
  ["[]", /has no case/],
])("the cases %s are refused", async (text, message) => {
  const { home, cli } = await stageWith();
  fs.writeFileSync(`${home}/cases.json`, text);
  expect(await cli(["backtest", "--cases", `${home}/cases.json`])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

test("a listed case follows a branch that moves, and a mistake in one is not scored", async () => {
  const stage = await stageWith({ base: ONE_AGENT, reviews });
  const known = (path) => [{ path, line: 4, text: "Injection." }];
  const cases = [
    { id: "right", base: "main", head: "topic", known: known(".\\app\\users.js") },
    { id: "swapped", base: "topic", head: "main", known: [] },
  ];
  const run = (list) => {
    fs.writeFileSync(`${stage.home}/cases.yml`, list.map((one) => JSON.stringify(one)).join("\n---\n"));
    return asJson(stage, ["backtest", "--cases", `${stage.home}/cases.yml`]);
  };
  expect((await run(cases)).report).toMatchObject({
    total: { found: { count: 1 }, others: 0 },
    unfinished: [{ id: "swapped" }],
  });
  stage.repo.commit({ "app/users.js": users("  return safe(name);") });
  expect((await run([{ ...cases[0], known: known("app/user.js") }])).report.unfinished[0].why).toContain(
    "no such file",
  );
  expect((await run([cases[0]])).report.total.found.count).toBe(0);
});

test("--fresh with --only keeps the other reviews", async () => {
  const stage = await historyWith();
  await stage.cli(["backtest"]);
  expect(reviewersOf(await stage.cli(["backtest", "--fresh", "--only", stage.other]))).toEqual(["security"]);
  expect((await stage.cli(["backtest"])).calls).toEqual([]);
});
