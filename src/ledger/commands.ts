// The step of `advance` that carries out dismissals and reopenings.

import { unique } from "../collections.js";
import { atLeast, moreSevere } from "../config/severity.js";
import { type Finding, type HandledCommands, isOpen, takesCommands } from "./finding.js";

/** A command about the finding `id`, in the comment with the id `comment`. Comments in threads are numbered apart. */
export type FindingCommand = { id: string; comment: number; isInThread?: boolean } & (
  | { kind: "dismiss"; by: string; reason: string }
  | { kind: "reopen" }
);

const isHandled = (
  { comment, isInThread }: FindingCommand,
  { ignoresUpTo = 0, ignoresInThreads = [] }: HandledCommands,
): boolean => (isInThread ? ignoresInThreads.includes(comment) : comment <= ignoresUpTo);

const withHandled = (finding: Finding, { comment, isInThread }: FindingCommand): Finding =>
  isInThread
    ? { ...finding, ignoresInThreads: unique([...(finding.ignoresInThreads ?? []), comment]) }
    : { ...finding, ignoresUpTo: Math.max(finding.ignoresUpTo ?? 0, comment) };

/** Takes back a dismissal, and any ruling that rests on a precedent. */
function reopenedByCommand(finding: Finding): Finding {
  const { status, precedent, downgrade, severity } = finding;
  const asked = { ...finding, wasReopened: true };
  if (!precedent || !takesCommands(finding))
    return status.is === "dismissed" ? { ...asked, status: { is: "open" } } : asked;
  const unjudged = {
    confirmed: undefined,
    priority: undefined,
    downgrade: undefined,
    earlierRuling: undefined,
    precedent: undefined,
  };
  return { ...asked, ...unjudged, status: { is: "open" }, severity: moreSevere(severity, downgrade?.from ?? severity) };
}

/** `commands` come oldest first, and the last that is about this finding counts. */
export function afterCommands(finding: Finding, commands: FindingCommand[]): Finding {
  const own = commands.filter((command) => command.id === finding.id && !isHandled(command, finding));
  const last = own.at(-1);
  if (!last) return finding;
  const done = own.reduce(withHandled, finding);
  if (last.kind === "reopen") return reopenedByCommand(done);
  if (!isOpen(finding)) return finding;
  // A dismissal does not apply if the severity has been raised since the finding was last shown.
  const wasRaised = finding.shownAs && !atLeast(finding.shownAs, finding.severity);
  return wasRaised ? done : { ...done, status: { is: "dismissed", by: last.by, reason: last.reason } };
}
