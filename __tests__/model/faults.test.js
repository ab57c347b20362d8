import { APIError } from "@anthropic-ai/sdk";
import * as fc from "fast-check";
import { costOf } from "../../scripts/loopback/model.js";
import { calls, findingsToJudge, submit } from "../../scripts/loopback/script.js";
import { classify } from "../../src/model/faults.js";
import { apiWith } from "../support/api.js";
import { planOf } from "../support/branch.js";
import { DEFAULT_PANEL, INJECTION, manyFiles, SLOW } from "../support/sample.js";

const SOON = { "retry-after-ms": "1" };
const clean = (call) => submit(call, { findings: [] });
const PASSING = {
  "a rate limit": () => ({ status: 429, headers: SOON }),
  "an overload": () => ({ status: 529, headers: SOON }),
  "an error in mid-stream": (call) => ({ ...clean(call), breaks: "error" }),
  "a dropped connection": (call) => ({ ...clean(call), breaks: "socket" }),
  "a stream that ends early": (call) => ({ ...clean(call), breaks: "early" }),
  "a submission cut at max_tokens": (call) => ({ ...clean(call), stop: "max_tokens" }),
  "a failed schema": (call) => ({ ...clean(call), stop: "schema_enforcement_failed" }),
  prose: () => ({ content: [{ type: "text", text: "All fine." }] }),
  nothing: () => ({ content: [{ type: "text", text: " " }] }),
  "a malformed submission": (call) => submit(call, { findings: "none" }),
  "the wrong tool": () => calls(["submit_answer", { answer: "Fine." }]),
  "a refusal": (call) => ({ ...clean(call), stop: "refusal" }),
};
const FAULTS = {
  ...PASSING,
  "a bad request": () => ({ status: 400 }),
  "a full context": () => ({ stop: "model_context_window_exceeded" }),
};

test.each(Object.keys(PASSING))("an agent recovers from %s, and nothing of it is accepted", async (name) => {
  const api = await apiWith({
    reviews: { security: [INJECTION] },
    intercept: (call) => call.agent === "security" && call.attempt === 0 && PASSING[name](call),
  });
  const report = await api.review({ agents: "security" });
  expect(report.gaps).toEqual([]);
  expect(report.findings.map(({ title }) => title)).toEqual([INJECTION.title]);
});

test("a refusal is tried once on another model, and is then incomplete", async () => {
  const api = await apiWith({
    intercept: (call) => (call.attempt === 0 ? calls(["Glob", { pattern: "*" }]) : { stop: "refusal" }),
  });
  const report = await api.review({ agents: "security" });
  expect(api.model.calls.map(({ body }) => body.model)).toEqual([
    "claude-sonnet-5-6",
    "claude-sonnet-5-6",
    "claude-sonnet-4-6",
  ]);
  expect(report.verdict).toBe("incomplete");
  expect(report.agents[0].outcome).toBe("refused");
});

test.each([
  [{ status: 401 }, /anthropic-api-key/],
  [{ status: 429, error: { details: { error_code: "enforced_spend_limit_reached" } } }, /spend limit/],
  [{ status: 400, error: { message: "Your credit balance is too low" } }, /credit balance/],
])("%j is named and not tried again", async (reply, message) => {
  const api = await apiWith({ intercept: () => reply });
  expect((await api.review()).gaps).toEqual([expect.stringMatching(message)]);
  expect(api.model.calls).toHaveLength(1);
});

test.each([
  ["errors", { status: 503 }],
  ["silence", { hangs: true }],
])("an outage of %s is given up on", async (_, reply) => {
  const api = await apiWith({ intercept: () => reply });
  expect((await api.review({ agents: "security" }, { outageMs: 800 })).gaps).toEqual([
    expect.stringMatching(/no answer/),
  ]);
});

test("errors for one agent alone do not keep the others' findings from being judged", async () => {
  const api = await apiWith({
    reviews: { performance: [SLOW] },
    intercept: ({ agent }) => agent === "security" && { status: 500 },
  });
  expect(await api.review({}, { outageMs: 800 })).toMatchObject({
    verdict: "incomplete",
    findings: [{ verified: true }],
  });
});

