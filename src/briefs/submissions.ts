import { z } from "zod";
import { SEVERITIES } from "../findings/finding.js";
import { VERDICTS } from "../findings/rulings.js";
import { anyCase, toolSchema } from "../loop/schema.js";

// Each list item ends in a short property: a list whose items end in long text may stop after the first.

export const SUBMIT_FINDINGS = toolSchema(
  "submit_findings",
  "End a review.",
  z.object({
    findings: z.array(
      z.object({
        path: z.string(),
        line: z.coerce.number(),
        quote: z.string(),
        title: z.string().trim().refine(Boolean, "must not be empty"),
        detail: z.string(),
        fix: z.string(),
        suggestion: z.string().nullish().describe("only if asked for"),
        severity: anyCase(SEVERITIES),
      }),
    ),
    handoff: z.string().nullish().describe("only if asked for notes or a report besides findings"),
    send_back: z.object({ agent: z.string(), reason: z.string() }).nullish().describe("only if offered"),
  }),
);

export const SUBMIT_VERDICTS = toolSchema(
  "submit_verdicts",
  "End a judgement of findings.",
  z.object({
    verdicts: z.array(
      z.object({
        id: z.string().trim(),
        reason: z.string(),
        duplicate_of: z.string().trim().nullish(),
        severity: anyCase(SEVERITIES).nullish(),
        verdict: anyCase(VERDICTS),
      }),
    ),
  }),
);

export const SUBMIT_PLAN = toolSchema(
  "submit_plan",
  "Name the agents to run.",
  z.object({ agents: z.array(z.object({ reason: z.string(), name: z.string() })) }),
);

export const SUBMIT_ANSWER = toolSchema(
  "submit_answer",
  "Answer a question.",
  z.object({ answer: z.string().trim().refine(Boolean, "must not be empty") }),
);
