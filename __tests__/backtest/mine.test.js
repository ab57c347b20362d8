import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createRepository } from "../../scripts/loopback/repository.js";
import { isFix, namesIn } from "../../src/backtest/commit-messages.js";
import { mine } from "../../src/backtest/mine.js";
import { findCheckout, openLocalRepository } from "../../src/git/checkout.js";
import { readPastChanges } from "../../src/git/history.js";
import { rows } from "../support/sample.js";

const OLD = rows(12, (i) => `const old${i} = existing(${i});`);
const BUG = "function total(items) {\n  if (items) {\n    return items.reduce(addUpThePrices);\n  }\n}\n";
const FIXED = BUG.replace("if (items)", "if (items.length > 0)");

let home;
let repo;
beforeEach(() => {
  home = fs.mkdtempSync(path.join(os.tmpdir(), "review-panel-stage-"));
  repo = createRepository(`${home}/repository`);
  repo.commit({ "a.js": OLD, "b.js": OLD.replaceAll("old", "other") });
});
afterEach(() => fs.rmSync(home, { recursive: true, force: true }));

async function mined(isReviewed = () => true) {
  const local = await openLocalRepository(
    await findCheckout(repo.dir, repo.env),
    fs.mkdtempSync(`${home}/private-`),
    repo.env,
  );
  const mining = { repo: local.repo, isReviewed, onProgress() {}, cancelled: new AbortController().signal };
  return mine(await readPastChanges(local, repo.tipOf("main"), {}), mining);
}
const candidates = async () => (await mined()).candidates.map(({ head, fixedBy, sign }) => [head, fixedBy, sign]);

test("a fix points at the change that wrote its lines, through later edits, a move, a rename and new line ends", async () => {
  const cause = repo.commit({ "a.js": OLD + BUG }, "Add totals");
  repo.commit({ "a.js": `first();\nsecond();\n${OLD}${BUG}` }, "Add a header");
  repo.commit({ "a.js": OLD, "b.js": BUG + OLD.replaceAll("old", "other") }, "Move totals");
  const renamed = (text) => ({
    "b.js": null,
    "sp ace/é.js": (text + OLD.replaceAll("old", "other")).replaceAll("\n", "\r\n\t"),
  });
  repo.commit(renamed(BUG), "Rename and indent");
  const fix = repo.commit(renamed(FIXED), "Fix a crash on an empty list");
  expect(await candidates()).toEqual([[cause, fix, "rewritten"]]);
});

test("a fix that only adds lines points at those beside them, and one of older code at nothing", async () => {
  const cause = repo.commit({ "a.js": OLD + BUG }, "Add totals");
  const guarded = BUG.replace("    return", "    requireSome(items);\n    return");
  const fix = repo.commit({ "a.js": OLD + guarded }, "fix: guard totals");
  repo.commit({ "a.js": OLD.replace("existing(11)", "mended(11)") + guarded }, "fix: an old bug");
  expect(await candidates()).toEqual([[cause, fix, "bordered"]]);
});

test("a revert, an id and a pull request's number name a cause in any file, the newest fix first", async () => {
  const causes = ["c", "d", "e"].map((name, i) =>
    repo.commit({ [`${name}.js`]: `${name}();\n` }, `Add ${name} (#${i + 1})`),
  );
  const fixes = [
    repo.commit({ "c.js": null }, `Revert "Add c"\n\nThis reverts commit ${causes[0]}.`),
    repo.commit({ "f.js": "f();\n" }, `Call f\n\nFixes: ${causes[1].slice(0, 12)} ("Add d")`),
    repo.commit({ "g.js": "g();\n" }, "Call g\n\nA regression from #3. Fixes #2."),
  ];
  expect(await candidates()).toEqual([
    [causes[2], fixes[2], "named"],
    [causes[1], fixes[1], "named"],
    [causes[0], fixes[0], "reverted"],
  ]);
});

test("a merged branch is one change, so a bug that it fixed itself was never shipped", async () => {
  const base = repo.tipOf("main");
  repo.git("switch", "--quiet", "--create", "topic");
  repo.commit({ "a.js": OLD + BUG.replace("addUp", "typo") }, "Add totals");
  repo.commit({ "a.js": OLD + BUG }, "Fix totals");
  repo.git("switch", "--quiet", "main");
  repo.git("merge", "--quiet", "--no-ff", "--message", "Merge pull request #5 from a/topic\n\nTotals", "topic");
  const merge = repo.tipOf("main");
  expect(await candidates()).toEqual([]);
  const fixedBy = repo.commit({ "a.js": OLD + FIXED }, "Fix an empty list");
  expect((await mined()).candidates).toMatchObject([{ base, head: merge, fixedBy, title: "Totals" }]);
});

test("a merge with no title is a fix if one of its commits is, and a commit that is only mentioned is no cause", async () => {
  const cause = repo.commit({ "a.js": OLD + BUG }, "Add totals");
  const model = repo.commit({ "c.js": "c();\n" }, "Add c");
  repo.git("switch", "--quiet", "--create", "topic");
  repo.commit({ "test/a.js": "check();\n" }, "Add a test");
  repo.commit({ "a.js": OLD + FIXED }, `Fix totals\n\nThe same approach as in ${model}.`);
  repo.git("switch", "--quiet", "main");
  repo.git("merge", "--quiet", "--no-ff", "--no-edit", "topic");
  expect(await candidates()).toEqual([[cause, repo.tipOf("main"), "rewritten"]]);
});

test("a merge of unrelated history has a base", async () => {
  const base = repo.tipOf("main");
  repo.git("switch", "--quiet", "--orphan", "import");
  repo.commit({ "c.js": "c();\n" }, "Import");
  repo.git("switch", "--quiet", "main");
  repo.git("merge", "--quiet", "--no-edit", "--allow-unrelated-histories", "import");
  expect((await mined()).others).toMatchObject([{ base, head: repo.tipOf("main") }]);
});

test("other changes are those to reviewed code that no fix touched", async () => {
  repo.commit({ "a.js": OLD + BUG }, "Add totals");
  const untouched = repo.commit({ "c.js": "c();\n" }, "Add c");
  repo.commit({ "README.md": "Words.\n", "test/c.test.js": "check();\n", "skipped.js": "x();\n" }, "Add the rest");
  repo.commit({ "huge.js": rows(3001, (i) => `line${i}();`) }, "Add much");
  repo.commit({ "a.js": OLD + FIXED }, "Fix a typo in totals");
  expect((await mined((path) => path !== "skipped.js")).others).toMatchObject([{ head: untouched, known: [] }]);
});

test.each([
  ["fix(cart): round down", true],
  ["Bugfix: wrong total", true],
  ["cart: round down\n\nFixes #12", true],
  ['Revert "Add totals"', true],
  ['Revert "Revert "Add totals""', false],
  ["feat: totals\n\nFixes #12", false],
  ["perf: fix a leak in the cache", true],
  ["Fix a typo", false],
  ["fix(docs): link", false],
  ["Add a prefix to fixtures", false],
])("%j is a fix: %s", (message, expected) => {
  expect(isFix({ message, merged: [] })).toBe(expected);
});

test("a revert's title names the pull request in its quotes, and not its own", () => {
  expect(namesIn({ message: 'Revert "Add totals (#12)" (#15)', merged: [] }).pulls).toEqual(["12"]);
});
