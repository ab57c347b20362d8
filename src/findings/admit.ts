import {
  atLeast,
  bySeverity,
  type Claim,
  type Finding,
  idOf,
  isOpen,
  newFinding,
  overlaps,
  SEVERITIES,
  squash,
} from "./finding.js";
import { reopened } from "./ledger.js";

export type Admitted = {
  findings: Finding[];
  /** For each finding's id, the claims that made or repeated it in this run. */
  claims: Map<string, Claim[]>;
  /** New findings that repeat a dismissed one at a higher severity, with that one's id. */
  echoes: Map<string, string>;
  /** The open findings that a more severe claim has reworded, as they were before. */
  raised: Map<string, Finding>;
};

function repeats(claim: Claim, finding: Finding): boolean {
  if (finding.byCode || !finding.agents.includes(claim.agent) || !overlaps(claim, finding)) return false;
  const [a, b] = [squash(claim.quote), squash(finding.quote)];
  // A closed finding settles nothing about the lines beside it.
  const isWithin = isOpen(finding) || (claim.line >= finding.line && claim.endLine <= finding.endLine);
  return isWithin && (a.includes(b) || b.includes(a));
}

/**
 * Adds reviewers' claims to the known findings. What an agent says again about the same code keeps its id.
 * `dismissed` has the ids that commands name, which outlive a lost ledger.
 */
export function admit(known: Finding[], reported: Claim[], dismissed: string[] = []): Admitted {
  const findings = new Map(known.map((finding) => [finding.id, finding]));
  const taken = new Set(findings.keys());
  const admitted: Omit<Admitted, "findings"> = { claims: new Map(), echoes: new Map(), raised: new Map() };
  const { claims, echoes, raised } = admitted;

  function twinOf(claim: Claim): Finding | undefined {
    // An agent that says two things about the same code in one run means two findings.
    const isFree = ({ id }: Finding): boolean =>
      !claims.get(id)?.some((other) => other.agent === claim.agent && other.title !== claim.title);
    const twins = [...findings.values()].filter((finding) => repeats(claim, finding) && isFree(finding));
    return twins.find(({ title }) => title === claim.title) ?? twins.find(isOpen) ?? twins[0];
  }

  function isSettled(twin: Finding, claim: Claim): boolean {
    // Other words may be another problem on the same line, which only the orchestrator can tell.
    if (twin.state === "refuted" && twin.title !== claim.title) return false;
    const survivor = twin.state === "duplicate" ? findings.get(twin.into ?? "") : twin;
    return survivor !== undefined && survivor.state !== "fixed" && atLeast(survivor.severity, claim.severity);
  }

  /** A dismissal of the same claim at a higher severity covers this one too. */
  function fresh(claim: Claim): Finding {
    const graver = SEVERITIES.filter((severity) => atLeast(severity, claim.severity)).map((severity) =>
      idOf({ ...claim, severity }, taken),
    );
    return newFinding(claim, graver.findLast((id) => dismissed.includes(id)) ?? idOf(claim, taken), taken);
  }

  function place(claim: Claim): Finding {
    const twin = twinOf(claim);
    if (!twin) return fresh(claim);
    if (isSettled(twin, claim)) return twin;
    if (twin.state === "dismissed") {
      const echo = fresh(claim);
      echoes.set(echo.id, twin.id);
      return echo;
    }
    if (isOpen(twin) && twin.since && !raised.has(twin.id)) raised.set(twin.id, twin);
    const { agent, ...said } = claim;
    return { ...reopened(twin), suggestion: undefined, ...said, since: isOpen(twin) ? twin.since : undefined };
  }

  const isVerbatim = (claim: Claim): number =>
    Number(known.some((one) => one.title === claim.title && repeats(claim, one)));
  for (const claim of reported.toSorted((a, b) => isVerbatim(b) - isVerbatim(a) || bySeverity(a, b))) {
    const finding = place(claim);
    findings.set(finding.id, finding);
    claims.set(finding.id, [...(claims.get(finding.id) ?? []), claim]);
  }
  return { ...admitted, findings: [...findings.values()] };
}

/** A claim made by code. `key` says what it is about, wherever that stands. */
export type Checked = Claim & { key: string };

/** A check's findings are open exactly while it reports them, unless they are dismissed. */
export function admitChecked(known: Finding[], reported: Checked[]): Finding[] {
  const taken = new Set(known.filter(({ byCode }) => !byCode).map(({ id }) => id));
  const current = reported.map(({ key, ...claim }): Finding => {
    const finding = { ...newFinding(claim, idOf({ ...claim, path: "", quote: key }, taken), taken), byCode: true };
    const earlier = known.find(({ id }) => id === finding.id);
    if (!earlier || earlier.state === "fixed") return finding;
    return { ...finding, state: earlier.state, by: earlier.by, reason: earlier.reason, since: earlier.since };
  });
  const others = known
    .filter((finding) => !current.some(({ id }) => id === finding.id))
    .map((finding): Finding => (finding.byCode && isOpen(finding) ? { ...finding, state: "fixed" } : finding));
  return [...others, ...current];
}
