import fs from "node:fs";
import { costOf } from "../../scripts/loopback/model.js";
import { reviewersOf, titles } from "../support/runs.js";
import {
  agentFiles,
  DEFAULT_PANEL,
  finding,
  GITHUB_TOKEN,
  INJECTION,
  LOOKUP,
  manyFiles,
  SLOW,
  UNTESTED,
  users,
} from "../support/sample.js";
import { builtStageWith, stageWith } from "../support/stage.js";

const reviews = { security: [INJECTION] };
const idsOf = ({ report }) => report.findings.map(({ id }) => id);

/** Commits the files, and runs the action with this script. */
function push(stage, files, script) {
  stage.repo.commit(files);
  stage.rescript(script);
  return stage.action();
}

test("the same diff, again or rebased, calls no model and keeps its verdict", async () => {
  const stage = await stageWith({ reviews });
  await stage.action();
  expect(await stage.action()).toMatchObject({ calls: [], status: "failure" });
  stage.repo.commitOnMain({ "other.js": "other();\n" });
  stage.repo.git("rebase", "--quiet", "main");
  expect(await stage.action()).toMatchObject({ calls: [], status: "failure" });
});

test("a one-file push to 5,000 lines costs under a tenth, and reviewers see what is open", async () => {
  const stage = await stageWith({ head: manyFiles(84), reviews });
  const first = await stage.action();
  stage.model.cache.clear();
  const run = await push(stage, { "app/price.js": "export const gross = round;\n" });
  expect(costOf(run.calls)).toBeLessThan(costOf(first.calls) / 10);
  expect(run.calls[0].dossier).toMatch(/lib\/part83\.js.*Name reaches the query.*gross = round/s);
  expect(idsOf(run)).toEqual(idsOf(first));
  expect(run.comment).toContain("open since");
});

test.each(["", "a-wrong-key"])("a run with the key %j neither passes nor loses what it cannot read", async (key) => {
  const stage = await stageWith({ reviews });
  await stage.action();
  expect((await stage.action({ inputs: { "anthropic-api-key": key, "on-incomplete": "pass" } })).status).toBe(
    "failure",
  );
  expect(await stage.action()).toMatchObject({ status: "failure", calls: [] });
});

test("a run with a wrong key keeps the state also when the head moves", async () => {
  const stage = await stageWith({ reviews });
  await stage.action();
  stage.github.intercept = ({ path }) =>
    void (path.startsWith("/compare") && stage.repo.commit({ "late.js": "late();\n" }));
  expect((await stage.action({ inputs: { "anthropic-api-key": "a-wrong-key" } })).outputs.verdict).toBe("skipped");
  stage.github.intercept = () => undefined;
  stage.rescript({});
  expect(titles(await stage.action())).toEqual([INJECTION.title]);
});

test("after the first review, a minor finding is added only on new code", async () => {
  const stage = await stageWith();
  await stage.action();
  const minor = [
    { ...SLOW, severity: "info" },
    { ...UNTESTED, anywhere: true },
    finding("info", "New", "app/users.js", 10, "more();"),
  ];
  expect(
    titles(await push(stage, { "app/users.js": `${users()}more();\n` }, { reviews: { correctness: minor } })),
  ).toEqual(["New"]);
});

test("a change too large for one budget is finished by asking again, the riskiest code first", async () => {
  const stage = await stageWith({ head: { ...manyFiles(200), "z/auth.js": "login();\n" } });
  const inputs = { agents: "security", "max-cost": 0.25 };
  const runs = [await stage.action({ inputs })];
  expect(runs[0].status).toBe("error");
  expect(runs[0].report.files.reviewed).toContain("z/auth.js");
  expect(runs[0].comment).toContain("`/review`");
  while (runs.length < 8 && runs.at(-1).status !== "success") runs.push(await stage.dispatch({ inputs }));
  expect(runs.at(-1).status).toBe("success");
  expect(runs.flatMap(({ calls }) => calls.flatMap(({ dossier }) => dossier.match(/value\d+x\d+/g)))).toHaveLength(
    200 * 60,
  );
});

test("a dismissal stays with its code when a copy is added above, and with its secret when the file is renamed", async () => {
  const stage = await stageWith({ head: { "a.env": `A=${GITHUB_TOKEN}\n` }, reviews });
  for (const id of idsOf(await stage.action())) await stage.command("owner", `/review dismiss ${id} harmless`);
  const copy = `export function findAdmin(name) {\n${LOOKUP}\n}\n${users()}`;
  const run = await push(
    stage,
    { "app/users.js": copy, "a.env": null, "b.env": `A=${GITHUB_TOKEN}\n` },
    { reviews: { security: [{ ...INJECTION, line: 2 }] } },
  );
  expect(run.report.findings.map(({ line }) => line)).toEqual([2]);
  expect(run.report.dismissed.map(({ line }) => line)).toEqual([7, 1]);
});

