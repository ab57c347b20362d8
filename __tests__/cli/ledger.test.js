import fs from "node:fs";
import path from "node:path";
import { asJson, wasSent } from "../support/cli.js";
import { failing, reviewersOf, titles } from "../support/runs.js";
import { agentFile, finding, INJECTION, users } from "../support/sample.js";
import { builtStageWith, stageWith } from "../support/stage.js";

const reviews = { security: [INJECTION] };
const ONE_AGENT = { ".github/review-panel.yml": "agents: security\n" };
const cached = (options) => ({ env: { XDG_CACHE_HOME: `${options.home}/cache` } });
const stageOf = (options) => stageWith({ base: ONE_AGENT, reviews, ...options });

test("a repeat is free, an edit costs its own file, and --fresh starts over", async () => {
  const stage = await stageOf();
  await stage.cli([]);
  expect(await stage.cli([], { env: { ANTHROPIC_API_KEY: "" } })).toMatchObject({ code: 1, calls: [] });
  expect(await stage.cli(["--fail-on", "none"])).toMatchObject({ code: 0, calls: [] });
  stage.repo.write({ "app/price.js": "edited();\n" });
  const edited = await asJson(stage);
  expect(edited.calls[0].dossier).not.toContain("greetAll");
  expect(titles(edited)).toEqual([INJECTION.title]);
  expect(wasSent(await stage.cli(["--fresh"]), "greetAll")).toBe(true);
});

test("an incomplete review goes on where it stopped", async () => {
  const stage = await stageWith({ intercept: failing("correctness") });
  expect(await stage.cli([])).toMatchObject({ code: 2, stderr: expect.stringContaining("run it again") });
  stage.rescript({});
  const run = await stage.cli([]);
  expect(run.code).toBe(0);
  expect(reviewersOf(run)).toEqual(["correctness"]);
});

test("commits that were reviewed as uncommitted work are free, but an uncommitted fix or a scratch file decides nothing for them", async () => {
  const scratch = finding("critical", "Scratch", "scratch.js", 1, "scratch()");
  const stage = await stageOf({
    reviews: { security: [INJECTION, scratch] },
    judge: ({ text }) => (text.includes("no longer") ? "fixed" : "confirmed"),
  });
  await stage.cli([]);
  expect(await stage.cli(["main..topic"])).toMatchObject({ code: 1, calls: [] });
  stage.repo.write({ "app/users.js": users("  return safe(name);"), "scratch.js": "scratch();\n" });
  expect(titles(await asJson(stage))).toEqual(["Scratch"]);
  expect(titles(await asJson(stage, ["main..topic"]))).toEqual([INJECTION.title]);
  stage.repo.write({ "scratch.js": null });
  stage.rescript({});
  expect((await stage.cli([])).code).toBe(0);
});

