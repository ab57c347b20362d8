// Writes the text of each kind of assignment. It follows the dossier, and is the only part that differs between agents.

import type { Evidence } from "../checks/evidence.js";
import { present, rangesOf } from "../collections.js";
import { type Agent, isAssigned } from "../config/agent.js";
import type { Claim, Finding, Status } from "../ledger/finding.js";
import type { Precedent } from "../ledger/precedent.js";
import type { Mask } from "../secrets/mask.js";
import { clip, clipAtWord } from "../text.js";
import { shownPath } from "../tools/workspace.js";
import { placeOf, summaryOf } from "./dossier.js";
import { SUBMIT_ANSWER, SUBMIT_FINDINGS, SUBMIT_PLAN, SUBMIT_VERDICTS } from "./submissions.js";
import { assignment, neutralise, sections, tagged } from "./tags.js";
import { promptText } from "./texts.js";

/** What one agent passes to another. */
export type Handoff = { agent: string; claims: Claim[]; handoff: string; edited: boolean };
export type Objection = { by: string; reason: string };
/** What a person, or the panel, wrote on the pull request. */
export type Said = { by: string; text: string };
/** A finding, with what else its judge should know. */
export type FindingToJudge = { finding: Finding; notes: string[]; remarks?: Said[] };

type Described = Pick<Finding, "path" | "line" | "side" | "severity" | "title" | "detail" | "fix"> & { quote?: string };

/** The pull request chooses file names, and the assignment is obeyed. So a name that could read as a sentence is quoted. */
export const pathInAssignment = (path: string): string => (/^[\w./@+-]+$/.test(path) ? path : JSON.stringify(path));

/** Tells a scoped agent which of the `paths` in its dossier are its own, by the shorter of the two lists. */
function scopeText(agent: Agent, paths: string[]): string | false {
  const own = paths.filter((path) => isAssigned(agent, path)).map(pathInAssignment);
  const others = paths.filter((path) => !isAssigned(agent, path)).map(pathInAssignment);
  if (others.length === 0) return false;
  const which =
    own.length <= others.length
      ? `only these files: ${own.join(", ") || "none"}`
      : `all files but these: ${others.join(", ")}`;
  return `Of the diff, review ${which}. The rest is there as context, and others review it.`;
}

/** In a quick review, a finding that is credited only to such a reviewer may not block. */
const LIMITED_MEMBER = "If another reviewer would report a finding of this one's too, name both in its agent.";

/** The reviewers of a quick review that have a file in the part, the advisory ones last. */
const membersOn = (members: Agent[], paths: string[]): Agent[] =>
  members
    .filter((one) => paths.length === 0 || paths.some((path) => isAssigned(one, path)))
    .sort((a, b) => Number(Boolean(a.failOn)) - Number(Boolean(b.failOn)));

/** `paths` are the files of the part, if the agent is to review it. */
export function ownPrompt(agent: Agent, paths: string[] = []): string {
  const { prompt, members, limits } = agent;
  if (!members) return sections(neutralise(sections(prompt, scopeText(agent, paths))), limits);
  return sections(
    promptText("quick"),
    ...membersOn(members, paths).map((one) =>
      tagged(
        "reviewer",
        sections(
          one.prompt,
          one.topics && `Do this for each of: ${one.topics.join("; ")}.`,
          scopeText(one, paths),
          (one.failOn ?? one.files) && LIMITED_MEMBER,
        ),
        {
          name: one.name,
        },
      ),
    ),
    limits,
  );
}

const describe = (finding: Described): string =>
  [
    `${finding.severity}: ${finding.title}`,
    `${placeOf(finding)} ${finding.quote ?? ""}`.trim(),
    finding.detail,
    `Fix: ${finding.fix}`,
  ].join("\n");

/** As a JSON string, a remark stays on one line, and so cannot pose as another person's. */
const remarkText = ({ by, text }: Said): string => `Comment by ${by}: ${JSON.stringify(text)}`;

