import { digest } from "../text.js";

export const SEVERITIES = ["critical", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Where a quote stands. On the `base` side it is deleted code, in the file that was then `oldPath`. */
export type Place = {
  path: string;
  oldPath?: string;
  /** Whether it stands in the agents' suggested patch rather than in the change. */
  inPatch?: boolean;

  side: "head" | "base";
  line: number;
  endLine: number;
  quote: string;
  /** Which of the file's identical passages is meant, from 0. */
  occurrence: number;
  /** A hash of the lines before it, which tells those passages apart when one is added or removed. */
  after?: string;
};

export type Wording = { severity: Severity; title: string; detail: string; fix: string; suggestion?: string };

/** A finding as its author reports it, once its quote has been found. */
export type Claim = Place & Wording & { agent: string };

export const STATES = ["open", "fixed", "refuted", "duplicate", "dismissed"] as const;

export type Finding = Place &
  Wording & {
    id: string;
    agents: string[];
    /** Made by a check rather than by a model. It is never judged, and closes when the check passes. */
    byCode?: boolean;
    state: (typeof STATES)[number];
    /** Why it was closed, and for a dismissal by whom. */
    reason?: string;
    by?: string;
    /** The finding that a duplicate was merged into. */
    into?: string;
    /** The patches, or the whole diff, on which it was refuted or found fixed. The verdict lapses when one of them changes. */
    restsOn?: string[];
    /** The diff on which the orchestrator last confirmed it. */
    judgedOn?: string;
    /** The commit on which it was first shown. */
    since?: string;
    /** The newest command when its severity last rose. A dismissal from before then was of something less. */
    raisedAfter?: number;
  };

export const isOpen = (finding: Finding): boolean => finding.state === "open";

/** Still in the code as far as anyone knows, so reviewers and commands can refer to it. */
export const isStanding = ({ state }: Finding): boolean => state === "open" || state === "dismissed";

export const atLeast = (severity: Severity, floor: Severity): boolean =>
  SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);

export const byPlace = (a: Place, b: Place): number => (a.path < b.path ? -1 : a.path > b.path ? 1 : a.line - b.line);

export const bySeverity = (a: Place & Wording, b: Place & Wording): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || byPlace(a, b);

export const overlaps = (a: Place, b: Place): boolean =>
  a.path === b.path && a.side === b.side && a.line <= b.endLine && b.line <= a.endLine;

/** Code as quotes are compared: models change its spacing, and see `‹` where it had the `<` of one of our tags. */
export const squash = (code: string): string => code.replace(/\s+/g, "").replaceAll("‹", "<");

/**
 * The first free id for a claim. The claimed severity is part of it, so that after a lost ledger a dismissal cannot
 * close a more severe finding on the same code.
 */
export function idOf({ path, quote, occurrence, agent, severity }: Claim, taken: Set<string>): string {
  for (let ordinal = 0; ; ordinal++) {
    const id = digest(path, squash(quote), occurrence, agent, severity, ordinal).slice(0, 6);
    if (!taken.has(id)) return id;
  }
}

export function newFinding({ agent, ...claim }: Claim, id: string, taken: Set<string>): Finding {
  taken.add(id);
  return { ...claim, id, agents: [agent], state: "open" };
}
