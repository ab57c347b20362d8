import pLimit from "p-limit";
import type { Grant } from "../agents/grants.js";
import { SUBMIT_ANSWER, SUBMIT_FINDINGS, SUBMIT_VERDICTS } from "../briefs/submissions.js";
import { neutralise, restore } from "../briefs/tags.js";
import type { Tool } from "../loop/assignment.js";
import type { ToolSchema } from "../loop/schema.js";
import { webFetch, webSearch } from "../model/web.js";
import { mapStrings, messageOf } from "../text.js";
import { EDIT, edit, WRITE, write } from "../tools/edit.js";
import { GLOB, glob } from "../tools/glob.js";
import { GREP, grep } from "../tools/grep.js";
import { READ, read } from "../tools/read.js";
import type { Workspace } from "../tools/workspace.js";

/**
 * Every agent is offered the same reading and finishing tools, so that all share one cached prefix, and its own
 * permissions are enforced here. Editing and web tools are offered only to an agent that may use them.
 */
export function toolbox(grants: Grant[], workspace: Workspace, webDomains: string[]): Tool[] {
  const inTurn = pLimit(grants.includes("Edit") || grants.includes("Write") ? 1 : 4);
  const safe = (text: string): string => neutralise(workspace.masker.hide(text));

  const tool = ({ name, definition }: ToolSchema<unknown>, use: typeof read): Tool => ({
    definition,
    async run(input) {
      if (!grants.includes(name as Grant)) throw new Error(`You may not use ${name}.`);
      const result = inTurn(() => use(workspace, mapStrings(input ?? {}, restore)));
      return result.then(safe, (error) => Promise.reject(new Error(safe(messageOf(error)))));
    },
  });
  const extra: [Grant, () => Tool][] = [
    ["Edit", () => tool(EDIT, edit)],
    ["Write", () => tool(WRITE, write)],
    ["WebSearch", () => ({ definition: webSearch(webDomains) })],
    ["WebFetch", () => ({ definition: webFetch(webDomains) })],
  ];
  return [
    tool(READ, read),
    tool(GREP, grep),
    tool(GLOB, glob),
    ...[SUBMIT_FINDINGS, SUBMIT_VERDICTS, SUBMIT_ANSWER].map(({ definition }) => ({ definition })),
    ...extra.filter(([grant]) => grants.includes(grant)).map(([, make]) => make()),
  ];
}
