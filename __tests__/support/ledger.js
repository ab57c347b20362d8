// Claims and events for tests of the ledger, which need no git and no model.
import { advance } from "../../src/ledger/advance.js";
import { emptyLedger } from "../../src/ledger/ledger.js";

export const HEAD = "abc1234";

export const claim = (title, severity = "critical", more = {}) => ({
  agent: "security",
  path: "a.js",
  side: "head",
  line: 3,
  endLine: 3,
  quote: "run(a)",
  occurrence: 0,
  severity,
  title,
  detail: `${title} goes wrong.`,
  fix: "Mend it.",
  ...more,
});

export const code = (diff, more = {}) => ({
  kind: "code",
  head: HEAD,
  diff,
  extent: "reviewable",
  places: new Map(),
  unchanged: new Set(),
  ...more,
});
export const claims = (...all) => ({ kind: "claims", claims: all, commands: [] });
export const SHOWN = { kind: "shown", head: HEAD };

export const ledgerOf = (...all) => advance(emptyLedger(), [code("first"), claims(...all)]);
export const findingOf = (ledger, title) => ledger.findings.find((finding) => finding.title === title);

/** Each ruling is `[title, verdict, fields]`; `of` in the fields is the title that it duplicates. */
export function rule(ledger, given, isAppeal = false) {
  const idOf = (title) => (ledger.findings.findLast((finding) => finding.title === title) ?? { id: title }).id;
  const rulings = given.map(([title, verdict, { of, ...fields } = {}]) => ({
    id: idOf(title),
    verdict,
    reason: "As the code shows.",
    restsOn: ["a.js@1"],
    duplicate_of: of && idOf(of),
    ...fields,
  }));
  return advance(ledger, [{ kind: "rulings", rulings, isAppeal }]);
}

export const command = (ledger, kind, title, comment) => ({
  kind,
  id: findingOf(ledger, title).id,
  comment,
  by: "owner",
  reason: "It is fine.",
});
export const obey = (ledger, ...commands) => advance(ledger, [{ kind: "commands", commands }]);

/** The open findings, as `title severity`. */
export const openIn = ({ findings }) =>
  findings.filter(({ status }) => status.is === "open").map(({ title, severity }) => `${title} ${severity}`);

export const INDEX_CONTEXT = { head: HEAD, verdict: "fail", failOn: "critical", secrets: [] };
