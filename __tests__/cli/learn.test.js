import fs from "node:fs";
import { API_KEY } from "../../scripts/loopback/model.js";
import { submit } from "../../scripts/loopback/script.js";
import { changedMemory, parseMemory } from "../../src/agents/memory.js";
import { addMerged, daysAgo, mainComment } from "../support/github.js";
import { eventfulLedger } from "../support/history.js";
import { lastCall } from "../support/runs.js";
import { agentFiles, GITHUB_TOKEN } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const pathOf = (agent) => `.claude/agent-memory/${agent}/MEMORY.md`;
const PANEL = "review-panel";
const lesson = (text, ...pulls) => ({ text, pulls });
const changed = (text, change) =>
  changedMemory(text, PANEL, { added: [], extended: [], removed: [], learnedFrom: [1], ...change });
const lessonsIn = (text) => parseMemory(text.replaceAll("\r", ""), PANEL).lessons;

async function learnWith(options) {
  const stage = await stageWith(options);
  addMerged(stage.github, 7, mainComment(eventfulLedger(), 7), { mergedAt: daysAgo(3) });
  return {
    ...stage,
    learn: (args = [], env = {}) => stage.cli(["learn", ...args], { env: { ...stage.githubEnv, ...env } }),
    memoryOf: (agent) => fs.readFileSync(`${stage.repo.dir}/${pathOf(agent)}`, "utf8"),
  };
}

