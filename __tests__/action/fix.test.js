import fs from "node:fs";
import { findingsToJudge, submit } from "../../scripts/loopback/script.js";
import { finding, GITHUB_TOKEN, INJECTION, UNTESTED, users } from "../support/sample.js";
import { stageWith } from "../support/stage.js";
import { BIND, callsOn, callsTo, edit, fixingTeam, PLAN, ROUND, task } from "../support/team.js";

const ROUNDING = finding("warning", "Price is not rounded", "app/price.js", 1, "net * 1.19");
const TWO_TASKS = {
  tasks: [task("bind", { files: ["app/users.js"] }), task("round", { files: ["app/price.js"] })],
  steps: { bind: [PLAN, BIND], round: [PLAN, ROUND] },
};

/** Reviews the sample, and comments. */
async function fixed(team, { said = "/review fix", findings = [INJECTION], inputs, ...files } = {}) {
  const stage = await stageWith({ ...files, reviews: { security: findings } });
  const { report } = await stage.action({ inputs });
  stage.rescript(fixingTeam(team));
  const run = await stage.command("owner", said.replace("ID", report.findings[0].id), { inputs });
  const patch = run.outputs.patch ? fs.readFileSync(run.outputs.patch, "utf8") : "";
  const suggestions = stage.github.reviews.flatMap(({ comments }) => comments);
  return { ...run, stage, patch, suggestions, reply: run.own.at(-1) };
}

test("a fix becomes a patch, a suggestion and a reply, and the status stays", async () => {
  const run = await fixed({}, { findings: [INJECTION, UNTESTED] });
  expect(run.reply).toContain("The patch fixes 1 of 1 finding.");
  expect(run.suggestions).toMatchObject([
    { path: "app/users.js", line: 4, body: expect.stringContaining("[name]);\n```") },
  ]);
  expect(run).toMatchObject({ status: "failure", code: 0 });
  expect(new Set(run.calls.map(({ body }) => JSON.stringify(body.tools))).size).toBe(1);
  expect(run.calls[0].body.tools.map(({ name }) => name)).not.toContain("Bash");
  expect((await run.stage.action()).calls).toEqual([]);
  run.stage.repo.git("apply", run.outputs.patch);
  expect(run.stage.repo.git("diff")).toContain("[name]");
});

test("a fixer edits only after approval, and only files that are its own or that its plan won", async () => {
  const server = edit("app/server.js", "serve(", "listen(");
  const steps = [
    BIND,
    PLAN,
    BIND,
    ["ProposePlan", { plan: "With a test.", files: ["app/price.js"] }],
    ["ProposePlan", { plan: "With a test.", files: ["./app/server.js"] }],
    ROUND,
    server,
    BIND,
  ];
  const run = await fixed(
    { ...TWO_TASKS, steps: { bind: steps }, approves: (call) => call.task.includes("With a test.") },
    { inputs: { instructions: "Fixes need tests." } },
  );
  const { results } = callsOn(run, "bind").at(-1);
  expect(results.map(({ isError }) => isError)).toEqual([true, false, true, true, false, true, false, false]);
  expect(results[1].text).toContain("Rejected: A fix needs a test.");
  expect(callsTo(run, "submit_approval")[0].dossier).toContain("Fixes need tests.");
  expect(run.patch).not.toContain("price.js");
  expect(run.reply).toContain("Only 1 of its 2 edits");
});

test("the checker sees none of the work, and what it sends back is done again", async () => {
  const mend = edit("app/users.js", "[name]", "[String(name)]");
  const run = await fixed({
    steps: { bind: (call) => [PLAN, call.task.includes("Arrays get through.") ? mend : BIND] },
    results: { bind: { handoff: "Trust me." } },
    judge: (_, { attempt }) => (attempt === 0 ? { verdict: "confirmed", reason: "Arrays get through." } : "fixed"),
  });
  expect(callsTo(run, "submit_verdicts")[0].text).not.toMatch(/Trust me|Mend it\.\n<\/fix-plan/);
  expect(run.patch).toContain("[String(name)]");
});

test("edits that break something are dropped, and the rest is checked again", async () => {
  function intercept(call) {
    if (call.agent !== "checker") return undefined;
    const verdicts = findingsToJudge(call).map(({ id }) => ({ id, reason: "Done.", verdict: "fixed" }));
    const broken = { id: "broken", reason: "Cents are lost.", verdict: "confirmed", evidence: ["app/price.js:1"] };
    return submit(call, { verdicts: call.task.includes("Math.round") ? [...verdicts, broken] : verdicts });
  }
  const run = await fixed({ ...TWO_TASKS, intercept }, { findings: [INJECTION, ROUNDING] });
  expect(callsTo(run, "submit_verdicts")).toHaveLength(3);
  expect(run.patch).toContain("[name]");
  expect(run.patch).not.toContain("Math.round");
  expect(run.reply).toMatch(/fixes 1 of 2.*Not fixed.*Cents are lost/s);
});

test("a patch that never holds is not offered, and one that was not checked is not suggested", async () => {
  const unfixed = await fixed({ judge: () => "confirmed" });
  expect(unfixed).toMatchObject({ patch: "", suggestions: [], reply: expect.stringContaining("Not fixed") });
  const unchecked = await fixed({ intercept: ({ agent }) => agent === "checker" && { status: 400 } });
  expect(unchecked.patch).toContain("[name]");
  expect(unchecked).toMatchObject({ suggestions: [], reply: expect.stringContaining("The patch was not checked") });
});

