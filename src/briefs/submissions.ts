import { z } from "zod";
import { SEVERITIES, type Severity } from "../ledger/finding.js";
import { VERDICTS } from "../ledger/rulings.js";
import { anyCase, looseList, toolSchema } from "../loop/schema.js";

// Each list item ends in a short property: a list whose items end in long text may stop after the first.

const SEVERITY_WORDS: [RegExp, Severity][] = [
  [/^(critical|blocker|blocking|high|severe|error|p0)/, "critical"],
  [/^(warn|medium|moderate|major|important|p1)/, "warning"],
  [/^(info|low|minor|nit|note|suggestion|trivial|p[2-4])/, "info"],
];
const OTHER_NAMES = {
  path: ["file", "file_path", "filename"],
  line: ["line_number", "start_line", "lines"],
  quote: ["code", "snippet"],
  detail: ["description", "message", "explanation"],
  fix: ["recommendation", "remediation"],
};

const severityOf = (word: unknown): Severity | undefined =>
  SEVERITY_WORDS.find(([pattern]) => pattern.test(String(word).trim().toLowerCase()))?.[1];
const textOf = (value: unknown): string => [value ?? ""].flat().join("\n");

/** A claim is never lost for its form: what a model left out or named otherwise is filled in. */
function tidied(written: unknown): unknown {
  if (typeof written !== "object" || written === null) return written;
  const given = written as Record<string, unknown>;
  const field = (name: keyof typeof OTHER_NAMES): string =>
    textOf([name, ...OTHER_NAMES[name]].map((key) => given[key]).find((value) => value != null));
  return {
    path: field("path"),
    line: Number(field("line").match(/\d+/)?.[0] ?? field("path").match(/(?::|#L)(\d+)/)?.[1] ?? 0),
    quote: field("quote"),
    title: textOf(given.title).trim() || field("detail"),
    detail: field("detail"),
    fix: field("fix"),
    suggestion: textOf(given.suggestion),
    secret: textOf(given.secret),
    // Until the orchestrator has graded it, a claim of unknown severity is taken for the worst.
    severity: severityOf(given.severity) ?? "critical",
  };
}

const CLAIM = z.object({
  path: z.string(),
  line: z.number(),
  quote: z.string(),
  title: z.string().trim().refine(Boolean, "must not be empty"),
  detail: z.string(),
  fix: z.string(),
  suggestion: z.string().nullish().describe("only if asked for"),
  secret: z.string().nullish(),
  severity: z.enum(SEVERITIES),
});

/** Evidence only narrows what a ruling rests on, so a malformed list is no reason to ask again. */
const EVIDENCE = z.preprocess(
  (written) => {
    const places = looseList(z.unknown()).safeParse(written).data ?? [written ?? []].flat();
    return places.map((place) => ({ path: textOf((place as { path?: unknown } | null)?.path ?? place) }));
  },
  z.array(z.object({ path: z.string(), line: z.number().optional() })),
);

export const SUBMIT_FINDINGS = toolSchema(
  "submit_findings",
  "End a review.",
  z.object({
    findings: looseList(z.preprocess(tidied, CLAIM)),
    handoff: z.string().nullish().describe("only if asked for notes or a report besides findings"),
    send_back: z.object({ agent: z.string(), reason: z.string() }).nullish().describe("only if offered"),
  }),
);

export const SUBMIT_VERDICTS = toolSchema(
  "submit_verdicts",
  "End a judgement of findings.",
  z.object({
    verdicts: looseList(
      z.object({
        id: z.coerce.string().trim(),
        reason: z.string(),
        evidence: EVIDENCE.optional(),
        duplicate_of: z.string().trim().nullish(),
        severity: z.preprocess(severityOf, z.enum(SEVERITIES).nullish()).optional(),
        verdict: anyCase(VERDICTS),
      }),
    ),
  }),
);

export const SUBMIT_PLAN = toolSchema(
  "submit_plan",
  "Name the agents to run.",
  z.object({ agents: looseList(z.object({ reason: z.string(), name: z.string() })) }),
);

export const SUBMIT_ANSWER = toolSchema(
  "submit_answer",
  "Answer a question.",
  z.object({ answer: z.string().trim().refine(Boolean, "must not be empty") }),
);
