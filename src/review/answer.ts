import { plainName } from "../agents/roster.js";
import { SUBMIT_ANSWER } from "../briefs/submissions.js";
import { answerTask } from "../briefs/tasks.js";
import type { Finding } from "../ledger/finding.js";
import type { Run, Transcript } from "../loop/assignment.js";
import { hideWords } from "../secrets/mask.js";
import { namedValues } from "../secrets/named.js";
import { clip } from "../text.js";
import { createCrew } from "./crew.js";
import { plainFinish } from "./finishes.js";
import { partOf } from "./parts.js";
import type { Plan } from "./plan.js";
import { split } from "./units.js";

export type Question = {
  text: string;
  /** The findings that it may be about, the most severe first. */
  findings: (Pick<
    Finding,
    "id" | "agents" | "path" | "line" | "side" | "severity" | "title" | "detail" | "fix" | "secrets"
  > & {
    quote?: string;
  })[];
  /** An agent's conversation in an earlier run, for it to go on from. */
  historyOf?(agent: string, path: string | undefined): Transcript | undefined;
};

export type Answer = { agent: string; costUsd: number } & ({ text: string } | { why: string });

const MOST_FINDINGS = 10;

/** The agent behind the finding that a question names answers it; otherwise an agent that it opens with, or the orchestrator. */
export async function answer(plan: Plan, run: Run, { text, findings, historyOf }: Question): Promise<Answer> {
  const { roster } = plan.config;
  const meant = findings.filter(({ id }) => text.toLowerCase().includes(id));
  const addressed = roster.agents.find(({ name }) =>
    [":", ","].some((mark) => plainName(text).startsWith(plainName(name) + mark)),
  );
  const author =
    addressed ??
    meant
      .flatMap(({ agents }) => agents)
      .map(roster.find)
      .find(Boolean);
  const member = (author && !author.broken && (await plan.enlist(author).catch(() => undefined))) || plan.orchestrator;

  const relevant = (meant.length > 0 ? meant : findings).slice(0, MOST_FINDINGS);
  const parts = split(plan.material.units);
  const units =
    parts.find((part) => part.some(({ path }) => text.includes(path))) ??
    parts.find((part) => part.some(({ path }) => path === relevant[0]?.path));
  const outcome = await createCrew(plan, run).work({
    member,
    part: partOf(plan.material, units ?? parts[0] ?? []),
    role: "answer",
    after: historyOf?.(member.name, relevant[0]?.path),
    task: answerTask(member, clip(text, 4000), relevant),
    finish: () => plainFinish(SUBMIT_ANSWER, plan.masker),
  });
  const named = namedValues(outcome.value?.secret);
  named.forEach(plan.masker.addNamed);
  const secrets = [...named, ...relevant.flatMap((finding) => finding.secrets ?? [])];
  const hide = (said: string): string => hideWords(plan.masker.redact(said), secrets);
  const about = { agent: member.name, costUsd: outcome.usage.costUsd };
  return outcome.kind === "submitted"
    ? { ...about, text: clip(hide(outcome.value?.answer ?? ""), 10_000) }
    : { ...about, why: hide(outcome.why) };
}
