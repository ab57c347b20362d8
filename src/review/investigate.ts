// `depth: team`: after the reviewers, a team follows up what crosses their parts and specialities.

import { READING } from "../agents/grants.js";
import { createQuoteFinder } from "../change/quotes.js";
import type { Agent } from "../config/agent.js";
import type { Executor } from "../executor/executor.js";
import type { Tree } from "../git/tree.js";
import { advance } from "../ledger/advance.js";
import { behindOn, type Coverage } from "../ledger/coverage.js";
import { byImportance, type Claim, type Finding, isOpen } from "../ledger/finding.js";
import { type Ledger, TEAM_LEAD, type TeamNote, type TeamProgress } from "../ledger/ledger.js";
import { placeOf } from "../prompts/dossier.js";
import { sections } from "../prompts/tags.js";
import { investigationLeadTask, investigationText } from "../prompts/team-tasks.js";
import { teamTools } from "../prompts/team-tools.js";
import { maskForModels } from "../secrets/mask.js";
import { createTeam } from "../team/team.js";
import { clipAtWord } from "../text.js";
import { fileNamed } from "../tools/workspace.js";
import { helperAgent, type Panel, TEAMMATE } from "./plan/panel.js";
import { partFinder } from "./plan/parts.js";
import type { Plan, Reviewing } from "./plan/plan.js";
import { claimCollector, secretsNamedIn } from "./reviewers/claims.js";
import type { PanelResult } from "./reviewers/reviewers.js";
import { type HandedIn, isFinished, type Submission } from "./reviewers/submission.js";

export type Investigated = { claims: Claim[]; progress?: TeamProgress; gaps: string[]; notices: string[] };

/** How often the lead may set tasks. It is asked once more, for its summary. */
const MOST_ROUNDS = 2;
const MOST_FINDINGS = 40;
/** In characters: of all notes together, and of one. */
const NOTES_SIZE = { all: 60_000, one: 3000 };

/** The reviewers that may read, report on any file and block. As teammates they keep only their reading tools and `Bash`. */
const specialists = ({ reviewers }: Panel): Agent[] =>
  reviewers
    .filter(({ files, failOn, needs, topics }) => !files && !failOn && needs.length === 0 && !topics)
    .filter(({ grants }) => grants.includes("Read"))
    .map((agent) => ({ ...agent, grants: agent.grants.filter((grant) => [...READING, "Bash"].includes(grant)) }));

function fitted(notes: TeamNote[]): TeamNote[] {
  const written = notes.filter(({ text }) => text !== "");
  const size = Math.min(NOTES_SIZE.one, Math.floor(NOTES_SIZE.all / written.length));
  return written.map(({ from, text }) => ({ from, text: clipAtWord(text, size) }));
}

const earlierProgress = ({ team, diff }: Ledger): TeamProgress | undefined => (team?.diff === diff ? team : undefined);

const notesForLead = (ledger: Ledger, submissions: Submission[]): TeamNote[] =>
  fitted([
    ...(earlierProgress(ledger)?.notes ?? []),
    ...submissions.map(({ agent, part, handoff }) => ({ from: agent.name + part.suffix, text: handoff })),
  ]);

/** `ledger` has the reviewers' claims already. The claims that the team adds are judged like any others. */
async function investigate(
  plan: Plan,
  ledger: Ledger,
  { panel, submissions }: PanelResult,
  executor: Executor,
  head: Tree,
): Promise<Investigated> {
  const { diff } = ledger;
  const notes = notesForLead(ledger, submissions);
  const claims: Claim[] = [];
  const findings = (): Finding[] =>
    advance(ledger, [{ kind: "claims", claims, commands: [] }])
      .findings.filter((one) => isOpen(one) && !one.isUnproven && !one.isRecovered)
      .sort(byImportance)
      .slice(0, MOST_FINDINGS);

  const quotes = createQuoteFinder(head, plan.files.changed, maskForModels(plan.secrets));
  const inHead = await head.entries();
  const lead = helperAgent(panel, TEAM_LEAD);
  const reviewers = specialists(panel);
  const team = createTeam<HandedIn>({
    executor,
    role: "team",
    lead,
    teammates: [helperAgent(panel, TEAMMATE), ...reviewers],
    ownsFiles: false,
    offered: teamTools(),
    partFor: partFinder(
      plan,
      submissions.filter(isFinished).map(({ part }) => part),
    ),
    tidy: (task) => ({ ...task, files: task.files.map((path) => fileNamed(path, inHead)) }),
    workFor: async (_, agent) => ({
      instructions: investigationText(findings()),
      collector: (workspace) => claimCollector(agent, quotes, head, workspace),
      namedSecrets: secretsNamedIn,
      onEnd({ kind, value }) {
        claims.push(...value.claims);
        const reported = value.claims.map((claim) => `Reported: ${claim.title} (${placeOf(claim)})`);
        return (
          sections(clipAtWord(value.handoff, NOTES_SIZE.one), reported.join("\n")) ||
          (kind === "submitted" ? "Nothing to report." : "")
        );
      },
    }),
  });

  let summary = earlierProgress(ledger)?.summary ?? "";
  for (let roundsLeft = MOST_ROUNDS; roundsLeft >= 0; roundsLeft--) {
    const known = findings();
    const text = investigationLeadTask(lead, {
      findings: known,
      notes,
      teammates: reviewers,
      progress: team.progress(),
      roundsLeft,
    });
    const said = await team.askLead(
      text,
      known.map(({ path }) => path),
      roundsLeft > 0,
    );
    summary = said.summary || summary;
    if (!said.isFinished || team.list.ready().length === 0) break;
    await team.work();
  }

  const gaps = team.gaps();
  const tasks = team.list.all().map(({ id, state, brief, result }) => ({
    from: `task ${id}, ${state === "done" ? "done" : "left open"} by an earlier run`,
    text: sections(clipAtWord(brief, state === "done" ? 300 : NOTES_SIZE.one), result),
  }));
  const isDone = gaps.length === 0;
  return {
    claims,
    progress: { diff, isDone, notes: isDone ? [] : fitted([...notes, ...tasks]), summary: clipAtWord(summary, 4000) },
    gaps,
    notices: team.notices,
  };
}

/**
 * Runs the team of `depth: team`, if it is owed or the reviewers have read anything anew. While they have work left it
 * waits for a later run, and only their notes are kept.
 */
export async function followUp(
  { plan, change, executor }: Reviewing,
  ledger: Ledger,
  result: PanelResult,
  coverage: Coverage,
): Promise<Investigated> {
  const unchanged = { claims: [], progress: ledger.team, gaps: [], notices: [] };
  if (plan.settings.depth !== "team" || !(plan.isTeamOwed || result.submissions.length > 0)) return unchanged;
  if (plan.slices.some((slice) => behindOn(coverage, result.panel.reviewers, slice).length > 0)) {
    const notes = notesForLead(ledger, result.submissions);
    return { ...unchanged, progress: { diff: ledger.diff, isDone: false, notes, summary: "" } };
  }
  const investigated = await investigate(plan, ledger, result, executor, change.head);
  if (plan.isTeamOwed || investigated.progress?.isDone) return investigated;
  const stands = investigated.gaps.map(
    (gap) => `${gap} An earlier team finished on this diff, so the review is still complete.`,
  );
  return { ...unchanged, claims: investigated.claims, notices: stands };
}
