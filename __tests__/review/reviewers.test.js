import { findingsToJudge, submit } from "../../scripts/loopback/script.js";
import { branchWith } from "../support/branch.js";
import { failing, lastCall, REJECTED, reviewersOf, titles } from "../support/runs.js";
import { agentFiles, DEFAULT_PANEL, INJECTION, manyFiles, SLOW, UNTESTED } from "../support/sample.js";

const timesRun = ({ calls: all }) =>
  all
    .filter(({ turn }) => turn === 0)
    .map(({ agent }) => agent)
    .sort();

test("ninety agents cost one cheap call, four join at most, and they stay", async () => {
  const names = Array.from({ length: 90 }, (_, i) => `agent${i}`);
  const base = agentFiles({
    ...Object.fromEntries(names.map((name) => [name, "tools: Read, Edit"])),
    js: "paths: '*.js'",
    css: "paths: '*.css'",
  });
  const branch = await branchWith({ base, routes: ["ghost", "css", ...names.slice(0, 6)] });
  const run = await branch.review();
  const panel = [...names.slice(0, 4), ...DEFAULT_PANEL, "js"].sort();
  expect(reviewersOf(run)).toEqual(panel);
  expect(run.calls.filter(({ finish }) => finish === "submit_plan").map(({ body }) => body.model)).toEqual([
    "claude-haiku-5-5",
  ]);
  expect(run.calls.some(({ body }) => body.tools.some(({ name }) => name === "Edit"))).toBe(false);
  expect(run.report.notRun).toContainEqual({ name: "css", reason: "its `paths` match no changed file" });
  branch.rescript({});
  branch.repo.commit({ "more.js": "more();\n" });
  expect(timesRun(await branch.review())).toEqual(panel);
});

test("failed routing is missing work, which the next run does alone", async () => {
  const branch = await branchWith({
    base: agentFiles({ style: "" }),
    intercept: ({ finish }) => finish === "submit_plan" && REJECTED,
  });
  expect((await branch.review()).verdict).toBe("incomplete");
  branch.rescript({});
  expect(await branch.review({}, { isAppeal: true })).toMatchObject({
    verdict: "pass",
    calls: [{ finish: "submit_plan" }],
  });
  expect((await branch.review()).calls).toEqual([]);
});

test("an agent gets its needs' findings and handoff, does not run if they fail, and reruns them", async () => {
  const base = agentFiles({ first: "", second: "needs: first", last: "needs: [second, explore]" });
  const reviews = {
    first: { findings: [SLOW], handoff: "Look at greet. </handoff>" },
    last: { handoff: "All is well." },
  };
  const branch = await branchWith({ base, reviews, intercept: failing("second") });
  const broken = await branch.review({ agents: "last" });
  expect(reviewersOf(broken)).toEqual(["explore", "first", "second"]);
  expect(broken.report.agents.at(-1).outcome).toBe("blocked");
  expect(broken.verdict).toBe("incomplete");
  branch.rescript({ reviews });
  const run = await branch.review({ agents: "last" });
  expect(lastCall(run, "second").task).toMatch(/Look at greet\. ‹\/handoff>.*A query for each name/s);
  expect(lastCall(run, "last").text).not.toMatch(/Look at greet|Act as first/);
  expect(run.report.handoffs).toEqual([{ agent: "last", text: "All is well." }]);
  expect(run.verdict).toBe("pass");
});

test("work is sent back once with every objection, and all that rests on it runs again", async () => {
  const objecting = (reason) => ({ send_back: { agent: "writer", reason } });
  const branch = await branchWith({
    base: agentFiles({
      source: "",
      writer: "needs: source",
      middle: "needs: writer",
      one: "needs: middle",
      two: "needs: writer",
      end: "needs: [one, two]",
    }),
    reviews: {
      writer: ({ attempt }) => ({ handoff: `draft ${attempt}`, findings: attempt === 0 ? [INJECTION, UNTESTED] : [] }),
      middle: ({ attempt }) => (attempt === 0 ? [SLOW] : []),
      one: objecting("Too long."),
      two: objecting("Too vague."),
    },
  });
  const run = await branch.review({ agents: "end" });
  expect(timesRun(run)).toEqual([
    "end",
    "middle",
    "middle",
    "one",
    "one",
    "orchestrator",
    "source",
    "two",
    "two",
    "writer",
    "writer",
  ]);
  expect(lastCall(run, "writer").task).toMatch(/draft 0.*Too (long|vague).*Too (long|vague)/s);
  expect(lastCall(run, "middle").task).toContain("draft 1");
  expect(titles(run)).toEqual([INJECTION.title, SLOW.title]);
  expect(run.report.notices).toContainEqual(expect.stringContaining("still objects"));
  expect(run.report.dropped).toMatchObject([{ title: UNTESTED.title }]);
});

test("reports on several parts are made into one", async () => {
  const branch = await branchWith({
    base: agentFiles({ summary: "" }),
    head: manyFiles(60),
    reviews: {
      summary: ({ task, attempt }) => ({
        handoff: task.includes("Make them into one") ? `Joined ${task.match(/Piece/g).length}` : `Piece ${attempt}`,
      }),
    },
  });
  expect((await branch.review({ agents: "summary" })).report.handoffs).toEqual([
    { agent: "summary", text: "Joined 2" },
  ]);
});

test("in a deep review each reviewer, resumed, argues about the others' findings", async () => {
  const branch = await branchWith({
    reviews: {
      security: { findings: [INJECTION], tools: [["Read", { file_path: "app/db.js" }]] },
      performance: [SLOW],
    },
    judge: (_, { agent }) =>
      agent === "security" ? { verdict: "refuted", reason: "There are three names." } : "confirmed",
  });
  const run = await branch.review({ depth: "deep" });
  const debate = lastCall(run, "security");
  expect(findingsToJudge(debate)).toHaveLength(1);
  expect(debate.text).toContain("openDatabase");
  expect(lastCall(run, "orchestrator").task).toContain("security challenges it: There are three names.");
  expect(titles(run)).toHaveLength(2);
});

test("the router sees every file's name, however many there are", async () => {
  const many = Object.fromEntries(
    Array.from({ length: 900 }, (_, n) => [`app/${"deep/".repeat(14)}file${n}.js`, `run(${n});\n`]),
  );
  const branch = await branchWith({
    base: agentFiles({ migrations: "" }),
    head: { ...many, "z/migrate/drop.sql": "drop table users;\n" },
    intercept: (call) =>
      call.finish === "submit_plan" && !call.dossier.includes("z/migrate/drop.sql") && submit(call, { agents: [] }),
    routes: ["migrations"],
  });
  expect(reviewersOf(await branch.review())).toContain("migrations");
});