export const findingInPrompt = ({ finding, notes, remarks = [] }: FindingToJudge): string =>
  tagged(
    "finding",
    [describe(finding), ...notes].join("\n"),
    { id: finding.id },
    tagged("pr-comment", remarks.map(remarkText).join("\n")),
  );

function precedentText({ pull, url, by, reason, severity, title, path, line, quote, detail }: Precedent): string {
  const lines = [
    `${severity}: ${title}`,
    `${placeOf({ path, line, side: "head" })} ${quote}`.trim(),
    detail,
    `Dismissed by ${by}: ${JSON.stringify(reason)}`,
  ];
  return tagged("pr-precedent", present(lines).join("\n"), { pull: `#${pull}`, url });
}

function handoffText({ agent, claims, handoff, edited }: Handoff): string {
  const edits = edited && "Its edits are in the files that your tools read, but not in the diff above.";
  return tagged("handoff", sections(handoff, ...claims.map(describe), edits) || "Nothing to report.", { from: agent });
}

const ranges = (lines: number[]): string =>
  rangesOf(lines)
    .map(({ first, last }) => (first === last ? `${first}` : `${first}-${last}`))
    .join(", ");

export function evidenceText({ uncovered, failed, coverage }: Evidence, paths: string[], mask: Mask): string {
  const missed = paths.flatMap((path) =>
    uncovered.has(path) ? [`${shownPath(path)}: ${ranges(uncovered.get(path) ?? [])}`] : [],
  );
  const tests = failed.slice(0, 30).map(({ name, message }) => clip(mask.hide(`${name}: ${message}`), 500));
  return tagged(
    "build-evidence",
    sections(
      coverage && `The tests ran ${coverage.covered} of ${coverage.total} measured changed lines.`,
      missed.length > 0 && `Changed lines that no test ran:\n${clip(missed.join("\n"), 8000)}`,
      tests.length > 0 && `Failed tests (${failed.length}):\n${tests.join("\n")}`,
    ),
  );
}

const MOST_TEST_ROWS = 25;

/** `tests` has the tests of each changed file that could have any. */
export function relatedTestsText(tests: Map<string, string[]>, paths: string[]): string {
  const sources = paths.filter((path) => tests.has(path));
  const rows = sources.map(
    (path) => `${shownPath(path)}: ${tests.get(path)?.map(shownPath).join(", ") || "none found"}`,
  );
  const intro = "Tests that lie near a changed file or name it. There may be others.";
  return sources.length > 0 ? tagged("related-tests", [intro, ...rows.slice(0, MOST_TEST_ROWS)].join("\n")) : "";
}

export type ReviewDetails = {
  /** The files of the part. */
  paths: string[];
  /** One of the agent's `for-each`. */
  topic?: string;
  inputs: Handoff[];
  /** Under `depth: team`: it is asked for notes for the lead. */
  writesNotes?: boolean;
  /** For the test reviewer: what is known of the project's tests. */
  aboutTests?: string;
  /** The agents that will read its handoff. */
  readers: string[];
  /** The agents that it may send work back to. */
  mayReturnTo: string[];
  returned?: { objections: Objection[]; earlier: Handoff };
  suggestions: boolean;
};

export function reviewTask(agent: Agent, details: ReviewDetails): string {
  const { inputs, readers, mayReturnTo, returned } = details;
  return assignment(
    agent.writtenName,
    SUBMIT_FINDINGS.name,
    ownPrompt(agent, details.paths),
    details.topic && `Your topic: ${neutralise(details.topic)}\nKeep to it, since other topics are covered separately.`,
    details.aboutTests,
    inputs.length > 0 &&
      sections("Earlier agents hand you this. Their findings are reported already.", ...inputs.map(handoffText)),
    returned &&
      sections(
        "Your work was sent back. Do it again, and submit it whole. Your first result, then why:",
        handoffText(returned.earlier),
        ...returned.objections.map(({ by, reason }) => tagged("handoff", reason, { from: by })),
      ),
    readers.length > 0 &&
      `Put what ${readers.join(" and ")} will need in handoff: they see nothing else but your findings.`,
    details.writesNotes &&
      "A team will follow up. In handoff, note in a few lines, with `path:line`, what you noticed but could not settle, or what may matter together with another speciality or file.",
    mayReturnTo.length > 0 &&
      `If the work of ${mayReturnTo.join(" or ")} is wrong, you may send it back once, with send_back.`,
    details.suggestions &&
      "Where replacing whole quoted lines is the entire fix, give their indented replacement as suggestion.",
    promptText("review"),
  );
}

