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
  const tools = Object.fromEntries(toolbox(grants, workspace, []).map(({ definition, run }) => [definition.name, run]));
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

test("Read does not repeat a long run of the diff, unless asked", async () => {
  const { Read } = await toolsOn({ "a.txt": rows(40, (i) => `row${i + 1}`) }, { shown: [{ first: 2, last: 39 }] });
  expect(await Read({ file_path: "a.txt" })).toMatch(/^1\trow1\n\[Lines 2-39 .*\]\n40\trow40$/);
  expect(await Read({ file_path: "a.txt", offset: 1 })).toContain("row20");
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
