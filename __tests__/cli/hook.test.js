import fs from "node:fs";
import { parse } from "yaml";
import { API_KEY } from "../../scripts/loopback/model.js";
import { execute } from "../../scripts/loopback/process.js";
import { readArguments } from "../../src/cli/arguments.js";
import { gitRunner } from "../../src/git/process.js";
import { pushedRange } from "../../src/git/push.js";
import { wasSent } from "../support/cli.js";
import { INJECTION, users } from "../support/sample.js";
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
    const range = await pushedRange(git, "origin", { source: "HEAD", tip, remoteRef, remoteTip });
    return range && (range.base ?? "everything");
  };
  const [main, first] = [repo.tipOf("main"), repo.tipOf("topic")];
  expect(await baseOf(main)).toBe("everything");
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

  repo.commitOnMain({ "theirs.js": "theirs();\n" });
  repo.git("update-ref", "refs/remotes/upstream/main", "main");
  repo.git("merge", "--quiet", "--no-edit", "main");
  expect(await baseOf(repo.tipOf("topic"), first)).toBe(repo.tipOf("main"));
});

test("under pre-commit the push comes from its variables, and the manifest's commands are valid", async () => {
  const { repo, cli } = await stageWith({ reviews: { security: [INJECTION] } });
  const env = {
    PRE_COMMIT_REMOTE_NAME: "origin",
    PRE_COMMIT_LOCAL_BRANCH: "refs/heads/topic",
    PRE_COMMIT_REMOTE_BRANCH: "refs/heads/topic",
    PRE_COMMIT_FROM_REF: repo.tipOf("main"),
    PRE_COMMIT_TO_REF: repo.tipOf("topic"),
  };
  expect((await cli(["pre-push"], { env })).code).toBe(1);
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
  repo.write({ ".git/hooks/pre-push": "mine\n" });
  expect(await init()).toMatchObject({ code: 2, stderr: expect.stringContaining('review-panel pre-push "$@"') });
  expect(fs.readFileSync(`${repo.dir}/.git/hooks/pre-push`, "utf8")).toBe("mine\n");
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
