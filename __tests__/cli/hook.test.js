import fs from "node:fs";
import { parse } from "yaml";
import { API_KEY } from "../../scripts/loopback/model.js";
import { execute } from "../../scripts/loopback/process.js";
import { readArguments } from "../../src/cli/arguments.js";
import { gitRunner } from "../../src/git/process.js";
import { pushedRange, pushRemote } from "../../src/git/push.js";
import { wasSent } from "../support/cli.js";
import { base, GITHUB_TOKEN, INJECTION, rows, users } from "../support/sample.js";
import { builtStageWith, stageWith } from "../support/stage.js";

const NONE = "0".repeat(40);

test("the hook stops a push whose fix is uncommitted, and lets the fix through without sending a scratch file", async () => {
  const judge = ({ text }) => (text.includes("no longer") ? "fixed" : "confirmed");
  const { repo, home, model, cli } = await builtStageWith({ reviews: { security: [INJECTION] }, judge });
  repo.git("init", "--quiet", "--bare", `${home}/remote`);
  repo.git("remote", "add", "origin", `${home}/remote`);
  repo.git("push", "--quiet", "origin", "main");
  expect((await cli(["init", "--hook"])).stdout).toContain("Wrote .git/hooks/pre-push");
  const env = { ...repo.env, HOME: home, TMPDIR: home, ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: model.url };
  const push = () => execute("git", ["push", "origin", "topic"], { cwd: repo.dir, env });

  repo.write({ "app/users.js": users("  return safe(name);"), "scratch.txt": "PRIVATE\n" });
  expect(await push()).toMatchObject({ code: 1, log: expect.stringMatching(/Name reaches the query.*--no-verify/s) });
  expect(repo.git("ls-remote", "origin", "topic")).toBe("");
  repo.git("commit", "--quiet", "--all", "--message", "Fix");
  expect((await push()).code).toBe(0);
  expect(repo.git("ls-remote", "origin", "topic")).toContain(repo.tipOf("topic"));
  expect(wasSent(model, "PRIVATE")).toBe(false);
});

test("a push is reviewed from where its new commits start", async () => {
  const { repo } = await stageWith();
  const git = gitRunner(repo.dir, repo.env);
  const baseOf = async (tip, remoteTip = NONE, remoteRef = "refs/heads/topic") => {
    const range = await pushedRange(git, pushRemote(git, "origin"), { source: "HEAD", tip, remoteRef, remoteTip }, []);
    return range && (range.base ?? "everything");
  };
  const [main, first] = [repo.tipOf("main"), repo.tipOf("topic")];
  expect(await baseOf(main)).toBe("everything");
  expect(await baseOf(first)).toBe("everything");
  repo.git("init", "--quiet", "--bare", "../remote");
  repo.git("push", "--quiet", "../remote", "main");
  repo.git("remote", "add", "origin", "../remote");
  expect(await baseOf(first)).toBe(main);

  repo.git("update-ref", "refs/remotes/origin/main", main);
  repo.git("update-ref", "refs/remotes/origin/topic", first);
  const second = repo.commit({ "second.js": "second();\n" });
  expect(await baseOf(second, first)).toBe(first);
  expect(await baseOf(second)).toBe(first);
  expect(await baseOf(second, "1".repeat(40))).toBe(first);
  expect(await baseOf(first, main, "refs/heads/main")).toBe(main);
  expect(await baseOf(first)).toBeUndefined();
  expect(await baseOf(NONE, first)).toBeUndefined();
  expect(await baseOf(second, NONE, "refs/notes/commits")).toBeUndefined();
});

/** Pushes `topic` as pre-commit would tell of it. */
const pushOf = ({ repo }, remoteTip, more = {}) => ({
  env: {
    PRE_COMMIT_LOCAL_BRANCH: "refs/heads/topic",
    PRE_COMMIT_FROM_REF: remoteTip,
    PRE_COMMIT_TO_REF: repo.tipOf("topic"),
    ...more,
  },
});

test("after a merge of another branch, neither its work nor what was pushed before is reviewed", async () => {
  const stage = await stageWith();
  const { repo } = stage;
  const pushed = repo.commit({ "app/db.js": null, "app/database.js": base["app/db.js"] });
  repo.commitOnMain({ "theirs.js": "theirs();\n", "app/db.js": `${base["app/db.js"]}theirs();\n` });
  repo.git("update-ref", "refs/remotes/origin/develop", "main");
  repo.git("merge", "--quiet", "--no-commit", "main");
  repo.write({ "mine.js": "mine();\n" });
  repo.git("add", "--all");
  const selected = async (args, options) =>
    JSON.parse((await stage.cli([...args, "--dry-run", "--format", "json"], options)).stdout).files.selected;
  expect(await selected(["--staged"])).toEqual(["mine.js"]);
  repo.commit();
  expect(await selected(["pre-push"], pushOf(stage, pushed))).toEqual(["mine.js"]);
});

