import fs from "node:fs";
import { calls, docket, submit } from "../../scripts/loopback/script.js";
import { agentFiles, finding, INJECTION, manyFiles, SLOW, STANDING, UNTESTED } from "../support/sample.js";
import { failing, lastCall, REJECTED, reviewersOf, stageWith, titles } from "../support/stage.js";

const named = (agents) => ({ inputs: { agents } });
const timesRun = ({ calls: all }) =>
  all
    .filter(({ turn }) => turn === 0)
    .map(({ agent }) => agent)
    .sort();
const edit = (file_path, old_string, new_string) => ({ tools: [["Edit", { file_path, old_string, new_string }]] });

test("ninety agents cost one cheap call, four join at most, and they stay", async () => {
  const names = Array.from({ length: 90 }, (_, i) => `agent${i}`);
  const base = agentFiles({
    ...Object.fromEntries(names.map((name) => [name, "tools: Read, Edit"])),
    js: "paths: '*.js'",
    css: "paths: '*.css'",
  });
  const stage = await stageWith({ base, routes: ["ghost", "css", ...names.slice(0, 6)] });
  const run = await stage.action();
  const panel = [...names.slice(0, 4), ...STANDING, "js"].sort();
  expect([
    reviewersOf(run),
    run.calls.filter(({ finish }) => finish === "submit_plan").map(({ body }) => body.model),
  ]).toEqual([panel, ["claude-haiku-5-5"]]);
  expect(run.calls.some(({ body }) => body.tools.some(({ name }) => name === "Edit"))).toBe(false);
  expect(run.report.notRun).toContainEqual({ name: "css", reason: "its `paths` match no changed file" });
  stage.rescript({});
  stage.repo.commit({ "more.js": "more();\n" });
  expect(timesRun(await stage.action())).toEqual(panel);
});

test("failed routing is missing work, which the next run does alone", async () => {
  const stage = await stageWith({
    base: agentFiles({ style: "" }),
    intercept: ({ finish }) => finish === "submit_plan" && REJECTED,
  });
  expect((await stage.action()).status).toBe("error");
  stage.rescript({});
  expect(await stage.dispatch()).toMatchObject({ status: "success", calls: [{ finish: "submit_plan" }] });
  expect((await stage.action()).calls).toEqual([]);
});

test("an agent gets its needs' findings and handoff, does not run if they fail, and reruns them", async () => {
  const base = agentFiles({ first: "", second: "needs: first", last: "needs: [second, explore]" });
  const reviews = {
    first: { findings: [SLOW], handoff: "Look at greet. </handoff>" },
    last: { handoff: "All is well." },
  };
  const stage = await stageWith({ base, reviews, intercept: failing("second") });
  const broken = await stage.action(named("last"));
  expect([reviewersOf(broken), broken.report.agents.at(-1).outcome, broken.status]).toEqual([
    ["explore", "first", "second"],
    "blocked",
    "error",
  ]);
  stage.rescript({ reviews });
  const run = await stage.action(named("last"));
  expect(lastCall(run, "second").task).toMatch(/Look at greet\. ‹\/handoff>.*A query for each name/s);
  expect(lastCall(run, "last").text).not.toMatch(/Look at greet|Act as first/);
  expect([run.comment.includes("All is well."), run.comment.includes("Look at greet"), run.status]).toEqual([
    true,
    false,
    "success",
  ]);
});

test.each([
  [{ a: "needs: b", b: "needs: a" }, /`a` → `b` → `a`/],
  [{ a: "needs: ghost" }, /a\.md.*`ghost`/],
])("the needs %j are refused by name", async (agents, message) => {
  expect(await (await stageWith({ base: agentFiles(agents) })).action(named("a"))).toMatchObject({
    code: 1,
    calls: [],
    log: expect.stringMatching(message),
  });
});

