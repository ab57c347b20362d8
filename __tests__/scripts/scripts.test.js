import { API_KEY } from "../../scripts/loopback/model.js";
import { execute } from "../../scripts/loopback/process.js";
import { readCases } from "../../src/backtest/cases.js";
import { REJECTED } from "../support/runs.js";
import { finding } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const script = ({ home, model }, ...args) =>
  execute(process.execPath, args, {
    env: { PATH: process.env.PATH, HOME: home, ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: model.url },
  });

test("the demo says that it is scripted, and with --live calls the endpoint", async () => {
  const stage = await stageWith();
  expect((await script(stage, "scripts/demo/demo.js")).stdout).toMatch(
    /^The model's replies are scripted.*2 block merging/s,
  );
  expect(stage.model.calls).toEqual([]);
  expect((await script(stage, "scripts/demo/demo.js", "--live")).stdout).toContain("No findings");
  expect(stage.model.calls).toHaveLength(4);
});

test("the evaluation scores, leaves out an incomplete review, and resumes", async () => {
  const reviews = {
    correctness: [
      finding("critical", "Deadlock", "stock/reserve.go", 10, "s.Available(sku)"),
      finding("info", "Odd", "stock/reserve.go", 5, "ErrShort ="),
    ],
  };
  const stage = await stageWith({
    reviews,
    intercept: (call) => call.agent === "security" && call.dossier.includes("probe") && REJECTED,
  });
  const evaluate = () =>
    script(
      stage,
      "scripts/eval/eval.js",
      "--out",
      `${stage.home}/out`,
      "--only",
      "go-lock-twice,go-clean-loop-variable",
      "--",
      "--fail-on",
      "warning",
    );
  expect(await evaluate()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /go-lock-twice +bug blocked +1 +2 +1 +1 +50% +100% +67%.*in no score\n {2}go-clean.*fail-on warning/s,
    ),
  });
  stage.rescript({});
  stage.model.calls.length = 0;
  expect(await evaluate()).toMatchObject({ code: 0, stdout: expect.stringContaining("all 2") });
  expect(stage.model.calls.map(({ agent }) => agent)).toEqual(["security"]);
});

test("the cases span four languages, a third are clean, and each known finding is on a line of code", () => {
  const cases = readCases("scripts/eval/cases");
  expect(cases.length).toBeGreaterThanOrEqual(12);
  expect(new Set(cases.map(({ id }) => id.split("-")[0])).size).toBe(4);
  expect(cases.filter(({ known }) => known.length === 0).length * 3).toEqual(cases.length);
  for (const { head, known } of cases)
    for (const { path, line } of known) expect(head[path].split("\n")[line - 1]).toMatch(/\w/);
});

test("the comparison has Review Panel do all of its work, and prints the cost", async () => {
  const run = await script(await stageWith(), "scripts/bench/compare.js", "--size", "small", "--think", "0");
  expect(run.stdout).toMatch(/Review Panel {2}\$0\.0\d\d, /);
});
