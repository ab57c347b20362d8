import { calls, findingsToJudge } from "../../scripts/loopback/script.js";
import { branchWith } from "../support/branch.js";
import { REJECTED, reviewersOf, titles } from "../support/runs.js";
import { base, DEFAULT_PANEL, finding, INJECTION, manyFiles, SLOW, UNTESTED, users } from "../support/sample.js";

const reviews = { security: [INJECTION] };
const idsOf = ({ report }) => report.findings.map(({ id }) => id);
const server = (argument) => ({ "app/server.js": `serve((request) => findUser(${argument}));\n` });

test("a finding keeps its id through moved lines, new wording and a rename", async () => {
  const branch = await branchWith({ reviews });
  const first = await branch.review();
  const moved = await branch.push(
    { "app/users.js": `// Users\n${users()}` },
    {
      reviews: { security: [{ ...INJECTION, title: "Injection", quote: "+ name)" }] },
      judge: ({ id }) =>
        id === idsOf(first)[0] ? "confirmed" : { verdict: "duplicate", duplicate_of: idsOf(first)[0] },
    },
  );
  const renamed = await branch.push({ "app/users.js": null, "app/people.js": users() });
  expect(idsOf(moved)).toEqual(idsOf(first));
  expect(moved.report.findings[0].line).toBe(5);
  expect(idsOf(renamed)).toEqual(idsOf(first));
  expect(renamed.report.findings[0].path).toBe("app/people.js");
});

test.each([
  ["in its own file", { "app/users.js": users("  return db.find(name);") }, { "app/users.js": users() }],
  ["from another file", server("clean(request)"), server("request")],
  ["by emptying the diff", { ...base, "app/price.js": null }, { "app/users.js": users() }],
])("a finding that is fixed %s comes back when the fix goes, though no reviewer repeats it", async (_, fix, undo) => {
  const branch = await branchWith({ reviews });
  const first = await branch.review();
  const fixed = await branch.push(fix, { judge: () => "fixed" });
  expect(fixed.verdict).toBe("pass");
  expect(fixed.report.fixed).toHaveLength(1);
  expect(idsOf(await branch.push(undo))).toEqual(idsOf(first));
});

test.each([
  ["withdrawing a file", { "app/price.js": null }, { "app/price.js": "back();\n" }],
  ["a push of many files", { ...manyFiles(30, 1), "z.js": "guard();\n" }, { "z.js": "noGuard();\n" }],
])("a finding that is fixed by %s is judged again when that is undone", async (_, fix, undo) => {
  const branch = await branchWith({ reviews });
  await branch.review();
  expect((await branch.push(fix, { judge: () => "fixed" })).verdict).toBe("pass");
  expect((await branch.push(undo)).verdict).toBe("fail");
});

test("a duplicate in another place is judged again when its survivor is fixed", async () => {
  const twin = { ...UNTESTED, title: "The same, elsewhere", severity: "critical" };
  const judge = ({ text }, call) =>
    text.includes(twin.title)
      ? {
          verdict: "duplicate",
          duplicate_of: findingsToJudge(call).find((one) => one.text.includes(INJECTION.title)).id,
        }
      : "confirmed";
  const branch = await branchWith({ reviews: { security: [INJECTION, twin] }, judge });
  expect(titles(await branch.review())).toEqual([INJECTION.title]);
  const onlyTheFirst = { judge: ({ text }) => (text.includes(twin.title) ? "confirmed" : "fixed") };
  expect(titles(await branch.push({ "app/users.js": users("  return db.find(name);") }, onlyTheFirst))).toEqual([
    twin.title,
  ]);
});

test("another claim on the line of a finding that is fixed is judged by itself", async () => {
  const branch = await branchWith({ reviews });
  await branch.review();
  const other = { ...INJECTION, title: "Anyone can look up anyone", detail: "No login is asked for.", anywhere: true };
  const judge = ({ text }) => (text.includes(INJECTION.title) ? "fixed" : "confirmed");
  const run = await branch.push(server("clean(request)"), { reviews: { security: [other] }, judge });
  expect(titles(run)).toEqual([other.title]);
  expect(run.report.fixed).toHaveLength(1);
});

test("a refutation that another file brought about lapses with that file", async () => {
  const branch = await branchWith({ reviews });
  await branch.review();
  expect((await branch.push(server("clean(request)"), { judge: () => "refuted" })).verdict).toBe("pass");
  expect(
    (await branch.push(server("request"), { reviews: { security: [{ ...INJECTION, anywhere: true }] } })).verdict,
  ).toBe("fail");
});

test("another claim on a refuted line is judged, with the refutation in hand", async () => {
  const branch = await branchWith({ reviews, judge: () => "refuted" });
  await branch.review();
  branch.rescript({ reviews: { security: [{ ...INJECTION, title: "Anyone can look up anyone" }] } });
  const run = await branch.review({}, { isAppeal: true });
  expect(run.verdict).toBe("fail");
  expect(run.calls.at(-1).task).toContain("was refuted here before");
});

