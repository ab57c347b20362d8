import fs from "node:fs";
import { titles } from "../support/runs.js";
import { agentFiles, INJECTION, SLOW } from "../support/sample.js";
import { builtStageWith, stageWith } from "../support/stage.js";

const FORBIDDEN = { status: 403, message: "Resource not accessible by integration" };
const isNewComment = ({ method, path }) => method === "POST" && path.endsWith("/comments");
const isStatus = ({ path }) => path.startsWith("/statuses");

function firstTime(matches, fault) {
  let times = 0;
  return (request) => matches(request) && times++ === 0 && fault;
}

test.each([
  ["a 502 after the comment landed", isNewComment, { status: 502, lands: true }],
  ["a 502 before it did", isNewComment, { status: 502 }],
  [
    "a secondary rate limit",
    isNewComment,
    { status: 403, message: "secondary rate limit", headers: { "retry-after": "1" } },
  ],
  ["a 500 on a read", ({ path }) => path.startsWith("/compare"), { status: 500 }],
])("%s ends in one comment", async (_, matches, fault) => {
  const stage = await stageWith();
  stage.github.intercept = firstTime(matches, fault);
  const run = await stage.action();
  expect(run.own).toHaveLength(1);
  expect(run.status).toBe("success");
  expect(run.code).toBe(0);
});

test("a rate limit is not waited out beyond the deadline", async () => {
  const stage = await stageWith();
  stage.github.intercept = ({ path }) =>
    path.startsWith("/git/ref") && { status: 429, headers: { "retry-after": "3000" } };
  expect((await stage.action()).status).toBe("error");
});

test("the comment is found behind a hundred others and a stranger's copy", async () => {
  const stage = await stageWith();
  for (let i = 0; i < 105; i++) stage.github.say("visitor", "Nice");
  const { comment } = await stage.action();
  stage.github.comments[0].body = comment;
  stage.repo.commit({ "more.js": "more();\n" });
  const run = await stage.action();
  expect(run.own).toHaveLength(1);
  expect(run.comment).not.toBe(comment);
  expect(stage.github.comments[0].body).toEqual(comment);
});

test.each([
  ["comment", isNewComment, true, 1, /::error::.*pull-requests: write/],
  ["comment", isNewComment, false, 0, /pull-requests: write/],
  ["status", isStatus, true, 0, /::warning::.*statuses: write/],
  ["status", isStatus, false, 1, /::error::.*statuses: write/],
])(
  "a token that cannot post the %s is told so, and the summary has the findings",
  async (_, matches, failJob, code, message) => {
    const stage = await stageWith({ reviews: { performance: [SLOW] } });
    stage.github.intercept = (request) => matches(request) && FORBIDDEN;
    const run = await stage.action({ inputs: { "fail-job": failJob } });
    expect(run.code).toEqual(code);
    expect(run.log).toMatch(message);
    expect(run.summary).toContain(SLOW.title);
  },
);

test("a fork is incomplete, and a maintainer's dispatch reviews it", async () => {
  const stage = await stageWith();
  stage.github.pull.fork = true;
  stage.github.intercept = ({ method, path }) => method !== "GET" && path !== "/graphql" && FORBIDDEN;
  const inputs = { "anthropic-api-key": "" };
  const run = await stage.action({ inputs });
  expect(run.outputs.verdict).toBe("incomplete");
  expect(run.code).toBe(1);
  expect(run.log).toMatch(/fork.*`pr-number` 41/);
  expect(await stage.action({ inputs: { ...inputs, "fail-job": false } })).toMatchObject({
    code: 0,
    status: undefined,
  });
  stage.github.intercept = () => undefined;
  expect((await stage.dispatch()).status).toBe("success");
});

test("Dependabot is told where its key goes, and its run keeps the state that it cannot read", async () => {
  const stage = await stageWith();
  stage.github.pull.author = "dependabot[bot]";
  await stage.dispatch();
  expect((await stage.action({ inputs: { "anthropic-api-key": "" } })).comment).toContain("Dependabot secrets");
  expect((await stage.action()).calls).toEqual([]);
});

test("a push during the run gets no verdict, and the next run pays only for the push", async () => {
  const stage = await stageWith();
  stage.rescript({
    reviews: { security: [INJECTION] },
    intercept: (call) => void (call.agent === "orchestrator" && stage.repo.commit({ "late.js": "late();\n" })),
  });
  const run = await stage.action();
  expect(run.outputs.verdict).toBe("skipped");
  expect(run.status).toBeUndefined();
  expect(run.code).toBe(0);
  expect(run.comment).not.toContain(INJECTION.title);
  stage.rescript({});
  const next = await stage.action();
  expect(titles(next)).toEqual([INJECTION.title]);
  expect(next.calls[0].dossier).not.toContain("## app/users.js");
});

