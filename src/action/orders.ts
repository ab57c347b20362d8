import { isStanding } from "../findings/finding.js";
import type { Dismissal } from "../findings/ledger.js";
import { type Command, underPolicy } from "../github/commands.js";
import { findOverride, type Override } from "../github/override.js";
import { otherPanels } from "../github/thread.js";
import type { Settings } from "../settings/schema.js";
import type { Job } from "./job.js";
import type { Situation, Standing } from "./situation.js";

/** What holds for as long as its comment stands. */
export type Waivers = { dismissals: Dismissal[]; override?: Override };

export type Orders = Waivers & {
  /** The commands that no run has acted on yet. */
  fresh: Command[];
  askedAgain: boolean;
  /** Whether this run is only to reply, and leaves the comment and the status alone. */
  onlyReplies: boolean;
};

export async function waiversIn(
  job: Job,
  { thread, prior }: Situation,
  { pull, commands }: Standing,
  settings: Settings,
): Promise<Waivers> {
  const allowed = underPolicy(commands, settings.waive, pull.author);
  const before = job.trigger.kind === "pull" && job.trigger.before ? [job.trigger.before] : [];
  return {
    dismissals: allowed.flatMap((one) =>
      one.kind === "dismiss"
        ? [{ id: one.finding, command: one.id, by: one.by, reason: job.masker.mask(one.reason).slice(0, 500) }]
        : [],
    ),
    override: await findOverride(thread, allowed, pull.head, [...prior.heads, ...before]),
  };
}

/** The command as a mistake to answer, if it names a finding that is not there; nothing if that is another panel's. */
export function withKnownId(command: Command, ids: string[], { thread, comments }: Situation): Command[] {
  const words =
    command.kind === "dismiss"
      ? [command.finding]
      : command.kind === "ask"
        ? (command.question.match(/\b[\da-f]{6}\b/g) ?? [])
        : [];
  if (words.length === 0 || words.some((word) => ids.includes(word))) return [command];
  const theirs = [...otherPanels(thread, comments).values()].map(({ body = "" }) => body);
  if (!command.isAddressed && words.some((word) => theirs.some((body) => body.includes(`· ${word}`)))) return [];
  return command.kind === "dismiss"
    ? [{ ...command, kind: "mistyped", problem: `There is no open finding \`${command.finding}\`.` }]
    : [command];
}

export async function readOrders(job: Job, situation: Situation, settings: Settings): Promise<Orders> {
  const { trigger } = job;
  const { prior, hasLedger, pull } = situation;
  const waivers = await waiversIn(job, situation, situation, settings);
  const triggerId = trigger.kind === "comment" ? trigger.comment.id : undefined;
  const ids = prior.findings.filter(isStanding).map(({ id }) => id);

  const current = underPolicy(situation.commands, settings.waive, pull.author)
    .filter(({ id }) => id === triggerId || (hasLedger && id > prior.seen))
    .flatMap((command) => (hasLedger ? withKnownId(command, ids, situation) : [command]))
    .map((command): Command => {
      if (command.kind !== "override" || waivers.override) return command;
      const problem = `That override is not for the current commit. For this one, write \`/review override ${pull.head.slice(0, 12)} reason\`.`;
      return { ...command, kind: "mistyped", problem };
    });
  const fresh = current.filter(({ id }) => id > prior.seen);
  return {
    ...waivers,
    fresh,
    askedAgain: trigger.kind === "dispatch" || fresh.some(({ kind }) => kind === "review"),
    onlyReplies: trigger.kind === "comment" && current.every(({ kind }) => kind === "ask" || kind === "mistyped"),
  };
}
