// `extends`, through the action and the CLI.
import { TOKEN } from "../../scripts/loopback/github.js";
import { lastCall, reviewersOf, titles } from "../support/runs.js";
import { agentFile, agentFiles, INJECTION, SLOW } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const SETTINGS = ".github/review-panel.yml";
const EXTENDS = "extends: acme/policy@main\n";
const POLICY_TOKEN = "loopback-policy-token-41d7c2";
const POLICY = {
  [SETTINGS]: "fail-on: warning\nalways: [licences]\ninstructions: Company rule.\n",
  ...agentFiles({ licences: "skills: spdx" }),
  ".claude/skills/spdx/SKILL.md": "Know SPDX.",
  "REVIEW.md": "Company guideline.",
};
const fetched = ({ github }) => [
  ...new Set(github.requests.filter(({ method }) => method === "FETCH").map(({ path }) => path)),
];

test("a policy's settings, agents, skills and guidelines come below the repository's, in the action and the CLI", async () => {
  const stage = await stageWith({
    base: { [SETTINGS]: `${EXTENDS}agents: [correctness]\n`, "REVIEW.md": "Own guideline." },
    reviews: { licences: [SLOW] },
  });
  stage.addPolicy("acme/policy", POLICY, TOKEN);
  const [action, cli] = [await stage.action(), await stage.cli([], { env: stage.githubEnv })];
  expect(action.status).toBe("failure");
  expect(cli.code).toBe(1);
  for (const run of [action, cli]) {
    expect(reviewersOf(run)).toEqual(["correctness", "licences"]);
    expect(lastCall(run, "licences").text).toMatch(/Company rule.*Own guideline.*Company guideline.*Know SPDX/s);
  }
});

test("a private policy needs extends-token; without it only an admin can let the commit through", async () => {
  const stage = await stageWith({ base: { [SETTINGS]: `${EXTENDS}on-incomplete: pass\n` } });
  stage.addPolicy("acme/policy", POLICY, POLICY_TOKEN);
  expect(await stage.action()).toMatchObject({
    status: "error",
    calls: [],
    comment: expect.stringMatching(/acme\/policy@main.*extends-token/),
  });
  expect((await stage.command("colleague", "/review override urgent")).status).toBe("error");
  const run = await stage.action({ inputs: { "extends-token": POLICY_TOKEN } });
  expect(run.status).toBe("success");
  expect(run.comment + run.log.replace(/^::add-mask::.*/gm, "")).not.toContain(POLICY_TOKEN);
});

test("a policy can be named by a tag or a commit, and can extend another but not in a cycle", async () => {
  const stage = await stageWith();
  const far = stage.addPolicy("acme/far", POLICY);
  const near = stage.addPolicy("acme/near", { [SETTINGS]: `extends: acme/far@${far.tipOf("main")}\n` });
  near.git("tag", "--annotate", "--message", "First", "v1");
  expect(reviewersOf(await stage.action({ inputs: { extends: "acme/near@v1" } }))).toContain("licences");
  stage.repo.commit({ "more.js": "more();\n" });
  expect((await stage.action({ inputs: { extends: "acme/near@v2" } })).comment).toContain(
    "no branch, tag or full commit SHA",
  );
  near.commit({ [SETTINGS]: "extends: acme/near@main\n" });
  expect((await stage.action({ inputs: { extends: "acme/near@main" } })).comment).toContain("cycle");
});

test("a repository's advisory namesake does not replace a policy's agent", async () => {
  const base = { [SETTINGS]: EXTENDS, ".claude/agents/licences.md": agentFile("licences", "fail-on: none") };
  const stage = await stageWith({ base, reviews: { licences: [SLOW] } });
  stage.addPolicy("acme/policy", POLICY);
  const run = await stage.action();
  expect(run.report.findings).toMatchObject([
    { agents: expect.arrayContaining(["licences", "repo:licences"]), blocks: true },
  ]);
});

test.each([
  ["a new policy, and one of its agents", { [SETTINGS]: "extends: acme/other@main\nalways: [its-own]\n" }, false],
  ["a malformed policy", { [SETTINGS]: "extends: other\n" }, true],
  ["an agent that the policy lacks", { [SETTINGS]: `${EXTENDS}always: [ghost]\n` }, true],
  ["no policy, but still its agent", { [SETTINGS]: "always: [licences]\n" }, true],
  [
    "a package's agent that cannot run",
    { "pay/.claude/agents/a.md": agentFile("a", "paths: ['**']\nneeds: ghost") },
    true,
  ],
])(
  "a pull request that brings %s fetches nothing new, and is stopped if that breaks the review",
  async (_, head, isStopped) => {
    const stage = await stageWith({ base: { [SETTINGS]: EXTENDS }, head });
    stage.addPolicy("acme/policy", POLICY);
    expect(titles(await stage.action())).toEqual(isStopped ? ["This breaks Review Panel's configuration"] : []);
    expect(fetched(stage)).toEqual(["acme/policy"]);
  },
);

test("the CLI does not look on github.com for the policy of a repository on another server", async () => {
  const stage = await stageWith({ base: { [SETTINGS]: EXTENDS } });
  stage.repo.git("remote", "add", "origin", "git@git.acme.example:acme/store.git");
  expect(await stage.cli(["agents"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Set GH_HOST to git.acme.example"),
  });
});

test("a finding stays with its agent when a policy's namesake takes the name", async () => {
  const stage = await stageWith({
    base: { [SETTINGS]: EXTENDS, ...agentFiles({ licences: "paths: [app]" }) },
    reviews: { licences: [INJECTION] },
  });
  const policy = stage.addPolicy("acme/policy", { "REVIEW.md": "Rule." });
  await stage.action();
  policy.commit(agentFiles({ licences: "fail-on: none" }));
  stage.rescript({});
  expect((await stage.action()).status).toBe("failure");
});

test("a dismissal that is written while the policy cannot be fetched is followed afterwards", async () => {
  const stage = await stageWith({ base: { [SETTINGS]: EXTENDS }, reviews: { security: [INJECTION] } });
  stage.addPolicy("acme/policy", { "REVIEW.md": "Rule." });
  const [{ id }] = (await stage.action()).report.findings;
  const policy = stage.github.policies["acme/policy"];
  policy.token = POLICY_TOKEN;
  expect((await stage.command("colleague", `/review dismiss ${id} fine`)).own.at(-1)).toContain(
    "while the settings cannot be read",
  );
  policy.token = undefined;
  expect((await stage.action()).status).toBe("success");
});

test("after a new key, an advisory finding is still advisory and a blocking one still blocks", async () => {
  const base = agentFiles({ trial: "paths: [app]\nfail-on: none" });
  const stage = await stageWith({
    base,
    reviews: { trial: [INJECTION], security: [{ ...SLOW, severity: "critical" }] },
  });
  await stage.action({ inputs: { "state-secret": "the first secret" } });
  stage.repo.commitOnMain({ ".claude/agents/trial.md": null });
  stage.rescript({});
  expect((await stage.action({ inputs: { "state-secret": "the second secret" } })).report.findings).toMatchObject([
    { title: SLOW.title, blocks: true },
    { title: INJECTION.title, blocks: false },
  ]);
});
