// The folded "What you can do" of the comment: the commands, with real ids, and a prompt for a coding agent.

import { present } from "../collections.js";
import { DEFAULT_NAME, type Settings } from "../config/settings.js";
import type { Report } from "../ledger/report.js";
import { code, fenced } from "./escape.js";
import { promptFor } from "./prompt.js";
import { inDisplayOrder, tiersOf } from "./tiers.js";
import { shortSha } from "./wording.js";

/** The `waive` of the changed files, or `by path` if they have several. */
export type WaiveRule = Settings["waive"] | "by path";

/** `name` is the panel's, where it is not the default. */
export type CommandHelp = { name?: string; waive: WaiveRule };

const WHO_MAY_WAIVE = {
  write: "Anyone with write access",
  "not-author": "Anyone with write access, except the author,",
  admin: "Only an admin",
  "code-owners": "Only a code owner",
  "by path": "Only someone whom `waive` allows for the files concerned",
};

/** The subject of a sentence. Logins stand as code, so that nobody is notified. */
export const whoMayWaive = (rule: WaiveRule): string =>
  typeof rule === "string" ? WHO_MAY_WAIVE[rule] : `Only ${rule.map(code).join(" or ")}`;

function commands(report: Report, { name, waive }: CommandHelp): string[] {
  const id = inDisplayOrder(report)[0]?.id;
  const excused = [...report.refuted, ...report.findings].find(({ precedent }) => precedent)?.id;
  const command = (words: string, to = name): string => code(present(["/review", to, words]).join(" "));
  // An override that names no panel would go to every panel on the pull request.
  const override = command(`override ${shortSha(report.head)} REASON`, name ?? DEFAULT_NAME);
  const steps = present([
    id && "Push a fix. The findings that it fixes are closed.",
    id && `Have a fix proposed: ${command(`fix ${id}`)}, or without the id for all that matter`,
    id && `Ask about a finding, by the id below it: ${command(`ask why does ${id} matter?`)}`,
    id && `Close one that is wrong or accepted: ${command(`dismiss ${id} REASON`)}`,
    excused && `Have one judged without its precedent: ${command(`reopen ${excused}`)}`,
    !report.passes && `Let this commit through as it is: ${override}`,
  ]);
  if (steps.length === 0) return [];
  return [
    steps.map((step) => `- ${step}`).join("\n"),
    `Write a command as a comment. ${whoMayWaive(waive)} can dismiss or override. If your comment starts no run, run the workflow again; it will read the command.`,
  ];
}

function agentPrompt(report: Report, mostCharacters: number): string[] {
  const { blocking, worthALook } = tiersOf(report);
  if (blocking.length + worthALook.length === 0) return [];
  const prompt = promptFor([...blocking, ...worthALook]);
  if (prompt.length > mostCharacters)
    return ["The prompt for a coding agent is too long to show here. The job summary has it."];
  return ["A prompt for a coding agent:", fenced(prompt, "text")];
}

/** `help` is missing where commands cannot be given. `mostCharacters` limits the prompt. */
export const nextSteps = (report: Report, help: CommandHelp | undefined, mostCharacters: number): string[] => [
  ...(help ? commands(report, help) : []),
  ...agentPrompt(report, mostCharacters),
];
