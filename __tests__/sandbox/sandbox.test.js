// The walls, tested for real: every file and server that a command tries to reach is this test's own.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createRepository } from "../../scripts/loopback/repository.js";
import { serve } from "../../scripts/loopback/server.js";
import { findCheckout, openLocalRepository } from "../../src/git/checkout.js";
import { openTree } from "../../src/git/tree.js";
import { openSandbox } from "../../src/sandbox/sandbox.js";
import { withSandbox } from "../support/sandbox.js";

const folders = [];
afterEach(() => {
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true });
});

function put(file, text = "") {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o755 });
}

/** A checkout in a home folder, with the files of `prepare` beside the committed ones. */
async function copyOf(files, prepare = () => {}, variables = () => ({})) {
  const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "review-panel-walls [1] ")));
  folders.push(top);
  const home = path.join(top, "home");
  const repo = createRepository(path.join(home, "work"));
  repo.commit({ ".gitignore": "node_modules\n.env\n", ...files });
  prepare({ home, root: repo.dir, repo, top });
  const env = { ...withSandbox, HOME: home, ...variables(home) };
  const checkout = await findCheckout(repo.dir, env);
  const local = await openLocalRepository(checkout, fs.mkdtempSync(path.join(top, "git-")), env);
  const copy = (await openSandbox({ env, home, checkout, signal: new AbortController().signal }, local.repo)).newCopy();
  folders.push(path.dirname(copy.path));
  const tree = openTree(local.repo, repo.git("rev-parse", "HEAD").trim());
  const run = (line, options) => copy.run(tree, ["bash", "-c", line], { timeoutMs: 60_000, ...options });
  return { run, copy, home, root: repo.dir, top };
}

test("a command reads its copy, and no other file or variable of the user's", async () => {
  const { run, home, root, top } = await copyOf(
    { "a.txt": "tracked\n" },
    ({ home, root, top }) => {
      for (const file of [`${home}/.ssh/key`, `${home}/.local/share/keys`, `${root}/.env`, `${top}/other`])
        put(file, "private");
      put(`${home}/.local/bin/tool`, "#!/bin/sh\necho tool ran");
    },
    (home) => ({ A_TOKEN: "private", PATH: [withSandbox.PATH, home, `${home}/.local/bin`].join(":") }),
  );
  const { output } = await run(
    `cat a.txt ~/.ssh/key "${home}/.ssh/key" "${home}/.local/share/keys" "${root}/.env" .env "${top}/other" "${root}/.git/HEAD"; env; tool`,
  );
  expect(output).toContain("tracked");
  expect(output).toContain("tool ran");
  expect(output).not.toMatch(/private\b(?!\/)|ref: /);
});

test("a command changes nothing outside its copy, and what it changes in tracked files is undone", async () => {
  const { run, copy, home, root } = await copyOf({ "src/a.txt": "tracked\n" }, ({ root }) =>
    put(`${root}/node_modules/dep/index.js`, "original"),
  );
  await run(
    `for file in "${root}/src/a.txt" "${home}/new" node_modules/dep/index.js ../settings.json src/a.txt built; do echo changed > "$file"; done`,
  );
  expect(fs.readFileSync(`${root}/src/a.txt`, "utf8")).toBe("tracked\n");
  expect(fs.readFileSync(`${root}/node_modules/dep/index.js`, "utf8")).toBe("original");
  expect(fs.existsSync(`${home}/new`)).toBe(false);
  expect((await run(`cat src/a.txt built; rm -r src; ln -s "${home}" src`)).output).toBe("tracked\nchanged\n");

  // The files are put back from outside the sandbox, and must not follow the link that the command left.
  expect((await run("cat src/a.txt")).output).toBe("tracked\n");
  expect(fs.existsSync(`${home}/a.txt`)).toBe(false);
  await copy.remove();
  expect(fs.existsSync(copy.path)).toBe(false);
});

test("a command cannot reach a server on this machine", async () => {
  let requests = 0;
  const server = await serve(async (_, response) => response.end(String(++requests)));
  try {
    const { run } = await copyOf({
      "get.mjs": `await fetch("${server.url}").catch(() => console.log("unreachable"));`,
    });
    expect((await run("node get.mjs")).stdout).toBe("unreachable\n");
    expect(await (await fetch(server.url)).text()).toBe("1");
  } finally {
    server.close();
  }
});

test("installed packages load, and a monorepo's own come from the copy", async () => {
  const files = {
    "packages/own/index.js": 'module.exports = "reviewed";',
    "packages/own/run.sh": "echo own program",
    "main.js": 'console.log(require("dep"), require("@acme/own"));',
  };
  const { run } = await copyOf(files, ({ root }) => {
    put(`${root}/node_modules/dep/index.js`, 'module.exports = "installed";');
    fs.mkdirSync(`${root}/node_modules/@acme`);
    fs.symlinkSync("../../packages/own", `${root}/node_modules/@acme/own`);
    fs.mkdirSync(`${root}/node_modules/.bin`);
    fs.symlinkSync("../@acme/own/run.sh", `${root}/node_modules/.bin/own`);
    put(`${root}/packages/own/index.js`, 'module.exports = "uncommitted";');
  });
  expect((await run("node main.js && sh node_modules/.bin/own && mkdir node_modules/.cache")).output).toBe(
    "installed reviewed\nown program\n",
  );
  expect((await run("LC_ALL=C ls -A")).output).toBe(".gitignore\nmain.js\nnode_modules\npackages\n");
});

test("a command arrives as written, gets its input, and is stopped at its limit with all that it started", async () => {
  const { run, copy } = await copyOf({});
  const said = await run(`cat; printf '%s\\n' 'a!b "c" $d'\nexit 3`, { input: "in\n" });
  expect(said).toMatchObject({ exitCode: 3, stdout: 'in\na!b "c" $d\n' });

  const stopped = await run("(while :; do echo >> beats; sleep 0.05; done) & sleep 60", { timeoutMs: 4000 });
  expect(stopped.exitCode).toBeUndefined();
  const beats = () => fs.statSync(`${copy.path}/beats`).size;
  const atStop = beats();
  await run("sleep 0.3");
  expect(beats()).toBe(atStop);
});

test.each([
  ["is missing", "", /`srt` is not on PATH.*npm install/],
  ["fails", "echo bwrap not found; exit 1", /bwrap not found.*bubblewrap/],
  ["hides nothing", 'shift 3; exec "$@"', /did not hide a file/],
])("nothing runs if the runtime %s", async (_, script, message) => {
  const prepare = ({ home }) => script && put(`${home}/bin/srt`, `#!/bin/sh\n${script}`);
  await expect(copyOf({}, prepare, (home) => ({ PATH: `${home}/bin:/usr/bin:/bin` }))).rejects.toThrow(message);
});