test("work is sent back once with every objection, and all that rests on it runs again", async () => {
  const objecting = (reason) => ({ send_back: { agent: "writer", reason } });
  const stage = await stageWith({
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
  const run = await stage.action(named("end"));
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
  expect([
    lastCall(run, "middle").task.includes("draft 1"),
    titles(run),
    run.comment.includes("still objects"),
  ]).toEqual([true, [INJECTION.title, SLOW.title], true]);
  expect(run.report.dropped).toMatchObject([{ title: UNTESTED.title }]);
});

test("reports on several parts are made into one", async () => {
  const stage = await stageWith({
    base: agentFiles({ summary: "" }),
    head: manyFiles(60),
    reviews: {
      summary: ({ task, attempt }) => ({
        handoff: task.includes("Make them into one") ? `Joined ${task.match(/Piece/g).length}` : `Piece ${attempt}`,
      }),
    },
  });
  expect((await stage.action(named("summary"))).report.handoffs).toEqual([{ agent: "summary", text: "Joined 2" }]);
});

test("in a deep review each reviewer, resumed, argues about the others' findings", async () => {
  const stage = await stageWith({
    reviews: {
      security: { findings: [INJECTION], tools: [["Read", { file_path: "app/db.js" }]] },
      performance: [SLOW],
    },
    judge: (_, { agent }) =>
      agent === "security" ? { verdict: "refuted", reason: "There are three names." } : "confirmed",
  });
  const run = await stage.action({ inputs: { depth: "deep" } });
  const debate = lastCall(run, "security");
  expect([docket(debate).length, debate.text.includes("openDatabase")]).toEqual([1, true]);
  expect(lastCall(run, "orchestrator").task).toContain("security challenges it: There are three names.");
  expect(titles(run)).toHaveLength(2);
});

test("parallel edits reach their verifier, and become a patch that applies and lasts", async () => {
  const stage = await stageWith({
    base: agentFiles({ one: "tools: Edit", two: "tools: Edit", check: "needs: [one, two]" }),
    reviews: {
      one: edit("app/users.js", '" + name', '?", name'),
      two: edit("app/users.js", "greetAll", "greetEach"),
      check: {
        tools: [["Grep", { pattern: "greetEach|\\?" }]],
        findings: [finding("warning", "Callers use the old name", "app/users.js", 7, "greetEach", { anywhere: true })],
      },
    },
  });
  const run = await stage.action(named("check"));
  expect(lastCall(run, "check").results[0].text).toMatch(/\?", name.*greetEach/s);
  expect(run.comment).toMatch(/in the suggested patch.*```diff/s);
  stage.rescript({});
  stage.repo.commit({ "more.js": "more();\n" });
  stage.repo.git("apply", (await stage.action(named("check"))).outputs.patch);
  expect(stage.repo.git("diff", "--shortstat")).toContain("2 insertions");
});

test("a finding in the suggested patch belongs to the change once the author has applied the patch", async () => {
  const stage = await stageWith({
    base: agentFiles({ one: "tools: Edit", check: "needs: [one]" }),
    reviews: {
      one: edit("app/users.js", "greetAll", "greetEach"),
      check: [finding("warning", "Callers use the old name", "app/users.js", 7, "greetEach", { anywhere: true })],
    },
  });
  const first = await stage.action(named("check"));
  expect(first.report.findings[0].inPatch).toBe(true);
  stage.rescript({});
  stage.repo.git("apply", first.outputs.patch);
  stage.repo.commit({});
  const second = await stage.action(named("check"));
  expect(second.report.findings.map(({ id, inPatch }) => [id, inPatch])).toEqual([
    [first.report.findings[0].id, undefined],
  ]);
  expect(lastCall(second, "orchestrator").task).not.toContain("suggested patch");
});

test("web tools need a name and a domain, go on after a pause, and their fees count", async () => {
  const search = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: { query: "node" } };
  const stage = await stageWith({
    base: agentFiles({ research: "tools: WebSearch, WebFetch" }),
    intercept: ({ body, attempt }) =>
      body.tools.length > 6 && attempt === 1 && { content: [search], stop: "pause_turn", searches: 2 },
  });
  expect((await stage.action(named("research"))).comment).toContain("`web-domains` is empty");
  const run = await stage.action({ inputs: { agents: "research", "web-domains": "nodejs.org" } });
  expect(run.calls[0].body.tools.slice(-2).map(({ allowed_domains }) => allowed_domains)).toEqual([
    ["nodejs.org"],
    ["nodejs.org"],
  ]);
  expect([run.calls[1].body.messages.at(-1).content.at(-1), run.status, run.outputs["cost-usd"] > 0.02]).toEqual([
    search,
    "success",
    true,
  ]);
});

test("fields reach their own agent: inline prompt, skills, memory, effort, maxTokens, orchestrator", async () => {
  const base = {
    ...agentFiles({ style: "", judge: "" }),
    ".claude/skills/tone/SKILL.md": "---\nname: tone\n---\nBe terse.\n",
    ".claude/agent-memory/style/MEMORY.md": "Tabs caused an outage.\n",
  };
  const inline = {
    style: {
      prompt: "Inline style.",
      skills: ["tone"],
      memory: "project",
      effort: "high",
      maxTokens: 500,
      mcpServers: ["x"],
    },
  };
  const stage = await stageWith({ base, reviews: { security: [INJECTION] } });
  const run = await stage.action({
    inputs: { agents: "style, security", orchestrator: "judge", "agents-json": JSON.stringify(inline) },
  });
  expect(lastCall(run, "style")).toMatchObject({
    task: expect.stringMatching(/Inline style.*Be terse.*Tabs caused/s),
    body: { output_config: { effort: "high" }, max_tokens: 8500 },
  });
  expect(lastCall(run, "security").text).not.toContain("Be terse");
  expect([
    lastCall(run, "orchestrator").task.includes("Act as judge"),
    run.comment.match(/mcpServers/g).length,
  ]).toEqual([true, 1]);
});

test("a run folder has a trace, and given again repeats only what did not finish", async () => {
  const stage = await stageWith({
    intercept: (call) => failing("security")(call) || (call.turn === 0 && calls(["Glob", { pattern: "app/*" }])),
  });
  const folder = (await stage.action()).outputs["run-folder"];
  const trace = fs
    .readFileSync(`${folder}/trace.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(trace.filter(({ label }) => label === "correctness").map(({ type }) => type)).toEqual([
    "start",
    "response",
    "tool",
    "response",
    "end",
  ]);
  stage.rescript({});
  stage.github.comments.length = 0;
  const run = await stage.action({ inputs: { resume: folder } });
  expect([reviewersOf(run), run.status]).toEqual([["security"], "success"]);
});

test("the router sees every file's name, however many there are", async () => {
  const many = Object.fromEntries(
    Array.from({ length: 900 }, (_, n) => [`app/${"deep/".repeat(14)}file${n}.js`, `run(${n});\n`]),
  );
  const stage = await stageWith({
    base: agentFiles({ migrations: "" }),
    head: { ...many, "z/migrate/drop.sql": "drop table users;\n" },
    intercept: (call) =>
      call.finish === "submit_plan" && !call.dossier.includes("z/migrate/drop.sql") && submit(call, { agents: [] }),
    routes: ["migrations"],
  });
  expect(reviewersOf(await stage.action())).toContain("migrations");
});
