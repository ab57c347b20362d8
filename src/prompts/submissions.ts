import { z } from "zod";
import { RULINGS } from "../ledger/rulings.js";
import { jsonOr, looseList, toolSchema } from "../loop/schema.js";
import { SEVERITIES } from "../severity.js";
import { looseText, looseTexts, someText, yesOrNo } from "./loose-fields.js";
import {
  tidyBug,
  tidyClaim,
  tidyLessons,
  tidyNumbers,
  tidyPairNumbers,
  tidyReview,
  tidyRulings,
  tidyWrongFindings,
} from "./tidy.js";

// Each list item ends in a short property, because a model may end the list after an item that ends in long text.

const PLACE = z.object({ path: z.string(), line: z.number() });

const CLAIM = z.preprocess(
  tidyClaim,
  z.object({
    path: z.string(),
    line: z.number(),
    quote: z.string(),
    title: z.string().trim().refine(Boolean, "must not be empty"),
    detail: z.string(),
    fix: z.string(),
    evidence: z.array(PLACE.extend({ deleted: z.boolean().optional().describe("true for a - line") })).optional(),
    agent: z.string().optional().describe("only if asked for"),
    suggestion: z.string().nullish().describe("only if asked for"),
    secret: z.string().nullish(),
    severity: z.enum(SEVERITIES),
  }),
);

export const SUBMIT_FINDINGS = toolSchema(
  "submit_findings",
  "End a review.",
  z.preprocess(
    tidyReview,
    z.object({
      findings: z.array(CLAIM),
      handoff: z.string().nullish().describe("only if asked for notes or a report besides findings"),
      send_back: z.object({ agent: z.string(), reason: z.string() }).nullish().describe("only if offered"),
    }),
  ),
);

/** The valid claims in a call to `submit_findings`, even if the call as a whole is invalid. */
export function readableClaims(input: unknown): z.infer<typeof CLAIM>[] {
  const { findings } = (tidyReview(jsonOr(input)) ?? {}) as { findings?: unknown };
  return Array.isArray(findings) ? findings.flatMap((one) => CLAIM.safeParse(one).data ?? []) : [];
}

export const SUBMIT_VERDICTS = toolSchema(
  "submit_verdicts",
  "End a judgement of findings.",
  z.object({
    verdicts: z.preprocess(
      tidyRulings,
      z.array(
        z.object({
          id: z.string(),
          reason: z.string(),
          evidence: z.array(PLACE).optional(),
          duplicate_of: z.string().nullish(),
          severity: z.enum(SEVERITIES).nullish(),
          priority: z.number().nullable(),
          verdict: z.enum(RULINGS),
        }),
      ),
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
  z.object({
    answer: z.string().trim().refine(Boolean, "must not be empty"),
    wrong: z.preprocess(tidyWrongFindings, z.array(z.object({ reason: z.string(), id: z.string() }))).optional(),
    secret: z.string().nullish(),
  }),
);

export const SUBMIT_LESSONS = toolSchema(
  "submit_lessons",
  "Add and remove lessons.",
  z.object({
    lessons: z.preprocess(tidyLessons, z.array(z.object({ lesson: z.string(), pulls: z.array(z.number()) }))),
    remove: z.preprocess(tidyNumbers, z.array(z.number())).optional(),
  }),
);

export const SUBMIT_BUG = toolSchema(
  "submit_bug",
  "Say whether the past change introduced the bug.",
  z.preprocess(
    tidyBug,
    z
      .object({ reason: z.string(), bug: z.string(), path: z.string(), verdict: z.enum(["confirmed", "rejected"]) })
      .refine(({ bug, verdict }) => verdict === "rejected" || bug !== "", "state the bug that you confirm"),
  ),
);

export const SUBMIT_MATCHES = toolSchema(
  "submit_matches",
  "Give the numbers of the pairs that describe the same problem.",
  z.object({ same: z.preprocess(tidyPairNumbers, z.array(z.number())) }),
);

export const SUBMIT_REPRODUCTION = toolSchema(
  "submit_reproduction",
  "Hand in a failing test, or say why there is none.",
  z.object({ reason: looseText, path: looseText, command: looseText, failure: looseText, reproduced: yesOrNo }),
);

export const SUBMIT_AGENT = toolSchema(
  "submit_agent",
  "Hand in the agent's definition.",
  z.object({ prompt: someText, description: someText, paths: looseTexts, tools: looseTexts, name: someText }),
);