test("under a limit on requests at once, the pace drops and the review finishes", async () => {
  let open = 0;
  const api = await apiWith({
    head: manyFiles(200),
    async intercept() {
      if (open >= 2) return { status: 429, headers: { "retry-after-ms": "20" } };
      open++;
      await new Promise((done) => setTimeout(done, 100));
      open--;
    },
  });
  expect((await api.review()).verdict).toBe("pass");
  const refused = api.model.calls.filter(({ usage }) => !usage);
  expect(refused.length).toBeGreaterThan(0);
  expect(refused.length).toBeLessThan(api.model.calls.length / 1.5);
});

test("an agent near its turn limit is told to submit", async () => {
  const api = await apiWith({
    intercept: (call) => !call.text.includes("at your limit") && calls(["Glob", { pattern: "*" }]),
  });
  const report = await api.review({
    agents: "brief",
    "agents-json": '{"brief": {"prompt": "Look.", "maxTurns": 5}}',
  });
  expect(report.verdict).toBe("pass");
  expect(api.model.calls).toHaveLength(4);
});

test("an agent that runs away leaves money for the others and the orchestrator", async () => {
  const greedy = { ...calls(["Glob", { pattern: "*" }]), outputTokens: 5000 };
  const api = await apiWith({
    reviews: { performance: [SLOW] },
    intercept: (call) => (call.agent === "security" ? greedy : void 0),
  });
  const report = await api.review({ "max-cost": "0.6" });
  expect(report.agents.filter(({ outcome }) => outcome !== "submitted").map(({ name }) => name)).toEqual(["security"]);
  expect(report.findings).toMatchObject([{ title: SLOW.title, verified: true }]);
});

test("no sequence of model faults gives a pass without every submission", async () => {
  const api = await apiWith();
  const sequence = fc.record({
    faults: fc.array(fc.constantFrom(...Object.keys(FAULTS)), { maxLength: 3 }),
    recovers: fc.nat(4).map(Boolean),
  });
  const plan = await api.branch.plan({ "max-cost": "50" });
  const verdicts = new Set();
  await fc.assert(
    fc.asyncProperty(fc.tuple(...DEFAULT_PANEL.map(() => sequence)), async (sequences) => {
      const submitted = new Set();
      api.model.calls.length = 0;
      api.model.script = (call) => {
        const { faults, recovers } = sequences[DEFAULT_PANEL.indexOf(call.agent)];
        const fault = faults[call.attempt] ?? (recovers ? undefined : "a submission cut at max_tokens");
        if (!fault) submitted.add(call.agent);
        return (FAULTS[fault] ?? clean)(call);
      };
      const { verdict } = await api.run(plan);
      verdicts.add(verdict);
      expect(verdict).toBe(submitted.size === DEFAULT_PANEL.length ? "pass" : "incomplete");
    }),
    { seed: 3, numRuns: 12 },
  );
  expect([...verdicts].sort()).toEqual(["incomplete", "pass"]);
});

test("spending stays under the cap, whatever the model's price and appetite", async () => {
  const api = await apiWith({ head: manyFiles(60) });
  const setting = fc.record({
    cents: fc.integer({ min: 2, max: 150 }),
    model: fc.constantFrom("sonnet", "opus", "house-model"),
    appetite: fc.array(fc.integer({ min: 50, max: 40_000 }), { minLength: 1, maxLength: 5 }),
    turns: fc.nat(4),
  });
  const shares = [];
  await fc.assert(
    fc.asyncProperty(setting, async ({ cents, model, appetite, turns }) => {
      api.model.calls.length = 0;
      api.model.cache.clear();
      api.model.script = (call) => ({
        ...(call.turn < turns ? calls(["Read", { file_path: "lib/part1.js", offset: 1 }]) : clean(call)),
        outputTokens: appetite[api.model.calls.length % appetite.length],
      });
      const { usage } = await api.review({ model, "max-cost": String(cents / 100) });
      shares.push(costOf(api.model.calls) / (cents / 100));
      expect(shares.at(-1)).toBeLessThanOrEqual(1);
      expect(usage.costUsd + 1e-9).toBeGreaterThanOrEqual(costOf(api.model.calls));
    }),
    { seed: 5, numRuns: 15 },
  );
  expect(Math.max(...shares)).toBeGreaterThan(0.6);
});

