import { byPlace, isSameCode, overlaps, type Place } from "../change/place.js";
import { unique } from "../collections.js";
import { atLeast, type FailOn, moreSevere, SEVERITIES, type Severity } from "../severity.js";
import type { Precedent } from "./precedent.js";

export type Wording = {
  severity: Severity;
  title: string;
  detail: string;
  fix: string;
  suggestion?: string;
  /** The other lines on which it rests, as its reviewers cited them. */
  citations?: Place[];
  /** Values that its reviewers named as credentials, to be hidden from people. */
  secrets?: string[];
  /** What the orchestrator should know about how it was reported, such as that its quote was not in the file. */
  caveat?: string;
};

/** What an agent reports, once it has been placed. */
export type Claim = Place & Wording & { agent: string; limits?: ClaimLimits };

/** Which agent made a claim, and what limited that agent then. */
export type ClaimLimits = {
  /** Stands for the agent's definition, since its name can pass to another. A built-in agent has none. */
  agentKey?: string;
  failOn?: FailOn;
  /** The claim was on a changed file outside the agent's scope. */
  isOnOthersFile?: boolean;
};

/** What a finding keeps of each claim, for deciding whether it blocks. */
export type ClaimRecord = Pick<Claim, "agent" | "severity" | "limits">;

/** `diff` is the hash of the diff that was judged. The ruling lapses when anything in `restsOn` changes. */
export type Closed = { is: "fixed" | "refuted"; reason: string; diff: string; restsOn: string[] };

export type Status =
  { is: "open" } | Closed | { is: "duplicate"; into: string } | { is: "dismissed"; by: string; reason: string };

/** A test that fails because of a finding. `patch` adds its `files`, and `output` is what it printed around the failure. */
export type FailingTest = { path: string; files: string[]; command: string; patch: string; output: string };

/** What the test runner made of a finding on one diff: a test, or why it has none. */
export type Reproduction = { diff: string } & ({ test: FailingTest } | { test?: undefined; why: string });

/** The commands that a finding ignores: they were handled, or written before it was restored from the index. */
export type HandledCommands = {
  /** Those outside threads, up to this comment id. */
  ignoresUpTo?: number;
  /** Those in threads, by comment id. A comment in a pending review appears late, so these ids have no order. */
  ignoresInThreads?: number[];
};

export type Finding = Place &
  Wording &
  HandledCommands & {
    id: string;
    agents: string[];
    /** One for each agent. `agents` also has those of its duplicates, which this leaves out. */
    claims?: ClaimRecord[];
    /** The severity that the orchestrator last stated for it. */
    gradedAs?: Severity;
    status: Status;
    /** Made by a check rather than by a model. It is never judged, and closes when the check passes. */
    byCode?: boolean;
    /** Read from the comment's index, which anyone who can edit comments may have changed. */
    isRecovered?: boolean;
    /** Dismissed according to an unauthenticated index. Until claimed or confirmed again, it absorbs no other claim. */
    isUnproven?: boolean;
    /** Its quote is no longer in the code. */
    isGone?: boolean;
    /**
     * The diff on which it was first claimed or last confirmed; for a duplicate, last claimed. It can be ruled fixed only
     * on a different diff.
     */
    heldOn?: string;
    /** The orchestrator's last confirmation. */
    confirmed?: { diff: string; severity: Severity };
    /** From 0 to 100: the chance, as the orchestrator sees it, that it is true and worth changing the pull request for. */
    priority?: number;
    /** Why the orchestrator graded it lower than it was claimed. */
    downgrade?: { from: Severity; reason: string };
    /** The ruling that had closed it, if it is open again. */
    earlierRuling?: Pick<Closed, "is" | "reason">;
    /** The commit on which it was first shown, and the severity that it was last shown with. */
    since?: string;
    shownAs?: Severity;
    /** The commit on which it was fixed or refuted. It is set when the next run begins. */
    closedOn?: string;
    /** The precedent for which the orchestrator refuted it or graded it lower. */
    precedent?: Precedent;
    /**
     * Set if the ruling that refuted or lowered it was made with remarks or precedents in sight, whether or not it says so.
     * `severity` is the one that it had before.
     */
    opinionsSeen?: Pick<Precedent, "severity" | "mayExcuseBlocking">;
    /** Someone has used `/review reopen` on it, so it is judged without precedents. */
    wasReopened?: boolean;
    reproduction?: Reproduction;
  };

export const isOpen = ({ status }: Finding): boolean => status.is === "open";

/** Still in the code as far as anyone knows, so reviewers and commands can refer to it. */
export const isOpenOrDismissed = ({ status }: Finding): boolean => status.is === "open" || status.is === "dismissed";

/** Whether `/review dismiss` or `/review reopen` can name it. */
export const takesCommands = (finding: Finding): boolean =>
  isOpenOrDismissed(finding) || finding.status.is === "refuted";

