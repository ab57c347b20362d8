// Who may dismiss and override, by path.
import { lastCall } from "../support/runs.js";
import { finding, INJECTION } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const REFUND = finding("critical", "Refunds twice", "pay/refund.js", 1, "refundTwice()");

/** A pull request with a blocking finding in `app` and another in `pay`, after its first review. */
async function reviewed(settings, base = {}) {
  const stage = await stageWith({
    base: { ".github/review-panel.yml": `agents: [security]\n${settings}`, ...base },
    head: { "pay/refund.js": "refundTwice();\n" },
    reviews: { security: [INJECTION, REFUND] },
  });
  const [app, pay] = (await stage.action()).report.findings.map(({ id }) => id);
  return { stage, app, pay };
}
const openPaths = ({ report }) => report.findings.map(({ path }) => path);
const lastReply = ({ own }) => own.at(-1);

test("a dismissal needs the right for its file, and an override for every changed one", async () => {
  const { stage, app, pay } = await reviewed("overrides: [{ paths: pay, waive: [Owner] }]");
  const both = await stage.command("colleague", `/review dismiss ${app} ${pay} fine`);
  expect(openPaths(both)).toEqual(["pay/refund.js"]);
  expect(lastReply(both)).toContain("Only `owner` may dismiss a finding in `pay/refund.js`");
  expect(lastReply(await stage.command("colleague", "/review override urgent"))).toContain(
    "may override a change to `pay/refund.js`",
  );
  expect((await stage.command("owner", "/review override urgent")).status).toBe("success");
});

test("a dismissal without the right stays refused when the comment is deleted", async () => {
  const { stage, app, pay } = await reviewed("overrides: [{ paths: pay, waive: admin }]");
  stage.github.comments.length = 0;
  stage.github.say("colleague", `/review dismiss ${app} ${pay} fine`);
  expect(openPaths(await stage.action())).toEqual(["pay/refund.js"]);
});

test("code owners come from the base, a team counts only if the token can see it, and an admin has the unowned files", async () => {
  const { stage, app, pay } = await reviewed("waive: code-owners", { CODEOWNERS: "/pay/ @acme/payments\r\n" });
  stage.repo.commit({ CODEOWNERS: "* @colleague\n" });
  await stage.action();
  expect(lastReply(await stage.command("colleague", `/review dismiss ${pay} fine`))).toMatch(
    /`acme\/payments` could not be checked.*github-token/,
  );
  stage.github.teams["acme/payments"] = ["contributor"];
  expect(lastReply(await stage.command("owner", `/review dismiss ${pay} fine`))).toMatch(
    /Only `acme\/payments` may dismiss[^\n]*setting\. This dismissal/,
  );
  expect(lastReply(await stage.command("colleague", `/review dismiss ${app} fine`))).toContain("no code owner");
  expect(openPaths(await stage.command("contributor", `/review dismiss ${pay} fine`))).toEqual(["app/users.js"]);
  expect((await stage.command("owner", `/review dismiss ${app} fine`)).status).toBe("success");
});

test("remarks and appeals count only from those who may waive there", async () => {
  const { stage, app, pay } = await reviewed("overrides: [{ paths: pay, waive: admin }]");
  stage.github.say("colleague", `${app} is checked upstream`);
  stage.github.say("colleague", `${pay} is idempotent`);
  stage.rescript({ judge: () => "refuted" });
  expect((await stage.command("colleague", "/review")).status).toBe("failure");
  const { task } = lastCall(await stage.command("owner", "/review"), "orchestrator");
  expect(task).toContain("checked upstream");
  expect(task).not.toContain("idempotent");
});

test("a finding with no place needs the right for every changed file", async () => {
  const { stage } = await reviewed("overrides: [{ paths: pay, waive: admin }]");
  stage.rescript({
    reviews: { security: [finding("critical", "Lost", "handler.js", 1, "nothing()", { anywhere: true })] },
  });
  const { id } = (await stage.command("owner", "/review")).report.findings.find(({ isUnplaced }) => isUnplaced);
  expect(lastReply(await stage.command("colleague", `/review dismiss ${id} fine`))).toContain("Only an admin");
});

test("a dismissal does not follow its file to where others may waive", async () => {
  const { stage, pay } = await reviewed("overrides: [{ paths: vault, waive: admin }]");
  expect(openPaths(await stage.command("colleague", `/review dismiss ${pay} fine`))).toEqual(["app/users.js"]);
  stage.repo.commit({ "pay/refund.js": null, "vault/refund.js": "refundTwice();\n" });
  stage.rescript({});
  expect(openPaths(await stage.action())).toContain("vault/refund.js");
  expect(openPaths(await stage.action())).toContain("vault/refund.js");
});

test("a refused command stays refused when the settings would allow it", async () => {
  const { stage, pay } = await reviewed("waive: admin");
  await stage.command("colleague", `/review dismiss ${pay} fine\n/review override urgent`);
  const run = await stage.action({ inputs: { waive: "write" } });
  expect(run.status).toBe("failure");
  expect(openPaths(run)).toHaveLength(2);
});
