// Turns the ledger's text and findings into what people may see, for the report and for the comment's index.

import type { Place } from "../change/place.js";
import { isOrdinary, namedSecrets } from "../secrets/learn.js";
import { type ForPeople, hideWords, maskForPeople } from "../secrets/mask.js";
import type { Facts } from "./facts.js";
import { type Finding, isClosed, isOpen, isVerified, priorityOf, reproductionOn } from "./finding.js";
import { blockTest, type Gate, isAdvisory } from "./gate.js";
import type { Ledger } from "./ledger.js";
import type { ReportedFinding, ReportedPlace } from "./report.js";

export type Reporter = {
  text(text: string): ForPeople;
  path(path: string): ForPeople;
  finding(finding: Finding): ReportedFinding;
};

export function reporterFor(
  ledger: Ledger,
  { head, secrets, ...gate }: Pick<Facts, "head" | "secrets"> & Gate,
): Reporter {
  const textMask = maskForPeople([...secrets, ...namedSecrets(ledger.secrets)]);
  // A reviewer could name a file's name as a secret, which would break every link to that file.
  const pathMask = maskForPeople(secrets.filter(({ isNamed }) => !isNamed));

  const blocks = blockTest(ledger.findings, gate);
  const place = ({ path, oldPath, side, line }: Place): ReportedPlace => ({
    path: pathMask.hide(path),
    oldPath: oldPath === undefined ? undefined : pathMask.hide(oldPath),
    side,
    line,
  });

  function reported(finding: Finding): ReportedFinding {
    const { id, severity, inPatch, isUnplaced, endLine, agents, since, status } = finding;
    const { suggestion, secrets: named = [] } = finding;
    // A named value such as `root` is too ordinary to hide everywhere, so it is hidden in its own finding only.
    const hide = (text: string): ForPeople => textMask.hide(hideWords(text, named.filter(isOrdinary)));
    const precedent =
      status.is === "refuted" || (status.is === "open" && finding.confirmed) ? finding.precedent : undefined;
    // Committing a suggestion would write `[masked]` into the code.
    const isUsable = suggestion && hide(suggestion) === suggestion && !named.some((one) => suggestion.includes(one));
    const tried = isOpen(finding) ? reproductionOn(finding, ledger.diff) : undefined;
    const test = tried?.test;
    return {
      id,
      severity,
      priority: priorityOf(finding),
      ...place(finding),
      inPatch,
      isUnplaced,
      endLine,
      title: hide(finding.title),
      detail: hide(finding.detail),
      fix: hide(finding.fix),
      suggestion: isUsable ? hide(suggestion) : undefined,
      evidence: (finding.citations ?? []).map(place),
      agents,
      state: status.is,
      reason: "reason" in status ? hide(status.reason) : undefined,
      by: "by" in status ? status.by : undefined,
      precedent: precedent && {
        pull: precedent.pull,
        url: precedent.url,
        by: precedent.by,
        reason: hide(precedent.reason),
      },
      reproducedBy: test && {
        path: pathMask.hide(test.path),
        command: hide(test.command),
        patch: hide(test.patch),
        output: hide(test.output),
      },
      notReproduced: tried && !tried.test ? hide(tried.why) : undefined,
      since,
      closedOn: isClosed(status) ? (finding.closedOn ?? head) : undefined,
      blocks: blocks(finding),
      isAdvisory: isAdvisory(finding, blocks, gate) || undefined,
      verified: isVerified(finding, ledger.diff),
      isNew: (since ?? head) === head,
    };
  }
  return { text: (text) => textMask.hide(text), path: (path) => pathMask.hide(path), finding: reported };
}
