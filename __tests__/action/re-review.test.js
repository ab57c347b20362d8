import fs from "node:fs";
import { costOf } from "../../scripts/loopback/model.js";
import { calls, docket } from "../../scripts/loopback/script.js";
import {
  base,
  finding,
  GITHUB_TOKEN,
  INJECTION,
  LOOKUP,
  manyFiles,
  SLOW,
  STANDING,
  UNTESTED,
  users,
} from "../support/sample.js";
import { REJECTED, reviewersOf, stageWith, titles } from "../support/stage.js";

const reviews = { security: [INJECTION] };
const idsOf = ({ report }) => report.findings.map(({ id }) => id);
const server = (argument) => ({ "app/server.js": `serve((request) => findUser(${argument}));\n` });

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
  expect([idsOf(run), run.comment.includes("open since")]).toEqual([idsOf(first), true]);
});

test("a finding keeps its id through moved lines, new wording and a rename", async () => {
  const stage = await stageWith({ reviews });
  const first = await stage.action();
  const moved = await push(
    stage,
    { "app/users.js": `// Users\n${users()}` },
    {
      reviews: { security: [{ ...INJECTION, title: "Injection", quote: "+ name)" }] },
      judge: ({ id }) =>
        id === idsOf(first)[0] ? "confirmed" : { verdict: "duplicate", duplicate_of: idsOf(first)[0] },
    },
  );
  const renamed = await push(stage, { "app/users.js": null, "app/people.js": users() });
  expect([idsOf(moved), moved.report.findings[0].line]).toEqual([idsOf(first), 5]);
  expect([idsOf(renamed), renamed.report.findings[0].path]).toEqual([idsOf(first), "app/people.js"]);
});

test.each([
  ["in its own file", { "app/users.js": users("  return db.find(name);") }, { "app/users.js": users() }],
  ["from another file", server("clean(request)"), server("request")],
  ["by emptying the diff", { ...base, "app/price.js": null }, { "app/users.js": users() }],
])("a finding that is fixed %s comes back when the fix goes, though no reviewer repeats it", async (_, fix, undo) => {
  const stage = await stageWith({ reviews });
  const first = await stage.action();
  const fixed = await push(stage, fix, { judge: () => "fixed" });
  expect([fixed.status, fixed.report.fixed.length]).toEqual(["success", 1]);
  expect(idsOf(await push(stage, undo))).toEqual(idsOf(first));
});

test.each([
  ["withdrawing a file", { "app/price.js": null }, { "app/price.js": "back();\n" }],
  ["a push of many files", { ...manyFiles(30, 1), "z.js": "guard();\n" }, { "z.js": "noGuard();\n" }],
])("a finding that is fixed by %s is judged again when that is undone", async (_, fix, undo) => {
  const stage = await stageWith({ reviews });
  await stage.action();
  expect((await push(stage, fix, { judge: () => "fixed" })).status).toBe("success");
  expect((await push(stage, undo)).status).toBe("failure");
});

test("a duplicate in another place is judged again when its survivor is fixed", async () => {
  const twin = { ...UNTESTED, title: "The same, elsewhere", severity: "critical" };
  const judge = ({ text }, call) =>
    text.includes(twin.title)
      ? { verdict: "duplicate", duplicate_of: docket(call).find((one) => one.text.includes(INJECTION.title)).id }
      : "confirmed";
  const stage = await stageWith({ reviews: { security: [INJECTION, twin] }, judge });
  expect(titles(await stage.action())).toEqual([INJECTION.title]);
  const onlyTheFirst = { judge: ({ text }) => (text.includes(twin.title) ? "confirmed" : "fixed") };
  expect(titles(await push(stage, { "app/users.js": users("  return db.find(name);") }, onlyTheFirst))).toEqual([
    twin.title,
  ]);
});

