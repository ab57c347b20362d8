import { readCases } from "../../scripts/eval/cases.js";
import { score } from "../../scripts/eval/score.js";
import { API_KEY } from "../../scripts/loopback/model.js";
import { execute } from "../../scripts/loopback/process.js";
import { submit } from "../../scripts/loopback/script.js";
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
  const matching = (call) => call.agent === "matcher" && submit(call, { same: [0] });
  const stage = await stageWith({
    reviews,
    intercept: (call) => matching(call) || (call.agent === "security" && call.dossier.includes("probe") && REJECTED),
  });
  const evaluate = () =>
    script(
      stage,
      "scripts/eval/eval.js",
      "--out",
      `${stage.home}/out`,
      "--only",
      "go-lock-twice,go-clean-loop-variable",
    );
  expect(await evaluate()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/all 1 scored +2 +1 +1 +50% +100% +67%.*Not scored: go-clean/s),
  });
  stage.rescript({});
  stage.model.calls.length = 0;
  expect(await evaluate()).toMatchObject({ code: 0, stdout: expect.stringContaining("all 2 scored") });
  expect(stage.model.calls.map(({ agent }) => agent)).toEqual(["security"]);
});

test("a second finding of one known problem is noise", () => {
  const report = {
    findings: ["a", "b"].map((id) => ({ id, agents: [] })),
    agents: [],
    support: [],
    usage: { costUsd: 0 },
    seconds: 0,
  };
  expect(
    score([
      {
        report,
        known: [{}, {}],
        matches: [
          { id: "a", index: 0 },
          { id: "b", index: 0 },
        ],
      },
    ]),
  ).toMatchObject({ precision: 0.5, recall: 0.5 });
});

test("the cases span four languages, a third are clean, and each known finding is on a line of code", () => {
  const cases = readCases();
  expect(cases.length).toBeGreaterThanOrEqual(12);
  expect(new Set(cases.map(({ language }) => language)).size).toBe(4);
  expect(cases.filter(({ known }) => known.length === 0).length * 3).toEqual(cases.length);
  for (const { head, known } of cases)
    for (const { path, line } of known) expect(head[path].split("\n")[line - 1]).toMatch(/\w/);
});

test("the comparison has Review Panel do all of its work, and prints the cost", async () => {
  const run = await script(await stageWith(), "scripts/bench/compare.js", "--size", "small", "--think", "0");
  expect(run.stdout).toMatch(/Review Panel {2}\$0\.0\d\d, /);
});
