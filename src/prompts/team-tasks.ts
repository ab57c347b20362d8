// Writes the assignments of a team's lead and its teammates, of whoever checks a fix, and of the test runner.

import { present } from "../collections.js";
import type { Agent } from "../config/agent.js";
import type { Finding } from "../ledger/finding.js";
import type { TeamNote } from "../ledger/ledger.js";
import { clipAtWord } from "../text.js";
import { placeOf, summaryOf } from "./dossier.js";
import { SUBMIT_FINDINGS, SUBMIT_REPRODUCTION, SUBMIT_VERDICTS } from "./submissions.js";
import { assignment, neutralise, sections, tagged } from "./tags.js";
import { findingInPrompt, ownPrompt, pathInAssignment } from "./tasks.js";
import { SUBMIT_APPROVAL, SUBMIT_TASKS } from "./team-tools.js";
import { promptText } from "./texts.js";

/** A task as a prompt shows it. */
export type ShownTask = { id: string; brief: string; agent?: string; files: string[]; needs: string[]; state: string };
export type TeamMessage = { from: string; to: string; text: string };
/** How a finding's test ended. */
export type TestResult = { id: string; command: string; text: string };

const LISTED_BRIEF = 200;
const PATCH_SIZE = 100_000;

const findingsText = (findings: Finding[]): string =>
  sections(...findings.map((finding) => findingInPrompt({ finding, notes: [citationsText(finding)] })));

const citationsText = ({ citations = [] }: Finding): string =>
  citations.length > 0 ? `It rests on ${citations.map(placeOf).join(", ")}.` : "";

const filesText = (files: string[]): string => files.map(pathInAssignment).join(", ");

export const notesText = (notes: TeamNote[]): string =>
  sections(...notes.map(({ from, text }) => tagged("handoff", text, { from })));

export const messagesText = (messages: TeamMessage[]): string =>
  sections(...messages.map(({ from, to, text }) => tagged("team-message", text, { from, to })));

export function taskListText(tasks: ShownTask[]): string {
  const row = ({ id, state, agent, files, needs, brief }: ShownTask): string => {
    const about = present([state, agent, needs.length > 0 && `needs ${needs.join(", ")}`, filesText(files)]);
    return `${id} (${about.join("; ")}): ${clipAtWord(brief.replace(/\s+/g, " "), LISTED_BRIEF)}`;
  };
  return tagged("task-list", tasks.map(row).join("\n"));
}

const ownTaskText = ({ id, brief, files }: ShownTask): string =>
  tagged("task", sections(brief, files.length > 0 && `Files: ${filesText(files)}`), { id });

/** `shared` is what the team knows: the other tasks, the results that this one needs, and its messages. */
export const teammateTask = (agent: Agent, task: ShownTask, shared: string, instructions: string): string =>
  assignment(agent.writtenName, SUBMIT_FINDINGS.name, ownPrompt(agent), shared, ownTaskText(task), instructions);

export const investigationText = (findings: Finding[]): string =>
  sections(
    findings.length > 0 && tagged("known-findings", findings.map(summaryOf).join("\n")),
    promptText("teammate"),
    promptText("review"),
  );

type Investigation = {
  findings: Finding[];
  notes: TeamNote[];
  teammates: Agent[];
  /** What the team has done so far in this run. */
  progress: string;
  roundsLeft: number;
};

export function investigationLeadTask(
  lead: Agent,
  { findings, notes, teammates, progress, roundsLeft }: Investigation,
): string {
  const described = teammates.map(({ name, description }) => present([name, description]).join(": "));
  return assignment(
    lead.writtenName,
    SUBMIT_TASKS.name,
    findings.length > 0 ? findingsText(findings) : "Nothing has been found so far.",
    notesText(notes),
    progress,
    described.length === 0
      ? "Leave out each task's agent."
      : `Name one of these as a task's agent where it needs that speciality:\n${neutralise(described.map((one) => clipAtWord(one, 300)).join("\n"))}`,
    promptText("team-lead"),
    progress &&
      roundsLeft > 0 &&
      "Set only what the results leave open. To have an unfinished task tried again, set it again under its id, or name it in replaces.",
    roundsLeft === 0 && "There is no round left, so set no more tasks.",
    promptText("team-summary"),
  );
}

export const fixLeadTask = (lead: Agent, findings: Finding[], tests: TestResult[]): string =>
  assignment(
    lead.writtenName,
    SUBMIT_TASKS.name,
    findingsText(findings),
    failingTestsText(tests),
    promptText("fix-lead"),
  );

/** The task is not in a `task` tag, which is kept for a teammate's own. */
export const approvalTask = (
  lead: Agent,
  task: ShownTask,
  findings: Finding[],
  plan: string,
  messages: TeamMessage[],
): string =>
  assignment(
    lead.writtenName,
    SUBMIT_APPROVAL.name,
    findingsText(findings),
    tagged(
      "fix-plan",
      sections(
        `The task: ${task.brief}`,
        `The files that it could then edit: ${filesText(task.files)}`,
        `The plan: ${plan}`,
      ),
    ),
    messagesText(messages),
    promptText("approve"),
  );

const testsText = (tests: TestResult[]): string =>
  sections(...tests.map(({ id, command, text }) => tagged("test-result", `$ ${command}\n${text}`, { finding: id })));

const failingTestsText = (tests: TestResult[]): string | false =>
  tests.length > 0 && `These tests fail now, and must pass as they are:\n${testsText(tests)}`;

/** `objections` say why its work was sent back. `tests` are those that reproduce its findings. */
export const fixerText = (findings: Finding[], tests: TestResult[], objections: string[], mayRun: boolean): string =>
  sections(
    findingsText(findings),
    failingTestsText(tests),
    objections.length > 0 &&
      `The earlier edits for this task are in the files, and were sent back. Plan again, for this:\n${tagged("handoff", objections.join("\n"), { from: "checker" })}`,
    promptText("fixer"),
    mayRun &&
      "Before you finish, run the tests that bear on your edits with Bash. Those for other tasks' findings may still fail.",
  );

export const checkTask = (
  checker: Agent,
  findings: Finding[],
  patch: string,
  tests: TestResult[],
  mayRun: boolean,
): string =>
  assignment(
    checker.writtenName,
    SUBMIT_VERDICTS.name,
    findingsText(findings),
    tagged(
      "fix-patch",
      patch.length > PATCH_SIZE ? `${clipAtWord(patch, PATCH_SIZE)}\n[Read the other files.]` : patch,
    ),
    testsText(tests),
    promptText("check-fix"),
    mayRun &&
      "Run the project's tests that bear on the patch with Bash. One that failed before it is not broken by it.",
  );

export const reproductionTask = (agent: Agent, finding: Finding): string =>
  assignment(agent.writtenName, SUBMIT_REPRODUCTION.name, findingsText([finding]), promptText("reproduce"));
