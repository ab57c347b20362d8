import { scripted } from "../../scripts/loopback/script.js";
import { previewOf } from "../../src/review/plan/preview.js";
import { branchWith, planOf } from "../support/branch.js";
import { agentFiles, GITHUB_TOKEN, INJECTION } from "../support/sample.js";
import { scriptedGateway } from "../support/scripted-gateway.js";

test("a plan is plain data: a copy of it can be carried out, and carrying it out does not change it", async () => {
  const branch = await branchWith({ base: agentFiles({ style: "needs: security" }) });
  const plan = await branch.plan();
  const copy = structuredClone(plan);
  const script = scripted({ reviews: { security: [INJECTION] }, routes: ["style"] });
  const { report } = await branch.run(copy, scriptedGateway(script, []));
  expect(report).toMatchObject({ verdict: "fail", gaps: [], agents: { length: 5 } });
  expect(copy).toEqual(structuredClone(plan));
});

test("a plan's preview hides a secret in a file's name", async () => {
  const { files } = previewOf(await planOf({ head: { [`${GITHUB_TOKEN}.txt`]: "a\n" } }));
  expect(files.selected).toContain("[masked].txt");
});

test("an agent with a broken `needs` does not stop a review that does not use it", async () => {
  const { panel, notes } = await planOf({ base: agentFiles({ a: "needs: b", b: "needs: a" }) });
  expect(panel.reviewers).toHaveLength(4);
  expect(notes).toContainEqual({ text: expect.stringContaining("cycle"), isWarning: true });
});

test("an orchestrator whose needs form a cycle is refused by name", async () => {
  const base = agentFiles({ a: "needs: b", b: "needs: a" });
  await expect(planOf({ base }, { orchestrator: "a" })).rejects.toThrow("`a` → `b` → `a`");
});
