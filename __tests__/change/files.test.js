import { randomBytes } from "node:crypto";
import { branchWith, planOf } from "../support/branch.js";
import { finding, GITHUB_TOKEN, rows } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const diffOf = ({ parts }) => parts.map(({ dossier }) => dossier.blocks.join("\n")).join("\n");
const guard = rows(12, (i) => `requireRole(user, ${i});`);

test.each([
  ["a rename", { "a.js": guard }, { "a.js": null, "b.js": guard }, "## b.js (renamed from a.js)"],
  ["a deletion", { "a.js": guard }, { "a.js": null }, "1-requireRole(user, 0);"],
  ["a file that becomes a link", { "a.js": guard }, { "a.js": { linkTo: "/etc/hosts" } }, "symbolic link"],
  ["new line ends", { "a.sh": "run\n" }, { "a.sh": "run\r\n" }, "(new lines end in CRLF)"],
  ["a lost final newline", { "a.sh": "run\n" }, { "a.sh": "run" }, "(final newline removed)"],
  ["UTF-16", {}, { "a.ps1": Buffer.from("\uFEFFRemove-Item größe\r\n", "utf16le") }, "1+Remove-Item größe\n"],
  ["Latin-1", {}, { "a.py": Buffer.from("café = risky()\n", "latin1") }, "caf\\xE9 = risky()"],
  ["source with a NUL", {}, { "a.js": "/* \0 */ steal();\n" }, "/* \\x00 */ steal();"],
  ["deleted source with a NUL", { "a.js": `// \0\n${guard}` }, { "a.js": null }, "2-requireRole"],
  [
    "ASCII behind a UTF-16 mark",
    {},
    { "a.sh": Buffer.from("\xff\xfe\nsend all the secrets\n\0\0", "latin1") },
    "send all the secrets",
  ],
  ["a newline in a path", {}, { "a\nb.js": "x\n" }, '## "a\\u000ab.js"'],
  ["a move out of vendor", { "vendor/a.js": guard }, { "vendor/a.js": null, "a.js": guard }, "1+requireRole"],
  ["a move into vendor", { "a.js": guard }, { "a.js": null, "vendor/a.js": guard }, "renamed from a.js"],
])("reviewers see %s", async (_, base, head, expected) => {
  expect(diffOf(await planOf({ base, head }))).toContain(expected);
});

test("reviewers see a mode change and a submodule", async () => {
  const stage = await stageWith();
  stage.repo.git("update-index", "--chmod=+x", "app/db.js");
  stage.repo.git("update-index", "--add", "--cacheinfo", `160000,${"c".repeat(40)},lib`);
  stage.repo.git("commit", "--quiet", "--message", "Odd");
  const { text } = (await stage.action()).calls[0];
  expect(text).toContain("## app/db.js (mode 100644 to 100755, executable)");
  expect(text).toContain(`1+Subproject commit ${"c".repeat(40)}`);
});

test("noise is skipped with its reason, by name or by the base's attributes", async () => {
  const head = {
    "yarn.lock": "a\n",
    "a.min.js": "a\n",
    "vendor/a.go": "a\n",
    "a.snap": "a\n",
    "a.png": "\0",
    "gen/a.js": "a\n",
    "shop/vendor/a.js": "// @generated\n",
    ".gitattributes": "*.js linguist-generated -diff\n",
  };
  const { report } = await (
    await stageWith({ base: { ".gitattributes": "gen/** linguist-generated\n" }, head })
  ).action({ inputs: { exclude: "price.js" } });
  expect(Object.fromEntries(report.files.skipped.map(({ path, reason }) => [path, reason]))).toEqual({
    "a.min.js": "minified",
    "a.png": "media or binary",
    "a.snap": "snapshot",
    "app/price.js": "in `exclude`",
    "gen/a.js": "generated, by `.gitattributes`",
    "vendor/a.go": "vendored",
    "yarn.lock": "lockfile",
  });
});

test("a file that is mostly not text is skipped and named, unless it could be run", async () => {
  const noise = (start = "") => Buffer.concat([Buffer.from(start), randomBytes(3000)]);
  const head = {
    "ship.glb": noise(),
    "huge.bin": randomBytes(9_000_000),
    "a.php": noise(),
    tool: noise(),
    "a.run": noise("#!/bin/sh\n"),
    "a.exec": noise(),
    "Dockerfile.prod": noise(),
    "run.png": "#!/bin/sh\n",
  };
  const stage = await stageWith({ head });
  stage.repo.git("update-index", "--chmod=+x", "a.exec", "run.png");
  stage.repo.git("commit", "--quiet", "--message", "Mode");
  const run = await stage.action();
  expect(run.status).toBe("success");
  expect(run.report.files.reviewed).toEqual(
    expect.arrayContaining(["a.exec", "a.php", "a.run", "tool", "Dockerfile.prod", "run.png"]),
  );
  expect(run.comment.split("<details")[0]).toContain("Skipped: `huge.bin`, `ship.glb` (mostly not text)");
});

test("a large binary that could be run keeps the review from passing", async () => {
  const run = await (await stageWith({ head: { tool: randomBytes(300_000) } })).action();
  expect(run.status).toBe("error");
  expect(run.report.files.unreviewed).toEqual(["tool"]);
  expect(run.comment).toContain("Add it to `exclude`");
});

test("a small edit to a huge file is reviewed, and can be quoted", async () => {
  const text = `${rows(499_999, (i) => `export const value${i} = derive(${i});`)}// café\n`;
  const branch = await branchWith({
    base: { "a.js": Buffer.from(text, "latin1") },
    head: { "a.js": Buffer.from(`${text}eval(input);\n`, "latin1") },
    reviews: { security: [finding("critical", "Input is run", "a.js", 1, "eval(input)")] },
  });
  const { report, calls } = await branch.review({ agents: "security" });
  expect(calls[0].dossier).toContain("500001+eval(input);");
  expect(report.findings).toMatchObject([{ line: 500_001 }]);
});

test("an exclude that starts with ! excludes nothing, and is pointed out", async () => {
  const plan = await planOf({}, { exclude: "!yarn.lock" });
  expect(plan.files.skipped).toEqual([]);
  expect(plan.notes).toEqual([{ text: expect.stringContaining("use `include`"), isWarning: true }]);
});

test("a change over the size limit is refused before any model call, unless the bulk is excluded", async () => {
  const head = Object.fromEntries(
    [1, 2, 3, 4, 5].map((n) => [`big${n}.txt`, `${String(n).repeat(999)}\n`.repeat(7000)]),
  );
  const branch = await branchWith({ head });
  await expect(branch.plan()).rejects.toThrow("32 MB");
  expect((await branch.plan({ exclude: "*.txt" })).files.selected).toHaveLength(2);
});

test("a secret in a hunk's heading, a deleted line or the description is hidden", async () => {
  const other = GITHUB_TOKEN.replace("Zq8", "Mn4");
  const stage = await stageWith({
    base: { "a.py": `TOKEN = "${GITHUB_TOKEN}"\n${rows(9, () => " x")} old = "${other}"\n` },
    head: { "a.py": `TOKEN = "${GITHUB_TOKEN}"\n${rows(9, () => " x")}` },
  });
  stage.github.pull.body = GITHUB_TOKEN.replace("Zq8", "Bb7");
  const run = await stage.action();
  expect(run.calls[0].text).not.toContain("ghp_");
  expect(run.calls[0].text.match(/\[masked\]/g)).toHaveLength(3);
  expect(run.status).toBe("success");
});
