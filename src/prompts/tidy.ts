// Normalises what models submit, so that a wrong field name or type does not lose a finding.

import { idsIn } from "../ledger/finding.js";
import type { Ruling } from "../ledger/rulings.js";
import { asList, jsonOr } from "../loop/schema.js";
import type { Severity } from "../severity.js";
import { numbersIn } from "../text.js";

type Fields = Record<string, unknown>;

const SEVERITY_WORDS: [RegExp, Severity][] = [
  [/^(critical|blocker|blocking|high|severe|error|p0)/, "critical"],
  [/^(warn|medium|moderate|major|important|p1)/, "warning"],
  [/^(info|low|minor|nit|note|suggestion|trivial|p[2-4])/, "info"],
];
const VERDICT_WORDS: [RegExp, Ruling["verdict"]][] = [
  [/^(confirm(ed)?|valid|real|upheld|true.positive)$/, "confirmed"],
  [/^(refuted?|reject(ed)?|invalid|false.positive)$/, "refuted"],
  [/^(duplicated?|dup)$/, "duplicate"],
  [/^(fixed|resolved)$/, "fixed"],
];
const BUG_VERDICT_WORDS: [RegExp, string][] = [
  [/^(confirm(ed)?|yes|true|real|valid)$/, "confirmed"],
  [/^(reject(ed)?|refuted?|no|false|invalid)$/, "rejected"],
];
const OTHER_NAMES = {
  path: ["file", "file_path", "filename"],
  line: ["line_number", "start_line", "lines"],
  quote: ["code", "snippet"],
  title: ["summary", "name", "issue"],
  detail: ["description", "message", "explanation"],
  fix: ["recommendation", "remediation"],
  reason: ["explanation", "rationale"],
  agent: ["reviewer", "agents"],
  bug: ["description", "detail", "statement"],
  lesson: ["text", "rule"],
  pulls: ["pull_requests", "prs", "pull"],
};
const PRIORITY_WORDS: [RegExp, number][] = [
  [/^(very )?high/, 80],
  [/^medium/, 50],
  [/^(very )?low/, 15],
];
const PLACE_IN_TEXT = /([^\s,;:#`"']{1,300})(?:`?(?::|#L| line )(\d+))?/g;
const OTHER_LISTS = ["issues", "problems", "results", "claims"];

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const textOf = (value: unknown): string =>
  [value ?? ""]
    .flat()
    .map((one) => (isFields(one) ? JSON.stringify(one) : String(one)))
    .join("\n");

const field = (given: Fields, name: keyof typeof OTHER_NAMES): string =>
  textOf([name, ...OTHER_NAMES[name]].map((key) => given[key]).find((value) => value != null));

const meaningOf = <T>(word: unknown, meanings: [RegExp, T][]): T | undefined =>
  meanings.find(([pattern]) => pattern.test(textOf(word).trim().toLowerCase()))?.[1];

const idIn = (value: unknown): string => idsIn(textOf(value))[0] ?? textOf(value);

/** The line is 0 if none is named, either by itself or after the path. */
function placeIn(given: Fields): { path: string; line: number } {
  const path = field(given, "path");
  return { path, line: Number(field(given, "line").match(/\d+/)?.[0] ?? path.match(/(?::|#L)(\d+)/)?.[1] ?? 0) };
}

const itemsOf = (value: unknown): unknown[] => [asList(value) ?? []].flat();

/** Evidence may also come as text, such as `a.js:3, b.js:7`. */
const placesIn = (evidence: unknown): (ReturnType<typeof placeIn> & { deleted: boolean })[] =>
  itemsOf(evidence)
    .flatMap((one) =>
      isFields(one) ? [one] : Array.from(textOf(one).matchAll(PLACE_IN_TEXT), ([, path, line]) => ({ path, line })),
    )
    .map((one: Fields) => ({ ...placeIn(one), deleted: textOf(one.deleted) === "true" }));

/** A priority may come as text, such as `80%`, `8/10` or `high`. NaN if there is none. */
function priorityIn(ruling: unknown): number {
  const [number = "", outOf = "100"] = textOf(isFields(ruling) ? ruling.priority : "").split("/");
  return meaningOf(number, PRIORITY_WORDS) ?? (Number.parseFloat(number) * 100) / Number.parseFloat(outOf);
}

export function tidyClaim(given: unknown): unknown {
  if (!isFields(given)) return given;
  return {
    ...placeIn(given),
    quote: field(given, "quote"),
    title: field(given, "title").trim() || field(given, "detail"),
    detail: field(given, "detail"),
    fix: field(given, "fix"),
    evidence: placesIn(given.evidence),
    agent: field(given, "agent"),
    suggestion: textOf(given.suggestion || ""),
    secret: textOf(given.secret || ""),
    // An unknown severity counts as critical until the orchestrator grades it.
    severity: meaningOf(given.severity, SEVERITY_WORDS) ?? "critical",
  };
}

export function tidyReview(given: unknown): unknown {
  if (!isFields(given)) return given;
  const isLoneClaim = given.findings === undefined && given.title !== undefined;
  const written = isLoneClaim ? given : jsonOr(given.findings);
  const own = asList(isFields(written) && "findings" in written ? written.findings : written);
  const others = OTHER_LISTS.flatMap((name) => asList(given[name])).filter(isFields);
  const isList = Array.isArray(own) || own === null || others.length > 0;
  const sendBack = jsonOr(given.send_back);
  return {
    findings: isList ? [...(Array.isArray(own) ? own : []), ...others].filter((one) => one !== null) : own,
    handoff: textOf(given.handoff || ""),
    send_back:
      isFields(sendBack) && sendBack.agent
        ? { agent: textOf(sendBack.agent), reason: textOf(sendBack.reason) }
        : undefined,
  };
}

function tidyRuling(given: unknown, priority: number): unknown {
  if (!isFields(given)) return given;
  return {
    id: idIn(given.id),
    reason: field(given, "reason"),
    // Text is kept whole, since a path may hold spaces. Other files that it names are found when the grounds are worked out.
    evidence: itemsOf(given.evidence).map((one) => placeIn(isFields(one) ? one : { path: textOf(one) })),
    duplicate_of: idIn(given.duplicate_of),
    severity: meaningOf(given.severity, SEVERITY_WORDS),
    priority: Number.isNaN(priority) ? null : Math.round(Math.min(100, Math.max(0, priority))),
    verdict: meaningOf(given.verdict, VERDICT_WORDS),
  };
}

export function tidyRulings(given: unknown): unknown {
  const rulings = asList(given);
  if (!Array.isArray(rulings)) return rulings;
  const priorities = rulings.map(priorityIn);
  // A model that gives one priority as a fraction of 1 gives them all so.
  const areFractions = priorities.some((one) => one > 0 && one < 1) && !priorities.some((one) => one > 1);
  return priorities.map((priority, i) => tidyRuling(rulings[i], areFractions ? priority * 100 : priority));
}

/** Models may give the wrong findings as bare ids, as JSON text, or as a yes or no. A yes has an empty id. */
export function tidyWrongFindings(written: unknown): { id: string; reason: string }[] {
  return [asList(written)].flat().flatMap((item) => {
    if (item === true) return [{ id: "", reason: "" }];
    const given = isFields(item) ? item : { id: item };
    const isDenied = jsonOr(given.wrong ?? given.is_wrong) === false;
    return isDenied ? [] : idsIn(textOf(given.id)).map((id) => ({ id, reason: field(given, "reason") }));
  });
}

/** Models may copy a lesson as it is written, with its pull requests at the end, or give their numbers as text. */
export function tidyLessons(written: unknown): unknown {
  const lessons = asList(written);
  if (!Array.isArray(lessons)) return lessons;
  return lessons.map((item) => {
    const given = isFields(item) ? item : { lesson: item };
    const text = field(given, "lesson")
      .trim()
      .replace(/^[-*] +/, "");
    const [ending = ""] = text.match(/\(#\d+(?:,? #\d+)*\)\.?$/) ?? [];
    const pulls = numbersIn(`${field(given, "pulls")} ${ending}`);
    return { lesson: text.slice(0, text.length - ending.length).trim(), pulls };
  });
}

/** Text that is more than a list of numbers gives none, since a number in it may mean something else. */
export function tidyNumbers(written: unknown): number[] {
  const text = textOf(jsonOr(written));
  return /^[\d\s,.#]*$/.test(text) ? numbersIn(text) : [];
}

export function tidyBug(given: unknown): unknown {
  if (!isFields(given)) return given;
  const verdict = meaningOf(given.verdict, BUG_VERDICT_WORDS);
  return {
    reason: field(given, "reason"),
    bug: typeof given.bug === "boolean" ? "" : field(given, "bug").trim(),
    path: field(given, "path"),
    verdict,
  };
}

/** Anything but a list of numbers is left as it is, to be refused. Taking it for "none" would count a hit as a miss. */
export function tidyPairNumbers(written: unknown): unknown {
  const text = textOf(jsonOr(written)).replace(/pair|none/gi, "");
  return (Array.isArray(written) || textOf(written) !== "") && /^[\d\s,#]*$/.test(text) ? numbersIn(text) : written;
}
