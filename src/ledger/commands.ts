// The step of `advance` that carries out dismissals and reopenings.

import { unique } from "../collections.js";
import { atLeast } from "../severity.js";
import { type Finding, type HandledCommands, takesCommands, withoutRuling } from "./finding.js";

type Dismissal = {
  kind: "dismiss";
  by: string;
  reason: string;
  /** Tests its author's right to waive the finding, which may not be known until it is claimed again. */
  mayWaive?(finding: Finding): boolean;
};

/** A command about the finding `id`, in the comment with the id `comment`. Comments in threads are numbered apart. */
export type FindingCommand = { id: string; comment: number; isInThread?: boolean } & (Dismissal | { kind: "reopen" });

const isHandled = (
  { comment, isInThread }: FindingCommand,
  { ignoresUpTo = 0, ignoresInThreads = [] }: HandledCommands,
): boolean => (isInThread ? ignoresInThreads.includes(comment) : comment <= ignoresUpTo);

const withHandled = (finding: Finding, { comment, isInThread }: FindingCommand): Finding =>
  isInThread
    ? { ...finding, ignoresInThreads: unique([...(finding.ignoresInThreads ?? []), comment]) }
    : { ...finding, ignoresUpTo: Math.max(finding.ignoresUpTo ?? 0, comment) };

/** Takes back a dismissal, a refutation, or a lower grade that someone's opinion may have brought about. */
function afterReopen(finding: Finding): Finding {
  const { status, opinionsSeen } = finding;
  return status.is === "refuted" || opinionsSeen ? withoutRuling(finding) : { ...finding, status: { is: "open" } };
}

/** A command that cannot be followed is marked as handled too, or it would take effect once the finding opened again. */
function afterCommand(before: Finding, command: FindingCommand): Finding {
  const finding = withHandled(before, command);
  if (!takesCommands(finding)) return finding;
  if (command.kind === "reopen") return afterReopen(finding);
  // A dismissal does not apply if the severity has been raised since the finding was last shown.
  const wasRaised = finding.shownAs && !atLeast(finding.shownAs, finding.severity);
  if (wasRaised || finding.status.is === "dismissed" || command.mayWaive?.(finding) === false) return finding;
  return { ...finding, status: { is: "dismissed", by: command.by, reason: command.reason } };
}

/** `commands` come oldest first. */
export function afterCommands(finding: Finding, commands: FindingCommand[]): Finding {
  const own = commands.filter(({ id }) => id === finding.id);
  const after = own.filter((command) => !isHandled(command, finding)).reduce(afterCommand, finding);
  // Handled commands count here too, since a finding that is restored from the index has forgotten its reopening.
  return own.some(({ kind }) => kind === "reopen") ? { ...after, wasReopened: true } : after;
}
