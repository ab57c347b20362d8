// Seeded histories of one pull request, through `advance` and the stored state.
import * as fc from "fast-check";
import { sealFor } from "../../src/github/seal.js";
import { readState, writeState } from "../../src/github/state.js";
import { recoveredLedger } from "../../src/github/state-index.js";
import { advance } from "../../src/ledger/advance.js";
import { byId, isOpen, isVerified, survivorOf } from "../../src/ledger/finding.js";
import { emptyLedger } from "../../src/ledger/ledger.js";
import { claim, code, INDEX_CONTEXT, SHOWN } from "../support/ledger.js";

/** Two problems share a line, so that one could swallow the other. */
const PROBLEMS = {
  A: { path: "a.js" },
  B: { path: "a.js" },
  C: { path: "b.js" },
  D: { path: "a.js", line: 9, endLine: 9 },
};
const title = fc.constantFrom(...Object.keys(PROBLEMS));
const severity = fc.constantFrom("critical", "critical", "warning", "info");

const ruling = fc.record({
  verdict: fc.constantFrom("confirmed", "confirmed", "confirmed", "none", "refuted", "fixed", "duplicate"),
  severity: fc.option(severity, { nil: undefined, freq: 2 }),
  of: fc.nat(5),
});
const run = fc.record({
  claims: fc.array(fc.record({ title, severity }), { maxLength: 3 }),
  rulings: fc.array(ruling, { minLength: 4, maxLength: 4 }),
  isAppeal: fc.nat(4).map((n) => n === 0),
  key: fc.constantFrom("one", "one", "one", "one", "two"),
});
const step = fc.record({
  isPush: fc.boolean(),
  command: fc.option(fc.record({ kind: fc.constantFrom("dismiss", "dismiss", "reopen"), pick: fc.nat(5) }), {
    freq: 2,
  }),
  runs: fc.oneof({ weight: 2, arbitrary: fc.tuple(run) }, { weight: 1, arbitrary: fc.tuple(run, run) }),
});

const sealOf = (key) => sealFor(key, "o/r", 1, "panel");

/** The pull request, and beside it a record of which critical claims nothing has answered. */
function createPullRequest(seen) {
  const pull = {
    version: 0,
    comment: "",
    writtenAfter: 0,
    commands: [],
    unanswered: new Set(),
    waived: new Set(),
    ruledOn: new Map(),
  };
  const diffFor = (key) => `${key} ${pull.version}`;

  function read(key) {
    const state = readState(pull.comment, sealOf(key));
    if (state && !state.ledger) seen.recovered++;
    return state ? (state.ledger ?? recoveredLedger(state.index, "", pull.writtenAfter)) : emptyLedger();
  }

  /** The titles that a ruling or a waiver on this finding is about: its own, and those merged into it. */
  function titlesUnder({ findings }, id) {
    return findings.filter((one) => survivorOf(one.id, byId(findings))?.id === id).map((one) => one.title);
  }

  function review({ claims: said, rulings: script, isAppeal, key }) {
    const [base, diff, { commands }] = [read(key), diffFor(key), pull];
    const claims = said.map((one) => claim(one.title, one.severity, PROBLEMS[one.title]));
    const ledger = advance(base, [
      code(diff, { head: `abcdef${pull.version}`, unchanged: new Set([diff]) }),
      { kind: "commands", commands },
      { kind: "claims", claims, commands },
      { kind: "commands", commands },
    ]);
    const isMerged = (title) => base.findings.some((one) => one.title === title && one.status.is === "duplicate");
    const isAnswered = (title) => pull.waived.has(title) || pull.ruledOn.get(title) === pull.version || isMerged(title);
    for (const { title, severity } of said)
      if (severity === "critical" && !isAnswered(title)) pull.unanswered.add(title);

    const pending = ledger.findings.filter((one) => isOpen(one) && (isAppeal || !isVerified(one, diff)));
    const rulings = pending.flatMap((finding, i) => {
      const { verdict, severity, of } = script[i % script.length];
      const target = ledger.findings[of % ledger.findings.length];
      if (verdict === "none") return [];
      if (verdict !== "confirmed" || (severity && severity !== "critical")) {
        for (const title of [
          ...titlesUnder(ledger, finding.id),
          ...(verdict === "duplicate" ? titlesUnder(ledger, target.id) : []),
        ]) {
          pull.unanswered.delete(title);
          pull.ruledOn.set(title, pull.version);
          const survivor = survivorOf(target.id, byId(ledger.findings));
          if (verdict === "duplicate" && survivor?.status.is === "dismissed") pull.waived.add(title);
        }
      }
      return [{ id: finding.id, verdict, severity, duplicate_of: target.id, reason: "Read.", restsOn: [diff] }];
    });
    const reviewed = { kind: "reviewed", head: `abcdef${pull.version}` };
    return {
      key,
      base,
      started: pull.comment,
      ledger: advance(ledger, [{ kind: "rulings", rulings, isAppeal }, reviewed]),
    };
  }

  function publish({ key, base, started, ledger: own }) {
    const merge = pull.comment === started ? [] : [{ kind: "merge", base, theirs: read(key) }];
    seen.merged += merge.length;
    const ledger = advance(own, [
      ...merge,
      { kind: "commands", commands: pull.commands },
      { ...SHOWN, head: `abcdef${pull.version}` },
    ]);
    pull.comment = writeState(ledger, { ...INDEX_CONTEXT, head: `abcdef${pull.version}` }, sealOf(key)).line;
    Object.assign(pull, { ledger, writtenAfter: pull.commands.length });
  }

  function command({ kind, pick }) {
    const standing =
      pull.ledger?.findings.filter(({ status }) => status.is === (kind === "dismiss" ? "open" : "dismissed")) ?? [];
    const finding = standing[pick % standing.length];
    if (!finding) return;
    seen[kind]++;
    pull.commands = [
      ...pull.commands,
      { kind, id: finding.id, comment: pull.commands.length + 1, by: "owner", reason: "Fine." },
    ];
    for (const title of kind === "dismiss" ? titlesUnder(pull.ledger, finding.id) : []) {
      pull.unanswered.delete(title);
      // The dismissal of a warning answers no later critical claim, unless its id was that of a critical claim.
      if (finding.severity === "critical" || pull.ruledOn.has(title)) pull.waived.add(title);
    }
  }
  return Object.assign(pull, { review, publish, command });
}

test("a claimed critical leaves only by a ruling or a waiver on it", async () => {
  const seen = { recovered: 0, merged: 0, dismiss: 0, reopen: 0, unanswered: 0 };
  const property = fc.property(fc.array(step, { minLength: 3, maxLength: 8 }), (steps) => {
    const pull = createPullRequest(seen);
    for (const { isPush, command, runs } of steps) {
      if (isPush) pull.version++;
      if (command) pull.command(command);
      // Both runs read the comment before either writes it.
      runs.map(pull.review).forEach(pull.publish);

      const findings = byId(pull.ledger.findings);
      const blocking = pull.ledger.findings.filter(({ id }) => {
        const survivor = survivorOf(id, findings);
        return survivor && isOpen(survivor) && survivor.severity === "critical";
      });
      expect(blocking.map((one) => one.title)).toEqual(expect.arrayContaining([...pull.unanswered]));
      expect(findings.size).toBe(pull.ledger.findings.length);
      seen.unanswered += pull.unanswered.size;
    }
  });
  await fc.assert(property, { seed: 10, numRuns: 200 });
  for (const [what, times] of Object.entries(seen))
    expect({ what, isCommon: times > 20 }).toEqual({ what, isCommon: true });
});
