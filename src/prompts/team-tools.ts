// The tools of a team. Their input is read leniently, as in tidy.ts.
import { z } from "zod";
import { looseList, type ToolSchema, toolSchema } from "../loop/schema.js";
import { BASH } from "../tools/bash.js";
import { EDIT, WRITE } from "../tools/edit.js";
import { looseText, looseTexts, someText, yesOrNo } from "./loose-fields.js";
import { isFields } from "./tidy.js";

function tidyTask(given: unknown): unknown {
  if (typeof given === "string") return { brief: given };
  if (!isFields(given)) return given;
  return {
    ...given,
    id: given.id ?? given.name,
    brief: given.brief ?? given.description ?? given.task ?? given.title,
    files: given.files ?? given.paths,
    needs: given.needs ?? given.depends_on ?? given.dependencies,
  };
}

const TASK = z.preprocess(
  tidyTask,
  z.object({
    brief: someText,
    id: looseText,
    agent: looseText.optional().describe("leave it out for any teammate"),
    replaces: looseText.optional().describe("the id of an unfinished task that this one is set in place of"),
    findings: looseTexts.optional().describe("only in a fix"),
    files: looseTexts,
    needs: looseTexts.describe("ids of the tasks that must be done first"),
  }),
);

export type WrittenTask = z.infer<typeof TASK>;

export const SUBMIT_TASKS = toolSchema(
  "submit_tasks",
  "As a team's lead, set its tasks.",
  z.preprocess(
    (given) =>
      isFields(given) && (given.tasks === null || given.summary) ? { ...given, tasks: given.tasks ?? [] } : given,
    z.object({ tasks: looseList(TASK), summary: looseText.optional().describe("only if asked for") }),
  ),
);

export const ADD_TASK = toolSchema("AddTask", "As a teammate, add a task to the team's list.", TASK);

export const SEND_MESSAGE = toolSchema(
  "SendMessage",
  "As a teammate, tell others something. There is no reply.",
  z.object({ text: someText, to: someText.describe("a task's id, an agent, lead or all") }),
);

export const PROPOSE_PLAN = toolSchema(
  "ProposePlan",
  "As a fixer, ask the lead to approve your plan.",
  z.object({ plan: someText, files: looseTexts.optional().describe("more files that you need to edit") }),
);

export const SUBMIT_APPROVAL = toolSchema(
  "submit_approval",
  "As a team's lead, decide on a plan.",
  z.object({ reason: looseText, approved: yesOrNo }),
);

/** What an investigating team uses, and what a fixing team does. */
export const teamTools = (): ToolSchema<unknown>[] => [SUBMIT_TASKS, ADD_TASK, SEND_MESSAGE];
export const fixTools = (): ToolSchema<unknown>[] => [...teamTools(), EDIT, WRITE, BASH, PROPOSE_PLAN, SUBMIT_APPROVAL];