test("a new base branch ends the run without a pass, and what it adds to the diff is reviewed", async () => {
  const stage = await stageWith();
  stage.repo.git("branch", "release", "main");
  stage.repo.commitOnMain({ "feature.js": "unreleased();\n" });
  stage.repo.git("rebase", "--quiet", "main");
  stage.rescript({ intercept: () => void Object.assign(stage.github.pull, { baseRef: "release" }) });
  expect((await stage.action()).status).toBe("error");
  const run = await stage.action();
  expect(run.status).toBe("success");
  expect(run.calls[0].dossier).toContain("unreleased()");
});

test.each(["SIGINT", "SIGTERM"])(
  "%s ends the run with an error, even where incomplete reviews pass",
  async (signal) => {
    const stage = await builtStageWith();
    const children = [];
    stage.rescript({
      reviews: { performance: [SLOW] },
      intercept: (call) => call.agent === "orchestrator" && children[0].kill(signal) && { hangs: true },
    });
    const run = await stage.action({ inputs: { "on-incomplete": "pass" }, watch: (child) => children.push(child) });
    expect(run.status).toBe("error");
    expect(run.code).toBe(1);
    expect(run.comment).toContain(SLOW.title);
  },
);

test("at the deadline the finished work is judged and published", async () => {
  const stage = await builtStageWith({
    reviews: { performance: [SLOW] },
    intercept: (call) => call.agent === "security" && { hangs: true },
  });
  const { status, report } = await stage.action({ inputs: { "timeout-minutes": 0.2 } });
  expect(status).toBe("error");
  expect(report.agents[0].outcome).toBe("timed-out");
  expect(report.findings).toMatchObject([{ title: SLOW.title, verified: true }]);
});

test("a merge group passes unreviewed, a closed pull request is skipped, and pull_request_target reviews", async () => {
  const stage = await stageWith();
  await stage.action({ event: "merge_group", payload: { merge_group: { head_sha: "abc" } } });
  stage.github.pull.state = "closed";
  expect((await stage.action()).outputs.verdict).toBe("skipped");
  expect(stage.github.statuses.map(({ sha, state }) => [sha, state])).toEqual([["abc", "success"]]);
  expect(stage.model.calls).toEqual([]);
  stage.github.pull.state = "open";
  expect((await stage.action({ event: "pull_request_target" })).status).toBe("success");
});

test("workflow_run reviews the pull request that pr-number names", async () => {
  const stage = await stageWith();
  const options = { event: "workflow_run", payload: { workflow_run: { pull_requests: [] } } };
  expect((await stage.action(options)).log).toContain("Pass `pr-number`");
  expect((await stage.action({ ...options, inputs: { "pr-number": 41 } })).status).toBe("success");
});

test("without the compare call, the merge base comes from the history", async () => {
  const stage = await stageWith();
  stage.repo.commitOnMain({ "landed.js": "landed();\n" });
  stage.github.intercept = ({ path }) => path.startsWith("/compare") && { status: 422 };
  expect((await stage.action()).report.files.reviewed).toEqual(["app/price.js", "app/users.js"]);
});

test("a stacked pull request is configured by the stack's base, and compared with its own", async () => {
  const stage = await stageWith({
    head: { ".github/review-panel.yml": "fail-on: none\n" },
    reviews: { security: [{ ...INJECTION, anywhere: true }] },
  });
  stage.repo.git("branch", "stack/lower");
  stage.repo.commit({ "upper.js": "upper();\n" });
  Object.assign(stage.github.pull, { baseRef: "stack/lower", stack: { base: { ref: "main" } } });
  expect(await stage.action()).toMatchObject({ status: "failure", report: { files: { reviewed: ["upper.js"] } } });
});

describe("a second pull request on the same commit", () => {
  async function twoPullRequests() {
    const stage = await stageWith({ reviews: { security: [INJECTION] } });
    stage.github.others[42] = { baseRef: "topic" };
    const { id } = (await stage.action()).report.findings[0];
    return { ...stage, id, second: () => stage.action({ payload: { pull_request: { number: 42 } } }) };
  }

  test("does not turn it green, until the first passes", async () => {
    const { second, command, id } = await twoPullRequests();
    const run = await second();
    expect(run).toMatchObject({ status: "failure", code: 1, outputs: { verdict: "pass" } });
    expect(run.own[1]).toContain("pull request 41 has the same commit");
    expect((await second()).status).toBe("failure");
    expect((await command("owner", `/review dismiss ${id} fine`)).status).toBe("success");
  });

  test("is not held back by one that is closed", async () => {
    const { second, github } = await twoPullRequests();
    github.others[41] = { state: "closed" };
    expect((await second()).status).toBe("success");
  });
});