/** The words in a text that look like a finding's id. */
export const idsIn = (text: string): string[] => text.toLowerCase().match(/\b[\da-f]{6}\b/g) ?? [];

export const isClosed = (status: Status): status is Closed => status.is === "fixed" || status.is === "refuted";

/** Whether the finding was confirmed on this diff, at its current severity or higher. */
export const isVerified = ({ byCode, confirmed, severity }: Finding, diff: string): boolean =>
  byCode === true || (confirmed?.diff === diff && atLeast(confirmed.severity, severity));

/** A test says nothing about other code than it was run on. */
export const reproductionOn = ({ reproduction }: Finding, diff: string): Reproduction | undefined =>
  reproduction?.diff === diff ? reproduction : undefined;

/** A finding from an earlier release, or from the index, has no `claims`. */
export const claimsOf = ({ claims, agents, severity }: Finding): ClaimRecord[] =>
  claims ?? (agents.length > 0 ? agents : [""]).map((agent) => ({ agent, severity }));

/**
 * Whether the orchestrator has to rule on the finding. A minor claim that cannot block is not worth a conversation of its
 * own, until the next push.
 */
export function needsRuling(finding: Finding, diff: string, blocks: (finding: Finding) => boolean): boolean {
  const isNewAndMinor = finding.severity === "info" && finding.heldOn === diff && !finding.isRecovered;
  return isOpen(finding) && !isVerified(finding, diff) && (!isNewAndMinor || blocks(finding));
}

type Ranked = Pick<Finding, "path" | "line" | "severity" | "priority">;

/** A finding with a lower priority is folded. The orchestrator is told this number in prompts/texts/judge.md. */
export const LEAST_PRIORITY = 25;

/** A finding that the orchestrator has not ranked is shown unfolded, unless it is minor. */
export const priorityOf = ({ priority, severity }: Ranked): number => priority ?? (severity === "info" ? 10 : 50);

/** By severity, so that what blocks comes first, and then by priority. */
export const byImportance = (a: Ranked, b: Ranked): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || priorityOf(b) - priorityOf(a) || byPlace(a, b);

export const MOST_CITATIONS = 3;

/** The first few places, without repeats and without those on the finding's `own` lines. */
export function citationsAmong(places: Place[], own: Place): Place[] | undefined {
  const distinct = places.filter((place, i) => ![own, ...places.slice(0, i)].some((one) => overlaps(one, place)));
  return distinct.length > 0 ? distinct.slice(0, MOST_CITATIONS) : undefined;
}

export function secretsOf(...all: Wording[]): string[] | undefined {
  const secrets = unique(all.flatMap((one) => one.secrets ?? []));
  return secrets.length > 0 ? secrets : undefined;
}

export const titleKey = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[\s`'".,:;]+/g, " ")
    .trim();

/** Whether two claims or findings have the same title and code. Looser matches are left to the orchestrator. */
export function isSameClaim(a: Place & Wording, b: Place & Wording): boolean {
  if (a.path !== b.path || titleKey(a.title) !== titleKey(b.title)) return false;
  if (a.quote === "" || b.quote === "") return a.isUnplaced === b.isUnplaced && overlaps(a, b);
  return overlaps(a, b) && isSameCode(a.quote, b.quote);
}

/** Follows merges from a duplicate to the finding that was kept. Any other finding is its own survivor. */
export function survivorOf(id: string, findings: Map<string, Finding>): Finding | undefined {
  let finding = findings.get(id);
  for (let steps = findings.size; finding?.status.is === "duplicate"; steps--)
    finding = steps > 0 ? findings.get(finding.status.into) : undefined;
  return finding;
}

export const byId = (findings: Finding[]): Map<string, Finding> => new Map(findings.map((one) => [one.id, one]));

/** The reopened finding awaits the orchestrator, who is shown the ruling that had closed it. */
export function reopened(finding: Finding): Finding {
  const { status } = finding;
  const earlierRuling = isClosed(status) ? { is: status.is, reason: status.reason } : undefined;
  return { ...finding, status: { is: "open" }, confirmed: undefined, earlierRuling };
}

/** The finding as it was before it was refuted, or lowered for someone's opinion. It awaits the orchestrator. */
export function withoutRuling(finding: Finding): Finding {
  const { status, severity, opinionsSeen, downgrade, confirmed } = finding;
  const restored = moreSevere(severity, opinionsSeen?.severity ?? severity);
  return {
    ...finding,
    status: { is: "open" },
    severity: restored,
    downgrade: restored === severity ? downgrade : undefined,
    // A confirmation stays, as the least that the next ruling can give. Otherwise anyone could have it judged afresh.
    confirmed: status.is === "refuted" ? undefined : confirmed,
    priority: undefined,
    earlierRuling: undefined,
    precedent: undefined,
    opinionsSeen: undefined,
  };
}
