// The tools that an agent is offered, with its permissions enforced. Known secrets are hidden in every result here, but
// each tool must itself mask a file before it cuts it, because no rule recognises half of a secret.
import pLimit from "p-limit";
import type { Grant } from "../agents/grants.js";
import { present } from "../collections.js";
import { canEdit } from "../config/agent.js";
import type { Tool } from "../loop/assignment.js";
import { jsonOr, type ToolSchema } from "../loop/schema.js";
import { webFetch, webSearch } from "../model/web.js";
import { SUBMIT_ANSWER, SUBMIT_FINDINGS, SUBMIT_VERDICTS } from "../prompts/submissions.js";
import { neutralise, restore } from "../prompts/tags.js";
import type { ForModels } from "../secrets/mask.js";
import { mapStrings, messageOf } from "../text.js";
import { EDIT, edit, WRITE, write } from "../tools/edit.js";
import { GLOB, glob } from "../tools/glob.js";
import { GREP, grep } from "../tools/grep.js";
import { READ, read } from "../tools/read.js";
import type { Workspace } from "../tools/workspace.js";

/** Models write null for a parameter that they mean to leave out. */
const withoutNulls = (input: unknown): unknown =>
  Object.fromEntries(Object.entries(jsonOr(input) ?? {}).filter(([, value]) => value !== null));

/**
 * Tools are part of the cached prompt, so every agent is offered the same reading and submitting tools, even those that
 * it may not use. Editing and web tools are offered only to an agent that may use them.
 */
export function toolbox(grants: Grant[], workspace: Workspace, webDomains: string[]): Tool[] {
  // An edit replaces the workspace's tree, so an editing agent's calls run one at a time.
  const inTurn = pLimit(canEdit({ grants }) ? 1 : 4);
  const safe = (text: string): ForModels => workspace.mask.hideKnown(neutralise(text));

  const tool = ({ name, definition }: ToolSchema<unknown>, use: typeof read): Tool => ({
    definition,
    async run(input) {
      if (!grants.includes(name as Grant)) throw new Error(`You may not use ${name}.`);
      const result = inTurn(() => use(workspace, mapStrings(withoutNulls(input), restore)));
      return result.then(safe, (error) => Promise.reject(new Error(safe(messageOf(error)))));
    },
  });
  return present([
    tool(READ, read),
    tool(GREP, grep),
    tool(GLOB, glob),
    ...[SUBMIT_FINDINGS, SUBMIT_VERDICTS, SUBMIT_ANSWER].map(({ definition }) => ({ definition })),
    grants.includes("Edit") && tool(EDIT, edit),
    grants.includes("Write") && tool(WRITE, write),
    grants.includes("WebSearch") && { definition: webSearch(webDomains) },
    grants.includes("WebFetch") && { definition: webFetch(webDomains) },
  ]);
}
