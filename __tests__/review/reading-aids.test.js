// What reviewers are told besides the diff: what a push changed, and where the tests are.
import fs from "node:fs";
import { branchWith } from "../support/branch.js";
import { REJECTED } from "../support/runs.js";
import { rows, users } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const callOf = ({ calls }, name) => calls.find(({ agent }) => agent === name);

test("after a push, the lines that it added or removed are marked", async () => {
  const branch = await branchWith({ head: { "app/users.js": `guard();\n${users()}` } });
  expect(callOf(await branch.review(), "security").dossier).not.toContain("last review");
  const { dossier } = callOf(await branch.push({ "app/users.js": `${users()}one();\ntwo();\n` }), "security");
  expect(dossier.match(/^\[.*\n.*/gm)).toEqual([
    '[Since the last review, lines were removed here]\n1 import { db } from "./db.js";',
    "[New since the last review: lines 10-11]\n10+one();",
  ]);
});

test("a push that takes an edit back is pointed out, although the diff no longer shows it", async () => {
  const list = rows(30, (i) => `item${i + 1}();`);
  const guarded = `${list.replace("item5()", "guard();\nitem5()").replace("item15()", "safe15()")}ours();\n`;
  const branch = await branchWith({ base: { "list.js": list }, head: { "list.js": guarded } });
  await branch.review();
  const { dossier } = callOf(await branch.push({ "list.js": `${list}ours();\n` }), "security");
  expect(dossier).toMatch(/## list\.js\n\[Since the last review, .* near line 5, 15\]\n/);
});

test("nothing is marked for reviewers that have not read the earlier commit", async () => {
  const branch = await branchWith();
  await branch.review({ depth: "quick" });
  const { dossier } = callOf(await branch.push({ "app/users.js": `${users()}one();\n` }), "security");
  expect(dossier).not.toContain("last review");
});

test("nothing is marked after a run that did not finish, whose lines would look reviewed", async () => {
  const branch = await branchWith();
  await branch.review();
  await branch.push({ "app/users.js": `${users()}one();\n` }, { intercept: () => REJECTED });
  const { dossier } = callOf(await branch.push({ "app/users.js": `${users()}one();\ntwo();\n` }), "security");
  expect(dossier).not.toContain("last review");
});

test("the action fetches the earlier commit to mark them, and goes on without it if it is gone", async () => {
  const { action, repo } = await stageWith();
  await action();
  repo.commit({ "app/users.js": `${users()}one();\n` });
  expect(callOf(await action(), "security").dossier).toContain("[New since the last review: line 10]");
  const gone = repo.tipOf("topic");
  repo.git("reset", "--quiet", "--hard", "HEAD~");
  repo.commit({ "app/users.js": `${users()}two();\n` });
  fs.rmSync(`${repo.dir}/.git/objects/${gone.slice(0, 2)}/${gone.slice(2)}`);
  const run = await action();
  expect(callOf(run, "security").dossier).not.toContain("last review");
  expect(run.status).toBe("success");
});

test("the CLI's description has the bodies of the commit messages", async () => {
  const { cli, repo } = await stageWith();
  repo.git("commit", "--quiet", "--amend", "--message", "Find users\n\nNames are now matched exactly.");
  expect(callOf(await cli([]), "security").dossier).toContain("Names are now matched exactly.");
});

test("lines that came with a merge of the base branch are not called new", async () => {
  const list = rows(9, (i) => `item${i}();`);
  const branch = await branchWith({ base: { "list.js": list }, head: { "list.js": `${list}ours();\n` } });
  await branch.review();
  branch.repo.commitOnMain({ "list.js": list.replace("item7", "theirs();\nitem7") });
  branch.repo.git("merge", "--quiet", "--no-edit", "main");
  const { dossier } = callOf(await branch.review(), "security");
  expect(dossier).toContain("theirs();");
  expect(dossier).not.toContain("[New since");
});

test("the test reviewer, and no other, is told the tests that lie near a changed file or name it", async () => {
  const base = {
    "test/users.test.js": "check();\n",
    "test/checkout.test.js": 'import { gross } from "../app/price.js";\n',
    "test/other.test.js": "check();\n",
    "test/prices.json": '"price"\n',
  };
  const run = await (await branchWith({ base })).review();
  expect(
    callOf(run, "test-coverage")
      .task.match(/^app.*/gm)
      .sort(),
  ).toEqual(["app/price.js: test/checkout.test.js", "app/users.js: test/users.test.js"]);
  expect(callOf(run, "security").text).not.toContain("checkout.test.js");
});

test("it is told when there are none", async () => {
  expect(callOf(await (await branchWith()).review(), "test-coverage").task).toContain("app/price.js: none found");
});
