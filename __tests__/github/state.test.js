import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { sealFor } from "../../src/github/seal.js";
import { MOST_STATE_BYTES, readState, writeState } from "../../src/github/state.js";
import { recoveredLedger } from "../../src/github/state-index.js";
import { advance } from "../../src/ledger/advance.js";
import { claim, command, INDEX_CONTEXT, ledgerOf, obey, openIn, rule } from "../support/ledger.js";

const seal = sealFor("secret", "o/r", 1, "panel");
const noise = (bytes) => randomBytes(bytes).toString("base64url");
const ledger = {
  ...rule(ledgerOf(claim("A", "critical", { detail: "It is pw1.", secrets: ["pw1"] }), claim("B")), [["B", "refuted"]]),
  salt: seal.salt,
  coverage: { a: { h1: "x.js", h2: "y.js" }, b: { h2: "y.js" } },
};
const write = (some) => writeState(some, INDEX_CONTEXT, seal);
const { line } = write(ledger);

test("a ledger opens whole, also with a note below it", () => {
  expect(readState(`text\r\n\r\n${line}\r\n\r\nA note.`, seal).ledger).toEqual(ledger);
});

test.each([
  ["key", ["other", "o/r", 1, "panel"]],
  ["repository", ["secret", "o/s", 1, "panel"]],
  ["pull request", ["secret", "o/r", 2, "panel"]],
  ["panel", ["secret", "o/r", 1, "x"]],
])("with another %s only the index can be read", (_, fields) => {
  const state = readState(line, sealFor(...fields));
  expect(state.ledger).toBeUndefined();
  expect(openIn(recoveredLedger(state.index, "", {}))).toEqual(["A critical"]);
});

test("the index is masked, and has no quote", () => {
  const { index } = readState(line);
  expect(index).toMatchObject({
    verdict: "fail",
    findings: [{ detail: "It is [masked].", blocks: true }, { state: "refuted" }],
  });
  expect(JSON.stringify(index)).not.toMatch(/pw1|run\(a\)/);
});

test("an edited index breaks the seal, and a swapped id is not closed by an earlier dismissal", () => {
  const { index } = readState(line);
  index.findings[0].id = "aaa111";
  const state = readState(
    line.replace(/(?<=v2 )\S+/, brotliCompressSync(JSON.stringify(index)).toString("base64")),
    seal,
  );
  expect(state.ledger).toBeUndefined();
  const recovered = recoveredLedger(state.index, "", { ignoresUpTo: 5 });
  expect(openIn(obey(recovered, command(recovered, "dismiss", "A", 5)))).toEqual(["A critical"]);
  expect(openIn(obey(recovered, command(recovered, "dismiss", "A", 6)))).toEqual([]);
});

test.each(["v2 AAAA AAAA", "v1 AAAA", "v3 AAAA"])("the damaged or later state %s gives nothing", (text) => {
  expect(readState(`<!-- review-panel-state ${text} -->`, seal)).toEqual({ line: expect.any(String), isSealed: true });
});

test.each([
  ["closed findings go before the coverage", { is: "fixed", reason: "", restsOn: [] }, true, /closed findings\.$/],
  ["coverage goes before an open finding does", { is: "open" }, false, /which files were reviewed.*least important/],
])("when it does not fit, %s", (_, status, keepsCoverage, notice) => {
  const many = Array.from({ length: 400 }, () => ({
    ...ledger.findings[1],
    id: randomBytes(3).toString("hex"),
    title: noise(120),
    status,
  }));
  const written = write({ ...ledger, findings: [...ledger.findings, ...many] });
  expect(written.line.length).toBeLessThanOrEqual(MOST_STATE_BYTES);
  expect(written.notice).toMatch(notice);
  expect("a" in readState(written.line, seal).ledger.coverage).toBe(keepsCoverage);
});

test("the coverage of 3,000 files fits", () => {
  const covered = Object.fromEntries(
    Array.from({ length: 3000 }, (_, n) => [noise(6), `packages/p${n % 50}/src/module${n}.js`]),
  );
  expect(write({ ...ledger, coverage: { a: covered, b: covered, c: covered, d: covered } }).notice).toBeUndefined();
});

// Never rewrite the files in these folders: a later format adds its own beside them.
function fixture(format) {
  const [comment, expected] = ["comment.md", "ledger.json"].map((name) =>
    fs.readFileSync(`__tests__/fixtures/${format}/${name}`, "utf8"),
  );
  return {
    opened: readState(comment, sealFor("fixture-secret", "example/store", 41, "review-panel")).ledger,
    expected: JSON.parse(expected),
  };
}

test("a comment of format 1 opens whole", () => {
  const { opened, expected } = fixture("format-1");
  const findings = expected.findings.map(({ state, by, reason, restsOn, judgedOn, ...same }) => ({
    ...same,
    status: { is: state, ...(by && { by }), ...(reason && { reason }) },
    confirmed: { diff: judgedOn },
  }));
  expect(opened).toMatchObject({ ...expected, findings });
  expect(opened.findings.map(({ isGone }) => isGone)).toEqual([undefined, undefined, true]);
});

test("a comment of format 2 opens whole", () => {
  const { opened, expected } = fixture("format-2");
  expect(opened).toMatchObject(expected);
});

test("without its seal a dismissed finding is closed again by its command, and covers only the claim that has its id", () => {
  const commands = [command(ledger, "dismiss", "A", 1)];
  const { index } = readState(write(obey(ledger, ...commands)).line);
  const recovered = obey(recoveredLedger(index, "", { ignoresUpTo: 5 }), ...commands);
  const after = (one) => openIn(obey(advance(recovered, [{ kind: "claims", claims: [one], commands }]), ...commands));
  expect(recovered.findings).toMatchObject([{ title: "A", status: { is: "dismissed" } }]);
  expect(after(claim("A"))).toEqual([]);
  expect(after(claim("A", "critical", { quote: "other(code)" }))).toEqual(["A critical"]);
});
