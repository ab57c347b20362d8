import fs from "node:fs";
import { asJson } from "../support/cli.js";
import { INJECTION } from "../support/sample.js";
import { stageWith } from "../support/stage.js";
import { fixingTeam } from "../support/team.js";

const staged = (more) => stageWith(fixingTeam({ reviews: { security: [INJECTION] }, ...more }));

test("fix reviews first if it must, shows the patch, and applies it only when told", async () => {
  const stage = await staged();
  const shown = await stage.cli(["fix"]);
  expect(shown).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\+.*\[name\].*fixes 1 of 1/ms) });
  expect(shown.stderr).toContain("team-lead: approved the plan for bind");
  expect(stage.repo.git("status", "--porcelain")).toBe("");

  const applied = await asJson(stage, ["fix", "--apply"]);
  expect(applied.calls.map(({ agent }) => agent)).not.toContain("security");
  expect(applied.report).toMatchObject({ isChecked: true, findings: [{ isFixed: true }] });
  expect(fs.readFileSync(`${stage.repo.dir}/app/users.js`, "utf8")).toContain("[name]");
});

test("an id is found in a review with other settings, and an unknown one costs nothing", async () => {
  const stage = await staged();
  const { report } = await asJson(stage, ["--agents", "security"]);
  expect((await stage.cli(["fix", report.findings[0].id])).calls[0].agent).toBe("team-lead");
  expect(await stage.cli(["fix", "0a0a0a"])).toMatchObject({
    code: 2,
    calls: [],
    stderr: expect.stringContaining("0a0a0a"),
  });
  expect((await stage.cli(["fix", "everything"])).stderr).toContain("is not a finding's id");
});

test("a patch for commits that are not checked out is not applied", async () => {
  const stage = await staged();
  stage.repo.git("checkout", "-q", "main");
  const run = await stage.cli(["fix", "main..topic", "--apply"]);
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining("not checked out") });
  expect(stage.repo.git("status", "--porcelain")).toBe("");
});

test("a finding that is not fixed gives exit code 1", async () => {
  const stage = await staged({ steps: {}, results: { bind: { handoff: "It needs a decision." } } });
  expect(await stage.cli(["fix"])).toMatchObject({ code: 1, stdout: expect.stringContaining("It needs a decision.") });
});