test("a refutation holds until its file changes", async () => {
  const branch = await branchWith({ reviews, judge: () => "refuted" });
  await branch.review();
  branch.rescript({ reviews });
  expect((await branch.review({}, { isAppeal: true })).verdict).toBe("pass");
  expect((await branch.push({ "app/users.js": `${users()}more();\n` }, { reviews })).verdict).toBe("fail");
});

test("a graver claim that is refuted leaves the finding on the same code", async () => {
  const branch = await branchWith({ reviews: { performance: [SLOW] } });
  await branch.review();
  const script = {
    reviews: { performance: [{ ...SLOW, title: "Deadlock", severity: "critical" }] },
    judge: ({ text }) => (text.includes("Deadlock") ? "refuted" : "confirmed"),
  };
  expect(titles(await branch.push({ "app/users.js": `${users()}more();\n` }, script))).toEqual([SLOW.title]);
});

test("agents are told of a file that left the diff, also across failed runs", async () => {
  const branch = await branchWith();
  await branch.review();
  const down = { intercept: () => REJECTED };
  await branch.push({ "app/price.js": "changed();\n" }, down);
  expect((await branch.push({ "app/price.js": null }, down)).verdict).toBe("incomplete");
  const run = await branch.push({});
  expect(reviewersOf(run)).toEqual(DEFAULT_PANEL);
  expect(run.calls[0].dossier).toContain("no longer are: app/price.js");
  expect((await branch.review()).calls).toEqual([]);
});

test.each([
  ["its evidence", { evidence: [{ path: "app/server.js", line: 1 }] }],
  ["its reason", { reason: "server.js cleans the name." }],
])("a refutation lapses with a file that %s names, though no reviewer repeats the claim", async (_, fields) => {
  const branch = await branchWith({
    head: server("clean(request)"),
    reviews,
    judge: () => ({ verdict: "refuted", ...fields }),
  });
  await branch.review();
  expect((await branch.push({ "other.js": "other();\n" })).verdict).toBe("pass");
  const run = await branch.push(server("request"));
  expect(run.verdict).toBe("fail");
  expect(run.calls.at(-1).task).toContain("was refuted here before");
});

test("a push of skipped files has nothing judged again", async () => {
  const branch = await branchWith({ reviews });
  await branch.review();
  expect(await branch.push({ "yarn.lock": "a\n" }, { judge: () => "refuted" })).toMatchObject({
    calls: [],
    verdict: "fail",
  });
});

test("a change from one byte that is not UTF-8 to another is reviewed", async () => {
  const role = (hex) => ({
    "Gate.java": Buffer.concat([Buffer.from('allow("'), Buffer.from(hex, "hex"), Buffer.from('");\n')]),
  });
  const branch = await branchWith({ head: role("b9dc") });
  await branch.review();
  expect((await branch.push(role("c4e4"))).calls[0].dossier).toContain('allow("\\xC4\\xE4");');
});

test("a refutation that cites nothing lapses with a file that the orchestrator read", async () => {
  const intercept = ({ agent, turn }) =>
    agent === "orchestrator" && turn === 0 && calls(["Read", { file_path: "app/server.js" }]);
  const branch = await branchWith({ head: server("clean(request)"), reviews, judge: () => "refuted", intercept });
  await branch.review();
  expect((await branch.push(server("request"))).verdict).toBe("fail");
});

test("the orchestrator is reminded of what it merged into a finding, and of why it graded it lower", async () => {
  const other = { ...INJECTION, title: "Anyone can look up anyone" };
  const judge = ({ text }, call) =>
    text.includes(other.title)
      ? {
          verdict: "duplicate",
          severity: "info",
          duplicate_of: findingsToJudge(call).find((one) => one.text.includes(INJECTION.title)).id,
        }
      : { verdict: "confirmed", severity: "info", reason: "The server cleans it." };
  const branch = await branchWith({ reviews: { security: [INJECTION, other] }, judge });
  await branch.review();
  expect((await branch.push(server("request"))).calls.at(-1).task).toMatch(
    /Anyone can look up anyone.*reported as critical.*server cleans it/s,
  );
});

test("a finding on a file's heading cannot be fixed by running again", async () => {
  const renamed = finding("critical", "Importers break", "app/store.js", 1, "renamed from app/db.js");
  const branch = await branchWith({
    head: { "app/db.js": null, "app/store.js": base["app/db.js"] },
    reviews: { correctness: [renamed] },
  });
  await branch.review();
  branch.rescript({ judge: () => "fixed" });
  expect(await branch.review()).toMatchObject({ verdict: "fail", calls: [] });
});

test.each([
  ["`instructions`", {}, { instructions: "Be strict." }, DEFAULT_PANEL],
  ["a guideline", { "app/CLAUDE.md": "Rule.\n" }, {}, DEFAULT_PANEL],
  ["`max-cost` and `fail-on`", {}, { "max-cost": "1", "fail-on": "info" }, []],
])("a change of %s reruns the right reviewers", async (_, onMain, settings, expected) => {
  const branch = await branchWith();
  await branch.review();
  branch.repo.commitOnMain(onMain);
  expect(reviewersOf(await branch.review(settings))).toEqual(expected);
});
