// Every change to a finding's status goes through `advance`, which is pure.

import { overlaps, type Place } from "../change/place.js";
import { unique } from "../collections.js";
import { atLeast } from "../severity.js";
import { admitCheckClaims, admitClaims, type CheckClaim } from "./admit.js";
import { afterCommands, type FindingCommand } from "./commands.js";
import {
  byId,
  type Claim,
  type Closed,
  type Finding,
  isClosed,
  isOpen,
  type Reproduction,
  reopened,
  survivorOf,
} from "./finding.js";
import { blockTest, type Gate } from "./gate.js";
import type { Ledger } from "./ledger.js";
import { mergeLedgers } from "./merge.js";
import { underFailOn } from "./precedent.js";
import { applyRulings, type GroundedRuling } from "./rulings.js";

export type CurrentCode = {
  head: string;
  /** A hash of all the patches under review. */
  diff: string;
  /** Whether any file is changed, and whether any is under review. */
  extent: "empty" | "only skipped files" | "reviewable";
  /** Where the code and the citations of each finding are now, by its id. */
  places: Map<string, Partial<Place> & Pick<Finding, "citations"> & { isGone: boolean }>;
  /** The file versions in any finding's `restsOn` that are still current. */
  unchanged: Set<string>;
};

export type LedgerEvent =
  | ({ kind: "code" } & CurrentCode)
  | ({ kind: "fail-on" } & Gate)
  /** These findings have moved to files that other people may waive. */
  | { kind: "moved"; ids: string[] }
  | { kind: "checks"; claims: CheckClaim[] }
  /** `commands` are all the commands on the pull request, oldest first. */
  | { kind: "claims"; claims: Claim[]; commands: FindingCommand[] }
  | { kind: "commands"; commands: FindingCommand[] }
  | { kind: "rulings"; rulings: GroundedRuling[]; isAppeal: boolean }
  /** By a finding's id. They change no status. */
  | { kind: "reproductions"; byId: Map<string, Reproduction> }
  /** Drops new minor findings on code that was reviewed before, or every push would add more. */
  | { kind: "late"; ids: string[] }
  /** Another run, which started from `base` too, has published `theirs`. */
  | { kind: "merge"; base: Ledger; theirs: Ledger }
  /** The findings have been brought up to this commit. */
  | { kind: "reviewed"; head: string }
  /** People are about to see the open findings, on this commit. */
  | { kind: "shown"; head: string };

const MOST_HEADS = 8;

/** On the same commit, a new hash for the diff does not mean that the code has changed, so the old hash is renamed. */
function onSameCommit(finding: Finding, { diff: earlier, isMigrated }: Ledger, diff: string): Finding {
  const renamed = (hash: string): string => (hash === earlier ? diff : hash);
  const { status, confirmed, heldOn } = finding;
  const held = { ...finding, heldOn: heldOn === undefined ? undefined : renamed(heldOn) };
  // After a migration from format 1 only the way of hashing has changed, so the rulings still apply too.
  if (!isMigrated) return held;
  return {
    ...held,
    confirmed: confirmed && { ...confirmed, diff: renamed(confirmed.diff) },
    status: isClosed(status) ? { ...status, diff: renamed(status.diff), restsOn: status.restsOn.map(renamed) } : status,
  };
}

function hasLapsed({ path, isGone }: Finding, { restsOn }: Closed, code: CurrentCode): boolean {
  // New code in the finding's file is reviewed anyway, so if the quoted code is gone only other files count.
  const grounds = isGone ? restsOn.filter((one) => one.includes("@") && !one.startsWith(`${path}@`)) : restsOn;
  return grounds.some((one) => one !== code.diff && !code.unchanged.has(one));
}

function followed(known: Finding, code: CurrentCode, ledger: Ledger): Finding {
  if (known.byCode) return known;
  let finding: Finding = { ...known, ...code.places.get(known.id) };
  const { isGone } = finding;
  if (ledger.heads.at(-1) === code.head) finding = onSameCommit(finding, ledger, code.diff);
  // Judge a finding again when its code disappears, even from a file that is not under review.
  else if (isGone && !known.isGone && !finding.inPatch)
    finding = { ...finding, confirmed: undefined, heldOn: undefined };

  const isBack = known.isGone && !isGone;
  if (isClosed(finding.status) && (isBack || hasLapsed(finding, finding.status, code))) finding = reopened(finding);
  // With nothing to review there may be no API key, so close withdrawn findings without the orchestrator.
  const isWithdrawn = code.extent === "empty" || (code.extent === "only skipped files" && isGone);
  if (!isOpen(finding) || !isWithdrawn) return finding;
  const reason = "Its code is no longer part of the change.";
  return { ...finding, isGone: true, status: { is: "fixed", reason, diff: code.diff, restsOn: [] } };
}

