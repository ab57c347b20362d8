import { generateKeyPairSync } from "node:crypto";
import { toolbox } from "../../src/executor/toolbox.js";
import { patchBetween } from "../../src/git/tree.js";
import { maskForModels } from "../../src/secrets/mask.js";
import { branchWith } from "../support/branch.js";
import { GITHUB_TOKEN, rows } from "../support/sample.js";

async function toolsOn(
  head,
  { grants = ["Read", "Grep", "Glob", "Edit", "Write"], shown, reviewed = [], base: baseFiles } = {},
) {
  const branch = await branchWith({ head, base: baseFiles });
  const { head: tree, base } = branch.change();
  const workspace = {
    tree,
    base,
    reviewed,
    mask: maskForModels([]),
    logs: new Map([["out/build.log", `ok\nError: no disk\n${"a".repeat(60)}!\n`]]),
    shown: () => shown,
  };
  const tools = Object.fromEntries(
    toolbox(grants, workspace, { webDomains: [] }).map(({ definition, run }) => [definition.name, run]),
  );
  return { ...tools, repo: branch.repo, patch: () => patchBetween(tree, workspace.tree) };
}

test("Read takes a path as models write it, and says how to go on", async () => {
  const { Read } = await toolsOn({
    "long.txt": rows(5000, (i) => `row ${i + 1} of many`),
    "wide.txt": `${"w".repeat(3000)}END\nnext\n`,
  });
  for (const file_path of ["./app/db.js", "/app/db.js", "app\\db.js", "b/app/db.js"])
    expect(await Read({ file_path })).toBe("1\texport const db = openDatabase();");
  const [, last, offset] = (await Read({ file_path: "long.txt" })).match(/(\d+)\t.*\n.*offset (\d+)/);
  expect(Number(offset)).toBe(Number(last) + 1);
  expect(await Read({ file_path: "wide.txt" })).toContain("A limit of 1");
  expect(await Read({ file_path: "wide.txt", limit: 1 })).toContain("END");
  await expect(Read({ file_path: "db.js" })).rejects.toThrow("app/db.js");
});

const fn = (name, length) => `function ${name}() {\n${rows(length, (i) => `  ${name}Step(${i});`)}}\n\n`;

test("Read leaves out only the functions that the diff shows whole, unless asked", async () => {
  // The functions are at lines 1-33, 34-66 and 67-99.
  const file = { "a.js": fn("first", 30) + fn("second", 30) + fn("third", 30) };
  const { Read } = await toolsOn(file, { shown: [{ first: 5, last: 95 }] });
  const text = await Read({ file_path: "a.js" });
  expect(text.match(/firstStep/g)).toHaveLength(30);
  expect(text).toMatch(/\n33\t\n\[Lines 34-66 .*\]\n67\tfunction third/);
  expect(text.match(/thirdStep/g)).toHaveLength(30);
  expect(await Read({ file_path: "a.js", offset: 1 })).toContain("secondStep(20)");
});

test("Read ends a result that is too long between two functions", async () => {
  const { Read } = await toolsOn({ "a.js": rows(30, (i) => fn(`part${i}`, 97).trimEnd()) });
  const [, offset] = (await Read({ file_path: "a.js" })).match(/\t\}\n.*offset (\d+)\.\]$/);
  expect(await Read({ file_path: "a.js", offset, limit: 1 })).toMatch(/^\d+\tfunction part/);
});

test("Read ends a long class between two methods", async () => {
  const method = (n) => `    def run${n}(self):\n${rows(40, (i) => `        step${i}(self)\n`)}`;
  const { Read } = await toolsOn({ "a.py": `class Long:\n${rows(40, method)}` });
  const [, offset] = (await Read({ file_path: "a.py" })).match(/offset (\d+)/);
  expect(await Read({ file_path: "a.py", offset, limit: 1 })).toMatch(/^\d+\t {4}def run/);
});

test("Read shows the base's version of a file, also under its new name", async () => {
  const { Read } = await toolsOn(
    { "old.js": null, "new.js": "now();\n" },
    { base: { "old.js": "once();\n" }, reviewed: [{ path: "new.js", oldPath: "old.js" }] },
  );
  expect(await Read({ file_path: "new.js", before: true })).toBe("1\tonce();");
  await expect(Read({ file_path: "app/price.js", before: true })).rejects.toThrow("did not exist before");
});

test("Grep takes the lines before and after a match apart", async () => {
  const { Grep } = await toolsOn({ "a.txt": rows(9, (i) => `row${i + 1}`) });
  expect(await Grep({ pattern: "row5", "-A": 2 })).toBe("a.txt\n5\trow5\n6\trow6\n7\trow7");
  expect(await Grep({ pattern: "row5", "-B": "1" })).toBe("a.txt\n4\trow4\n5\trow5");
  expect(await Grep({ pattern: "ROW9", "-i": "true", "-C": 1, path: null })).toBe("a.txt\n8\trow8\n9\trow9");
  expect(await Grep({ pattern: "row5", context: 1, "-B": 0 })).toBe("a.txt\n5\trow5\n6\trow6");
  expect(await Grep({ pattern: "Error", path: "out/build.log", "-B": 1 })).toBe(
    "out/build.log\n1\tok\n2\tError: no disk",
  );
});

test("Grep tells a glob that matches no file from a pattern that matches no line", async () => {
  const elsewhere = Array.from({ length: 120 }, (_, i) => [`first/${"long-".repeat(9)}${i}.py`, "pass\n"]);
  const { Grep } = await toolsOn({ "lib/a.py": "pass\n", ...Object.fromEntries(elsewhere) });
  expect(await Grep({ pattern: "db", path: "lib", glob: "*.py" })).toBe("No line matches.");
  await expect(Grep({ pattern: "db", glob: "*.ts" })).rejects.toThrow("No file matches the glob *.ts");
  await expect(Grep({ pattern: "db", path: "app", glob: "*.py" })).rejects.toThrow("No file in app matches");
  expect(await Grep({ pattern: "db", glob: "*.py" })).toBe("No line matches.");
});

