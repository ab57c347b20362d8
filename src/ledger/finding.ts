import { unique } from "../collections.js";

export const SEVERITIES = ["critical", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Where a quote stands. On the `base` side it is deleted code, in the file that was then `oldPath`. */
export type Place = {
  path: string;
  oldPath?: string;
  /** Whether it stands in the agents' suggested patch rather than in the change. */
  inPatch?: boolean;
  /** Whether no place could be found for it. `path` and `line` are then as the reviewer wrote them. */
  isUnplaced?: boolean;
  side: "head" | "base";
  line: number;
  endLine: number;
  /** Whether the quote stands in several places, and the reviewer named the line of none. */
  isAmbiguous?: boolean;
  /** Empty where the code is not known. */
  quote: string;
  /** Which of the file's identical passages is meant, from 0. */
  occurrence: number;
  /** A hash of the lines before it, which tells those passages apart when one is added or removed. */
  after?: string;
};

export type Wording = {
  severity: Severity;
  title: string;
  detail: string;
  fix: string;
  suggestion?: string;
  /** Values that its reviewers named as credentials, to be hidden from people. */
  secrets?: string[];
  /** What the orchestrator should know about how it was reported, such as that its quote was not in the file. */
  caveat?: string;
};

/** What an agent reports, once it has been placed. */
export type Claim = Place & Wording & { agent: string };

/** `diff` is the one that the ruling was made on. The ruling lapses when anything in `restsOn` changes. */
export type Closed = { is: "fixed" | "refuted"; reason: string; diff: string; restsOn: string[] };

export type Status =
  { is: "open" } | Closed | { is: "duplicate"; into: string } | { is: "dismissed"; by: string; reason: string };

export type Finding = Place &
  Wording & {
    id: string;
    agents: string[];
    status: Status;
    /** Made by a check rather than by a model. It is never judged, and closes when the check passes. */
    byCode?: boolean;
    /** Read from the comment's index, which anyone who can edit comments may have changed. */
    isRecovered?: boolean;
    /** The index said that it was dismissed. Until a claim gives it its id again, its dismissal covers no other finding. */
    isUnproven?: boolean;
    /** Its quote is no longer in the code. */
    isGone?: boolean;
    /** The diff on which it was first claimed or last confirmed; for a duplicate, last claimed. It can only have been fixed on another. */
    heldOn?: string;
    /** The orchestrator's last confirmation. */
    confirmed?: { diff: string; severity: Severity };
    /** Why the orchestrator graded it lower than it was claimed. */
    downgrade?: { from: Severity; reason: string };
    /** The ruling that had closed it, if it is open again. */
    earlierRuling?: Pick<Closed, "is" | "reason">;
    /** The commit on which it was first shown, and the severity that it was last shown with. */
    since?: string;
    shownAs?: Severity;
    /** Commands in comments up to this id do not apply to it: they have been followed, or were about something less severe. */
    ignoresUpTo?: number;
  };

export const isOpen = ({ status }: Finding): boolean => status.is === "open";

/** Still in the code as far as anyone knows, so reviewers and commands can refer to it. */
export const isStanding = ({ status }: Finding): boolean => status.is === "open" || status.is === "dismissed";

export const isClosed = (status: Status): status is Closed => status.is === "fixed" || status.is === "refuted";

/** Whether it has been confirmed as it now stands. */
export const isVerified = ({ byCode, confirmed, severity }: Finding, diff: string): boolean =>
  byCode === true || (confirmed?.diff === diff && atLeast(confirmed.severity, severity));

export const blocks = (finding: Finding, failOn: Severity | "none"): boolean =>
  isOpen(finding) && failOn !== "none" && atLeast(finding.severity, failOn);

export const atLeast = (severity: Severity, floor: Severity): boolean =>
  SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);

export const graver = (a: Severity, b: Severity): Severity => (atLeast(a, b) ? a : b);

export const byPlace = (a: Place, b: Place): number => (a.path < b.path ? -1 : a.path > b.path ? 1 : a.line - b.line);

export const bySeverity = (a: Place & Wording, b: Place & Wording): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || byPlace(a, b);

export const overlaps = (a: Place, b: Place): boolean =>
  a.path === b.path && a.side === b.side && a.line <= b.endLine && b.line <= a.endLine;

export const isWithin = (inner: Place, outer: Place): boolean =>
  inner.line >= outer.line && inner.endLine <= outer.endLine;

export function secretsOf(...all: Wording[]): string[] | undefined {
  const secrets = unique(all.flatMap((one) => one.secrets ?? []));
  return secrets.length > 0 ? secrets : undefined;
}

/** Code as quotes are compared: models change its spacing, and see `‹` where it had the `<` of one of our tags. */
export const squash = (code: string): string => code.replace(/\s+/g, "").replaceAll("‹", "<");

/** A title without its case and punctuation. */
export const titleKey = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[\s`'".,:;]+/g, " ")
    .trim();

/** Whether two reports have the same title and code. Anything less takes the orchestrator to tell. */
export function isSameReport(a: Place & Wording, b: Place & Wording): boolean {
  if (a.path !== b.path || titleKey(a.title) !== titleKey(b.title)) return false;
  if (a.quote === "" || b.quote === "") return a.isUnplaced === b.isUnplaced && overlaps(a, b);
  const [one, other] = [squash(a.quote), squash(b.quote)];
  return overlaps(a, b) && (one.includes(other) || other.includes(one));
}

/** The finding that a duplicate was merged into, through any further merges; any other finding itself. */
export function survivorOf(id: string, findings: Map<string, Finding>): Finding | undefined {
  let finding = findings.get(id);
  for (let steps = findings.size; finding?.status.is === "duplicate"; steps--)
    finding = steps > 0 ? findings.get(finding.status.into) : undefined;
  return finding;
}

export const byId = (findings: Finding[]): Map<string, Finding> => new Map(findings.map((one) => [one.id, one]));

/** Open again, and waiting for the orchestrator, who is given the ruling that had closed it. */
export function reopened(finding: Finding): Finding {
  const { status } = finding;
  const earlierRuling = isClosed(status) ? { is: status.is, reason: status.reason } : undefined;
  return { ...finding, status: { is: "open" }, confirmed: undefined, earlierRuling };
}
