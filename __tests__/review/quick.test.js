import { branchWith } from "../support/branch.js";
import { REJECTED, reviewersOf } from "../support/runs.js";
import { agentFiles, DEFAULT_PANEL, INJECTION, SLOW, UNTESTED } from "../support/sample.js";

const QUICK = { depth: "quick" };
const reviewsIn = ({ calls }) => calls.filter(({ finish }) => finish === "submit_findings");
const promptsIn = ({ task }) => Array.from(task.matchAll(/<reviewer name="(.*?)">/g), ([, name]) => name).sort();

test("one conversation holds every reviewer's prompt, and each finding goes to the reviewer that it names", async () => {
  const panel = [
    { ...INJECTION, agent: "Security Reviewer" },
    { ...SLOW, agent: "somebody" },
    { ...UNTESTED, agent: "test_coverage" },
  ];
  const run = await (await branchWith({ reviews: { panel } })).review(QUICK);
  expect(reviewsIn(run).map(promptsIn)).toEqual([DEFAULT_PANEL]);
  expect(reviewsIn(run)[0].task).toContain("none found");
  expect(run.report.findings.map(({ agents }) => agents)).toEqual([["security"], ["panel"], ["test-coverage"]]);
  expect(run.report).toMatchObject({ depth: "quick", verdict: "fail" });
});

test("quick and standard reviews each have their own coverage, and keep the other's", async () => {
  const branch = await branchWith();
  await branch.review(QUICK);
  expect(reviewersOf(await branch.review())).toEqual(DEFAULT_PANEL);
  expect((await branch.review(QUICK)).calls).toEqual([]);
  expect((await branch.review()).calls).toEqual([]);
});

test("agents that the router chooses join the one conversation, and stay in it", async () => {
  const branch = await branchWith({ base: agentFiles({ pricing: "", docs: "" }), routes: ["pricing"] });
  const run = await branch.review(QUICK);
  expect(reviewsIn(run).map(promptsIn)).toEqual([[...DEFAULT_PANEL, "pricing"].sort()]);
  expect(run.report.notRun.map(({ name }) => name)).toEqual(["docs"]);
  expect((await branch.review(QUICK)).calls).toEqual([]);
});

test("an edited reviewer has a quick review done again", async () => {
  const branch = await branchWith();
  await branch.review(QUICK);
  branch.repo.commitOnMain(agentFiles({ security: "" }));
  expect(reviewsIn(await branch.review(QUICK))).toHaveLength(1);
});

test("a pipeline runs in it with reading tools and the main model, and the notes say what was left out", async () => {
  const base = agentFiles({ finder: "model: opus", fixer: "tools: Read, Edit\nneeds: [finder]" });
  const run = await (await branchWith({ base })).review({ ...QUICK, agents: "fixer" });
  expect(run.calls.map(promptsIn)).toEqual([["finder", "fixer"]]);
  expect(run.calls[0].body.tools.map(({ name }) => name)).not.toContain("Edit");
  expect(run.report.notices).toEqual([
    "`finder`: a quick review runs it without its own model.",
    "`fixer`: a quick review runs it without `Edit`.",
  ]);
});

test("a quick review that fails is incomplete", async () => {
  const { report } = await (await branchWith({ intercept: () => REJECTED })).review(QUICK);
  expect(report.verdict).toBe("incomplete");
  expect(report.files.reviewed).toEqual([]);
});

test.each(["test-coverage", ""])(
  "a new minor finding by %j on code that a quick review has seen is dropped",
  async (agent) => {
    const branch = await branchWith();
    await branch.review(QUICK);
    branch.rescript({ reviews: { panel: [{ ...UNTESTED, agent }] } });
    const { report } = await branch.review(QUICK, { isAppeal: true });
    expect(report.dropped.map(({ title }) => title)).toEqual([UNTESTED.title]);
  },
);

test("a quick review keeps the reports of a standard one", async () => {
  const branch = await branchWith({ reviews: { security: { handoff: "Two inputs." } } });
  await branch.review();
  await branch.review(QUICK);
  expect((await branch.review()).report.handoffs).toEqual([{ agent: "security", text: "Two inputs." }]);
});