test("Grep passes over vendored and minified files, unless they are asked for or under review", async () => {
  const paths = ["lib/own.js", "vendor/x/a.go", "web/node_modules/b.js", "web/c.min.js", "third_party/ours.c"];
  const files = Object.fromEntries(paths.map((path) => [path, `needle in ${path}\n`]));
  const bundle = `${"x();".repeat(2000)} needle\n`;
  const { Grep } = await toolsOn({ ...files, "out/bundle.js": bundle }, { reviewed: [{ path: "third_party/ours.c" }] });
  const filesFound = async (input) => (await Grep({ pattern: "needle", ...input })).match(/^[a-z].*/gm);
  expect(await filesFound({})).toEqual(["lib/own.js", "third_party/ours.c"]);
  expect(await filesFound({ path: "vendor" })).toEqual(["vendor/x/a.go"]);
  expect(await filesFound({ path: "web/c.min.js" })).toEqual(["web/c.min.js"]);
  expect(await filesFound({ path: "out/bundle.js" })).toEqual(["out/bundle.js"]);
  expect(await filesFound({ glob: "vendor/**" })).toEqual(["vendor/x/a.go"]);
  expect(await Grep({ pattern: "in vendor" })).toMatch(/^No line matches.\n.*passed over/);
});

test("no tool leaves the tree or follows a link", async () => {
  const { Read, Grep, Write, repo } = await toolsOn({ link: { linkTo: "app/db.js" } });
  await expect(Read({ file_path: "link" })).rejects.toThrow("symbolic link");
  for (const file_path of ["../repository/app/db.js", `${repo.dir}/app/db.js`, ".git/config"])
    await expect(Read({ file_path })).rejects.toThrow("no file");
  await expect(Grep({ pattern: ".", path: repo.dir })).rejects.toThrow("no file or folder");
  await expect(Write({ file_path: "link", content: "a" })).rejects.toThrow("Links and submodules");
  for (const file_path of ["../a", ".git/hooks/a", "link/a", "app"])
    await expect(Write({ file_path, content: "a" })).rejects.toThrow("No file can be made");
});

test("Grep narrows by path and glob, marks gaps, and searches logs and source with a NUL", async () => {
  const { Grep } = await toolsOn({
    "a.txt": `hit\n${rows(5, () => "miss")}hit\n`,
    "nul.js": "/* \0 */ needle\n",
    "wide.js": `${"w ".repeat(900)}needle\n`,
  });
  expect(await Grep({ pattern: "(?i)FINDUSER\\(r", path: "app", glob: "*.{js,ts}" })).toMatch(
    /^app\/server\.js\n2\tserve/,
  );
  expect(await Grep({ pattern: "hit", context: 1 })).toBe("a.txt\n1\thit\n2\tmiss\n--\n6\tmiss\n7\thit");
  expect((await Grep({ pattern: "needle" })).match(/needle/g)).toHaveLength(2);
  expect(await Grep({ pattern: "(?i)error", path: "out/build.log" })).toBe("out/build.log\n2\tError: no disk");
  await expect(Grep({ pattern: "(" })).rejects.toThrow("Correct or simplify");
});

test("results are capped, and a slow pattern ends", async () => {
  const { Grep, Glob } = await toolsOn({
    "many.txt": rows(900, () => "hit"),
    ["a".repeat(200)]: `${"a".repeat(5000)}!\n`,
  });
  expect(await Grep({ pattern: "hit" })).toContain("150 of 900 lines");
  await expect(Grep({ pattern: "^(a+)+\\1$" })).rejects.toThrow("Correct or simplify");
  await expect(Grep({ pattern: "^(a+)+$", path: "out/build.log" })).rejects.toThrow("too long");
  expect(await Glob({ pattern: `${"*a".repeat(20)}*b` })).toContain("No file");
});

test("results hide secrets, even one line of a key, and neutralise our tags alone", async () => {
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
  const { Read, Grep } = await toolsOn({ "key.pem": key, "a.ts": `List<Agent> <b> </assignment> "${GITHUB_TOKEN}"\n` });
  expect(await Grep({ pattern: "^MII" })).toBe("key.pem\n2\t[masked]");
  expect(await Read({ file_path: "a.ts" })).toBe('1\tList<Agent> <b> ‹/assignment> "[masked]"');
});

test("a tool that is offered but not granted is an error", async () => {
  const { Read, Edit } = await toolsOn({}, { grants: ["Glob"] });
  await expect(Read({ file_path: "app/db.js" })).rejects.toThrow("may not");
  expect(Edit).toBeUndefined();
});

test("edits keep a file's line ends and its masked values", async () => {
  const { Edit, Write, patch } = await toolsOn({ "a.js": `one\r\ntoken("${GITHUB_TOKEN}")\r\ntwo\r\n` });
  await Edit({ file_path: "a.js", old_string: 'one\ntoken("[masked]")', new_string: 'first\ntoken("[masked]")' });
  await Write({ file_path: "a.js", content: 'first\ntoken("[masked]")\nsecond\n' });
  expect((await patch()).match(/^[-+]\w.*\r/gm)).toEqual(["-one\r", "+first\r", "-two\r", "+second\r"]);
  await expect(Edit({ file_path: "a.js", old_string: "token(", new_string: "use(" })).rejects.toThrow("masked value");
  await expect(Edit({ file_path: "a.js", old_string: "s", new_string: "" })).rejects.toThrow("times");
});
