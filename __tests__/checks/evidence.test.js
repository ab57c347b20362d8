import fs from "node:fs";
import path from "node:path";
import { weighEvidence } from "../../src/checks/evidence.js";
import { readEvidenceFiles } from "../../src/checks/evidence-files.js";
import { branchWith } from "../support/branch.js";
import { lastCall } from "../support/runs.js";
import { stageWith } from "../support/stage.js";

const TREE = ["index.js", "web/src/cart.js", "api/shop/cart.py", "lib/cart.c"];
const changed = TREE.map((file) => ({
  path: file,
  hunks: [{ oldStart: 0, newStart: 1, rows: "+a\n+b\n+c\n" }],
}));
const head = { entries: async () => new Map(TREE.map((file) => [file, {}])) };
const weigh = (name, text) => weighEvidence({ root: "/w", files: [{ path: name, text }], warnings: [] }, changed, head);
const lcov = (file) => `TN:\nSF:${file}\nDA:1,4\nDA:2,0\nDA:9,0\nend_of_record\n`;
const cobertura = (source, file) => `<?xml version="1.0" ?>
<!DOCTYPE coverage SYSTEM 'http://cobertura.sourceforge.net/xml/coverage-04.dtd'>
<coverage><sources><source>${source}</source></sources><packages><package><classes><class filename="${file}"><methods/>
<lines><line number="1" hits="4"/><line number="2" hits="0"/></lines></class></classes></package></packages></coverage>`;

test.each([
  ["a package's own root", "web/coverage/lcov.info", lcov("src/cart.js"), "web/src/cart.js"],
  ["the workspace", "lcov.info", lcov("/w/index.js"), "index.js"],
  ["a Windows runner", "lcov.info", lcov("D:\\a\\r\\r\\web\\src\\cart.js"), "web/src/cart.js"],
  ["a source folder in a container", "coverage.xml", cobertura("/app/api/shop", "cart.py"), "api/shop/cart.py"],
  ["a relative source", "build/gcovr.xml", cobertura(".", "lib/cart.c"), "lib/cart.c"],
])("coverage with paths from %s finds its file", async (_, name, text, file) => {
  const { coverage, uncovered } = await weigh(name, text);
  expect(coverage).toEqual({ covered: 1, total: 2 });
  expect([...uncovered]).toEqual([[file, [2]]]);
});

test.each([
  [
    '<testsuites><testsuite><testcase classname="a b" name="a b"><failure>Error: got &lt;1&gt;</failure></testcase><testcase name="ok"/></testsuite></testsuites>',
    "a b",
    "Error: got <1>",
  ],
  [
    '<testsuite><testcase classname="" name="t"><error message="collection failure">x\nE   ImportError: y</error></testcase></testsuite>',
    "t",
    "collection failure E ImportError: y",
  ],
  [
    '<testsuite><testcase classname="C" name="m"><failure message="no"><![CDATA[no <!ENTITY]]></failure></testcase></testsuite>',
    "C: m",
    "no <!ENTITY",
  ],
])("a failed test is read from %s", async (text, name, message) => {
  expect((await weigh("junit.xml", text)).failed).toEqual([{ name, message }]);
});

test.each([
  ['<!DOCTYPE a [<!ENTITY b "c">]><testsuite name="&b;"/>', /entities/],
  ["<coverage><packages>", /not well-formed/],
  ["", /empty/],
  [lcov("/w/dist/index.js"), /no file of this repository/],
])("the report %j is left out with a warning", async (text, message) => {
  expect(await weigh("report", text)).toMatchObject({ warnings: [expect.stringMatching(message)], failed: [] });
});

test("only the regular files that are named are read", async () => {
  const { repo } = await stageWith();
  repo.write({
    "out/a.log": "a",
    "out/b.log": "b",
    "out/link.log": { linkTo: "../app/db.js" },
    linked: { linkTo: "app" },
    "out/huge.log": "x".repeat(21 * 2 ** 20),
  });
  const { files, warnings } = readEvidenceFiles(repo.dir, [".\\out\\*.log", "!out/b.log", "linked/*", ".git/*"]);
  expect(files.map((file) => file.path)).toEqual(["out/a.log"]);
  expect(warnings.join()).toMatch(/linked\/\*.*\.git\/\*.*huge\.log/);
});

