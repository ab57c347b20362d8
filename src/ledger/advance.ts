// Every change to a finding's status goes through `advance`, which is pure.
import { unique } from "../collections.js";
import { admitChecked, admitClaims, type Checked } from "./claims.js";
import {
  atLeast,
  byId,
  type Claim,
  type Finding,
  isClosed,
  isOpen,
  overlaps,
  type Place,
  reopened,
  survivorOf,
} from "./finding.js";
import type { Ledger } from "./ledger.js";
import { mergeLedgers } from "./merge.js";
import { applyRulings, type GroundedRuling } from "./rulings.js";

/** A command about the finding `id`, in the comment with the id `comment`. */
export type Order = { id: string; comment: number } & (
  | { kind: "dismiss"; by: string; reason: string }
  | { kind: "reopen" }
);

/** The change as it now stands. */
export type Code = {
  head: string;
  /** A hash of all the patches under review. */
  diff: string;
  /** Whether any file is changed, and whether any is under review. */
  extent: "empty" | "only skipped files" | "reviewable";
  /** Where the code of each finding is now, by its id. */
  places: Map<string, Partial<Place> & { isGone: boolean }>;
  /** Those of the versions in any finding's `restsOn` that are still current. */
  unchanged: Set<string>;
};

export type Event =
  | ({ kind: "code" } & Code)
  | { kind: "checks"; claims: Checked[] }
  /** `orders` are all that stand on the pull request, oldest first. */
  | { kind: "claims"; claims: Claim[]; orders: Order[] }
  | { kind: "orders"; orders: Order[] }
  | { kind: "rulings"; rulings: GroundedRuling[]; isAppeal: boolean }
  /** Minor findings on code that was reviewed before. Only those that nobody has been shown are dropped. */
  | { kind: "late"; ids: string[] }
  /** Another run, which started from `base` too, has published `theirs`. */
  | { kind: "merge"; base: Ledger; theirs: Ledger }
  | { kind: "shown"; head: string };

const MOST_HEADS = 8;

function followed(known: Finding, code: Code, lastHead: string | undefined): Finding {
  if (known.byCode) return known;
  let finding: Finding = { ...known, ...code.places.get(known.id) };
  // Code that goes is a change to the finding, even in a file that is not under review.
  if (finding.isGone && !known.isGone && !finding.inPatch)
    finding = { ...finding, confirmed: undefined, heldOn: undefined };
  // The index does not say which diff a finding held on, but the same commit has the same one.
  if (finding.isRecovered && lastHead === code.head) finding = { ...finding, heldOn: code.diff };

  const { status, isGone } = finding;
  if (isClosed(status) && !isGone) {
    const hasLapsed = known.isGone || !status.restsOn.every((version) => code.unchanged.has(version));
    if (hasLapsed) finding = reopened(finding);
  }
  // With nothing to review there may be no key, so the orchestrator is asked only about code that is still there.
  const isWithdrawn = code.extent === "empty" || (code.extent === "only skipped files" && isGone);
  if (!isOpen(finding) || !isWithdrawn) return finding;
  const reason = "Its code is no longer part of the change.";
  return { ...finding, isGone: true, status: { is: "fixed", reason, diff: code.diff, restsOn: [] } };
}

function ordered(finding: Finding, orders: Order[]): Finding {
  const own = orders.filter(({ id, comment }) => id === finding.id && comment > (finding.ignoresUpTo ?? 0));
  const last = own.at(-1);
  if (!last) return finding;
  const done = { ...finding, ignoresUpTo: last.comment };
  if (last.kind === "reopen") return finding.status.is === "dismissed" ? { ...done, status: { is: "open" } } : done;
  if (!isOpen(finding)) return finding;
  // Whoever dismissed it had not seen that it has become more severe.
  const wasRaised = finding.shownAs && !atLeast(finding.shownAs, finding.severity);
  return wasRaised ? done : { ...done, status: { is: "dismissed", by: last.by, reason: last.reason } };
}

/** A duplicate stands for itself again once its survivor is closed, unless its code is the same or is gone. */
function withDuplicatesReopened(findings: Finding[]): Finding[] {
  const all = byId(findings);
  return findings.map((finding) => {
    if (finding.status.is !== "duplicate" || finding.isGone) return finding;
    const survivor = survivorOf(finding.id, all);
    const isAnswered = survivor && (!isClosed(survivor.status) || (overlaps(finding, survivor) && !survivor.byCode));
    return isAnswered ? finding : { ...reopened(finding), heldOn: undefined, since: finding.since ?? survivor?.since };
  });
}

function withoutLate(findings: Finding[], ids: string[]): Finding[] {
  const all = byId(findings);
  const isLate = (finding: Finding | undefined): boolean =>
    finding !== undefined && ids.includes(finding.id) && finding.severity === "info" && !finding.since;
  return findings.filter(({ id }) => !isLate(survivorOf(id, all)));
}

function step(ledger: Ledger, event: Event): Ledger {
  const { findings, diff } = ledger;
  switch (event.kind) {
    case "code":
      return {
        ...ledger,
        diff: event.diff,
        findings: findings.map((one) => followed(one, event, ledger.heads.at(-1))),
      };
    case "checks":
      return { ...ledger, findings: admitChecked(findings, event.claims, diff) };
    case "claims": {
      const dismissed = event.orders.flatMap(({ kind, id }) => (kind === "dismiss" ? [id] : []));
      const secrets = unique([...ledger.secrets, ...event.claims.flatMap((claim) => claim.secrets ?? [])]);
      return { ...ledger, secrets, findings: admitClaims(findings, event.claims, diff, dismissed) };
    }
    case "orders":
      return { ...ledger, findings: findings.map((one) => ordered(one, event.orders)) };
    case "rulings":
      return { ...ledger, findings: applyRulings(findings, event.rulings, diff, event.isAppeal) };
    case "late":
      return { ...ledger, findings: withoutLate(findings, event.ids) };
    case "merge":
      return mergeLedgers(ledger, event.base, event.theirs);
    case "shown": {
      const shown = (one: Finding): Finding =>
        isOpen(one) ? { ...one, since: one.since ?? event.head, shownAs: one.severity } : one;
      const heads = [...ledger.heads.filter((head) => head !== event.head), event.head].slice(-MOST_HEADS);
      return { ...ledger, heads, findings: findings.map(shown) };
    }
  }
}

export const advance = (ledger: Ledger, events: Event[]): Ledger =>
  events.reduce((before, event) => {
    const after = step(before, event);
    return { ...after, findings: withDuplicatesReopened(after.findings) };
  }, ledger);
