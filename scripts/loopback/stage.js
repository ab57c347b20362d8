// A pull request, a GitHub and a model on loopback, and the built action and CLI run against them.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { REPOSITORY, startGitHub, TOKEN } from "./github.js";
import { API_KEY, startModel } from "./model.js";
import { dist, execute } from "./process.js";
import { createRepository } from "./repository.js";
import { scripted } from "./script.js";

const readIfThere = (file) => (file && fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");

function outputsIn(text) {
  return Object.fromEntries(
    Array.from(text.matchAll(/^([\w-]+)<<(.+)\r?\n((?:.|\n)*?)\r?\n\2/gm), ([, name, , value]) => [name, value]),
  );
}

/** Starts the built action, or with `args` the built CLI. */
const startBuilt = ({ args, bin = dist("cli.js"), ...options }) =>
  execute(process.execPath, args ? [bin, ...args] : [dist("index.js")], options);

/** `fill(repo)` must leave the branches main and topic. `start` may run the action and the CLI from elsewhere than `dist`. */
export async function createStage(fill, script = scripted(), { paced, start = startBuilt } = {}) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "review-panel-stage-")));
  const repo = createRepository(path.join(home, "repository"));
  const workspace = path.join(home, "workspace");
  fs.mkdirSync(workspace);
  fill(repo);
  const [github, model] = await Promise.all([startGitHub(repo), startModel(script, { paced })]);
  const bare = { PATH: process.env.PATH, HOME: home, TMPDIR: home };

  /** Gives the result with the model calls that the run made. */
  async function run(options) {
    const earlier = model.calls.length;
    const result = await start(options);
    const errors = [...github.errors, ...model.errors];
    if (errors.length > 0) throw new Error(`A loopback server objected: ${errors.join("\n")}`);
    return { ...result, calls: model.calls.slice(earlier) };
  }

  async function action({
    event = "pull_request",
    payload = { action: "synchronize", pull_request: { number: github.number } },
    inputs,
    env,
    watch,
  } = {}) {
    const temp = fs.mkdtempSync(path.join(home, "temp-"));
    const files = { GITHUB_EVENT_PATH: JSON.stringify(payload), GITHUB_OUTPUT: "", GITHUB_STEP_SUMMARY: "" };
    const variables = {
      ...bare,
      RUNNER_TEMP: temp,
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: event,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_SERVER_URL: github.url,
      GITHUB_API_URL: `${github.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${github.url}/api/graphql`,
      ...env,
    };
    for (const [name, text] of Object.entries(files)) {
      variables[name] = path.join(temp, name);
      fs.writeFileSync(variables[name], text);
    }
    const given = { "github-token": TOKEN, "anthropic-api-key": API_KEY, "anthropic-base-url": model.url, ...inputs };
    for (const [name, value] of Object.entries(given)) variables[`INPUT_${name.toUpperCase()}`] = String(value);

    const result = await run({ cwd: workspace, env: variables, watch });
    const outputs = outputsIn(readIfThere(variables.GITHUB_OUTPUT));
    const own = github.comments
      .filter(({ user, number }) => user.login === github.login && !github.merged.some((one) => one.number === number))
      .map(({ body }) => body);
    const head = github.head();
    return {
      ...result,
      temp,
      outputs,
      own,
      comment: own[0] ?? "",
      summary: readIfThere(variables.GITHUB_STEP_SUMMARY),
      report: JSON.parse(readIfThere(outputs.report) || "null"),
      status: github.statuses.findLast(({ sha, context }) => sha === head && context === (given.name ?? "review-panel"))
        ?.state,
    };
  }

  return {
    home,
    workspace,
    repo,
    github,
    model,
    action,
    /** Puts a repository with these files on the same GitHub. With a `token`, only that can fetch it. */
    addPolicy(name, files, token) {
      const policy = createRepository(path.join(home, "policies", name));
      policy.commit(files);
      github.policies[name] = { repo: policy, token };
      return policy;
    },
    dispatch: (options = {}) =>
      action({
        ...options,
        event: "workflow_dispatch",
        payload: { sender: { login: options.by ?? "owner" } },
        inputs: { "pr-number": github.number, ...options.inputs },
      }),
    /** Runs the action on a new comment, or on one that is there. */
    command(login, said, options) {
      const comment = typeof said === "string" ? github.say(login, said) : said;
      return action({
        ...options,
        event: "issue_comment",
        payload: { action: "created", issue: { number: github.number, pull_request: {} }, comment },
      });
    },
    /** Runs the action on a new reply in the thread that starts with `first`, or on a new thread at `{ path, line }`. */
    inThread(login, said, first, options) {
      const comment = github.sayInThread(login, said, first);
      const payload = { action: "created", pull_request: { number: github.number }, comment };
      return action({ ...options, event: "pull_request_review_comment", payload });
    },
    cli: (args, { cwd = repo.dir, env, watch, bin } = {}) =>
      run({
        args,
        bin,
        cwd,
        watch,
        env: { ...bare, ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: model.url, ...env },
      }),
    /** The variables with which the CLI finds this GitHub. */
    githubEnv: { GH_HOST: github.url, GH_REPO: REPOSITORY, GH_TOKEN: TOKEN },
    close() {
      github.close();
      model.close();
      fs.rmSync(home, { recursive: true, force: true });
    },
  };
}