test("the test reviewer is given the evidence, any agent can read a log, and the comment has the figure", async () => {
  const stage = await stageWith({ reviews: { security: { tools: [["Read", { file_path: "build.log" }]] } } });
  const files = {
    "lcov.info": "\uFEFFSF:app/users.js\r\nDA:4,1\r\nDA:7,0\r\nDA:8,0\r\nend_of_record\r\n",
    "junit.xml": '<testsuite><testcase name="greets everyone"><failure message="timeout"/></testcase></testsuite>',
    "build.log": "deprecated call",
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(stage.workspace, name), text);
  const run = await stage.action({ inputs: { evidence: "*.info, *.xml, *.log, missing/*" } });
  expect(lastCall(run, "test-coverage").task).toMatch(/app\/users\.js: 7-8.*greets everyone: timeout/s);
  expect(lastCall(run, "security").results[0].text).toContain("deprecated call");
  expect(run.comment).toContain("33% of the changed lines");
  expect(run.log).toMatch(/::warning::.*missing\/\*/);
});

const jacoco = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?><!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
<report name="shop"><sessioninfo id="a" start="1" dump="2"/><group name="all"><package name="com/shop"><class name="com/shop/Cart"/>
<sourcefile name="Cart.java"><line nr="1" mi="1" ci="3" mb="0" cb="0"/><line nr="2" mi="2" ci="0" mb="0" cb="0"/></sourcefile></package></group></report>`;
const clover = (file, line) => `<?xml version="1.0"?><coverage generated="1"><project timestamp="1"><package name="a">
<file ${file}><class name="Cart"><metrics/></class><line num="1" ${line}/><line num="2" type="stmt" count="0"/></file></package></project></coverage>`;
const goProfile = (file) =>
  `mode: atomic\n${file}:1.10,1.30 1 0\n${file}:2.2,2.9 1 0\n${file}:3.2,3.9 0 0\n${file}:1.10,1.30 1 7\n`;

test.each([
  ["JaCoCo, in one of two modules", "b/target/site/jacoco/jacoco.xml", jacoco, "b/src/main/java/com/shop/Cart.java"],
  ["Clover from PHPUnit", "clover.xml", clover('name="/w/src/Cart.php"', 'type="stmt" count="2"'), "src/Cart.php"],
  [
    "Clover with a condition",
    "clover.xml",
    clover('name="Cart.php" path="/w/src/Cart.php"', 'type="cond" truecount="0" falsecount="1"'),
    "src/Cart.php",
  ],
  ["Go, at a module's root", "cover.out", goProfile("example.com/shop/v2/main.go"), "main.go"],
  ["Go, in a module below the root", "cover.out", goProfile("example.com/tools/main.go"), "cmd/main.go"],
])("coverage from %s finds its file", async (_, name, text, file) => {
  const files = [
    "a/src/main/java/com/shop/Cart.java",
    "b/src/main/java/com/shop/Cart.java",
    "src/Cart.php",
    "main.go",
    "cmd/main.go",
  ];
  const base = { "go.mod": "module example.com/shop/v2\n", "cmd/go.mod": "// Tools\nmodule example.com/tools\n" };
  const branch = await branchWith({ base, head: Object.fromEntries(files.map((one) => [one, "a\nb\nc\n"])) });
  const patches = files.map((one) => ({ ...changed[0], path: one }));
  const { coverage, uncovered } = await weighEvidence(
    { root: "/w", files: [{ path: name, text }], warnings: [] },
    patches,
    branch.change().head,
  );
  expect(coverage).toEqual({ covered: 1, total: 2 });
  expect([...uncovered]).toEqual([[file, [2]]]);
});
