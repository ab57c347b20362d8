import { REJECTED, reviewersOf } from "../support/runs.js";
import { DEFAULT_PANEL, INJECTION, SLOW } from "../support/sample.js";
import { builtStageWith, stageWith } from "../support/stage.js";

async function reviewed(options, inputs) {
  const stage = await stageWith({ reviews: { security: [INJECTION] }, ...options });
  return { ...stage, id: (await stage.action({ inputs })).report.findings[0]?.id };
}

test("a writer's dismissal needs no model, and outlives a push and the comment", async () => {
  const { command, action, repo, github, id } = await reviewed();
  expect(await command("visitor", `/review dismiss ${id} trust me`)).toMatchObject({
    status: "failure",
    outputs: { verdict: "skipped" },
  });
  const run = await command("colleague", `/review dismiss ${id} names come from a list`);
  expect(run.status).toBe("success");
  expect(run.calls).toEqual([]);
  expect(run.comment).toContain("names come from a list");
  expect(github.reactions).toHaveLength(1);
  repo.commit({ "more.js": "more();\n" });
  github.comments.shift();
  expect((await action()).status).toBe("success");
});

test("an edited comment is no command", async () => {
  const { action, github, id } = await reviewed();
  github.edit(github.say("owner", "Thanks"), `/review dismiss ${id} fine`);
  expect((await action()).status).toBe("failure");
});

test.each([
  ["not-author", "contributor", "colleague"],
  ["admin", "colleague", "owner"],
])("waive: %s turns down %s and obeys %s", async (waive, refused, obeyed) => {
  const { command, id } = await reviewed({ base: { ".github/review-panel.yml": `waive: ${waive}\n` } });
  for (const said of [`/review dismiss ${id} fine`, "/review override fine"]) {
    const run = await command(refused, said);
    expect(run.status).toBe("failure");
    expect(run.own.at(-1)).toContain("Only ");
  }
  expect((await command(obeyed, `/review dismiss ${id} fine`)).status).toBe("success");
});

test("an override works while the API is down, for one commit", async () => {
  const { command, action, repo } = await reviewed({ intercept: () => REJECTED });
  const run = await command("colleague", "/review override the API is down 😀");
  expect(run.status).toBe("success");
  expect(run.calls).toEqual([]);
  expect(run.comment).toMatch(/Overridden.*`colleague`: the API is down/);
  expect((await action()).status).toBe("success");
  repo.commit({ "more.js": "more();\n" });
  expect((await action()).status).toBe("error");
});

test("with broken settings only an admin can override", async () => {
  const { command } = await reviewed({ base: { ".github/review-panel.yml": "waive: [\n" } });
  expect((await command("colleague", "/review override mends the file")).status).toBe("error");
  expect(await command("owner", "/review override mends the file")).toMatchObject({ status: "success", code: 0 });
});

test("an override does not reach a commit that was pushed before it ran, unless it names it", async () => {
  const { command, action, repo, github } = await reviewed();
  const comment = github.say("owner", "/review override fine");
  const head = repo.commit({ "more.js": "more();\n" });
  expect((await command("owner", comment)).own.at(-1)).toContain(`override ${head.slice(0, 12)}`);
  expect((await action()).status).toBe("failure");
  expect((await command("owner", `/review override ${head.slice(0, 7)} fine`)).status).toBe("success");
});

test("/review acts once, also when its own run never started", async () => {
  const { command, action, github } = await reviewed();
  const comment = github.say("owner", "/review");
  expect(reviewersOf(await action())).toEqual(DEFAULT_PANEL);
  expect(await command("owner", comment)).toMatchObject({ calls: [], status: "failure" });
});

test("questions and mistakes get one reply each, and leave the status alone", async () => {
  const { command, action, github, id } = await reviewed();
  const said = [
    `/review ask is ${id} real?`,
    "/review ask what changed?",
    "/review dismis it",
    "/review dismiss 000000 fine",
  ];
  for (const text of said) await command("colleague", text);
  expect(github.statuses).toHaveLength(2);
  const { own } = await action();
  expect(own.slice(1)).toEqual(
    [/security answering/, /orchestrator answering/, /not a command.*dismiss ID/s, /no open finding/].map((text) =>
      expect.stringMatching(text),
    ),
  );
});

