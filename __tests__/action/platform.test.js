import { INJECTION, SLOW } from "../support/sample.js";
import { stageWith, titles } from "../support/stage.js";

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
  expect([run.own.length, run.status, run.code]).toEqual([1, "success", 0]);
});

test("a rate limit is not waited out beyond the deadline", async () => {
  const stage = await stageWith();
  stage.github.intercept = ({ path }) =>
    path.startsWith("/compare") && { status: 429, headers: { "retry-after": "3000" } };
  expect((await stage.action()).status).toBe("error");
});

test("the comment is found behind a hundred others and a stranger's copy", async () => {
  const stage = await stageWith();
  for (let i = 0; i < 105; i++) stage.github.say("visitor", "Nice");
  const { comment } = await stage.action();
  stage.github.comments[0].body = comment;
  stage.repo.commit({ "more.js": "more();\n" });
  const run = await stage.action();
  expect([run.own.length, run.comment === comment, stage.github.comments[0].body]).toEqual([1, false, comment]);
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
    expect([run.code, run.log, run.summary]).toEqual([
      code,
      expect.stringMatching(message),
      expect.stringContaining(SLOW.title),
    ]);
  },
);

test("a fork is incomplete, and a maintainer's dispatch reviews it", async () => {
  const stage = await stageWith();
  stage.github.pull.fork = true;
  stage.github.intercept = ({ method, path }) => method !== "GET" && path !== "/graphql" && FORBIDDEN;
  const inputs = { "anthropic-api-key": "" };
  const run = await stage.action({ inputs });
  expect([run.outputs.verdict, run.code, run.log]).toEqual([
    "incomplete",
    1,
    expect.stringMatching(/fork.*`pr-number` 41/),
  ]);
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
  expect([run.outputs.verdict, run.status, run.code, run.comment.includes(INJECTION.title)]).toEqual([
    "skipped",
    undefined,
    0,
    false,
  ]);
  stage.rescript({});
  const next = await stage.action();
  expect([titles(next), next.calls[0].dossier.includes("## app/users.js")]).toEqual([[INJECTION.title], false]);
});

test("a new base branch ends the run without a pass, and what it adds to the diff is reviewed", async () => {
  const stage = await stageWith();
  stage.repo.git("branch", "release", "main");
  stage.repo.commitOnMain({ "feature.js": "unreleased();\n" });
  stage.repo.git("rebase", "--quiet", "main");
  stage.rescript({ intercept: () => void Object.assign(stage.github.pull, { baseRef: "release" }) });
  expect((await stage.action()).status).toBe("error");
  const run = await stage.action();
  expect([run.status, run.calls[0].dossier.includes("unreleased()")]).toEqual(["success", true]);
});

test.each(["SIGINT", "SIGTERM"])(
  "%s ends the run with an error, even where incomplete reviews pass",
  async (signal) => {
    const stage = await stageWith();
    const children = [];
    stage.rescript({
      reviews: { performance: [SLOW] },
      intercept: (call) => call.agent === "orchestrator" && children[0].kill(signal) && { hangs: true },
    });
    const run = await stage.action({ inputs: { "on-incomplete": "pass" }, watch: (child) => children.push(child) });
    expect([run.status, run.code, run.comment.includes(SLOW.title)]).toEqual(["error", 1, true]);
  },
);

test("at the deadline the finished work is judged and published", async () => {
  const stage = await stageWith({
    reviews: { performance: [SLOW] },
    intercept: (call) => call.agent === "security" && { hangs: true },
  });
  const { status, report } = await stage.action({ inputs: { "timeout-minutes": 0.2 } });
  expect([status, report.agents[0].outcome]).toEqual(["error", "timed-out"]);
  expect(report.findings).toMatchObject([{ title: SLOW.title, verified: true }]);
});

test("a merge group passes unreviewed, a closed pull request is skipped, and pull_request_target reviews", async () => {
  const stage = await stageWith();
  await stage.action({ event: "merge_group", payload: { merge_group: { head_sha: "abc" } } });
  stage.github.pull.state = "closed";
  expect((await stage.action()).outputs.verdict).toBe("skipped");
  expect([stage.github.statuses.map(({ sha, state }) => [sha, state]), stage.model.calls]).toEqual([
    [["abc", "success"]],
    [],
  ]);
  stage.github.pull.state = "open";
  expect((await stage.action({ event: "pull_request_target" })).status).toBe("success");
});
