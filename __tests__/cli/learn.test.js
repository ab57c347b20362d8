import fs from "node:fs";
import { parseMemory, withLessons } from "../../src/agents/memory.js";
import { addMerged, daysAgo, mainComment } from "../support/github.js";
import { eventfulLedger } from "../support/history.js";
import { failing, lastCall } from "../support/runs.js";
import { agentFiles, GITHUB_TOKEN } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const pathOf = (agent) => `.claude/agent-memory/${agent}/MEMORY.md`;
const SPAN = { first: "2027-01-01T00:00:00Z", last: "2027-01-02T00:00:00Z" };

async function learnWith(options) {
  const stage = await stageWith(options);
  addMerged(stage.github, 7, mainComment(eventfulLedger(), 7), { mergedAt: daysAgo(3) });
  return {
    ...stage,
    learn: (args = [], env = {}) => stage.cli(["learn", ...args], { env: { ...stage.githubEnv, ...env } }),
    memoryOf: (agent) => fs.readFileSync(`${stage.repo.dir}/${pathOf(agent)}`, "utf8"),
  };
}

test("a line that a person adds or edits is kept where it is, among the lessons too", () => {
  const first = withLessons(
    "# Notes\nOurs.",
    [
      { text: "One (of two).", pulls: [1] },
      { text: "Two.", pulls: [1, 2] },
    ],
    SPAN,
  );
  const edited = `${first.replace("- Two.", "- Added. (#9)\n- Two, mostly.")}\n## More\nAlso ours.\n`;
  expect(parseMemory(edited)).toMatchObject({ lessons: [{ text: "One (of two).", pulls: [1] }], learned: SPAN });
  const second = withLessons(edited, [{ text: "Three.", pulls: [3] }], SPAN);
  expect(second).toMatch(
    /^# Notes\nOurs.\n\n## Lessons.*\n\n- Three.*\n<!--.*\n- Added.*\n- Two, mostly.*\n\n## More\nAlso ours.\n$/,
  );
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
  expect(parseMemory(memoryOf("security").replaceAll("\r", "")).lessons).toEqual([
    { text: expect.stringMatching(/^Ids are checked ‹!-- hidden -->, as \[masked.*\] is\.$/), pulls: [7] },
    { text: "Copied as written.", pulls: [7] },
  ]);
  expect(repo.git("status", "--porcelain")).toBe(` M ${pathOf("security")}`);
});

test("a second run costs nothing, and a lesson that a person deleted does not come back", async () => {
  const { learn, memoryOf, repo, github, rescript } = await learnWith({
    lessons: { security: [{ lesson: "Unwanted.", pulls: [7] }] },
  });
  await learn(["--agents", "security"]);
  expect(lastCall(await learn(["--agents", "security"]), "security")).toBeUndefined();
  repo.write({ [pathOf("security")]: memoryOf("security").replace(/- Unwanted.*\n/, "") });
  addMerged(github, 8, mainComment(eventfulLedger(), 8));
  rescript({
    lessons: {
      security: [
        { lesson: "Unwanted.", pulls: [7] },
        { lesson: "New.", pulls: [7, 8] },
      ],
    },
  });
  await learn(["--agents", "security"]);
  expect(parseMemory(memoryOf("security")).lessons).toEqual([{ text: "New.", pulls: [7, 8] }]);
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
    intercept: failing("security"),
  });
  const run = await learn();
  expect(run.code).toBe(2);
  expect(run.stdout).toMatch(/security failed.*Save it as UTF-8.*leaves the repository.*orchestrator wrote 1 lesson/s);
  expect(memoryOf("security")).toBe("Ours.\n");
});

test("a dry run needs no key, and passes over an agent with `memory: false`", async () => {
  const { learn } = await learnWith({ head: agentFiles({ performance: "memory: false" }) });
  const keyless = { ANTHROPIC_API_KEY: "" };
  expect(JSON.parse((await learn(["--dry-run", "--format", "json"], keyless)).stdout)).toMatchObject(
    ["security", "correctness", "orchestrator"].map((agent) => ({ agent, result: "would learn", path: pathOf(agent) })),
  );
  expect(await learn([], keyless)).toMatchObject({ code: 2, stderr: expect.stringContaining("Set ANTHROPIC_API_KEY") });
});
