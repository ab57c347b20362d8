// Maps the tool names in an agent file to the tools that Review Panel has.

import { unique } from "../collections.js";
import type { AgentDefinition } from "./definition.js";

export const READING = ["Read", "Grep", "Glob"] as const;
export const EDITING = ["Edit", "Write"] as const;
export const WEB = ["WebSearch", "WebFetch"] as const;
export type Grant = (typeof READING | typeof EDITING | typeof WEB)[number] | "Bash";

/** Claude Code's tools, present and past, and the reading tools of other assistants. */
const BY_NAME: [RegExp, readonly Grant[]][] = [
  [/^(read|notebookread|view|read_?file|read\/.*)$/, ["Read"]],
  [/^(grep|grep_search|search\/(textsearch|usages)|usages)$/, ["Grep"]],
  [/^(glob|ls|list|list_dir|search\/(filesearch|listdirectory))$/, ["Glob"]],
  [/^(search|codebase|search\/codebase|bash|shell)$/, READING],
  [/^(edit|multiedit)$/, ["Edit"]],
  [/^write$/, ["Write"]],
  [/^websearch$/, ["WebSearch"]],
  [/^webfetch$/, ["WebFetch"]],
];

const BY_COMMAND: [RegExp, readonly Grant[]][] = [
  [/^(\*|git[ :]?\*|git)$/, READING],
  [/^(git grep|[ef]?grep|rg|ag)\b/, ["Grep"]],
  [/^(git ls-(files|tree)|find|fd|ls|tree)\b/, ["Glob"]],
  [/^(git (diff|show|log|blame|status)|gh pr (diff|view)|cat|head|tail|less|sed|wc)\b/, ["Read"]],
];

function split(written: string): { tool: string; argument?: string } {
  const [, tool = "", argument] = written.toLowerCase().match(/^([^(]*)(?:\((.*)\))?/s) ?? [];
  return { tool, argument: argument?.trim() };
}

function grantsOf(written: string): readonly Grant[] {
  const { tool, argument } = split(written);
  const [table, key] = tool === "bash" && argument ? [BY_COMMAND, argument] : [BY_NAME, tool];
  return table.find(([pattern]) => pattern.test(key))?.[1] ?? [];
}

/** `unknown` lists the tool names that have no equivalent here. `Bash` itself is granted only under `--run`, by config/agent.ts. */
export function grantsFor({ tools, disallowedTools }: AgentDefinition): { grants: Grant[]; unknown: string[] } {
  const denied = disallowedTools.map((written) => split(written).tool);
  // Denying `Bash` removes only what `Bash` granted: a `Read` that is also listed stays.
  const isWithdrawn = (grant: Grant): boolean => denied.includes(grant.toLowerCase());
  const named = (tools ?? READING).filter((written) => !denied.includes(split(written).tool));
  return {
    grants: unique(named.flatMap(grantsOf)).filter((grant) => !isWithdrawn(grant)),
    unknown: named.filter((written) => grantsOf(written).length === 0),
  };
}
