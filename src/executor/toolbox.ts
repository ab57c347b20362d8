// The tools that an agent is offered, with its permissions enforced. Known secrets are hidden in every result here, but
// each tool must itself mask a file before it cuts it, because no rule recognises half of a secret.
import pLimit from "p-limit";
import type { Grant } from "../agents/grants.js";
import { present, unique } from "../collections.js";
import { canEdit } from "../config/agent.js";
import type { Tool } from "../loop/assignment.js";
import { jsonOr, type ToolSchema } from "../loop/schema.js";
import { webFetch, webSearch } from "../model/web.js";
import { SUBMIT_ANSWER, SUBMIT_FINDINGS, SUBMIT_VERDICTS } from "../prompts/submissions.js";
import { neutralise, restore } from "../prompts/tags.js";
import type { ForModels } from "../secrets/mask.js";
import { mapStrings, messageOf } from "../text.js";
import { BASH } from "../tools/bash.js";
import { EDIT, edit, WRITE, write } from "../tools/edit.js";
import { GLOB, glob } from "../tools/glob.js";
import { GREP, grep } from "../tools/grep.js";
import { READ, read } from "../tools/read.js";
import type { Workspace } from "../tools/workspace.js";
import type { Session } from "./session.js";

/** A tool that belongs to one kind of assignment, such as a teammate's `SendMessage`. `use` throws to give an error. */
export type OwnTool = { schema: ToolSchema<unknown>; use(input: unknown): Promise<string> };

type ToolboxOptions = {
  webDomains: string[];
  /** More tools to offer, whether or not the agent may use them. */
  offered?: ToolSchema<unknown>[];
  /** Those of `offered` that this assignment may use without a grant. */
  own?: OwnTool[];
  session?: Session;
};

/** Models write null for a parameter that they mean to leave out. */
const withoutNulls = (input: unknown): unknown =>
  Object.fromEntries(Object.entries(jsonOr(input) ?? {}).filter(([, value]) => value !== null));

/**
 * Tools are part of the cached prompt, so every agent is offered the same reading and submitting tools, even those that
 * it may not use. Any other is offered only to an agent that may use it, unless it is in `offered`.
 */
export function toolbox(grants: Grant[], workspace: Workspace, options: ToolboxOptions): Tool[] {
  const { webDomains, offered = [], own = [], session } = options;
  // An edit replaces the workspace's tree, so an editing agent's calls run one at a time.
  const inTurn = pLimit(canEdit({ grants }) ? 1 : 4);
  const safe = (text: string): ForModels => workspace.mask.hideKnown(neutralise(text));

  const tool = ({ definition }: ToolSchema<unknown>, use: OwnTool["use"]): Tool => ({
    definition,
    run: (input) =>
      inTurn(() => use(mapStrings(withoutNulls(input), restore))).then(safe, (error) =>
        Promise.reject(new Error(safe(messageOf(error)))),
      ),
  });
  const granted = (schema: ToolSchema<unknown>, use: typeof read): Tool =>
    tool(schema, async (input) => {
      if (!grants.includes(schema.name as Grant)) throw new Error(`You may not use ${schema.name}.`);
      return session ? session.call(schema.name, input, (final) => use(workspace, final)) : use(workspace, input);
    });
  const isOffered = (schema: ToolSchema<unknown>): boolean =>
    grants.includes(schema.name as Grant) || offered.includes(schema);
  const needGrants: ToolSchema<unknown>[] = [EDIT, WRITE, BASH];

  return present([
    granted(READ, read),
    granted(GREP, grep),
    granted(GLOB, glob),
    ...[SUBMIT_FINDINGS, SUBMIT_VERDICTS, SUBMIT_ANSWER].map(({ definition }) => ({ definition })),
    isOffered(EDIT) && granted(EDIT, edit),
    isOffered(WRITE) && granted(WRITE, write),
    session && isOffered(BASH) && granted(BASH, (_, input) => session.bash(input)),
    grants.includes("WebSearch") && { definition: webSearch(webDomains) },
    grants.includes("WebFetch") && { definition: webFetch(webDomains) },
    ...unique(offered)
      .filter((schema) => !needGrants.includes(schema))
      .map((schema) => {
        const use = own.find((one) => one.schema === schema)?.use;
        return use ? tool(schema, use) : { definition: schema.definition };
      }),
  ]);
}