test("only the named findings are fixed, and a mistyped id fixes nothing", async () => {
  const run = await fixed({}, { said: "/review fix ID", findings: [INJECTION, ROUNDING] });
  expect(run.calls[0].task).not.toContain(ROUNDING.title);
  for (const [said, reply] of [
    ["/review fix 0a0a0a", "There is no finding `0a0a0a`"],
    ["/review fix 0a0a", "`fix` takes only ids"],
  ]) {
    const refused = await run.stage.command("owner", said);
    expect(refused.calls).toEqual([]);
    expect(refused.own.at(-1)).toContain(reply);
  }
  expect((await run.stage.command("stranger", "/review fix")).calls).toEqual([]);
});

test("committing every suggestion gives the patched file", async () => {
  const text = `// first\n${users()}\n// a\n// b\n// c\n// last\n`;
  const changes = [
    edit("app/users.js", "// first\n", "// new\n// first\n"),
    edit("app/users.js", "export async", "// inserted\nexport async"),
    edit("app/users.js", "// last\n", ""),
    BIND,
  ];
  const { stage, suggestions, outputs } = await fixed(
    { steps: { bind: [PLAN, ...changes] } },
    { head: { "app/users.js": text } },
  );
  const lines = text.split("\n");
  for (const { line, start_line: first = line, body } of suggestions.toSorted((a, b) => b.line - a.line))
    lines.splice(first - 1, line - first + 1, body.match(/```suggestion\n(.*)\n```/s)[1]);
  stage.repo.git("apply", outputs.patch);
  expect(suggestions).toHaveLength(3);
  expect(lines.join("\n")).toBe(fs.readFileSync(`${stage.repo.dir}/app/users.js`, "utf8"));
});

test("a secret beside an edit is in the patch file alone", async () => {
  const head = { "app/users.js": users().replace("\n\n", `\nconst token = "${GITHUB_TOKEN}";\n`) };
  const steps = { bind: [PLAN, BIND, edit("app/users.js", "import { db }", "import { db, sql }")] };
  const run = await fixed({ steps }, { head });
  expect(run.patch).toContain(GITHUB_TOKEN);
  expect(run.reply).toContain("needs a person");
  expect(JSON.stringify([run.own, run.stage.github.threadComments, run.log, run.calls])).not.toContain(GITHUB_TOKEN);
  expect(run.suggestions).toEqual([]);
});

test("a checker's objection counts under any id, and its word does not fix what nobody edited", async () => {
  const objects = (call) =>
    call.agent === "checker" &&
    submit(call, {
      verdicts: [
        ...findingsToJudge(call).map(({ id }) => ({ id, reason: "Done.", verdict: "fixed" })),
        { id: "regression-1", reason: "It throws.", verdict: "confirmed" },
      ],
    });
  expect((await fixed({ intercept: objects })).patch).toBe("");
  const half = await fixed({ ...TWO_TASKS, steps: { bind: [PLAN, BIND] } }, { findings: [INJECTION, ROUNDING] });
  expect(half.reply).toMatch(/fixes 1 of 2.*Not fixed.*Price is not rounded.*made no edit/s);
});

test.each([["app/users.js:4"], ["app/"], ["app/*.js"]])("a task's file may be written as %s", async (file) => {
  expect((await fixed({ tasks: [task("bind", { files: [file], needs: "none" })] })).patch).toContain("[name]");
});

test("the reply says why no plan was approved", async () => {
  expect((await fixed({ approves: () => false })).reply).toContain("rejected its plan: A fix needs a test.");
  const down = await fixed({ intercept: ({ finish }) => finish === "submit_approval" && { status: 400 } });
  expect(down.reply).toContain("> The lead could not decide");
});

test("a fix that is asked for twice is suggested once, and a thread about no finding needs an id", async () => {
  const { stage } = await fixed({});
  await stage.command("owner", "/review fix");
  expect(stage.github.reviews).toHaveLength(1);
  const run = await stage.inThread("owner", "/review fix", { path: "app/price.js", line: 1 });
  expect(run.calls).toEqual([]);
  expect(stage.github.threadComments.at(-1).body).toContain("takes only ids");
});

test("a commit without a review is not said to have nothing to fix", async () => {
  const run = await (await stageWith()).command("owner", "/review fix");
  expect(run.own.at(-1)).toContain("no complete review");
});

test("a checker's all-clear under an id of its own is asked about, and drops nothing", async () => {
  const allClear = { id: "no-regressions", reason: "Nothing broke.", verdict: "confirmed" };
  const intercept = (call) => call.agent === "checker" && call.turn === 0 && submit(call, { verdicts: [allClear] });
  expect((await fixed({ intercept })).reply).toContain("fixes 1 of 1");
});

test("a task with two findings has fixed only the one whose file it edited", async () => {
  const tasks = [task("bind", { files: ["app/"] })];
  expect((await fixed({ tasks }, { findings: [INJECTION, ROUNDING] })).reply).toContain("fixes 1 of 2");
});

test("a task is sent back for a finding that it left unedited", async () => {
  const run = await fixed(
    {
      tasks: [task("bind", { files: ["app/"] })],
      steps: { bind: (call) => [PLAN, call.task.includes("It is untouched.") ? ROUND : BIND] },
      judge: ({ text }, call) =>
        text.includes(ROUNDING.title) && !call.task.includes("Math.round")
          ? { verdict: "confirmed", reason: "It is untouched." }
          : "fixed",
    },
    { findings: [INJECTION, ROUNDING] },
  );
  expect(run.reply).toContain("fixes 2 of 2");
});
