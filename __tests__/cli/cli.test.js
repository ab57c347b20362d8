import fs from "node:fs";
import path from "node:path";
import { failing, reviewersOf } from "../support/runs.js";
import { agentFile, agentFiles, GITHUB_TOKEN, INJECTION, manyFiles, SLOW } from "../support/sample.js";
import { builtStageWith, stageWith } from "../support/stage.js";

const reviews = { security: [INJECTION], performance: [SLOW] };
const keyless = { env: { ANTHROPIC_API_KEY: "" } };
const folderOf = ({ stderr }) => stderr.match(/--resume (.*)/)[1];
const contents = (dir) =>
  fs.readdirSync(dir, { recursive: true }).map((name) => [name, fs.lstatSync(path.join(dir, name)).size]);

test("it reviews committed, uncommitted and untracked work, and writes nothing to the repository", async () => {
  const { repo, cli } = await builtStageWith({ reviews });
  repo.write({
    "app/price.js": "edited();\n",
    "new.js": "untracked();\n",
    ".gitignore": "*.env\n",
    "a.env": "IGNORED\n",
  });
  repo.git("init", "--quiet", "nested");
  const before = contents(repo.dir);
  const run = await cli([], { cwd: path.join(repo.dir, "app") });
  expect(["edited()", "untracked()", "IGNORED"].map((text) => run.calls[0].dossier.includes(text))).toEqual([
    true,
    true,
    false,
  ]);
  expect(run.code).toBe(1);
  expect(run.stdout).toMatch(/^Blocks merging.*Name reaches.*app\/users\.js:4.*1 blocks merging, 1 to look at/s);
  expect(run.stderr).toContain("security: submitted");
  expect(run.log).not.toContain("\x1b");
  expect(contents(repo.dir)).toEqual(before);
});

test("each format is all that stdout holds, and settings are flags", async () => {
  const { cli } = await stageWith({ reviews });
  const run = await cli(["--format", "json", "--agents", "-security", "--inline-comments"]);
  expect(run.code).toBe(0);
  expect(JSON.parse(run.stdout).verdict).toBe("pass");
  expect(JSON.parse((await cli(["--format=sarif"])).stdout).runs[0].results).toHaveLength(2);
  expect((await cli(["--format", "markdown"])).stdout).toMatch(/^## Review Panel/);
});

test("without a key a dry run works, and a review runs the checks and says what to set", async () => {
  const { repo, cli } = await stageWith();
  expect(await cli(["--dry-run"], keyless)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/security.*app\/users\.js.*about \$0\.\d\d/s),
  });
  expect(await cli([], keyless)).toMatchObject({ code: 2, stdout: expect.stringContaining("Set ANTHROPIC_API_KEY") });
  repo.write({ "a.js": GITHUB_TOKEN });
  expect(await cli([], keyless)).toMatchObject({
    code: 1,
    calls: [],
    stdout: expect.stringContaining("A credential is committed"),
  });
});

test("--all takes paths from the current folder", async () => {
  const { repo, cli } = await stageWith();
  const run = await cli(["--all", "db.js", "s*", "--dry-run", "--format", "json"], { cwd: path.join(repo.dir, "app") });
  expect(JSON.parse(run.stdout).files.selected).toEqual(["app/db.js", "app/server.js"]);
});

test("agents come from the working tree, ignored or not, and then from the home folder", async () => {
  const { repo, home, cli } = await stageWith();
  repo.write({
    ".gitignore": ".claude\n",
    ...agentFiles({ both: "model: opus" }),
    "../.claude/agents/a.md": agentFile("both"),
    "../.claude/agents/b/c.md": agentFile("mine", "tools: read"),
  });
  const agents = JSON.parse((await cli(["agents", "--format", "json"], { env: { HOME: home } })).stdout);
  expect(agents.slice(0, 3)).toMatchObject([
    { name: "both", model: "opus", tools: null, source: ".claude/agents/both.md" },
    { name: "mine", tools: ["read"], source: "~/.claude/agents/b/c.md" },
    { name: "security", source: "built-in" },
  ]);
});

