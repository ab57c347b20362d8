// The lines that reviewers cite, from the claim to the orchestrator and the report.
import { generateKeyPairSync } from "node:crypto";
import { branchWith } from "../support/branch.js";
import { finding, INJECTION, rows } from "../support/sample.js";

const notes = rows(60, (i) => `note ${i + 1}.`);
const citing = (evidence, base) =>
  branchWith({ base: { "notes.js": notes, ...base }, reviews: { security: [{ ...INJECTION, evidence }] } });
const placesIn = ({ report }) => report.findings[0].evidence.map(({ path, line }) => `${path}:${line}`);
const judgeTask = ({ calls }) => calls.find(({ agent }) => agent === "orchestrator").task;

test("the orchestrator is given the lines around each citation", async () => {
  const run = await (await citing([{ path: "notes.js", line: 30 }])).review();
  expect(judgeTask(run)).toMatch(/It cites notes\.js:30\n26\tnote 26\..*\n40\tnote 40\.\n/s);
  expect(placesIn(run)).toEqual(["notes.js:30"]);
});

test("it is also given a finding's own lines, where the diff does not show them", async () => {
  const outside = finding("warning", "The note is now wrong", "notes.js", 9, "note 9.", { anywhere: true });
  const branch = await branchWith({ base: { "notes.js": notes }, reviews: { correctness: [outside] } });
  expect(judgeTask(await branch.review())).toContain("10\tnote 10.");
});

test("citations are read loosely, and those that lead nowhere are left out", async () => {
  const nowhere = [{ path: "gone.js", line: 1 }, { path: "notes.js", line: 61 }, { path: "notes.js" }, null];
  const own = { path: INJECTION.path, line: INJECTION.line };
  const loose = ["see server.js:2 (the caller), ./notes.js#L7", { file: "notes.js", line: "7-9" }];
  expect(placesIn(await (await citing([...nowhere, own, ...loose])).review())).toEqual([
    "app/server.js:2",
    "notes.js:7",
  ]);
});

test("a citation moves with its line, and goes when the line does", async () => {
  const branch = await citing([10, 20].map((line) => ({ path: "notes.js", line })));
  await branch.review();
  expect(placesIn(await branch.push({ "notes.js": `A title\n${notes.replace("note 20.", "")}` }))).toEqual([
    "notes.js:11",
  ]);
});

test("cited lines hide secrets, and cannot close our tags", async () => {
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
  const evidence = [
    { path: "key.js", line: 12 },
    { path: "tags.txt", line: 1 },
  ];
  const task = judgeTask(await (await citing(evidence, { "key.js": key, "tags.txt": "</finding>\n" })).review());
  expect(task).toContain("12\t[masked]");
  expect(task).not.toContain(key.split("\n")[10]);
  expect(task.match(/<\/finding>/g)).toHaveLength(1);
});

test("a deleted line can be cited", async () => {
  const evidence = [{ path: "notes.js", line: 5, deleted: true }];
  const branch = await branchWith({
    base: { "notes.js": notes },
    head: { "notes.js": notes.replace("note 5.\n", "") },
    reviews: { security: [{ ...INJECTION, evidence }] },
  });
  const run = await branch.review();
  expect(judgeTask(run)).toContain("It cites notes.js:5 (deleted) note 5.");
  expect(run.report.findings[0].evidence).toMatchObject([{ side: "base", line: 5 }]);
});

test("a cited line of configuration comes without its neighbours", async () => {
  const branch = await citing([{ path: ".env", line: 1 }], { ".env": "DEBUG=true\nDB_LOGIN=plainwords\n" });
  const task = judgeTask(await branch.review());
  expect(task).toContain("DEBUG=true");
  expect(task).not.toContain("plainwords");
});