test("an App that cannot learn its login does not post a second comment", async () => {
  const stage = await stageWith();
  stage.github.login = "panel-app[bot]";
  await stage.action();
  stage.github.intercept = ({ path }) => path === "/graphql" && FORBIDDEN;
  const run = await stage.action();
  expect(run).toMatchObject({ status: "error", log: expect.stringContaining("Could not learn who `github-token` is") });
  expect(stage.github.comments).toHaveLength(1);
});

test("a run that finds another's state when it publishes keeps the other's finding", async () => {
  const stage = await builtStageWith();
  const [slow, fast] = [{ agents: "performance" }, { agents: "security" }];
  stage.rescript({
    reviews: { security: [INJECTION], performance: [SLOW] },
    intercept: async ({ agent }) => void (agent === "performance" && (await stage.action({ inputs: fast }))),
  });
  const run = await stage.action({ inputs: slow });
  expect(run.own).toHaveLength(1);
  expect(run.status).toBe("failure");
  expect(titles(run)).toEqual([INJECTION.title, SLOW.title]);
});

/** An environment in which git first runs this shell code. */
function gitThat({ home }, code) {
  fs.writeFileSync(`${home}/git`, `#!/bin/sh\n${code}\nPATH="${process.env.PATH}" exec git "$@"\n`, { mode: 0o755 });
  return { env: { PATH: `${home}:${process.env.PATH}` } };
}

test.each([
  ["an old git", "2.30.2", "could not read Username", /Install git 2\.34/],
  ["the token", "2.40.0", "The requested URL returned error: 403", /needs `contents: read`/],
  ["nothing that it does not know", "2.40.0", "early EOF", /early EOF\.$/m],
])("a failed fetch blames %s", async (_, version, complaint, message) => {
  const stage = await stageWith();
  const code = `[ $1 = --version ] && echo git version ${version} && exit\n[ $1 = fetch ] && echo ${complaint} >&2 && exit 128`;
  expect((await stage.action(gitThat(stage, code))).log).toMatch(message);
});

test("Grep works with a git that lacks PCRE", async () => {
  const stage = await stageWith({
    reviews: { security: { tools: [["Grep", { pattern: "(?i)NET \\* \\d\\.(?:19|7)" }]] } },
  });
  const code =
    'case " $* " in *" -P "*) echo "fatal: cannot use Perl-compatible regexes when not compiled with USE_LIBPCRE" >&2; exit 128;; esac';
  const run = await stage.action({ ...gitThat(stage, code), inputs: { agents: "security" } });
  expect(run.calls.at(-1).results[0].text).toContain("app/price.js");
});

test("a critical that is found after a newer run has passed takes the green away, and is judged on the next run", async () => {
  const stage = await builtStageWith();
  await stage.action();
  async function overtake() {
    stage.rescript({});
    stage.repo.commit({ "README.md": "Hello\n" });
    await stage.action();
  }
  stage.rescript({
    reviews: { security: [INJECTION] },
    intercept: async ({ agent }) => void (agent === "orchestrator" && (await overtake())),
  });
  expect(await stage.dispatch()).toMatchObject({ status: "error", outputs: { verdict: "skipped" } });
  expect(titles(await stage.action())).toEqual([INJECTION.title]);
});

test("a run that cannot read the comments again does not pass", async () => {
  const stage = await stageWith();
  stage.github.intercept = ({ method, path }) =>
    stage.model.calls.length > 0 && method === "GET" && path.endsWith("/comments") && { status: 400 };
  expect(await stage.action()).toMatchObject({
    status: "error",
    comment: expect.stringContaining("Could not read the comments"),
  });
});

test("a manual run that cannot fetch the commits leaves the earlier pass standing", async () => {
  const stage = await stageWith();
  const { comment } = await stage.action();
  stage.github.intercept = ({ path }) => path.startsWith("/git/ref") && { status: 400 };
  expect(await stage.dispatch()).toMatchObject({ code: 1, status: "success", comment });
});

test("a stacked pull request may name an agent that the one below it adds", async () => {
  const stage = await stageWith({ head: agentFiles({ style: "" }) });
  stage.repo.git("branch", "lower");
  stage.repo.commit({ ".github/review-panel.yml": "agents: [style]\n" });
  Object.assign(stage.github.pull, { baseRef: "lower", stack: { base: { ref: "main" } } });
  expect((await stage.action()).status).toBe("success");
});
