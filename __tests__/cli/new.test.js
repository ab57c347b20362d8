import fs from "node:fs";
import { calls, submit } from "../../scripts/loopback/script.js";
import { asJson } from "../support/cli.js";
import { stageWith } from "../support/stage.js";

const DRAFT = {
  name: "Query Checker",
  description: "Checks: queries.\nhooks: x",
  paths: ["app/**"],
  tools: ["read", "Bash", "Edit"],
  prompt: "Check that `db.run` gets parameters.",
};
/** Explores, and then hands in each draft in turn. */
const writing = (...drafts) => ({
  intercept: (call) =>
    call.turn === 0 ? calls(["Glob", { pattern: "**" }]) : submit(call, drafts[call.turn - 1] ?? drafts.at(-1)),
});

test("new writes an agent that loads, with reading tools only, once its name and paths fit", async () => {
  const stage = await stageWith(writing({ ...DRAFT, name: "security-reviewer" }, { ...DRAFT, paths: ["db/"] }, DRAFT));
  const run = await stage.cli(["new", "queries", "use", "parameters"]);
  expect(run.calls[0].task).toContain("queries use parameters");
  expect(run.calls.at(-1).results.map(({ text }) => text)).toEqual(
    ["app/db.js", "is taken", "match no file"].map((text) => expect.stringContaining(text)),
  );
  expect(run.stdout).toContain("review-panel backtest --always query-checker");
  expect((await asJson(stage, ["agents"])).report[0]).toMatchObject({
    name: "query-checker",
    description: "Checks: queries. hooks: x",
    tools: ["Read"],
  });
});

test("new overwrites nothing", async () => {
  const file = ".claude/agents/query-checker.md";
  const mine = "---\nname: mine\n---\nMine.\n";
  const stage = await stageWith({ ...writing(DRAFT), head: { [file]: mine } });
  expect(await stage.cli(["new", "queries"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("No agent was written"),
  });
  expect(fs.readFileSync(`${stage.repo.dir}/${file}`, "utf8")).toBe(mine);
});