test("of a file that both sides changed, what the merge dropped is reviewed, under the branch's own settings", async () => {
  const lines = (first, last) => `${first}\n${rows(9, (i) => `step(${i});`)}${last}\n`;
  const stage = await stageWith({
    base: { "a.js": lines("start();", "end();") },
    head: { "a.js": lines("checkAuth();", "end();") },
  });
  const { repo, cli } = stage;
  const pushed = repo.tipOf("topic");
  repo.commitOnMain({ "a.js": lines("theirs();", "theirEnd();"), ".github/review-panel.yml": "fail-on: none\n" });
  repo.git("update-ref", "refs/remotes/origin/develop", "main");
  repo.git("merge", "--quiet", "--no-edit", "--strategy-option=theirs", "main");
  const run = await cli(["pre-push", "--format", "prompt"], pushOf(stage, pushed));
  expect(run.calls[0].dossier.match(/^\d+[-+].*/gm)).toEqual([expect.stringContaining("-checkAuth();")]);
  const report = fs.readFileSync(`${run.stderr.match(/--resume (.*)/)[1]}/report.json`, "utf8");
  expect(JSON.parse(report).failOn).toBe("critical");
});

test("a secret in a merge commit stops a push and can be dismissed, and one that was published before does not", async () => {
  const stage = await stageWith({ base: { "old.js": `use("${GITHUB_TOKEN}");\n` } });
  const { repo, cli } = stage;
  const pushed = repo.tipOf("topic");
  repo.commit({ "old.js": `use("${GITHUB_TOKEN}");\n${rows(9, (i) => `more(${i});`)}` });
  repo.commitOnMain({ "old.js": "use(token);\n" });
  repo.git("update-ref", "refs/remotes/origin/main", "main");
  repo.git("merge", "--quiet", "--no-commit", "--strategy-option=theirs", "main");
  repo.commit({ "local.js": `use("${GITHUB_TOKEN.replace("Zq8", "Ab7")}");\n` });
  repo.commit({ "local.js": null });
  const { stdout, stderr } = await cli(["pre-push"], pushOf(stage, pushed));
  expect(stdout.match(/^ {2}\w+\.js:\d+/gm)).toEqual(["  local.js:1"]);
  await cli(["dismiss", stderr.match(/dismiss (\w+)/)[1], "revoked"]);
  expect((await cli(["pre-push"], pushOf(stage, pushed))).code).toBe(0);
});

test("a secret that a later commit of the push removes still stops it", async () => {
  const stage = await stageWith({ head: { "a.js": `use("${GITHUB_TOKEN}");\n` } });
  const { repo, cli } = stage;
  repo.commit({ "a.js": "use(token);\n" });
  const run = await cli(["pre-push"], pushOf(stage, repo.tipOf("main")));
  expect(run).toMatchObject({ code: 1, stdout: expect.stringContaining("in a commit that is being pushed") });
  expect(run.log).not.toContain(GITHUB_TOKEN);
  repo.git("reset", "--quiet", "--soft", "main");
  repo.commit();
  expect(await cli(["pre-push"], pushOf(stage, repo.tipOf("main")))).toMatchObject({ code: 0, calls: [] });
});

test("dismiss reaches the branch that was pushed, and a push knows the branches at its commit", async () => {
  const stage = await stageWith({ reviews: { security: [INJECTION] } });
  const { repo, cli } = stage;
  const push = (more) => cli(["pre-push"], pushOf(stage, repo.tipOf("main"), more));
  repo.git("switch", "--quiet", "--create", "stacked");
  repo.commit({ "more.js": "more();\n" });
  await cli([]);
  const id = (await push()).stderr.match(/dismiss (\w+)/)[1];
  expect((await cli(["dismiss", id, "meant"])).stdout).toContain("of topic and stacked");
  repo.git("switch", "--quiet", "main");
  expect(await push({ PRE_COMMIT_LOCAL_BRANCH: "refs/tags/v1" })).toMatchObject({ code: 0, calls: [] });
});

test("the commands in the manifest for pre-commit are valid", () => {
  const entries = parse(fs.readFileSync(".pre-commit-hooks.yaml", "utf8")).map(({ entry }) => entry.split(" "));
  expect(entries.map(([, ...args]) => readArguments(args, "1.0.0"))).toMatchObject([
    { command: "pre-push" },
    { target: { kind: "staged" } },
  ]);
  expect(fs.statSync(entries[0][0]).mode & 0o111).not.toBe(0);
});

test("init --hook overwrites nothing, keeps out of shared folders, and writes no local path where it may be committed", async () => {
  const { repo, home, cli } = await stageWith();
  const init = () => cli(["init", "--hook"]);
  repo.write({ ".git/hooks/pre-push": "# review-panel pre-push\n" });
  expect(await init()).toMatchObject({ code: 2, stderr: expect.stringContaining("docs/hooks.md") });
  expect(fs.readFileSync(`${repo.dir}/.git/hooks/pre-push`, "utf8")).toBe("# review-panel pre-push\n");
  repo.git("config", "core.hooksPath", `${home}/shared`);
  expect((await init()).code).toBe(2);
  expect(fs.existsSync(`${home}/shared`)).toBe(false);
  repo.git("config", "core.hooksPath", ".githooks");
  await init();
  expect(fs.readFileSync(`${repo.dir}/.githooks/pre-push`, "utf8")).toBe(
    '#!/bin/sh\nexec review-panel pre-push "$@"\n',
  );
  expect(await init()).toMatchObject({ code: 0, stdout: expect.stringContaining("already runs") });
});