test("--resume finishes a run, and ask goes on from an agent's history while the code is the same", async () => {
  const stage = await stageWith({
    reviews: { security: { findings: [INJECTION], tools: [["Read", { file_path: "app/db.js" }]] } },
    intercept: failing("correctness"),
  });
  const resume = ["--resume", folderOf(await stage.cli([]))];
  stage.rescript({});
  const run = await stage.cli([...resume, "--format", "json"]);
  expect(run.calls.map(({ agent }) => agent)).toEqual(["correctness"]);
  const ask = (question) => stage.cli(["ask", `${question} ${JSON.parse(run.stdout).findings[0].id}?`, ...resume]);
  expect((await ask("why")).stdout).toBe("This is security answering.\n");
  expect((await ask("how")).calls[0].text).toMatch(/openDatabase.*why.*how/s);
  stage.repo.write({ "app/users.js": "mended();\n" });
  expect((await ask("still")).calls[0].text).not.toContain("openDatabase");
});

test("--resume with a larger budget does not pay again for what is done", async () => {
  const { cli } = await stageWith({ head: manyFiles(100) });
  const first = await cli(["--agents", "security", "--max-cost", "0.2"]);
  const second = await cli(["--agents", "security", "--resume", folderOf(first)]);
  expect(first.code).toBe(2);
  expect(second.code).toBe(0);
  expect(reviewersOf(first)).toEqual(["security"]);
  expect([...first.calls, ...second.calls].flatMap(({ dossier }) => dossier.match(/value\d+x\d+/g))).toHaveLength(6000);
});

// Never rewrite this fixture: a later format adds its own beside it.
test("a run folder of format 1 opens", async () => {
  const { home, cli } = await builtStageWith();
  fs.cpSync("__tests__/fixtures/format-1/run-folder", `${home}/folder`, { recursive: true });
  const [{ id }] = JSON.parse(fs.readFileSync(`${home}/folder/report.json`, "utf8")).findings;
  const run = await cli(["ask", `why ${id}?`, "--resume", `${home}/folder`]);
  expect(run.code).toBe(0);
  expect(run.calls[0].agent).toBe("security");
  expect(run.calls[0].text).toContain("Received.");
  expect(reviewersOf(await cli(["--agents", "security", "--resume", `${home}/folder`]))).toEqual([]);
});

test("init writes the workflow and the missing roles, and overwrites nothing", async () => {
  const { repo, cli } = await builtStageWith({ base: agentFiles({ "security-reviewer": "" }) });
  await cli(["init", "--copy-agents"]);
  expect(
    repo
      .git("ls-files", "--others")
      .split("\n")
      .map((file) => path.basename(file)),
  ).toEqual(["correctness.md", "performance.md", "test-coverage.md", "review-panel.yml"]);
  repo.write({ ".github/workflows/review-panel.yml": "mine" });
  expect((await cli(["init"])).stdout).toContain("Kept");
  expect(fs.readFileSync(path.join(repo.dir, ".github/workflows/review-panel.yml"), "utf8")).toBe("mine");
});

test("it works in a linked work tree of a clone without blobs", async () => {
  const { repo, home, cli } = await stageWith();
  repo.git("config", "uploadpack.allowFilter", "true");
  repo.git("clone", "--quiet", "--filter=blob:none", `file://${repo.dir}`, `${home}/clone`);
  repo.git("-C", `${home}/clone`, "worktree", "add", "--quiet", `${home}/linked`);
  expect(await cli(["--base", "origin/main", "--dry-run"], { cwd: `${home}/linked` })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("app/users.js"),
  });
});

