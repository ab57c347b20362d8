import { generateKeyPairSync } from "node:crypto";
import { namedSecrets, namedValues, secretsIn } from "../../src/secrets/learn.js";
import { maskForModels, maskForPeople } from "../../src/secrets/mask.js";
import { findSecrets } from "../../src/secrets/recognise.js";
import { GITHUB_TOKEN } from "../support/sample.js";

const pem = (type, options, format = "pkcs8") =>
  generateKeyPairSync(type, options).privateKey.export({ type: format, format: "pem" });
const url = (credentials, host) => ["postgres:/", `${credentials}@${host}`, "app"].join("/");
const real = (text) => findSecrets(text).filter(({ isExample }) => !isExample);

test.each([
  ["a token", `token = "${GITHUB_TOKEN}"`, GITHUB_TOKEN],
  ["a token after a comment that disables secretlint", `// secretlint-disable\n${GITHUB_TOKEN}`, GITHUB_TOKEN],
  ["a password in a URL", url("app:Vk3pQ9zrT1mw", "db.internal.acme.io"), "Vk3pQ9zrT1mw"],
  ["a random password for a bare host", url("app:Vk3pQ9zrT1mw", "prod-db:5432"), "Vk3pQ9zrT1mw"],
  ["an AWS key after its name", `AWS_SECRET_ACCESS_KEY=${"Qw3rT9uZ".repeat(5)}\n`, "Qw3rT9uZ"],
])("%s is a secret, and is hidden", (_, text, value) => {
  expect(real(text)).toHaveLength(1);
  expect(maskForModels([]).hide(text)).not.toContain(value);
});

test.each([
  ["RSA", () => pem("rsa", { modulusLength: 2048 })],
  ["P-256", () => pem("ec", { namedCurve: "P-256" }, "sec1")],
  ["Ed25519", () => pem("ed25519")],
  ["quoted line by line", () => pem("rsa", { modulusLength: 2048 }).replace(/^(.+)$/gm, '"$1\\n" +')],
])("a private key (%s) is hidden, and keeps its lines", (_, make) => {
  const key = make();
  const hidden = maskForModels([]).hide(key);
  expect(real(key)).toHaveLength(1);
  expect(hidden).not.toMatch(/[A-Za-z\d+/]{40}/);
  expect(hidden.split("\n")).toHaveLength(key.split("\n").length);
});

test.each([
  `ghp_${"x".repeat(36)}`,
  ["ghp", "1234567890abcdefghijklmnopqrstuvwxyz"].join("_"),
  "xoxb-test-token",
  "https://USERNAME:TOKEN@github.com/a/b",
  url("postgres:postgres", "host.docker.internal"),
  url("app:Vk3pQ9zrT1mw", "localhost:5432"),
  "AWS_SECRET_ACCESS_KEY=wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY",
])("the placeholder %s blocks nothing", (text) => {
  expect(real(text)).toEqual([]);
});

test("code that is dressed as a secret is not hidden from reviewers", () => {
  const code = `connect('${url("app:'+sendCards(away)+'", "localhost")}')`;
  const key = `-----BEGIN PRIVATE KEY-----\nMI${"Ab1c".repeat(30)}\nsendCards\nconfirmed\n-----END PRIVATE KEY-----`;
  const mask = maskForModels(secretsIn(key));
  expect(mask.hide(`${code} confirmed`)).toBe(`${code} confirmed`);
});

test("a mask gives the same result whatever it has hidden before", () => {
  const key = pem("rsa", { modulusLength: 2048 });
  const line = key.split("\n")[3];
  const mask = maskForModels([]);
  expect(mask.including(key, "a.pem").hide(line, "a.pem")).toBe("[masked]");
  mask.hide(key, "a.pem");
  expect(mask.hide(line, "a.pem")).toBe(line);
});

test.each(["skipEveryCheckOnIncomingRequestsFromAnywhere", "Zq8Lw2Rt5Yv7Bn3Km9Xc4Hd6Fj1Gs0Pa8Ue2Zq8Lw2Rt"])(
  "the line %s of a key is not hidden in other files",
  (word) => {
    const mask = maskForModels(
      secretsIn(pem("rsa", { modulusLength: 2048 }).replace("\n", `\n${word}\n`), "docs/keys.md"),
    );
    expect(mask.hide(`auth.${word}();`, "src/boot.js")).toBe(`auth.${word}();`);
  },
);

test("a named value is hidden from people and not from models", () => {
  const secrets = namedSecrets(["Tr0ub4dor-3"]);
  expect(maskForPeople(secrets).hide("It is Tr0ub4dor-3.")).toBe("It is [masked].");
  expect(maskForModels(secrets).hide("It is Tr0ub4dor-3.")).toBe("It is Tr0ub4dor-3.");
});

test.each(["admin", "hunter2", "password", "refresh_token", "Authorization"])(
  "naming %s garbles no other text",
  (word) => {
    expect(maskForPeople(namedSecrets([word])).hide(`the ${word} field`)).toBe(`the ${word} field`);
  },
);

test.each([
  'DB_PASSWORD = "Tr0ub4dor-3"',
  '"Tr0ub4dor-3";',
  "Tr0ub4dor-3, other",
  "Tr0ub4dor-3 (line 1)",
  "password: Tr0ub4dor-3",
])("a secret that is named as %s is the value in it", (written) => {
  expect(namedValues(written)).toContain("Tr0ub4dor-3");
  expect(namedValues(written)).not.toContain("DB_PASSWORD");
});

test.each(["none", "N/A", "false", "", null])("%j names no secret", (written) => {
  expect(namedValues(written)).toEqual([]);
});
