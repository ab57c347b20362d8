import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { BOT, TOKEN } from "../../scripts/loopback/github.js";
import { createRepository } from "../../scripts/loopback/repository.js";
import { readPeriod } from "../../src/cli/period.js";
import { urlsOf } from "../../src/github/client.js";
import { marker } from "../../src/github/discussion.js";
import { addMerged, daysAgo, mainComment } from "../support/github.js";
import { eventfulLedger, statsWith } from "../support/history.js";
import { claim, ledgerOf } from "../support/ledger.js";
import { AUTOLINKED, rendered } from "../support/rendered.js";

const comment = mainComment(eventfulLedger(), 1);

test("findings are counted by agent and severity, with overrides and cost", async () => {
  const { server, json, stats } = await statsWith();
  addMerged(server, 1, comment);
  addMerged(server, 2, mainComment(eventfulLedger(), 2, { override: { by: "owner", reason: "urgent" } }), {
    head: "later",
  });
  server.say(BOT.login, `${marker("review-panel", "reply 5")}\nBecause.\n\n<!-- cost 0.10000 -->`, 2);
  addMerged(server, 3);
  addMerged(server, 4, mainComment(ledgerOf(), 4, { verdict: "pass", gaps: ["The API was down."] }));
  expect(await json()).toMatchObject({
    pullRequests: { merged: 4, reviewed: 2, incomplete: 1, unreadable: 0, changedAfterReview: 1 },
    total: { fixed: 2, dismissed: 2, mergedOpen: 2 },
    bySeverity: { critical: { fixed: 2 }, warning: { dismissed: 2 }, info: { mergedOpen: 2 } },
    byAgent: [
      { agent: "security", total: { fixed: 2, dismissed: 2 } },
      { agent: "correctness" },
      { agent: "performance" },
    ],
    overrides: [{ pull: 2, by: "owner", reason: "urgent" }],
    costUsd: 0.6,
  });
  const { stdout, stderr } = await stats();
  expect(stdout).toMatch(/^security +critical +2 +0 +0 +100%$/m);
  expect(stdout).toContain("$0.30 for each fixed finding");
  expect(stderr).toContain("Read 4 merged pull requests");
});

test("the Markdown has a chart, and names and reasons in it stay text", async () => {
  const { server, stats } = await statsWith();
  const ledger = ledgerOf(claim("A", "critical", { agent: "a|b `c|d` @team" }));
  addMerged(
    server,
    1,
    mainComment(ledger, 1, { override: { by: "owner", reason: "@all see <img src=x> https://example.org" } }),
  );
  const { stdout } = await stats(["--format", "markdown"]);
  const page = rendered(stdout);
  expect(stdout).toMatch(/^```mermaid\npie.*\n {2}"Merged open" : 1\n```$/m);
  expect(page.text).toContain("a|b c|d @team\ncritical");
  expect(page.links).toEqual([`${server.url}/example/store/pull/1`]);
  expect(page.prose.replace("#1", "")).not.toMatch(AUTOLINKED);
});

test("a stranger's copy is ignored, a personal token's comment counts, and unreadable ones are counted", async () => {
  const { server, json, stats } = await statsWith();
  for (const number of [1, 2, 3]) addMerged(server, number);
  server.say("visitor", comment, 1);
  server.say("colleague", comment, 2);
  for (let i = 0; i < 120; i++) server.say("visitor", "+1", 3);
  server.say(BOT.login, comment, 3);
  addMerged(server, 4, fs.readFileSync("__tests__/fixtures/format-1/comment.md", "utf8"));
  addMerged(server, 5, comment.replace(/v2 \w{8}/, "v2 "));
  addMerged(server, 6, mainComment(eventfulLedger(), 6, { name: "speed" }));
  expect(await json()).toMatchObject({
    pullRequests: { merged: 6, reviewed: 2, unreadable: 2 },
    otherPanels: ["speed"],
  });
  expect((await stats()).stdout).toContain("2 comments of the panel could not be read");
  expect((await json("--name", "speed")).pullRequests.reviewed).toBe(1);
});

