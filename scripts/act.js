// Checks every workflow in the README, the docs and .github with actionlint, then runs the README's under act, against
// loopback. Needs both programs on PATH, and `unshare` and `ip` on Linux.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { NUMBER, REPOSITORY, TOKEN } from "./loopback/github.js";
import { API_KEY } from "./loopback/model.js";
import { execute } from "./loopback/process.js";
import { createStage } from "./loopback/stage.js";

// act's own servers look for an outside address, so it runs only where there is none.
if (Object.keys(os.networkInterfaces()).some((name) => name !== "lo")) {
  const inside = [
    "--map-root-user",
    "--net",
    "sh",
    "-c",
    'ip link set lo up && exec "$0" "$1"',
    process.execPath,
    process.argv[1],
  ];
  process.exit(spawnSync("unshare", inside, { stdio: "inherit" }).status ?? 1);
}

const pages = [
  "README.md",
  ...fs
    .readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const workflowsIn = (page) =>
  [...fs.readFileSync(page, "utf8").matchAll(/^```yaml\n(.*?)^```/gms)]
    .map(([, text]) => text)
    .filter((text) => /^jobs:/m.test(text));

const stage = await createStage((repo) =>
  repo.branch({ "a.js": "export const a = 1;\n" }, { "a.js": "export const a = 2;\n" }),
);
try {
  const { workspace, github, model, home } = stage;
  for (const name of ["action.yml", "dist", ".github"])
    fs.cpSync(name, path.join(workspace, name), { recursive: true });
  execFileSync("git", ["init", "--quiet"], { cwd: workspace });
  for (const page of pages) {
    for (const [i, text] of workflowsIn(page).entries()) {
      // As a local action, so that actionlint checks the inputs against action.yml.
      fs.writeFileSync(
        path.join(workspace, ".github/workflows", `${path.parse(page).name}-${i}.yml`),
        text.replaceAll("OWNER/review-panel@v1", "./"),
      );
    }
  }
  execFileSync("actionlint", { cwd: workspace, stdio: "inherit" });
  console.log(`actionlint accepts ${fs.readdirSync(path.join(workspace, ".github/workflows")).length} workflows.`);

  // act copies the project to the job's workspace only for a checkout step, which a published action does not need.
  const readme = path.join(workspace, ".github/workflows/README-0.yml");
  fs.writeFileSync(
    readme,
    fs.readFileSync(readme, "utf8").replace("- uses: ./", "- uses: actions/checkout@v6\n      - uses: ./"),
  );
  const variables = {
    GITHUB_API_URL: `${github.url}/api/v3`,
    GITHUB_GRAPHQL_URL: `${github.url}/api/graphql`,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: REPOSITORY,
    ANTHROPIC_BASE_URL: model.url,
  };
  const events = {
    pull_request: { action: "opened", pull_request: { number: NUMBER, draft: false } },
    workflow_dispatch: { inputs: { "pr-number": String(NUMBER) } },
  };
  for (const [event, payload] of Object.entries(events)) {
    fs.writeFileSync(path.join(home, "event.json"), JSON.stringify(payload));
    github.statuses.length = 0;
    const args = [
      ...[
        event,
        "-W",
        readme,
        "-e",
        path.join(home, "event.json"),
        "-P",
        "ubuntu-latest=-self-hosted",
        "--action-offline-mode",
        "--no-cache-server",
      ],
      ...["--container-daemon-socket", "-", "--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1"],
      ...["-s", `GITHUB_TOKEN=${TOKEN}`, "-s", `ANTHROPIC_API_KEY=${API_KEY}`],
      ...Object.entries(variables).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
    ];
    const run = await execute("act", args, {
      cwd: workspace,
      env: { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: "1" },
    });
    const states = github.statuses.map(({ state }) => state).join(", ");
    if (run.code !== 0 || states !== "pending, success" || github.comments.length !== 1)
      throw new Error(`${event} failed under act (statuses: ${states}):\n${run.log}`);
    console.log(`act ran the README's workflow on ${event}: one comment, and the statuses ${states}.`);
  }
} finally {
  stage.close();
}