export const mergeTask = (agent: Agent, reports: string[], firstIsOlder: boolean): string =>
  assignment(
    agent.writtenName,
    SUBMIT_FINDINGS.name,
    ownPrompt(agent),
    ...reports.map((report) => tagged("handoff", report, { from: agent.name })),
    firstIsOlder && "The first of these is from an earlier commit; the others are about what has changed since.",
    promptText("merge"),
  );

const MOST_DETAILED = 8;

/** A title seldom gives the cause, so the first few findings that touch the batch's files come with their detail. */
function othersText(others: Finding[], batch: FindingToJudge[]): string {
  if (others.length === 0) return "";
  const pathsOf = (finding: Finding): string[] => [finding, ...(finding.citations ?? [])].map(({ path }) => path);
  const paths = new Set(batch.flatMap(({ finding }) => pathsOf(finding)));
  const detailed = others.filter((one) => pathsOf(one).some((path) => paths.has(path))).slice(0, MOST_DETAILED);
  const row = (one: Finding): string =>
    summaryOf(one) + (detailed.includes(one) ? `. ${clipAtWord(one.detail, 240)}` : "");
  const intro = "These are judged elsewhere. A finding above with the same cause as one of them is its duplicate:";
  return `${intro}\n${neutralise(others.map(row).join("\n"))}`;
}

/** `others` are the findings in other batches, which these may repeat, the nearest first. */
export const judgeTask = (
  agent: Agent,
  toJudge: FindingToJudge[],
  others: Finding[],
  precedents: Precedent[],
): string =>
  assignment(
    "orchestrator",
    SUBMIT_VERDICTS.name,
    ownPrompt(agent),
    ...toJudge.map(findingInPrompt),
    othersText(others, toJudge),
    toJudge.some(({ remarks }) => remarks?.length) && promptText("remarks"),
    precedents.length > 0 && sections(...precedents.map(precedentText), promptText("precedent")),
    promptText("judge"),
  );

export const debateTask = (name: string, toJudge: FindingToJudge[]): string =>
  assignment(name, SUBMIT_VERDICTS.name, ...toJudge.map(findingInPrompt), promptText("debate"));

export const routeTask = (candidates: { name: string; description: string }[], most: number): string =>
  assignment(
    "orchestrator",
    SUBMIT_PLAN.name,
    candidates
      .map(({ name, description }) => `<agent name="${name}">${neutralise(clipAtWord(description, 500))}</agent>`)
      .join("\n"),
    `Choose at most ${most}, and call ${SUBMIT_PLAN.name}.`,
  );

/** `place` is the line of the diff at which the question was asked. */
export function answerTask(
  agent: Agent,
  { text, earlier, place }: { text: string; earlier: Said[]; place?: string },
  findings: (Described & { id: string; status?: Status })[],
): string {
  const closure = (status?: Status): string | false =>
    status !== undefined && "reason" in status && `It has been ${status.is}: ${status.reason}`;
  return assignment(
    agent.writtenName,
    SUBMIT_ANSWER.name,
    ownPrompt(agent),
    ...findings.map((one) =>
      tagged("finding", present([describe(one), closure(one.status)]).join("\n"), { id: one.id }),
    ),
    ...earlier.map((said) => tagged("pr-comment", said.text, { by: said.by })),
    tagged("pr-question", text, place ? { at: place } : {}),
    promptText("answer"),
  );
}
