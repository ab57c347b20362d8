// The tools of teams, of the test runner, and of writing an agent. Their input is read leniently, as in tidy.ts.
import { z } from "zod";
import { present } from "../collections.js";
import { asList, looseList, type ToolSchema, toolSchema } from "../loop/schema.js";
import { splitList } from "../text.js";
import { BASH } from "../tools/bash.js";
import { EDIT, WRITE } from "../tools/edit.js";
import { isFields, textOf } from "./tidy.js";

const text = z.preprocess((value) => textOf(value).trim(), z.string());
const someText = z.preprocess((value) => textOf(value).trim(), z.string().refine(Boolean, "must not be empty"));

/** A list may come as JSON text, or as one text with commas. */
const texts = z.preprocess((value) => {
  const list = asList(value);
  return Array.isArray(list) ? present(list.map((item) => textOf(item).trim())) : splitList(textOf(list));
}, z.array(z.string()));

const yesOrNo = z.preprocess((value) => {
  const word = textOf(value).trim().toLowerCase();
  if (/^(true|yes|approved?)$/.test(word)) return true;
  return /^(false|no|reject(ed)?)$/.test(word) ? false : value;
}, z.boolean());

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
    id: text,
    agent: text.optional().describe("leave it out for any teammate"),
    findings: texts.optional().describe("only in a fix"),
    files: texts,
    needs: texts.describe("ids of the tasks that must be done first"),
  }),
);

export type WrittenTask = z.infer<typeof TASK>;

export const SUBMIT_TASKS = toolSchema(
  "submit_tasks",
  "As a team's lead, set its tasks.",
  z.preprocess(
    (given) =>
      isFields(given) && (given.tasks === null || given.summary) ? { ...given, tasks: given.tasks ?? [] } : given,
    z.object({ tasks: looseList(TASK), summary: text.optional().describe("only if asked for") }),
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
  z.object({ plan: someText, files: texts.optional().describe("more files that you need to edit") }),
);

export const SUBMIT_APPROVAL = toolSchema(
  "submit_approval",
  "As a team's lead, decide on a plan.",
  z.object({ reason: text, approved: yesOrNo }),
);

export const SUBMIT_REPRODUCTION = toolSchema(
  "submit_reproduction",
  "Hand in a failing test, or say why there is none.",
  z.object({ reason: text, path: text, command: text, failure: text, reproduced: yesOrNo }),
);

export const SUBMIT_AGENT = toolSchema(
  "submit_agent",
  "Hand in the agent's definition.",
  z.object({ prompt: someText, description: someText, paths: texts, tools: texts, name: someText }),
);

/** What an investigating team uses, and what a fixing team does. */
export const teamTools = (): ToolSchema<unknown>[] => [SUBMIT_TASKS, ADD_TASK, SEND_MESSAGE];
export const fixTools = (): ToolSchema<unknown>[] => [...teamTools(), EDIT, WRITE, BASH, PROPOSE_PLAN, SUBMIT_APPROVAL];
