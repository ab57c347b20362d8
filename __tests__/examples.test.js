import fs from "node:fs";
import { lastCall } from "./support/runs.js";
import { INJECTION } from "./support/sample.js";
import { withSandbox } from "./support/sandbox.js";
import { stageWith } from "./support/stage.js";
import { task } from "./support/team.js";

/** Installs an example on the base, as its paragraph in the docs says to. Every agent hands on a note with its name. */
async function run(example, { head, reviews, args, ...script } = {}) {
  const names = fs.readdirSync(`examples/${example}`);
  const base = Object.fromEntries(
    names.map((name) => [
      `${name.endsWith(".md") ? ".claude/agents" : ".github"}/${name}`,
      fs.readFileSync(`examples/${example}/${name}`),
    ]),
  );
  const agents = names.filter((name) => name.endsWith(".md")).map((name) => name.slice(0, -3));
  const stage = await stageWith({
    base,
    ...script,
    head,
    reviews: Object.fromEntries(agents.map((name) => [name, { handoff: `Note from ${name}`, ...reviews?.[name] }])),
  });
  const result = await (args ? stage.cli([...args, "--format", "json"], { env: withSandbox }) : stage.action());
  const report = result.report ?? JSON.parse(result.stdout);
  expect(report.gaps).toEqual([]);
  expect(report.notices).toEqual([]);
  expect(report.agents.map(({ name }) => name)).toEqual(expect.arrayContaining(agents));
  const notesTo = (agent) => [...lastCall(result, agent).task.matchAll(/Note from (\S+)/g)].map(([, name]) => name);
  return { ...result, stage, report, notesTo, shown: report.handoffs.map(({ agent }) => agent) };
}

test("review-team: two reviewers, then a test suggester", async () => {
  const { notesTo, shown } = await run("review-team");
  expect(notesTo("test-suggester")).toEqual(["quality-reviewer", "bug-hunter"]);
  expect(shown).toEqual(["test-suggester"]);
});

test("fix-pipeline: the verifier reads the fix, and the patch applies", async () => {
  const reviews = {
    fixer: {
      tools: [["Edit", { file_path: "app/price.js", old_string: "net * 1.19", new_string: "Math.round(net * 1.19)" }]],
    },
    verifier: { tools: [["Read", { file_path: "app/price.js" }]] },
  };
  const result = await run("fix-pipeline", { reviews });
  expect(result.notesTo("verifier")).toEqual(["analyser", "fixer"]);
  expect(lastCall(result, "verifier").results[0].text).toContain("Math.round");
  result.stage.repo.git("apply", result.outputs.patch);
  expect(result.stage.repo.git("diff")).toContain("Math.round");
});

test("hypotheses: the theorists argue before the orchestrator decides", async () => {
  const result = await run("hypotheses", { reviews: { "data-theorist": { findings: [INJECTION] } } });
  expect(
    lastCall(result, "orchestrator")
      .task.match(/\S+(?= supports it)/g)
      .sort(),
  ).toEqual(["environment-theorist", "race-theorist"]);
});

test("dependency-research: only the researchers reach the web", async () => {
  const { calls, notesTo } = await run("dependency-research");
  expect(
    calls
      .filter(({ body }) => body.tools.some(({ name }) => name === "web_search"))
      .map(({ agent }) => agent)
      .sort(),
  ).toEqual(["advisory-researcher", "release-researcher"]);
  expect(notesTo("synthesiser")).toHaveLength(2);
});

test("translation: a changed locale file brings in all three", async () => {
  const { notesTo } = await run("translation", { head: { "web/locales/de.json": '{ "cart": "Warenkorb" }\n' } });
  expect(notesTo("proofreader")).toEqual(["translator"]);
  expect(notesTo("formatter")).toEqual(["proofreader"]);
});

test("project-audit: three auditors read the whole tree, and a writer reports", async () => {
  const { notesTo, shown, report } = await run("project-audit", { args: ["--all"] });
  expect(notesTo("report-writer")).toHaveLength(3);
  expect(shown).toEqual(["report-writer"]);
  expect(report.files.reviewed).toContain("app/db.js");
});

test("investigation: the lead gives a task to the data reviewer", async () => {
  const result = await run("investigation", { tasks: [task("stale", { agent: "data-reviewer" })] });
  expect(lastCall(result, "data-reviewer").task).toContain('<task id="stale">');
});

test("topics: the checker gets a note on each", async () => {
  expect((await run("topics")).notesTo("boundary-checker")).toHaveLength(3);
});

test("test-run: the tests run, and snapshots are not updated", async () => {
  const tools = ["npm test -- -u", "npm test"].map((command) => ["Bash", { command }]);
  const head = { "package.json": '{ "scripts": { "test": "echo all passed" } }' };
  const result = await run("test-run", { head, args: ["--run"], reviews: { "test-checker": { tools } } });
  expect(lastCall(result, "test-checker").results.map(({ text }) => text)).toEqual([
    expect.stringContaining("Do not update snapshots."),
    expect.stringContaining("all passed"),
  ]);
});