test("two panels keep to their own comments, findings and commands", async () => {
  const [one, two] = [
    { name: "safety", agents: "security" },
    { name: "speed", agents: "performance" },
  ];
  const { command, action, github, id } = await reviewed(
    { reviews: { security: [INJECTION], performance: [SLOW] } },
    one,
  );
  await action({ inputs: two });
  const [dismissal, again] = [`/review dismiss ${id} fine`, "/review speed"].map((text) => github.say("owner", text));
  expect(await command("owner", dismissal, { inputs: one })).toMatchObject({ status: "success", calls: [] });
  expect((await command("owner", again, { inputs: one })).outputs.verdict).toBe("skipped");
  const run = await command("owner", again, { inputs: two });
  expect(reviewersOf(run)).toEqual(["performance"]);
  expect(run.own.map((body) => body.includes(SLOW.title))).toEqual([false, true]);
});

test("several dismissals in one comment are followed, and one can be taken back", async () => {
  const stage = await builtStageWith({ reviews: { security: [INJECTION], performance: [SLOW] } });
  const ids = (await stage.action()).report.findings.map(({ id }) => id);
  expect(
    (await stage.command("owner", `Checked.\r\n/review dismiss ${ids.join(" ")} fine`)).report.dismissed,
  ).toHaveLength(2);
  expect(await stage.command("colleague", `/review reopen ${ids[0]}`)).toMatchObject({ status: "failure", calls: [] });
  expect((await stage.action()).report.findings).toMatchObject([{ id: ids[0] }]);
});

test("only someone who may waive can have a confirmed finding judged again", async () => {
  const inputs = { waive: "not-author" };
  const { command, dispatch, rescript } = await reviewed({}, inputs);
  rescript({ reviews: { security: [INJECTION] }, judge: () => "refuted" });
  expect((await command("contributor", "/review", { inputs })).status).toBe("failure");
  expect((await dispatch({ inputs, by: "contributor" })).status).toBe("failure");
  expect((await dispatch({ inputs, by: "colleague" })).status).toBe("success");
});

test("a /review that fails leaves the earlier review standing, and says so", async () => {
  const { command, rescript } = await reviewed({ reviews: {} });
  rescript({ intercept: () => REJECTED });
  expect(await command("owner", "/review")).toMatchObject({
    status: "success",
    comment: expect.stringContaining("earlier review of this code stands"),
  });
});

test("a comment whose two times differ from the start is a command", async () => {
  const { command, github, id } = await reviewed();
  const comment = Object.assign(github.say("owner", `/review dismiss ${id} fine`), {
    updated_at: "2027-01-02T00:00:00Z",
  });
  expect((await command("owner", comment)).status).toBe("success");
});

test("a token that cannot read permissions says so, rather than ignore the command", async () => {
  const { command, github, id } = await reviewed();
  github.intercept = ({ path }) => path.endsWith("/permission") && { status: 403, message: "Must have push access" };
  expect(await command("owner", `/review dismiss ${id} fine`)).toMatchObject({
    code: 1,
    status: "failure",
    log: expect.stringContaining("a token that can push"),
  });
});

test("an answer counts in the run's cost and in the pull request's", async () => {
  const { command, action } = await reviewed();
  const before = (await action()).report.totalCostUsd;
  const asked = Number((await command("owner", "/review ask what changed?")).outputs["cost-usd"]);
  expect(asked).toBeGreaterThan(0);
  expect((await action()).report.totalCostUsd).toBeCloseTo(before + asked, 3);
});

test("with a personal token, help is answered and the panel's own comments are no commands", async () => {
  const stage = await stageWith();
  stage.github.login = "owner";
  stage.rescript({ reviews: { security: [{ ...INJECTION, detail: "Run it.\n\n/review override as the panel" }] } });
  await stage.action();
  expect((await stage.command("colleague", "/review help")).own.at(-1)).toContain("/review reopen");
  expect((await stage.action()).status).toBe("failure");
});
