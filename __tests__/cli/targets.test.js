import fs from "node:fs";
import { asJson, wasSent } from "../support/cli.js";
import { reviewersOf } from "../support/runs.js";
import { agentFiles, INJECTION, SLOW, UNTESTED, users } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const reviews = { security: [INJECTION], performance: [SLOW], "test-coverage": [UNTESTED] };
const LENIENT = { ".github/review-panel.yml": "fail-on: none\n" };
const selected = async (stage, args, options) =>
  (await asJson(stage, [...args, "--dry-run"], options)).report.files.selected;

test("a range reviews its commits alone, under the settings of its start", async () => {
  const stage = await stageWith({ head: LENIENT, reviews });
  stage.repo.commitOnMain({ "theirs.js": "theirs();\n" });
  stage.repo.write({ "app/users.js": users("  return safe(name);"), "scratch.txt": "PRIVATE\n" });
  const run = await asJson(stage, ["main..topic"]);
  expect(run.code).toBe(1);
  expect(run.report.head).toBe(stage.repo.tipOf("topic"));
  expect(["PRIVATE", "theirs", "safe(name)"].filter((text) => wasSent(run, text))).toEqual([]);
});

test("--local-config takes the working tree's settings and agents, and an error without it says so", async () => {
  const stage = await stageWith({ reviews: { mine: [INJECTION] } });
  stage.repo.write({ ...LENIENT, ...agentFiles({ mine: "" }) });
  expect(await stage.cli(["main..", "--agents", "mine"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--local-config"),
  });
  const run = await asJson(stage, ["main..", "--agents", "mine", "--local-config"]);
  expect(run.report).toMatchObject({ verdict: "pass", findings: [{ agents: ["mine"] }] });
  expect(run.report.files.reviewed).toEqual(["app/price.js", "app/users.js"]);
});

test("a range that is the wrong way round, or names nothing, says so", async () => {
  const { cli } = await stageWith();
  expect((await cli(["topic..main"])).stderr).toContain("Did you mean main..topic?");
  expect(await cli(["main..nope"])).toMatchObject({ code: 2, stderr: expect.stringContaining("nope is not a branch") });
});

test("--staged reviews the index that git names, under the settings of HEAD", async () => {
  const stage = await stageWith();
  const { repo, home } = stage;
  fs.copyFileSync(`${repo.dir}/.git/index`, `${home}/other-index`);
  repo.write({ "a.js": "staged();\n", ...LENIENT });
  repo.git("add", "--all");
  repo.write({ "a.js": "unstaged();\n" });
  const run = await asJson(stage, ["--staged"]);
  expect(run.report.failOn).toBe("critical");
  expect(wasSent(run, "+staged()")).toBe(true);
  expect(wasSent(run, "unstaged")).toBe(false);
  expect(await selected(stage, ["--staged"], { env: { GIT_INDEX_FILE: `${home}/other-index` } })).toEqual([]);
});

test("--staged works before the first commit", async () => {
  const stage = await stageWith();
  stage.repo.git("checkout", "--quiet", "--orphan", "new");
  expect(await selected(stage, ["--staged"])).toHaveLength(4);
});

test("--pr reviews a pull request from outside any checkout, posts nothing, and remembers it", async () => {
  const stage = await stageWith({
    head: LENIENT,
    base: { ".github/review-panel.yml": "evidence: '*.log'\n" },
    reviews,
  });
  const { github, workspace, githubEnv } = stage;
  fs.writeFileSync(`${workspace}/private.log`, "PRIVATE");
  const options = { cwd: workspace, env: { ...githubEnv, GH_REPO: "" } };
  const args = ["--pr", `${github.url}/example/store/pull/41/files`];
  const run = await asJson(stage, args, options);
  expect(run.code).toBe(1);
  expect(wasSent(run, "Add a feature")).toBe(true);
  expect(wasSent(run, "private.log")).toBe(false);
  expect(github.requests.filter(({ method }) => method !== "GET")).toEqual([]);

  expect((await stage.cli(["dismiss", run.report.findings[0].id, "meant"], options)).code).toBe(0);
  expect(await stage.cli(args, options)).toMatchObject({ code: 0, calls: [] });
});

test("--pr shows a merged pull request's own diff, and takes --local-config", async () => {
  const stage = await stageWith({ head: { ".github/review-panel.yml": "depth: quick\n" } });
  const { repo, github, githubEnv: env } = stage;
  Object.assign(github.pull, { state: "closed", baseSha: repo.tipOf("main") });
  repo.git("branch", "--force", "main", "topic");
  repo.write({ ".github/review-panel.yml": "agents: security\n" });
  const run = await asJson(stage, ["--pr", "41", "--local-config"], { env });
  expect(run.report.files.reviewed).toContain("app/users.js");
  expect(run.report.findings).toEqual([]);
  expect(reviewersOf(run)).toEqual(["security"]);
  expect((await stage.cli(["--pr", "9"], { env })).stderr).toMatch(/no pull request 9 that the token can see\.\n/);
});

test("findings prints the panel's own open findings with no model key, and says when they are out of date", async () => {
  const stage = await stageWith({ reviews });
  const { repo, github, cli } = stage;
  const options = { env: { ...stage.githubEnv, ANTHROPIC_API_KEY: "" } };
  const { report, comment } = await stage.action();
  await stage.command("owner", `/review dismiss ${report.findings[1].id} few names`);
  github.comments.unshift({ ...github.comments[0], id: 1, user: { login: "stranger" }, body: comment });
  const run = await asJson(stage, ["findings", "--pr", "41"], options);
  expect(run).toMatchObject({ code: 0, calls: [], report: { verdict: "fail", gaps: [] } });
  expect(run.report.findings.map(({ title }) => title)).toEqual([INJECTION.title, UNTESTED.title]);

  repo.commit({ "more.js": "more();\n" });
  for (const format of ["text", "markdown", "sarif", "prompt"])
    expect((await cli(["findings", "--pr", "41", "--format", format], options)).stdout).toMatch(
      /^(?=.*Name reaches the query)(?=.*the pull request is now at)/s,
    );
  expect(await cli(["findings", "--pr", "41", "--name", "other"], options)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/has not commented.*`review-panel`/),
  });
});
