// Secrets that the scan of the change cannot know: those in other files, and those that a model writes.
import { generateKeyPairSync } from "node:crypto";
import fs from "node:fs";
import { calls } from "../../scripts/loopback/script.js";
import { readsAsWords } from "../../src/text.js";
import { agentFiles, INJECTION } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
// The short last line of a random key now and then reads as words. It then stays visible, as a name from the code would.
const KEY_LINES = KEY.split("\n").filter((line) => /^[\w+/=]{20,}$/.test(line) && !readsAsWords(line));

/** All that people can read after a run, but for `fixes.patch`, which must apply. */
function published({ comment, log, summary, outputs }) {
  const files = fs
    .readdirSync(outputs["run-folder"], { recursive: true })
    .filter((name) => /\.(jsonl?|sarif)$/.test(name));
  return [
    comment,
    log,
    summary,
    ...files.map((name) => fs.readFileSync(`${outputs["run-folder"]}/${name}`, "utf8")),
  ].join("\n");
}
const keyLinesIn = (run) => KEY_LINES.filter((line) => published(run).includes(line));

test("a private key beside an agent's edit is hidden in the suggested patch, also in later runs", async () => {
  const stage = await stageWith({
    base: { ...agentFiles({ fixer: "tools: Edit" }), "app/signing.js": `const key = \`\n${KEY}\`;\nsign(key);\n` },
    reviews: {
      fixer: { tools: [["Edit", { file_path: "app/signing.js", old_string: "`;", new_string: "`.trim();" }]] },
    },
  });
  for (const inputs of [{ agents: "fixer" }, { agents: "fixer" }, { agents: "mistyped" }]) {
    const run = await stage.action({ inputs });
    expect(run.comment).toContain(".trim();");
    expect(keyLinesIn(run)).toEqual([]);
  }
});

test("a secret that a tool has recognised in one file is hidden in another, where no rule would", async () => {
  const value = "Qw3rT9uZ".repeat(5);
  const read = (file_path) => calls(["Read", { file_path }]);
  const stage = await stageWith({
    base: { credentials: `aws_secret_access_key = ${value}\n`, "deploy.sh": `upload ${value}\n` },
    reviews: { security: [{ ...INJECTION, detail: `It is ${value}.` }] },
    intercept: ({ agent, turn }) => agent === "security" && [read("credentials"), read("deploy.sh")][turn],
  });
  const run = await stage.action({ inputs: { agents: "security" } });
  expect(run.calls[2].results[1].text).toBe("1\tupload [masked]");
  expect(published(run)).not.toContain(value);
});

test("a key that a model writes is masked before the text is cut to length", async () => {
  const stage = await stageWith({
    reviews: {
      security: {
        findings: [{ ...INJECTION, detail: `${"word ".repeat(200)}\n${KEY}`, fix: KEY }],
        handoff: `${"word ".repeat(3900)}\n${KEY}`,
      },
    },
    judge: () => ({ verdict: "confirmed", severity: "warning", reason: KEY }),
  });
  const run = await stage.action({ inputs: { agents: "security" } });
  expect(run.report.findings[0].detail).toContain("[masked]");
  expect(keyLinesIn(run)).toEqual([]);
});

test("a review that mentions a recognisable secret is stored masked, and is not paid for again on resume", async () => {
  const fix = `Use ${["postgres:/", "reader:Xk29fhQ7zz@db.example.com:5432", "app"].join("/")}`;
  const { cli } = await stageWith({ reviews: { security: [{ ...INJECTION, fix }] } });
  const folder = (await cli([])).stderr.match(/--resume (.*)/)[1];
  expect(await cli(["--resume", folder])).toMatchObject({ code: 1, calls: [] });
});

test("a secret that is recognised in a finding's detail is hidden in its title, also in later runs", async () => {
  const value = "Qw3rT9uZ".repeat(5);
  const claim = { ...INJECTION, title: `Hard-coded ${value}`, detail: `It has AWS_SECRET_ACCESS_KEY=${value} in it.` };
  const stage = await stageWith({ reviews: { security: [claim] } });
  for (const run of [await stage.action(), await stage.action()]) {
    expect(run.comment).toContain("Hard-coded");
    expect(published(run)).not.toContain(value);
  }
});
