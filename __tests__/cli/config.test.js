// `config`, the likely mistakes that it points out, and the owner that `init` writes.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { init } from "../../src/cli/init.js";
import { agentFile, agentFiles, DEFAULT_PANEL } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const SETTINGS = ".github/review-panel.yml";

test("config shows where each setting is from, and what applies to a path", async () => {
  const stage = await stageWith({
    base: {
      [SETTINGS]:
        "extends: acme/policy@main\nexclude: [app/db.js]\noverrides: [{ paths: app, fail-on: info, waive: code-owners }]\n",
      CODEOWNERS: "app @alice\n",
      "app/.claude/agents/own.md": agentFile("own", "paths: ['*.js']"),
      "app/AGENTS.md": "Rule.",
      ...agentFiles({ routed: "" }),
    },
  });
  stage.addPolicy("acme/policy", {
    [SETTINGS]: "exclude: [app/server.js]\ndepth: deep\n",
    "REVIEW.md": "Company rule.",
  });
  const options = {
    env: { ...stage.githubEnv, ANTHROPIC_DEFAULT_HAIKU_MODEL: "small" },
    cwd: path.join(stage.repo.dir, "app"),
  };
  const args = ["config", "users.js", "db.js", "--max-cost", "2"];
  const { settings, paths } = JSON.parse((await stage.cli([...args, "--format", "json"], options)).stdout);
  expect(settings).toMatchObject({
    exclude: { value: ["app/server.js", "app/db.js"], from: [SETTINGS, `acme/policy@main:${SETTINGS}`] },
    "max-cost": { value: 2, from: ["input or flag"] },
    models: { from: ["ANTHROPIC_DEFAULT_HAIKU_MODEL"] },
    model: { value: "sonnet", from: ["default"] },
  });
  expect(paths).toMatchObject([
    {
      path: "app/users.js",
      failOn: "info",
      owners: ["alice"],
      mayJoin: ["routed"],
      guidelines: { shown: ["acme/policy@main:REVIEW.md", "app/AGENTS.md"] },
    },
    { skipped: "in `exclude`", agents: [] },
  ]);
  expect(paths[0].agents.map(({ name }) => name).sort()).toEqual([...DEFAULT_PANEL, "own"].sort());
  expect((await stage.cli(args, options)).stdout).toMatch(
    /depth: deep.*acme\/policy@main.*app\/users.js\n.*fail-on: info/s,
  );
});

test("config, agents and the dry run point out globs that match nothing and misspelt fields", async () => {
  const stage = await stageWith({
    base: {
      [SETTINGS]: "exclude: [app/db.js, generatd]\noverrides: [{ paths: payment }]\n",
      ...agentFiles({ typo: "path: app" }),
      "app/.claude/agents/own.md": agentFile("own", "paths: [app/users.js]"),
      ".cursor/rules/a.mdc": "---\nglob: *.js\nalwaysApply: false\n---\nRule.",
    },
  });
  for (const command of ["config", "agents", "--dry-run"]) {
    const { log } = await stage.cli([command]);
    expect(log.match(/`[^`]+`(?= matches no file| is ignored, and is probably)/g)).toEqual([
      "`generatd`",
      "`payment`",
      "`app/users.js`",
      "`path`",
      "`glob`",
    ]);
  }
});

test.each([
  [undefined, { url: "git+https://github.com/acme/panel.git" }, "acme/panel"],
  [undefined, "github:acme/review-panel", "acme/review-panel"],
  ["@other", "acme/review-panel", "other/review-panel"],
  [undefined, undefined, "OWNER/review-panel"],
])(
  "init with the owner %s and the repository %j uses %s, and says if that cannot run",
  async (owner, repository, used) => {
    const { home } = await stageWith();
    const manifest = path.join(home, "package.json");
    fs.writeFileSync(manifest, JSON.stringify({ repository }));
    const printed = [];
    const screen = { print: (text) => printed.push(text) };
    await init({ args: { owner, given: {} }, manifestUrl: pathToFileURL(manifest).href, screen }, { root: home });
    expect(fs.readFileSync(path.join(home, ".github/workflows/review-panel.yml"), "utf8")).toContain(
      `uses: ${used}@v1`,
    );
    expect(printed.join().includes("cannot run yet")).toBe(used.startsWith("OWNER"));
  },
);