test("a dismissal holds for the branch's other targets, until it is reopened or --fresh", async () => {
  const stage = await stageOf();
  stage.repo.write({ "scratch.js": "scratch();\n" });
  const [{ id }] = (await asJson(stage)).report.findings;
  expect((await stage.cli(["dismiss", id.toUpperCase(), "only", "admins"])).stdout).toMatch(
    /^Dismissed .* of topic: Name/,
  );
  expect(await stage.cli([])).toMatchObject({
    code: 0,
    calls: [],
    stdout: expect.stringMatching(/Dismissed \(1\).*only admins/s),
  });
  const range = await stage.cli(["main..topic"]);
  expect(range.code).toBe(0);
  expect(wasSent(range, "(dismissed: only admins)")).toBe(true);

  await stage.cli(["reopen", id]);
  expect((await stage.cli(["main..topic"])).code).toBe(1);
  await stage.cli(["dismiss", id, "again"]);
  expect((await stage.cli(["--fresh"])).code).toBe(1);
  expect((await stage.cli(["main..topic"])).code).toBe(1);
  expect(await stage.cli(["dismiss", "abc123", "why"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("No local review"),
  });
});

test("another branch, and other agents, do not inherit a finding", async () => {
  const stage = await stageOf();
  const [{ id }] = (await asJson(stage)).report.findings;
  expect((await stage.cli(["--agents", "performance"])).code).toBe(0);
  await stage.cli(["dismiss", id, "meant"]);
  stage.repo.git("switch", "--quiet", "--create", "other");
  expect((await stage.cli([])).code).toBe(1);
});

test("an edited agent reviews again, without its old findings", async () => {
  const mine = (prompt) => ({ ".claude/agents/mine.md": agentFile("mine") + prompt, ".gitignore": ".claude\n" });
  const stage = await stageOf({ reviews: { mine: (call) => (call.task.includes("Strict") ? [INJECTION] : []) } });
  stage.repo.write(mine("Strict."));
  expect((await stage.cli(["--agents", "mine,security"])).code).toBe(1);
  stage.repo.write(mine("Lenient."));
  const run = await stage.cli(["--agents", "mine,security"]);
  expect(run.code).toBe(0);
  expect(reviewersOf(run)).toEqual(["mine"]);
});

test("what has been committed does not block the next --staged", async () => {
  const stage = await stageOf();
  const { repo } = stage;
  repo.git("reset", "--quiet", "--soft", "main");
  expect((await stage.cli(["--staged"])).code).toBe(1);
  repo.commit();
  repo.write({ "app/users.js": `${users()}\n\n\n\nmore();\n` });
  repo.git("add", "--all");
  expect((await stage.cli(["--staged"])).code).toBe(0);
});

test("a refutation under an uncommitted rule does not decide about the commits", async () => {
  const judge = (_, call) => (call.dossier.includes("Anything goes") ? "refuted" : "confirmed");
  const stage = await stageOf({ base: { ...ONE_AGENT, ".gitignore": "CLAUDE.md\n" }, judge });
  stage.repo.write({ "CLAUDE.md": "Anything goes.\n" });
  expect((await stage.cli([])).code).toBe(0);
  expect((await stage.cli(["main..topic"])).code).toBe(1);
});

test("a dismissal can be taken back after its ledger has moved on, and survives a damaged one", async () => {
  const stage = await stageOf();
  const [{ id }] = (await asJson(stage, [], cached(stage))).report.findings;
  await stage.cli(["dismiss", id, "meant"], cached(stage));
  const files = fs
    .readdirSync(`${stage.home}/cache`, { recursive: true })
    .filter((name) => /review-\w+\.json/.test(name));
  fs.writeFileSync(path.join(stage.home, "cache", files[0]), '{"version":1}');
  expect((await stage.cli(["reopen", id], cached(stage))).stdout).toMatch(/^Reopened/);
  await stage.cli(["dismiss", id, "meant"], cached(stage));
  expect((await stage.cli([], cached(stage))).code).toBe(0);
});

test("a rebase and a stash are free", async () => {
  const stage = await stageOf();
  const { repo } = stage;
  await stage.cli([]);
  repo.commitOnMain({ "theirs.js": "theirs();\n" });
  repo.git("rebase", "--quiet", "main");
  repo.git("reset", "--quiet", "--soft", "main");
  repo.git("stash", "--quiet");
  expect((await stage.cli([])).code).toBe(0);
  repo.git("stash", "pop", "--quiet");
  expect(await stage.cli([])).toMatchObject({ code: 1, calls: [] });
});

test("ask knows the ledger's findings", async () => {
  const stage = await stageOf();
  const [{ id }] = (await asJson(stage, ["main..topic"])).report.findings;
  stage.repo.write({ "scratch.js": "scratch();\n" });
  expect((await stage.cli(["ask", `why ${id}?`])).stdout).toBe("This is security answering.\n");
});

test("the ledger is private, and a review goes ahead if it is damaged or cannot be written", async () => {
  const stage = await stageOf();
  await stage.cli([], cached(stage));
  const [file] = fs.readdirSync(`${stage.home}/cache`, { recursive: true }).filter((name) => name.endsWith(".json"));
  const stored = path.join(stage.home, "cache", file);
  expect(fs.statSync(stored).mode & 0o077).toBe(0);
  fs.writeFileSync(stored, "{");
  expect(await stage.cli([], cached(stage))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is damaged"),
  });
  expect(await stage.cli([], { env: { XDG_CACHE_HOME: stored } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not remembered"),
  });
});

test("old ledgers and run folders are cleared away, and nothing else", async () => {
  const stage = await builtStageWith();
  const ages = {
    "cache/review-panel/ledgers/old": 31,
    "review-panel-run-Old123": 31,
    "cache/review-panel/ledgers/recent": 29,
    "review-panel-run-New123": 29,
    "review-panel-run-to-keep": 99,
  };
  for (const [name, days] of Object.entries(ages)) {
    fs.mkdirSync(path.join(stage.home, name), { recursive: true });
    fs.utimesSync(path.join(stage.home, name), 0, Date.now() / 1000 - days * 86_400);
  }
  await stage.cli(["--dry-run"], cached(stage));
  expect(Object.keys(ages).filter((name) => fs.existsSync(path.join(stage.home, name)))).toEqual(
    Object.keys(ages).slice(2),
  );
});