test("inline comments: at most ten, once, with a suggestion only for whole lines", async () => {
  const many = Array.from({ length: 12 }, (_, i) =>
    finding("warning", `Wrong ${i}`, "lib/part0.js", i + 1, `value0x${i} =`, { suggestion: "partial" }),
  );
  const outside = finding("critical", "Caller", "app/server.js", 2, "serve(", { anywhere: true });
  const stage = await stageWith({
    head: manyFiles(1),
    reviews: { security: [{ ...INJECTION, suggestion: "return db.find(name);" }, outside, ...many] },
  });
  const inputs = { "inline-comments": true };
  const run = await stage.action({ inputs });
  await stage.command("owner", `/review dismiss ${idsOf(run)[1]} fine`, { inputs });
  await stage.dispatch({ inputs });
  const [{ comments }, ...later] = stage.github.reviews;
  expect(comments).toHaveLength(10);
  expect(later).toEqual([]);
  expect(run.comment).toContain("Caller");
  expect(comments.flatMap(({ body }) => body.match(/```suggestion\n.*/) ?? [])).toEqual([
    "```suggestion\n  return db.find(name);",
  ]);
});

test("a rejected inline review loses nothing", async () => {
  const stage = await stageWith({ reviews: { performance: [SLOW] } });
  stage.github.intercept = ({ path }) => path.endsWith("/reviews") && { status: 422 };
  expect(await stage.action({ inputs: { "inline-comments": true } })).toMatchObject({
    code: 0,
    comment: expect.stringContaining(SLOW.title),
  });
});

test("after a new key an open finding stays, is judged again, and can still be fixed", async () => {
  const stage = await stageWith({ reviews });
  const first = await stage.action();
  const inputs = { "state-secret": "a new secret" };
  stage.rescript({ judge: () => "fixed" });
  const run = await stage.action({ inputs });
  expect(idsOf(run)).toEqual(idsOf(first));
  expect(run.calls[0].dossier).not.toContain(INJECTION.title);
  stage.repo.commit({ "app/users.js": users("  return db.find(name);") });
  expect((await stage.action({ inputs })).report.fixed).toHaveLength(1);
});

test("notes above and below the comment lose nothing", async () => {
  const stage = await stageWith({ reviews });
  const { comment } = await stage.action();
  stage.github.edit(
    stage.github.comments[0],
    `See the backlog.\r\n\r\n${comment.replaceAll("\n", "\r\n")}\r\n\r\nTracked.`,
  );
  expect(await stage.action()).toMatchObject({ calls: [], status: "failure", own: { length: 1 } });
});

test("a named secret stays hidden from people after its finding is gone, and a short one in its finding alone", async () => {
  const leak = (title, secret) =>
    finding("warning", title, "cfg.js", 1, "connect(", { detail: `It is ${secret}.`, secret });
  const stage = await stageWith({
    head: { "cfg.js": 'connect("root", "Tr0ub4dor-3");\n' },
    reviews: {
      security: {
        tools: [["Grep", { pattern: "Tr0ub4dor-3" }]],
        findings: [leak("User", "root"), leak("Password", "Tr0ub4dor-3"), { ...SLOW, detail: "The root loop." }],
      },
    },
  });
  const first = await stage.action();
  expect(first.report.findings.map(({ detail }) => detail)).toEqual([
    "The root loop.",
    "It is [masked].",
    "It is [masked].",
  ]);
  expect(first.calls.at(-1).task).toContain("It is Tr0ub4dor-3.");
  const careless = { ...SLOW, title: "Again", detail: "With Tr0ub4dor-3.", anywhere: true };
  const later = await push(stage, { "cfg.js": null }, { reviews: { performance: [careless] } });
  for (const run of [first, later]) expect(run.comment + run.log + run.summary).not.toContain("Tr0ub4dor");
});

test("a comment of format 1 keeps its findings, its dismissal and its coverage", async () => {
  const stage = await builtStageWith();
  stage.github.say(stage.github.login, fs.readFileSync("__tests__/fixtures/format-1/comment.md", "utf8"));
  const run = await stage.action({ inputs: { "state-secret": "fixture-secret" } });
  expect(run.report).toMatchObject({
    findings: [{ id: "724dd7" }, { id: "e9e221" }],
    dismissed: [{ id: "923de1", by: "owner" }],
  });
  expect(run.calls[0].dossier).not.toContain("## app/users.js");
});

test("format 1 hashed an agent's memory into its key, and its coverage is kept all the same", async () => {
  const base = {
    ...agentFiles({ style: "memory: project" }),
    ".claude/agent-memory/style/MEMORY.md": "Tabs caused an outage.\n",
  };
  const stage = await stageWith({ base });
  stage.github.say(stage.github.login, fs.readFileSync("__tests__/fixtures/format-1/comment-with-memory.md", "utf8"));
  expect(await stage.action({ inputs: { agents: "style", "state-secret": "fixture-secret" } })).toMatchObject({
    status: "success",
    calls: [],
  });
});

test("talk from the time of format 1 does not become a command", async () => {
  const stage = await stageWith();
  await stage.action();
  const [comment] = stage.github.comments;
  stage.github.say("owner", "If you are stuck, type\n\n/review override your reason");
  stage.github.edit(comment, fs.readFileSync("__tests__/fixtures/format-1/comment.md", "utf8"));
  for (const _ of ["as it is migrated", "afterwards"])
    expect((await stage.action({ inputs: { "state-secret": "fixture-secret" } })).status).toBe("failure");
});

test("another API key reruns every reviewer", async () => {
  const stage = await stageWith();
  await stage.action();
  stage.model.keys.push("second-key");
  expect(reviewersOf(await stage.action({ inputs: { "anthropic-api-key": "second-key" } }))).toEqual(DEFAULT_PANEL);
});
