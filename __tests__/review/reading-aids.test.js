// What reviewers are told besides the diff: what a push changed, and where the tests are.
import { branchWith } from "../support/branch.js";
import { rows, users } from "../support/sample.js";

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

test("lines that came with a merge of the base branch are not marked", async () => {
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
  expect(callOf(await (await branchWith()).review(), "test-coverage").task).toContain("no test was found");
});