test("a whole call counts under end_turn, and a tool's name in any case", async () => {
  const api = await apiWith({
    intercept: ({ agent, turn }) =>
      agent === "security" && {
        ...(turn === 0
          ? calls(["read", { file_path: "app/db.js" }])
          : calls(["Submit_Findings", { findings: [INJECTION] }])),
        stop: "end_turn",
      },
  });
  const report = await api.review({ agents: "security" });
  expect(api.model.calls[1].results).toEqual([{ text: expect.stringContaining("openDatabase"), isError: false }]);
  expect(report.findings).toMatchObject([{ title: INJECTION.title }]);
});

test("a stream that breaks after a long time is tried again", async () => {
  const api = await apiWith({ intercept: (call) => call.attempt === 0 && { waitMs: 1200, breaks: "socket" } });
  expect((await api.review({ agents: "security" }, { outageMs: 800 })).verdict).toBe("pass");
});

test("Bedrock's throttling inside a stream is a rate limit, and is not billed", () => {
  const error = new APIError(
    undefined,
    { error: { type: "throttlingException" } },
    "Too many",
    new Headers(),
    "throttlingException",
  );
  expect(classify(error, "the key")).toMatchObject({ kind: "busy", billed: false });
});

test("thinking that the API no longer accepts is left out", async () => {
  const stale = {
    status: 400,
    error: { message: "messages.1: `thinking` block is bound to a different conversation" },
  };
  const api = await apiWith({ intercept: ({ attempt }) => [calls(["Glob", { pattern: "*" }]), stale][attempt] });
  expect((await api.review({ agents: "security" })).verdict).toBe("pass");
  expect(JSON.stringify(api.model.calls[2].body.messages)).not.toContain('"thinking"');
});

const inline = (fields) => ({
  agents: "own",
  "agents-json": JSON.stringify({ own: { prompt: "Look.", ...fields } }),
  "web-domains": "nodejs.org",
});

test("the highest efforts start with 64,000 tokens", async () => {
  const api = await apiWith();
  await api.review(inline({ effort: "xhigh" }));
  expect(api.model.calls[0].body.max_tokens).toBe(64_000);
});

test("no notice follows tool results while a server tool is pending", async () => {
  const pending = { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} };
  const api = await apiWith({
    intercept: ({ attempt }) => attempt === 0 && { content: [pending, ...calls(["Glob", { pattern: "*" }]).content] },
  });
  await api.review(inline({ maxTurns: 3, tools: "Glob, WebSearch" }));
  expect(api.model.calls[1].body.messages.at(-1).content.map(({ type }) => type)).toEqual(["tool_result"]);
});

test("a fetched PDF is not reserved again by the byte", async () => {
  const fetched = {
    type: "web_fetch_tool_result",
    tool_use_id: "srvtoolu_1",
    content: { source: { data: "A".repeat(700_000) } },
  };
  const api = await apiWith({
    intercept: ({ attempt }) => attempt === 0 && { content: [fetched, ...calls(["Glob", { pattern: "*" }]).content] },
  });
  expect((await api.review(inline({ tools: "Glob, WebFetch" }))).verdict).toBe("pass");
});

test("Vertex is offered web search, and not web fetch", async () => {
  const { panel } = await planOf(
    {},
    {
      ...inline({ tools: "WebSearch, WebFetch" }),
      provider: "vertex",
    },
  );
  expect(panel.reviewers[0].grants).toEqual(["WebSearch"]);
});

test("a claim beside a malformed one is kept, though the second try leaves it out", async () => {
  const api = await apiWith({
    intercept: (call) =>
      call.agent === "security" && call.attempt === 0 && submit(call, { findings: [INJECTION, { path: "a.js" }] }),
  });
  expect((await api.review({ agents: "security" })).findings).toMatchObject([{ title: INJECTION.title }]);
});

test.each([
  ["a refutation with no reason", [{ verdict: "refuted", reason: " " }]],
  [
    "a confirmation and a refutation",
    [{ verdict: "confirmed" }, { verdict: "refuted", reason: "On second thoughts." }],
  ],
])("%s closes nothing", async (_, verdicts) => {
  const api = await apiWith({
    reviews: { security: [INJECTION] },
    intercept: (call) =>
      call.agent === "orchestrator" &&
      submit(call, { verdicts: verdicts.map((one) => ({ ...one, id: findingsToJudge(call)[0].id })) }),
  });
  expect((await api.review({ agents: "security" })).verdict).toBe("fail");
});