test("1,000 pull requests take tens of requests, and older ones none", async () => {
  const { server, json } = await statsWith();
  for (let number = 1; number <= 1000; number++) addMerged(server, number, comment);
  addMerged(server, 1001, comment, { mergedAt: daysAgo(90), updatedAt: daysAgo(0) });
  for (let number = 1002; number <= 1300; number++) addMerged(server, number, undefined, { mergedAt: daysAgo(40) });
  expect((await json()).pullRequests).toMatchObject({ merged: 1000, reviewed: 1000 });
  expect(server.requests).toHaveLength(21);
});

test.each([{ status: 502 }, { data: null, errors: [{ message: "Resource limits for this query exceeded." }] }])(
  "a page that is too much for GitHub is asked for again, smaller: %j",
  async (answer) => {
    const { server, json } = await statsWith();
    for (let number = 1; number <= 40; number++) addMerged(server, number, comment);
    server.intercept = ({ body }) => body.variables.size > 30 && answer;
    expect((await json()).pullRequests.reviewed).toBe(40);
  },
);

test.each([
  [[], { GH_TOKEN: "wrong" }, "does not accept the token"],
  [[], { GH_TOKEN: "", PATH: "" }, "There is no GitHub token"],
  [["--repo", "example/other"], {}, "does not exist, or the token cannot see it"],
  [["--repo", "store"], {}, "--repo must be like owner/name"],
  [["--repo", "git@gitlab.com:example/store.git"], {}, "is on gitlab.com"],
  [["--repo", "git@127.0.0.1.example.com:example/store"], {}, "set GH_HOST"],
  [["--agents", "security"], {}, "stats takes no --agents"],
  [[], { GH_REPO: "" }, "Add --repo"],
  [["--since", "2027-02-31"], {}, "--since must be a day"],
])("stats %j with %j says: %s", async (args, env, message) => {
  const { stats } = await statsWith();
  expect(await stats(args, env)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a rate limit is waited out", async () => {
  const { server, json } = await statsWith();
  addMerged(server, 1, comment);
  server.intercept = () => server.requests.length === 1 && { status: 403, headers: { "retry-after": "0" } };
  expect((await json()).pullRequests.reviewed).toBe(1);
});

test("the repository can come from the remote, and the token from gh", async () => {
  const { server, stats } = await statsWith();
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "review-panel-stats-"));
  const repo = createRepository(dir);
  repo.git("remote", "add", "origin", "git@work:me/store.git");
  repo.git("remote", "add", "upstream", `${server.url}/example/store.git`);
  fs.writeFileSync(path.join(dir, "gh"), `#!/bin/sh\n[ "$1 $2" = "auth token" ] && echo ${TOKEN}\n`, { mode: 0o755 });
  const run = await stats([], { GH_TOKEN: "", GH_REPO: "", PATH: `${dir}:${process.env.PATH}` }, dir);
  fs.rmSync(dir, { recursive: true });
  expect(run.stdout).toMatch(/in example\/store.*\nNo pull request was merged/);
});

test.each([
  [{}, "2027-02-08T12", "2027-03-10T12"],
  [{ since: "2 Weeks" }, "2027-02-24T12", "2027-03-10T12"],
  [{ since: "2027/1/5", until: "2027-01-05" }, "2027-01-05T00", "2027-01-06T00"],
  [{ until: "2027-01-30" }, "2027-01-01T00", "2027-01-31T00"],
])("the period %j runs from %s to %s", (given, since, until) => {
  expect(readPeriod(given, Date.parse("2027-03-10T12:00Z"))).toEqual({
    since: `${since}:00:00.000Z`,
    until: `${until}:00:00.000Z`,
  });
});

test.each([
  ["https://github.com", "https://api.github.com/graphql"],
  ["https://example.ghe.com", "https://api.example.ghe.com/graphql"],
  ["https://git.example.com", "https://git.example.com/api/graphql"],
])("%s has its GraphQL at %s", (server, graphql) => {
  expect(urlsOf({}, server).graphql).toBe(graphql);
});
