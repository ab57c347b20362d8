import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { MOST_STATE_BYTES, openLedger, sealFor, sealLedger } from "../../src/github/state.js";
import { emptyLedger } from "../../src/ledger/ledger.js";

const seal = sealFor("secret", "o/r", 1, "panel");
const noise = (bytes) => randomBytes(bytes).toString("base64url");
const finding = (state, bytes) => ({
  id: noise(4),
  state,
  severity: "warning",
  path: "a",
  line: 1,
  detail: noise(bytes),
  fix: "",
});
const ledger = {
  ...emptyLedger(seal.salt),
  coverage: { a: { h1: "x.js", h2: "y.js" }, b: { h2: "y.js" } },
  findings: [finding("open", 20)],
};

test("a ledger opens only unedited, with its key, on its pull request and panel", () => {
  const { line } = sealLedger(ledger, seal);
  expect(openLedger(`text\r\n\r\n${line}\r\n`, seal)).toEqual(ledger);
  const others = [
    sealFor("other", "o/r", 1, "panel"),
    sealFor("secret", "o/s", 1, "panel"),
    sealFor("secret", "o/r", 2, "panel"),
    sealFor("secret", "o/r", 1, "x"),
  ];
  expect(others.map((other) => openLedger(line, other))).toEqual(others.map(() => undefined));
  expect(
    openLedger(
      line.replace(/(v1 .{30})./, (all, kept) => kept + (all.endsWith("A") ? "B" : "A")),
      seal,
    ),
  ).toBeUndefined();
});

test.each([
  ["closed findings go first", "fixed", 60, true, /closed findings\.$/],
  ["coverage goes before an open finding does", "open", 400, false, /which files were reviewed.*least severe/],
])("when it does not fit, %s", (_, state, count, keepsCoverage, notice) => {
  const sealed = sealLedger(
    { ...ledger, findings: [...ledger.findings, ...Array.from({ length: count }, () => finding(state, 900))] },
    seal,
  );
  expect(sealed.line.length).toBeLessThanOrEqual(MOST_STATE_BYTES);
  expect(sealed.notice).toMatch(notice);
  expect("a" in openLedger(sealed.line, seal).coverage).toBe(keepsCoverage);
});

test("the coverage of 3,000 files fits", () => {
  const covered = Object.fromEntries(
    Array.from({ length: 3000 }, (_, n) => [noise(6), `packages/p${n % 50}/src/module${n}.js`]),
  );
  expect(
    sealLedger({ ...ledger, coverage: { a: covered, b: covered, c: covered, d: covered } }, seal).notice,
  ).toBeUndefined();
});

// Never rewrite these two files: a later format adds its own beside them.
test("a comment of format 1 opens whole", () => {
  const [comment, expected] = ["comment.md", "ledger.json"].map((name) =>
    fs.readFileSync(`__tests__/fixtures/format-1/${name}`, "utf8"),
  );
  expect(openLedger(comment, sealFor("fixture-secret", "example/store", 41, "review-panel"))).toMatchObject(
    JSON.parse(expected),
  );
});
