import { atLeast, bySeverity, type Claim, type Finding, isOpen, newFinding, overlaps, squash } from "./finding.js";
import { reopened } from "./ledger.js";

export type Admitted = {
  findings: Finding[];
  /** For each finding's id, the claims that made or repeated it in this run. */
  claims: Map<string, Claim[]>;
  /** New findings that repeat a dismissed one at a higher severity, with that one's id. */
  echoes: Map<string, string>;
};

function repeats(claim: Claim, finding: Finding): boolean {
  if (finding.byCode || !finding.agents.includes(claim.agent) || !overlaps(claim, finding)) return false;
  const [a, b] = [squash(claim.quote), squash(finding.quote)];
  return a.includes(b) || b.includes(a);
}

/** Adds reviewers' claims to the known findings. What an agent says again about the same code keeps its id. */
export function admit(known: Finding[], reported: Claim[]): Admitted {
  const findings = new Map(known.map((finding) => [finding.id, finding]));
  const taken = new Set(findings.keys());
  const claims = new Map<string, Claim[]>();
  const echoes = new Map<string, string>();

  function twinOf(claim: Claim): Finding | undefined {
    // An agent that says two things about the same code in one run means two findings.
    const isFree = ({ id }: Finding): boolean =>
      !claims.get(id)?.some((other) => other.agent === claim.agent && other.title !== claim.title);
    const twins = [...findings.values()].filter((finding) => repeats(claim, finding) && isFree(finding));
    return twins.find(({ title }) => title === claim.title) ?? twins.find(isOpen) ?? twins[0];
  }

  function isSettled(twin: Finding, claim: Claim): boolean {
    const survivor = twin.state === "duplicate" ? findings.get(twin.into ?? "") : twin;
    return survivor !== undefined && survivor.state !== "fixed" && atLeast(survivor.severity, claim.severity);
  }

  const isVerbatim = (claim: Claim): number =>
    Number(known.some((one) => one.title === claim.title && repeats(claim, one)));
  for (const claim of reported.toSorted((a, b) => isVerbatim(b) - isVerbatim(a) || bySeverity(a, b))) {
    const twin = twinOf(claim);
    let finding = twin;
    if (!twin || !isSettled(twin, claim)) {
      const { agent, ...said } = claim;
      if (!twin || twin.state === "dismissed") finding = newFinding(claim, taken);
      else
        finding = { ...reopened(twin), suggestion: undefined, ...said, since: isOpen(twin) ? twin.since : undefined };
      if (twin?.state === "dismissed") echoes.set(finding.id, twin.id);
    }
    const { id } = finding as Finding;
    findings.set(id, finding as Finding);
    claims.set(id, [...(claims.get(id) ?? []), claim]);
  }
  return { findings: [...findings.values()], claims, echoes };
}

/** A claim made by code. `key` tells it from others on the same line. */
export type Checked = Claim & { key: string };

/** A check's findings are open exactly while it reports them, unless they are dismissed. */
export function admitChecked(known: Finding[], reported: Checked[]): Finding[] {
  const taken = new Set(known.filter(({ byCode }) => !byCode).map(({ id }) => id));
  const current = reported.map(({ key, ...claim }): Finding => {
    const finding = { ...newFinding(claim, taken, key), byCode: true };
    const earlier = known.find(({ id }) => id === finding.id);
    if (!earlier || earlier.state === "fixed") return finding;
    return { ...finding, state: earlier.state, by: earlier.by, reason: earlier.reason, since: earlier.since };
  });
  const others = known
    .filter((finding) => !current.some(({ id }) => id === finding.id))
    .map((finding): Finding => (finding.byCode && isOpen(finding) ? { ...finding, state: "fixed" } : finding));
  return [...others, ...current];
}
