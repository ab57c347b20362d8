// The part of the comment's state that anyone can read. It holds only what the comment shows.
import { z } from "zod";
import { type Finding, isStanding, SEVERITIES } from "../ledger/finding.js";
import { emptyLedger, type Ledger } from "../ledger/ledger.js";
import type { Report, Shown } from "../ledger/report.js";

const commit = z.string().regex(/^[\da-f]{7,64}$/);
const line = z.int().min(0);

const ENTRY = z.object({
  id: z.string().regex(/^[\da-f]{6}$/),
  path: z.string(),
  oldPath: z.string().optional(),
  side: z.enum(["head", "base"]),
  line,
  endLine: line,
  inPatch: z.boolean().optional(),
  isUnplaced: z.boolean().optional(),
  title: z.string(),
  detail: z.string(),
  fix: z.string(),
  severity: z.enum(SEVERITIES),
  agents: z.array(z.string()),
  since: commit.optional(),
  byCode: z.boolean().optional(),
  state: z.enum(["open", "fixed", "refuted", "duplicate", "dismissed"]),
  blocks: z.boolean(),
  verified: z.boolean(),
});

export const INDEX = z.object({
  head: commit,
  /** Missing if the head moved before the review could be shown. */
  verdict: z.enum(["pass", "fail", "incomplete"]).optional(),
  override: z.object({ by: z.string(), reason: z.string() }).optional(),
  costUsd: z.number().min(0),
  findings: z.array(ENTRY),
});

export type Index = z.infer<typeof INDEX>;
export type Entry = Index["findings"][number];

/** What an index says besides the ledger's findings and cost. `show` gives a finding masked for people. */
export type IndexContext = Pick<Report, "head" | "override"> & {
  verdict?: Report["verdict"];
  show(finding: Finding): Shown;
};

export function indexOf({ findings, costUsd, heads }: Ledger, { head, verdict, override, show }: IndexContext): Index {
  const entryOf = (finding: Finding): Entry => {
    const { suggestion, reason, by, isNew, ...entry } = show(finding);
    // The comment shows no more than the title of a fixed or refuted finding, and nothing of a duplicate.
    const unshown = {
      ...(!isStanding(finding) && { detail: "", fix: "" }),
      ...(entry.state === "duplicate" && { title: "" }),
    };
    return { ...entry, ...unshown, byCode: finding.byCode, verified: entry.verified && heads.at(-1) === head };
  };
  return { head, verdict, override, costUsd, findings: findings.map(entryOf) };
}

/**
 * What can be taken from an index whose seal does not open: the open findings, since they can only make the check redder.
 * Their ids may have been swapped for dismissed ones, so commands up to the comment `lastComment` do not apply to them.
 * Dismissed findings come back open as well, for their commands to close again.
 */
export function recoveredLedger(
  { head, costUsd, findings }: Index,
  salt: string | undefined,
  lastComment: number,
): Ledger {
  const ledger = { ...emptyLedger(salt), heads: [head], costUsd };
  const recovered = ({ state, blocks, verified, ...entry }: Entry): Finding => ({
    ...entry,
    quote: "",
    occurrence: 0,
    status: { is: "open" },
    isRecovered: true,
    heldOn: verified ? ledger.diff : undefined,
    shownAs: entry.since ? entry.severity : undefined,
    ...(state === "open" ? { ignoresUpTo: lastComment } : { isUnproven: true }),
  });
  // A check reports its findings again by itself.
  const standing = findings.filter(({ state, byCode }) => (state === "open" || state === "dismissed") && !byCode);
  return { ...ledger, findings: standing.map(recovered) };
}