test("another claim on the line of a finding that is fixed is judged by itself", async () => {
  const stage = await stageWith({ reviews });
  await stage.action();
  const other = { ...INJECTION, title: "Anyone can look up anyone", detail: "No login is asked for.", anywhere: true };
  const judge = ({ text }) => (text.includes(INJECTION.title) ? "fixed" : "confirmed");
  const run = await push(stage, server("clean(request)"), { reviews: { security: [other] }, judge });
  expect([titles(run), run.report.fixed.length]).toEqual([[other.title], 1]);
});

test("a refutation that another file brought about lapses with that file", async () => {
  const stage = await stageWith({ reviews });
  await stage.action();
  expect((await push(stage, server("clean(request)"), { judge: () => "refuted" })).status).toBe("success");
  expect(
    (await push(stage, server("request"), { reviews: { security: [{ ...INJECTION, anywhere: true }] } })).status,
  ).toBe("failure");
});

test("another claim on a refuted line is judged, with the refutation in hand", async () => {
  const stage = await stageWith({ reviews, judge: () => "refuted" });
  await stage.action();
  stage.rescript({ reviews: { security: [{ ...INJECTION, title: "Anyone can look up anyone" }] } });
  const run = await stage.dispatch();
  expect([run.status, run.calls.at(-1).task.includes("was refuted here before")]).toEqual(["failure", true]);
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

test("a refutation holds until its file changes", async () => {
  const stage = await stageWith({ reviews, judge: () => "refuted" });
  await stage.action();
  stage.rescript({ reviews });
  expect((await stage.dispatch()).status).toBe("success");
  expect((await push(stage, { "app/users.js": `${users()}more();\n` }, { reviews })).status).toBe("failure");
});

test("a graver claim that is refuted leaves the finding on the same code", async () => {
  const stage = await stageWith({ reviews: { performance: [SLOW] } });
  await stage.action();
  const script = {
    reviews: { performance: [{ ...SLOW, title: "Deadlock", severity: "critical" }] },
    judge: ({ text }) => (text.includes("Deadlock") ? "refuted" : "confirmed"),
  };
  expect(titles(await push(stage, { "app/users.js": `${users()}more();\n` }, script))).toEqual([SLOW.title]);
});

test("agents are told of a file that left the diff, also across failed runs", async () => {
  const stage = await stageWith();
  await stage.action();
  const down = { intercept: () => REJECTED };
  await push(stage, { "app/price.js": "changed();\n" }, down);
  expect((await push(stage, { "app/price.js": null }, down)).status).toBe("error");
  const run = await push(stage, {});
  expect([reviewersOf(run), run.calls[0].dossier]).toEqual([
    STANDING,
    expect.stringContaining("no longer are: app/price.js"),
  ]);
  expect((await stage.action()).calls).toEqual([]);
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

test.each([
  ["instructions", (stage) => stage.action({ inputs: { instructions: "Be strict." } }), STANDING],
  [
    "the key",
    (stage) => stage.model.keys.push("second-key") && stage.action({ inputs: { "anthropic-api-key": "second-key" } }),
    STANDING,
  ],
  ["a guideline", (stage) => stage.repo.commitOnMain({ "app/CLAUDE.md": "Rule.\n" }) ?? stage.action(), STANDING],
  ["the budget and fail-on", (stage) => stage.action({ inputs: { "max-cost": 1, "fail-on": "info" } }), []],
])("a change of %s reruns the right reviewers", async (_, again, expected) => {
  const stage = await stageWith();
  await stage.action();
  expect(reviewersOf(await again(stage))).toEqual(expected);
});

test("a change too large for one budget is finished by asking again, the riskiest code first", async () => {
  const stage = await stageWith({ head: { ...manyFiles(200), "z/auth.js": "login();\n" } });
  const inputs = { agents: "security", "max-cost": 0.25 };
  const runs = [await stage.action({ inputs })];
  expect([
    runs[0].status,
    runs[0].report.files.reviewed.includes("z/auth.js"),
    runs[0].comment.includes("`/review`"),
  ]).toEqual(["error", true, true]);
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
  expect([run.report.findings.map(({ line }) => line), run.report.dismissed.map(({ line }) => line)]).toEqual([
    [2],
    [7, 1],
  ]);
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
  expect([comments.length, later, run.comment.includes("Caller")]).toEqual([10, [], true]);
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

test.each([
  ["its evidence", { evidence: [{ path: "app/server.js", line: 1 }] }],
  ["its reason", { reason: "server.js cleans the name." }],
])("a refutation lapses with a file that %s names, though no reviewer repeats the claim", async (_, fields) => {
  const stage = await stageWith({
    head: server("clean(request)"),
    reviews,
    judge: () => ({ verdict: "refuted", ...fields }),
  });
  await stage.action();
  expect((await push(stage, { "other.js": "other();\n" })).status).toBe("success");
  const run = await push(stage, server("request"));
  expect(run.status).toBe("failure");
  expect(run.calls.at(-1).task).toContain("was refuted here before");
});

test("a push of skipped files has nothing judged again", async () => {
  const stage = await stageWith({ reviews });
  await stage.action();
  expect(await push(stage, { "yarn.lock": "a\n" }, { judge: () => "refuted" })).toMatchObject({
    calls: [],
    status: "failure",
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

test("a change from one byte that is not UTF-8 to another is reviewed", async () => {
  const role = (hex) => ({
    "Gate.java": Buffer.concat([Buffer.from('allow("'), Buffer.from(hex, "hex"), Buffer.from('");\n')]),
  });
  const stage = await stageWith({ head: role("b9dc") });
  await stage.action();
  expect((await push(stage, role("c4e4"))).calls[0].dossier).toContain('allow("\\xC4\\xE4");');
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
  const stage = await stageWith();
  stage.github.say(stage.github.login, fs.readFileSync("__tests__/fixtures/format-1/comment.md", "utf8"));
  const run = await stage.action({ inputs: { "state-secret": "fixture-secret" } });
  expect(run.report).toMatchObject({
    findings: [{ id: "724dd7" }, { id: "e9e221" }],
    dismissed: [{ id: "923de1", by: "owner" }],
  });
  expect(run.calls[0].dossier).not.toContain("## app/users.js");
});

test("a refutation that cites nothing lapses with a file that the orchestrator read", async () => {
  const intercept = ({ agent, turn }) =>
    agent === "orchestrator" && turn === 0 && calls(["Read", { file_path: "app/server.js" }]);
  const stage = await stageWith({ head: server("clean(request)"), reviews, judge: () => "refuted", intercept });
  await stage.action();
  expect((await push(stage, server("request"))).status).toBe("failure");
});

test("the orchestrator is reminded of what it merged into a finding, and of why it graded it lower", async () => {
  const other = { ...INJECTION, title: "Anyone can look up anyone" };
  const judge = ({ text }, call) =>
    text.includes(other.title)
      ? {
          verdict: "duplicate",
          severity: "info",
          duplicate_of: docket(call).find((one) => one.text.includes(INJECTION.title)).id,
        }
      : { verdict: "confirmed", severity: "info", reason: "The server cleans it." };
  const stage = await stageWith({ reviews: { security: [INJECTION, other] }, judge });
  await stage.action();
  expect((await push(stage, server("request"))).calls.at(-1).task).toMatch(
    /Anyone can look up anyone.*reported as critical.*server cleans it/s,
  );
});

test("a finding on a file's heading cannot be fixed by running again", async () => {
  const renamed = finding("critical", "Importers break", "app/store.js", 1, "renamed from app/db.js");
  const stage = await stageWith({
    head: { "app/db.js": null, "app/store.js": base["app/db.js"] },
    reviews: { correctness: [renamed] },
  });
  await stage.action();
  stage.rescript({ judge: () => "fixed" });
  expect(await stage.action()).toMatchObject({ status: "failure", calls: [] });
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
