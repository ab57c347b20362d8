// The part of the comment's state that anyone can read. It holds only what the comment shows.

import { z } from "zod";
import type { Facts } from "../ledger/facts.js";
import { type Finding, type HandledCommands, isOpenOrDismissed } from "../ledger/finding.js";
import type { Gate } from "../ledger/gate.js";
import { emptyLedger, type Ledger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import { reporterFor } from "../ledger/reporter.js";
import { REFUTATION_LENGTH } from "../render/details.js";
import { SEVERITIES } from "../severity.js";
import { clip } from "../text.js";

const commit = z.string().regex(/^[\da-f]{7,64}$/);
const line = z.int().min(0);

const INDEXED_FINDING = z.object({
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
  priority: z.number().min(0).max(100).optional(),
  agents: z.array(z.string()),
  since: commit.optional(),
  byCode: z.boolean().optional(),
  state: z.enum(["open", "fixed", "refuted", "duplicate", "dismissed"]),
  /** Why it was dismissed or refuted, and who dismissed it. */
  reason: z.string().optional(),
  by: z.string().optional(),
  blocks: z.boolean(),
  isAdvisory: z.boolean().optional(),
  verified: z.boolean(),
});

export const INDEX = z.object({
  head: commit,
  /** Missing if the head moved before the review could be shown. */
  verdict: z.enum(["pass", "fail", "incomplete"]).optional(),
  /** Work was missing. A verdict of `fail`, or an override, does not show that. */
  hasGaps: z.boolean().optional(),
  override: z.object({ by: z.string(), reason: z.string() }).optional(),
  costUsd: z.number().min(0),
  /** What answering questions in threads had cost when this was written. */
  threadRepliesUsd: z.number().min(0).optional(),
  findings: z.array(INDEXED_FINDING),
});

export type Index = z.infer<typeof INDEX>;
export type IndexedFinding = Index["findings"][number];

export type IndexContext = Pick<Facts, "head" | "secrets" | "threadRepliesUsd"> &
  Gate &
  Partial<Pick<Report, "verdict" | "override" | "gaps">>;

export function indexOf(ledger: Ledger, context: IndexContext): Index {
  const { findings, costUsd, heads } = ledger;
  const { head, verdict, gaps = [], override, threadRepliesUsd } = context;
  const reporter = reporterFor(ledger, context);
  const indexed = (finding: Finding): IndexedFinding => {
    const { suggestion, evidence, precedent, closedOn, isNew, reproducedBy, notReproduced, ...fields } =
      reporter.finding(finding);
    // The comment shows the title of a fixed finding, also the reason of a refuted one, and nothing of a duplicate.
    const unshown = {
      ...(!isOpenOrDismissed(finding) && { detail: "", fix: "" }),
      ...(fields.state === "fixed" && { reason: undefined }),
      ...(fields.state === "refuted" && { reason: clip(fields.reason ?? "", REFUTATION_LENGTH) }),
      ...(fields.state === "duplicate" && { title: "" }),
    };
    const { byCode, priority } = finding;
    return { ...fields, ...unshown, byCode, priority, verified: fields.verified && heads.at(-1) === head };
  };
  const hasGaps = gaps.length > 0 || undefined;
  return { head, verdict, hasGaps, override, costUsd, threadRepliesUsd, findings: findings.map(indexed) };
}

/**
 * Rebuilds a ledger from an index that could not be authenticated, and so may be forged. Open findings are kept, since
 * they cannot make a review pass. Their ids may have been swapped for dismissed ids, so they ignore commands from before
 * the comment's last edit. Dismissed findings are reopened, for their commands to dismiss again.
 */
export function recoveredLedger(
  { head, costUsd, findings }: Index,
  salt: string | undefined,
  earlierCommands: HandledCommands,
): Ledger {
  const ledger = { ...emptyLedger(salt), heads: [head], costUsd };
  const recovered = ({ state, reason, by, blocks, isAdvisory, verified, ...fields }: IndexedFinding): Finding => ({
    ...fields,
    quote: "",
    occurrence: 0,
    status: { is: "open" },
    isRecovered: true,
    // The index does not say which claims were behind it. It blocks again once an agent that can block claims it.
    claims: isAdvisory ? [{ agent: "", severity: fields.severity, limits: { failOn: "none" } }] : undefined,
    heldOn: verified ? ledger.diff : undefined,
    shownAs: fields.since ? fields.severity : undefined,
    ...(state === "open" ? earlierCommands : { isUnproven: true }),
  });
  // Findings made by checks are left out, since the checks run again.
  const kept = findings.filter(({ state, byCode }) => (state === "open" || state === "dismissed") && !byCode);
  return { ...ledger, findings: kept.map(recovered) };
}
