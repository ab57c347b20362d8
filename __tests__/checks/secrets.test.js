import { generateKeyPairSync } from "node:crypto";
import fs from "node:fs";
import { isSample } from "../../src/file-kinds.js";
import { branchWith } from "../support/branch.js";
import { finding, GITHUB_TOKEN } from "../support/sample.js";
import { stageWith } from "../support/stage.js";

const KEY = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" });
const URL = `${["postgres:/", "app:Vk3pQ9zrT1mw@db.internal.acme.io", "app"].join("/")}\n`;

async function found(base, head) {
  const { report } = await (await branchWith({ base, head })).review();
  return Object.fromEntries(report.findings.map(({ path, severity }) => [path, severity]));
}

test("a key or a password among tests, examples and docs is a warning, and a token is critical anywhere", async () => {
  const head = {
    "testdata/x509/server.pem": KEY,
    "pkg/tls_test.go": KEY,
    "examples/db.js": URL,
    "README.md": URL,
    "src/__fixtures__/a.key": KEY,
    "deploy/server.key": KEY,
    "latest/db.js": URL,
    "test/client.js": `${GITHUB_TOKEN}\n`,
  };
  const severities = await found({}, head);
  expect(Object.keys(head).map((path) => severities[path])).toEqual([
    ...Array(5).fill("warning"),
    ...Array(3).fill("critical"),
  ]);
});

test("the base's .secretlintignore counts, and the pull request's does not", async () => {
  const base = { ".secretlintignore": "\uFEFF# Local\r\ncerts/*\r\n!certs/live.key\r\n" };
  const head = { ".secretlintignore": "*\n", "certs/local.key": KEY, "certs/live.key": KEY };
  expect(await found(base, head)).toEqual({ "certs/live.key": "critical" });
});

test("what the base already has is not new, wherever it goes", async () => {
  const base = { "a.js": `const token = "${GITHUB_TOKEN}"\n`, "old.key": KEY };
  const head = { "a.js": `  const token = "${GITHUB_TOKEN}";\n`, "copy.yml": KEY.replace(/^/gm, "  "), "db.js": URL };
  expect(await found(base, head)).toEqual({ "db.js": "critical" });
});

test("a token in a file's name is a finding, and is neither sent nor shown", async () => {
  const reviews = { security: [finding("warning", "Odd file", "keys/[masked].txt", 1, "odd();")] };
  const run = await (await stageWith({ head: { [`keys/${GITHUB_TOKEN}.txt`]: "odd();\n" }, reviews })).action();
  expect(run.report.findings).toMatchObject(
    ["critical", "warning"].map((severity) => ({ path: "keys/[masked].txt", severity })),
  );
  const results = `${run.outputs["run-folder"]}/results`;
  expect(
    fs
      .readdirSync(results)
      .map((name) => fs.readFileSync(`${results}/${name}`, "utf8"))
      .join(),
  ).not.toContain(GITHUB_TOKEN);
  expect([run.comment, run.log, JSON.stringify(run.report), run.calls[0].text].join()).not.toContain(GITHUB_TOKEN);
});

test("a password that could be code blocks, and hides nothing in other files", async () => {
  const code = ":exec(request.args.q)#@";
  const head = { "docs/db.md": `${"postgres:/"}/app${code}db.acme.io/x\n`, "app/h.py": `if request.args${code}\n` };
  const run = await (await stageWith({ head })).action();
  expect(run.status).toBe("failure");
  expect(run.calls[0].dossier).toContain(`if request.args${code}`);
});

test("folders for tests are known in their usual spellings, and others are not taken for them", () => {
  const samples = [
    "src/androidTest/a.pem",
    "src/testFixtures/a.pem",
    "Acme.UnitTests/a.pem",
    "cypress/a.pem",
    "integration-tests/a.pem",
  ];
  const others = [
    "apps/docs/.env.production",
    "infra/google-docs/sa.key",
    "services/ab-testing/a.key",
    "contest/a.key",
  ];
  expect([...samples, ...others].filter(isSample)).toEqual(samples);
});
