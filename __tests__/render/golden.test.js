import { createRequire } from "node:module";

import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { conclude } from "../../src/ledger/conclude.js";
import { stoppedFacts } from "../../src/ledger/facts.js";
import { emptyLedger } from "../../src/ledger/ledger.js";
import { renderMarkdown } from "../../src/render/markdown.js";
import { renderSarif } from "../../src/render/sarif.js";
import { expectFile } from "../support/golden.js";
import { INJECTION, SLOW, UNTESTED } from "../support/sample.js";

const [HEAD, EARLIER] = ["a1b2c3d4e5", "0f9e8d7c6b"];
const usage = { input: 10, cacheWrite: 9000, cacheRead: 31_000, output: 2100, costUsd: 0.09 };
const SLICES = { one: "app/users.js", two: "app/price.js" };
const known = (id, said, more) => ({
  ...said,
  id,
  side: "head",
  endLine: said.line,
  agents: ["security"],
  status: { is: "open" },
  confirmed: { diff: "d", severity: said.severity },
  since: HEAD,
  ...more,
});
const agent = (name, more) => ({
  name,
  coverageKey: name,
  outcome: "submitted",
  reason: "runs on every change",
  model: "claude-sonnet-5-6",
  seconds: 21,
  usage,
  ...more,
});
const page = {
  repositoryUrl: "https://github.example/o/r",
  howToContinue: "To finish it, comment `/review`.",
  waive: "write",
};

function report(findings, facts, ledger) {
  const files = {
    outlined: [],
    skipped: [{ path: "yarn.lock", reason: "lockfile" }],
    unreadable: [],
  };
  const usual = {
    ...stoppedFacts({ head: HEAD, base: "base", failOn: "critical", secrets: [] }),
    reviewers: [agent("security")],
    slices: Object.entries(SLICES).map(([hash, path]) => ({ hash, path })),
    files,
    usage,
    seconds: 41,
  };
  return conclude(
    { ...emptyLedger(), diff: "d", heads: [HEAD], costUsd: 0.09, coverage: { security: SLICES }, findings, ...ledger },
    { ...usual, ...facts },
  );
}

const full = report(
  [
    known("111aaa", UNTESTED, { confirmed: undefined }),
    known("222bbb", SLOW, { since: EARLIER, side: "base", fix: "Batch them:\n```js\nawait findUsers(names);\n```" }),
    known("333ccc", INJECTION, {
      priority: 90,
      citations: [{ path: "app/server.js", side: "head", line: 2 }],
      agents: ["security", "correctness"],
      path: "app/(shop)/größe.js",
    }),
    known("444ddd", SLOW, { title: "Retry never stops", status: { is: "fixed", reason: "It is bounded." } }),
    known("555eee", SLOW, {
      title: "Cache has no bound",
      status: { is: "dismissed", by: "owner", reason: "Ten keys at most." },
    }),
    known("666fff", SLOW, { title: "Name may be null", status: { is: "refuted", reason: "`serve` rejects it." } }),
  ],
  {
    files: {
      outlined: [{ path: "test/rows.csv", reason: "data" }],
      skipped: [
        { path: "yarn.lock", reason: "lockfile" },
        { path: "ship.glb", reason: "mostly not text" },
      ],
      unreadable: [],
    },
    reviewers: [
      agent("security"),
      agent("performance", { outcome: "timed-out", why: "the time limit was reached. Raise `timeout-minutes`" }),
    ],
    notRun: [{ name: "deployer", reason: "not chosen by the router" }],
    notices: ["`deployer`: `hooks` is never applied."],
    testCoverage: { covered: 3, total: 4 },
  },
  {
    heads: [EARLIER, HEAD],
    costUsd: 0.21,
    handoffs: [{ agent: "impact", text: "## Impact\n- Checkout\n- Search" }],
    patch: "-a\n+b\n",
  },
);

test("a clean review and a full one look as they should", () => {
  expectFile("__tests__/fixtures/clean-comment.md", `${renderMarkdown(report([]), page)}\n`);
  expectFile("__tests__/fixtures/full-comment.md", `${renderMarkdown(full, page)}\n`);
});

test("what does not fit is the least important, and the comment says so", () => {
  const many = Array.from({ length: 200 }, (_, i) =>
    known(`${i}`, i === 150 ? INJECTION : SLOW, { detail: "誤り。".repeat(100) }),
  );
  const text = renderMarkdown(report(many), page, 20_000);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(20_000);
  expect(Buffer.byteLength(text)).toBeGreaterThan(18_000);
  expect(text).toMatch(new RegExp(`${INJECTION.title}.*\\d+ more findings`, "s"));
});

test("SARIF is valid by the 2.1.0 schema, with the ids as fingerprints", () => {
  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const ajv = new Ajv({ strict: false, unicodeRegExp: false });
  const isValid = addFormats(ajv).compile(schema);
  const sarif = JSON.parse(renderSarif(full));
  expect(isValid(sarif)).toBe(true);
  expect(isValid.errors).toBe(null);
  expect(
    sarif.runs[0].results.map(({ level, partialFingerprints }) => [level, ...Object.values(partialFingerprints)]),
  ).toEqual([
    ["error", "333ccc:1", "333ccc"],
    ["warning", "222bbb:1", "222bbb"],
    ["note", "111aaa:1", "111aaa"],
  ]);
  expect(sarif.runs[0].results[0]).toMatchObject({
    rank: 90,
    relatedLocations: [{ physicalLocation: { artifactLocation: { uri: "app/server.js" }, region: { startLine: 2 } } }],
  });
  expect(Object.keys(sarif.runs[0].tool.driver.rules[0])).toEqual(expect.arrayContaining(["fullDescription", "help"]));
});
