// What the commands on a pull request, and the event that started the run, ask it to do.
import { type Command, mayWaive, permissionOf, underPolicy } from "../github/commands.js";
import { findOverride, type Override } from "../github/override.js";
import { readState } from "../github/state.js";
import { type Comment, otherPanels } from "../github/thread.js";
import type { Order } from "../ledger/advance.js";
import { isStanding } from "../ledger/finding.js";
import type { Settings } from "../settings/schema.js";
import { clipAtWord } from "../text.js";
import type { Job } from "./job.js";
import type { Situation, Standing } from "./situation.js";

/** The commands that are read again on every run: dismissals and their reopenings, and the override of this commit. */
export type Waivers = { orders: Order[]; override?: Override };

export type Wishes = Waivers & {
  /** The commands that no run has acted on yet. */
  fresh: Command[];
  askedAgain: boolean;
  /** Whether someone who may waive has asked again. */
  isAppeal: boolean;
  /** Whether this run is only to reply, and leaves the comment and the status alone. */
  onlyReplies: boolean;
};

export async function waiversIn(
  job: Job,
  { thread, prior }: Situation,
  now: Standing,
  settings: Settings,
): Promise<Waivers> {
  const allowed = underPolicy(now.commands, settings.waive, now.pull.author);
  const before = job.trigger.kind === "pull" && job.trigger.before ? [job.trigger.before] : [];
  const orders = allowed.flatMap((command): Order[] => {
    if (command.kind === "reopen") return [{ kind: "reopen", id: command.finding, comment: command.id }];
    if (command.kind !== "dismiss") return [];
    const reason = clipAtWord(job.masker.mask(command.reason), 500);
    return [{ kind: "dismiss", id: command.finding, comment: command.id, by: command.by, reason }];
  });
  return { orders, override: await findOverride(thread, allowed, now.pull.head, [...prior.heads, ...before]) };
}

/** A comment of format 1 has no index, so there the id is looked for in the text. */
const hasFinding = ({ body = "" }: Comment, id: string): boolean =>
  readState(body)?.index?.findings.some((finding) => finding.id === id) ?? body.includes(`· ${id}`);

/** The command as a mistake to answer, if it names a finding that is not there; nothing if that is another panel's. */
export function withKnownId(command: Command, ids: string[], { thread, comments }: Situation): Command[] {
  const isAboutFinding = command.kind === "dismiss" || command.kind === "reopen";
  const inQuestion = (command.kind === "ask" && command.question.match(/\b[\da-f]{6}\b/g)) || [];
  const named = isAboutFinding ? [command.finding] : inQuestion;
  if (named.length === 0 || named.some((id) => ids.includes(id))) return [command];
  const others = [...otherPanels(thread, comments).values()];
  if (!command.isAddressed && named.some((id) => others.some((comment) => hasFinding(comment, id)))) return [];
  if (!isAboutFinding) return [command];
  const wanted = command.kind === "dismiss" ? "open" : "dismissed";
  return [{ ...command, kind: "mistyped", problem: `There is no ${wanted} finding \`${command.finding}\`.` }];
}

/** Whoever starts a manual run has write access, so only `waive: admin` needs a look-up. */
async function starterMayWaive(
  { hub, env }: Job,
  sender: string,
  { waive }: Settings,
  author: string,
): Promise<boolean> {
  // For a re-run, this is who asked for it.
  const by = env.GITHUB_TRIGGERING_ACTOR || sender;
  const isAdmin = waive === "admin" && (await permissionOf(hub, by).catch(() => "none")) === "admin";
  return mayWaive({ by, isAdmin }, waive, author);
}

export async function readWishes(job: Job, situation: Situation, settings: Settings): Promise<Wishes> {
  const { trigger } = job;
  const { prior, pull } = situation;
  const hasLedger = situation.state?.ledger !== undefined;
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
  const requests = fresh.filter(({ kind }) => kind === "review");
  return {
    ...waivers,
    fresh,
    askedAgain: trigger.kind === "dispatch" || requests.length > 0,
    isAppeal:
      requests.some((request) => mayWaive(request, settings.waive, pull.author)) ||
      (trigger.kind === "dispatch" && (await starterMayWaive(job, trigger.by, settings, pull.author))),
    onlyReplies: trigger.kind === "comment" && current.every(({ kind }) => ["ask", "help", "mistyped"].includes(kind)),
  };
}