test("what people add, edit, annotate or move stays as it is, and where it is", () => {
  const all = ["One (of four).", "Two.", "Three.", "Four."].map((text) => lesson(text, 1));
  const first = changed("# Notes\nOurs.", { added: all });
  const [moved] = first.match(/- Four.*\n/);
  const edited = `## Tests only\n${moved}${first.replace(moved, "")}`
    .replace("- Two.", "- Added. (#9)\n- Two, mostly.")
    .replace(/- Three.*\n/, "$&  - Except in legacy.\n");
  expect(lessonsIn(edited)).toEqual([all[3], all[0]]);
  const second = changed(edited, { added: [lesson("Five.", 2)], removed: all.slice(0, 3), learnedFrom: [2] });
  expect(second).toBe(
    edited.replace(/- One.*/, second.match(/- Five\. \(#2\).*/)[0]).replace('": 1 -->', '": 1 2 -->'),
  );
});

test("a lesson that a formatter has restyled is still a lesson", () => {
  const text = changed("", { added: [lesson("Read __init__.py *first*.", 1)] });
  expect(lessonsIn(text.replace("- Read __init__.py *first*", "* Read **init**.py _first_"))).toHaveLength(1);
  expect(lessonsIn(changed("", { added: [lesson("Trust user_id.", 1)] }).replace("user_id", "userid"))).toEqual([]);
});

test("each agent learns from its own findings, and only lessons with a real pull request are written", async () => {
  const security = [
    { lesson: `Ids are\nchecked <!-- hidden -->, as ${GITHUB_TOKEN} is.`, pulls: ["#7", 99] },
    "- Copied as written. (#7)",
    { lesson: "Made up.", pulls: [99] },
    { lesson: "Unfounded." },
  ];
  const { learn, memoryOf, repo } = await learnWith({
    head: { [pathOf("security")]: "# Ours\r\nKeep this.\r\n" },
    lessons: { security },
  });
  const run = await learn();
  expect(lastCall(run, "security").text).toMatch(
    /#7 dismissed by owner: Dismissed.*Reason: It is fine.*#7 refuted.*As the code shows.*#7 fixed.*Keep this/s,
  );
  expect(lastCall(run, "security").dossier).not.toContain("merged open");
  expect(run.calls.map(({ agent }) => agent).sort()).toEqual([
    "correctness",
    "orchestrator",
    "performance",
    "security",
  ]);
  expect(memoryOf("security")).toMatch(/^# Ours\r\nKeep this.\r\n/);
  expect(lessonsIn(memoryOf("security"))).toEqual([
    { text: expect.stringMatching(/^Ids are checked ‹!-- hidden -->, as \[masked.*\] is\.$/), pulls: [7] },
    { text: "Copied as written.", pulls: [7] },
  ]);
  expect(repo.git("status", "--porcelain")).toBe(` M ${pathOf("security")}`);
});

test("a pull request is learned from once, and a lesson that a person deleted does not come back", async () => {
  const lessons = [{ lesson: "Unwanted.", pulls: [7] }];
  const { learn, memoryOf, repo, github, rescript } = await learnWith({
    lessons: { security: lessons, orchestrator: lessons },
  });
  await learn(["--agents", "security"]);
  expect((await learn(["--agents", "security"])).calls).toEqual([]);
  repo.write({ [pathOf("security")]: memoryOf("security").replace(/- Unwanted.*\n/, "") });
  addMerged(github, 3, mainComment(eventfulLedger(), 3), { mergedAt: daysAgo(9) });
  rescript({ lessons: { security: [...lessons, { lesson: "New.", pulls: [3, 7] }] } });
  await learn(["--agents", "security"]);
  expect(lessonsIn(memoryOf("security"))).toEqual([lesson("New.", 3, 7)]);
});

test("an earlier lesson goes only if the agent names it, and what a person saves meanwhile stays", async () => {
  const earlier = changed("", { added: ["Kept.", "Wrong.", "Repeated."].map((text) => lesson(text, 1)) });
  const stage = await learnWith({ head: { [pathOf("security")]: earlier } });
  stage.rescript({
    intercept(call) {
      if (call.agent !== "security") return undefined;
      stage.repo.write({ [pathOf("security")]: `${"Saved meanwhile.\n".repeat(200)}${earlier}` });
      return submit(call, { lessons: ["Repeated. (#7)", "New. (#7)"], remove: "[2]" });
    },
  });
  const run = await stage.learn(["--agents", "security"]);
  expect(lessonsIn(stage.memoryOf("security"))).toEqual([
    lesson("New.", 7),
    lesson("Kept.", 1),
    lesson("Repeated.", 1, 7),
  ]);
  expect(stage.memoryOf("security")).toMatch(/^Saved meanwhile/);
  expect(run.stdout).toContain("removed: Wrong. (#1)");
  expect(run.stderr).toContain("more than 200 lines");
});

test("an agent that fails, or whose file cannot be rewritten, loses nothing and stops no other", async () => {
  const lessons = [{ lesson: "Learned.", pulls: [7] }];
  const { learn, memoryOf } = await learnWith({
    head: {
      [pathOf("security")]: "Ours.\n",
      [pathOf("performance")]: Buffer.from("caf\xe9", "latin1"),
      ".claude/agent-memory/correctness": { linkTo: "../../../outside" },
    },
    lessons: { performance: lessons, correctness: lessons, orchestrator: lessons },
    intercept: ({ agent }) => agent === "security" && { status: 400, error: { message: `Bad key ${API_KEY}` } },
  });
  const run = await learn();
  expect(run.code).toBe(2);
  expect(run.log).not.toContain(API_KEY);
  expect(run.stdout).toMatch(
    /security failed.*Save it as UTF-8.*leaves the repository.*orchestrator learned.*added: Learned/s,
  );
  expect(memoryOf("security")).toBe("Ours.\n");
});

test("a lesson stays if its replacement is dropped, and findings that do not fit are left for the next run", async () => {
  const { learn, memoryOf, github, rescript } = await learnWith({
    head: { [pathOf("security")]: changed("", { added: [lesson("Old.", 1)] }) },
  });
  const comment = mainComment(eventfulLedger(), 7);
  for (let number = 100; number < 180; number++) addMerged(github, number, comment);
  rescript({ intercept: (call) => submit(call, { lessons: [{ lesson: "Reworded." }], remove: [1] }) });
  const resultOf = async () => JSON.parse((await learn(["--agents", "security", "--format", "json"])).stdout)[0];
  expect(await resultOf()).toMatchObject({ findings: 243, shown: 200 });
  expect(lessonsIn(memoryOf("security"))).toEqual([lesson("Old.", 1)]);
  expect(parseMemory(memoryOf("security"), PANEL).learnedFrom).toHaveLength(1 + Math.ceil(200 / 3));
  expect((await resultOf()).result).toBe("unchanged");
});

test("a file with a merge conflict is refused", async () => {
  const { learn } = await learnWith({ head: { [pathOf("security")]: "<<<<<<< HEAD\nA\n=======\nB\n>>>>>>> main\n" } });
  expect(await learn(["--dry-run"])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("has a merge conflict"),
  });
});

test("a dry run needs no key, and passes over an agent with `memory: false`", async () => {
  const { learn } = await learnWith({ head: agentFiles({ performance: "memory: false" }) });
  const keyless = { ANTHROPIC_API_KEY: "" };
  expect(JSON.parse((await learn(["--dry-run", "--format", "json"], keyless)).stdout)).toMatchObject(
    ["security", "correctness", "orchestrator"].map((agent) => ({ agent, result: "would learn", path: pathOf(agent) })),
  );
  expect(await learn([], keyless)).toMatchObject({ code: 2, stderr: expect.stringContaining("Set ANTHROPIC_API_KEY") });
});