/** Records the last reviewed commit as `closedOn` for a finding that the last run closed. */
const withClosingCommit = (finding: Finding, { heads }: Ledger): Finding =>
  isClosed(finding.status) ? { ...finding, closedOn: finding.closedOn ?? heads.at(-1) } : finding;

/** A finding that comes back after it was closed counts as new. */
function shownOn(finding: Finding, head: string): Finding {
  if (!isOpen(finding)) return finding;
  const since = finding.closedOn ? head : (finding.since ?? head);
  return { ...finding, since, shownAs: finding.severity, closedOn: undefined };
}

/** Whether a duplicate can stay merged, given the status and severity of the finding that it was merged into. */
function staysMerged(duplicate: Finding, survivor: Finding): boolean {
  const isSameCode = overlaps(duplicate, survivor) && !survivor.byCode;
  if (!isClosed(survivor.status)) return isSameCode || atLeast(survivor.severity, duplicate.severity);
  // A duplicate claimed on the same diff that closed the survivor may be a different problem.
  return isSameCode && duplicate.heldOn !== survivor.status.diff;
}

function withDuplicatesReopened(findings: Finding[]): Finding[] {
  const all = byId(findings);
  return findings.map((finding) => {
    if (finding.status.is !== "duplicate" || finding.isGone) return finding;
    const survivor = survivorOf(finding.id, all);
    if (survivor && staysMerged(finding, survivor)) return finding;
    return { ...reopened(finding), heldOn: undefined, since: finding.since ?? survivor?.since };
  });
}

/** Ends a dismissal or a merge, or a finding could be waived in one place and then moved to a stricter one. */
function afterMove(finding: Finding, moved: string[]): Finding {
  const { id, status } = finding;
  const isMergeMoved = status.is === "duplicate" && moved.includes(id) !== moved.includes(status.into);
  return isMergeMoved || (status.is === "dismissed" && moved.includes(id)) ? reopened(finding) : finding;
}

function withoutLate(findings: Finding[], ids: string[]): Finding[] {
  const all = byId(findings);
  const isLate = (finding: Finding | undefined): boolean =>
    finding !== undefined && ids.includes(finding.id) && finding.severity === "info" && !finding.since;
  return findings.filter(({ id }) => !isLate(survivorOf(id, all)));
}

function step(ledger: Ledger, event: LedgerEvent): Ledger {
  const { findings, diff } = ledger;
  switch (event.kind) {
    case "code":
      return {
        ...ledger,
        diff: event.diff,
        isMigrated: undefined,
        findings: findings.map((one) => followed(withClosingCommit(one, ledger), event, ledger)),
      };
    case "fail-on": {
      const blocks = blockTest(findings, event);
      return { ...ledger, findings: findings.map((one) => underFailOn(one, blocks)) };
    }
    case "moved":
      return { ...ledger, findings: findings.map((one) => afterMove(one, event.ids)) };
    case "checks":
      return { ...ledger, findings: admitCheckClaims(findings, event.claims, diff) };
    case "claims": {
      const dismissed = event.commands.flatMap(({ kind, id }) => (kind === "dismiss" ? [id] : []));
      const secrets = unique([...ledger.secrets, ...event.claims.flatMap((claim) => claim.secrets ?? [])]);
      return { ...ledger, secrets, findings: admitClaims(findings, event.claims, diff, dismissed) };
    }
    case "commands":
      return { ...ledger, findings: findings.map((one) => afterCommands(one, event.commands)) };
    case "rulings":
      return { ...ledger, findings: applyRulings(findings, event.rulings, diff, event.isAppeal) };
    case "reproductions":
      return {
        ...ledger,
        findings: findings.map((one) =>
          event.byId.has(one.id) ? { ...one, reproduction: event.byId.get(one.id) } : one,
        ),
      };
    case "late":
      return { ...ledger, findings: withoutLate(findings, event.ids) };
    case "merge":
      return mergeLedgers(ledger, event.base, event.theirs);
    case "reviewed":
      return {
        ...ledger,
        heads: [...ledger.heads.filter((head) => head !== event.head), event.head].slice(-MOST_HEADS),
      };
    case "shown":
      return { ...ledger, findings: findings.map((one) => shownOn(one, event.head)) };
  }
}

export const advance = (ledger: Ledger, events: LedgerEvent[]): Ledger =>
  events.reduce((before, event) => {
    const after = step(before, event);
    return { ...after, findings: withDuplicatesReopened(after.findings) };
  }, ledger);
