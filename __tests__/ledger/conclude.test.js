import { conclude } from "../../src/ledger/conclude.js";
import { stoppedFacts } from "../../src/ledger/facts.js";
import { credentialSecrets } from "../../src/secrets/learn.js";
import { claim, HEAD, ledgerOf } from "../support/ledger.js";

const COVERED = { security: { one: "a.js" } };

function reportOf(claims, coverage, facts) {
  return conclude(
    { ...ledgerOf(...claims), coverage },
    {
      ...stoppedFacts({ head: HEAD, base: "base", failOn: "critical", secrets: [] }),
      reviewers: [{ name: "security", coverageKey: "security", outcome: "submitted", reason: "", model: "" }],
      slices: [{ hash: "one", path: "a.js" }],
      ...facts,
    },
  );
}

const lenient = { onIncomplete: "pass" };

test.each([
  ["full coverage and no finding", [], COVERED, {}, "pass", true],
  ["a finding below `fail-on`", [claim("A", "warning")], COVERED, {}, "pass", true],
  ["a finding at `fail-on`", [claim("A", "warning")], COVERED, { failOn: "warning" }, "fail", false],
  ["a slice that is owed, though the reviewer submitted", [], {}, {}, "incomplete", false],
  ["an owed slice under `on-incomplete: pass`", [], {}, lenient, "incomplete", true],
  ["an owed slice and a critical finding", [claim("A")], {}, lenient, "fail", false],
  ["a run that was stopped", [], COVERED, { ...lenient, stoppedBy: "Bad settings." }, "incomplete", false],
  ["an override", [claim("A")], {}, { override: { by: "owner", reason: "Urgent." } }, "pass", true],
])("the verdict with %s", (_, claims, coverage, facts, verdict, passes) => {
  expect(reportOf(claims, coverage, facts)).toMatchObject({ verdict, passes });
});

test("masking hides a secret in the wording, and leaves alone what the verdict is derived from", () => {
  const report = reportOf([claim("critical")], COVERED, { secrets: credentialSecrets(["critical"]) });
  expect(report).toMatchObject({
    verdict: "fail",
    failOn: "critical",
    findings: [{ severity: "critical", title: "[masked]" }],
  });
});

test("a finding's quote, and fields that the report does not name, are not public", () => {
  const report = reportOf([claim("A", "critical", { quote: "login(hunter2)", later: "hunter2" })], COVERED);
  expect(JSON.stringify(report)).not.toContain("hunter2");
});
