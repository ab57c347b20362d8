import { asJson } from "../support/cli.js";
import { INJECTION } from "../support/sample.js";
import { builtStageWith } from "../support/stage.js";

test("--background returns before the model answers, and the next run waits for it and pays nothing", async () => {
  const mayAnswer = Promise.withResolvers();
  const stage = await builtStageWith({ reviews: { security: [INJECTION] }, intercept: () => mayAnswer.promise });
  expect((await stage.cli(["--background", "--agents", "security"])).code).toBe(0);
  expect(await stage.cli(["--background"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("running already"),
  });

  const watch = (child) => child.stderr.on("data", (text) => /Waiting/.test(text) && mayAnswer.resolve());
  const { report, code } = await asJson(stage, [], { watch });
  expect(code).toBe(1);
  expect(report).toMatchObject({ findings: [{ title: INJECTION.title }], usage: { costUsd: 0 } });
  expect(stage.model.calls.map(({ agent }) => agent)).toEqual(["security", "orchestrator"]);
});

test("a background review that was killed is said to be unfinished, and is taken up", async () => {
  const stage = await builtStageWith({ intercept: () => ({ hangs: true }) });
  const { stderr } = await stage.cli(["--background", "--agents", "security"]);
  process.kill(Number(stderr.match(/process (\d+)/)[1]), "SIGKILL");
  stage.rescript({});
  const run = await stage.cli([]);
  expect(run.stderr).toMatch(/did not finish.*with --agents security/s);
  expect(run.code).toBe(0);
});

test("a mistake is reported at once, and not in the background", async () => {
  const stage = await builtStageWith();
  expect((await stage.cli(["--background", "--agents", "nobody"])).stderr).toContain("no such agent");
  expect((await stage.cli(["--background"], { env: { ANTHROPIC_API_KEY: "" } })).stderr).toContain("no API key");
});

test("after a commit, a plain review does not take over the target of the one in the background", async () => {
  const stage = await builtStageWith({ reviews: { security: [INJECTION] } });
  await stage.cli(["--background", "--staged"]);
  stage.repo.commit({ "notes.md": "More.\n" });
  expect((await stage.cli([])).code).toBe(1);
});