test.each([
  [["--version"], 0, /^\d+\.\d+\.\d+\n$/],
  [["--frmat"], 2, /--frmat.*--help/],
  [["--base", "nope"], 2, /--base nope is not/],
  [["--all", "nope"], 2, /matches no file/],
  [["--resume", "."], 2, /no run\.json/],
])("%j exits with %d and says so", async (args, code, message) => {
  expect(await (await builtStageWith()).cli(args)).toMatchObject({
    code,
    log: expect.stringMatching(message),
    calls: [],
  });
});

const selected = async (cli, args = [], options = {}) =>
  JSON.parse((await cli([...args, "--dry-run", "--format", "json"], options)).stdout).files.selected;
const OWN_WORK = ["app/price.js", "app/users.js"];

test.each([[[]], [["--base", "main"]]])(
  "with %j, a stale local main does not make upstream's work the branch's",
  async (args) => {
    const { repo, cli } = await stageWith();
    repo.commitOnMain({ "theirs.js": "theirs();\n" });
    repo.git("rebase", "--quiet", "main");
    repo.git("update-ref", "refs/remotes/origin/main", "main");
    repo.git("update-ref", "refs/heads/main", "main~");
    expect(await selected(cli, args)).toEqual(OWN_WORK);
  },
);

test("nor does the middle of a merge", async () => {
  const { repo, cli } = await stageWith();
  repo.commitOnMain({ "theirs.js": "theirs();\n" });
  repo.git("merge", "--quiet", "--no-commit", "main");
  expect(await selected(cli)).toEqual(OWN_WORK);
});

test("Git LFS is given another folder to store files in", async () => {
  const { repo, home, cli } = await stageWith();
  repo.git("config", "filter.lfs.clean", `git config lfs.storage > ${home}/storage; cat`);
  repo.write({ ".gitattributes": "*.big filter=lfs\n", "a.big": "content\n" });
  await selected(cli, [], { env: { GIT_CONFIG_NOSYSTEM: "1" } });
  expect(fs.readFileSync(`${home}/storage`, "utf8")).toMatch(/review-panel-git-\w+\/lfs/);
});

test("in a sparse partial clone, tools and configuration reach the files that are not checked out", async () => {
  const tools = [
    ["Grep", { pattern: "farAway" }],
    ["Read", { file_path: "far/b.js" }],
  ];
  const base = {
    "far/a.js": "farAway();\n",
    "far/b.js": "alsoFar();\n",
    ".github/review-panel.yml": "agents: security\n",
  };
  const { repo, home, cli } = await stageWith({ base, reviews: { security: { tools } } });
  repo.git("config", "uploadpack.allowFilter", "true");
  repo.git("clone", "--quiet", "--sparse", "--filter=blob:none", `file://${repo.dir}`, `${home}/clone`);
  repo.git("-C", `${home}/clone`, "sparse-checkout", "set", "app");
  const before = contents(`${home}/clone`);
  const run = await cli(["--base", "origin/main"], { cwd: `${home}/clone` });
  expect(reviewersOf(run)).toEqual(["security"]);
  expect(run.calls.at(-1).results.map(({ text }) => text)).toEqual(["far/a.js\n1\tfarAway();", "1\talsoFar();"]);
  expect(contents(`${home}/clone`)).toEqual(before);
});

test("without a key, on-incomplete counts as it does in the action", async () => {
  const { cli, action } = await stageWith();
  expect((await cli(["--on-incomplete", "pass"], keyless)).code).toBe(0);
  expect((await action({ inputs: { "on-incomplete": "pass", "anthropic-api-key": "" } })).code).toBe(0);
});

test("settings and agents with CR line ends are read", async () => {
  const files = { ...agentFiles({ style: "model: opus" }), ".github/review-panel.yml": "depth: deep\nagents: style\n" };
  const base = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll("\n", "\r")]));
  const { stdout } = await (await stageWith({ base })).cli(["--dry-run", "--format", "json"]);
  expect(JSON.parse(stdout).agents).toMatchObject([{ name: "style", model: "claude-opus-5-6" }]);
});
