import fs from "node:fs";
import { calls } from "../../scripts/loopback/script.js";
import { failing, lastCall, reviewersOf } from "../support/runs.js";
import { agentFiles, finding, INJECTION } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const named = (agents) => ({ inputs: { agents } });
const edit = (file_path, old_string, new_string) => ({ tools: [["Edit", { file_path, old_string, new_string }]] });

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
  expect(run.calls[1].body.messages.at(-1).content.at(-1)).toEqual(search);
  expect(run.status).toBe("success");
  expect(Number(run.outputs["cost-usd"])).toBeGreaterThan(0.02);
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
  expect(lastCall(run, "orchestrator").task).toContain("Act as judge");
  expect(run.comment.match(/mcpServers/g)).toHaveLength(1);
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
  expect(reviewersOf(run)).toEqual(["security"]);
  expect(run.status).toBe("success");
});
