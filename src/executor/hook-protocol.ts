// Claude Code's protocol for command hooks: which of them fire, and what their exit code and output decide.
import { z } from "zod";
import { matchesCommand, simpleCommands } from "../agents/command-rules.js";
import { type Hook, type HookEvent, matcherPattern } from "../agents/hooks.js";
import { present } from "../collections.js";
import { matcher } from "../config/globs.js";
import { jsonOr } from "../loop/schema.js";
import type { Ran } from "../sandbox/process.js";

export type ToolCall = { name: string; input: Record<string, unknown> };

/** What one hook decided. `failure` is for the user, and the other texts are for the model. */
export type Decision = {
  blockedBecause?: string;
  permission?: "allow" | "ask";
  updatedInput?: Record<string, unknown>;
  context?: string;
  failure?: string;
};

const OUTPUT = z.object({
  continue: z.boolean().optional(),
  stopReason: z.string().optional(),
  decision: z.string().nullish(),
  reason: z.string().nullish(),
  hookSpecificOutput: z
    .object({
      permissionDecision: z.enum(["allow", "deny", "ask", "defer"]).optional(),
      permissionDecisionReason: z.string().optional(),
      updatedInput: z.record(z.string(), z.unknown()).optional(),
      additionalContext: z.string().optional(),
    })
    .optional(),
});

/** Tests a rule such as `Bash(git *)` or `Edit(*.ts)`. A command that cannot be taken apart counts as a match. */
function meetsRule(rule: string, { name, input }: ToolCall): boolean {
  const [, tool, pattern] = rule.trim().match(/^(\w+)(?:\((.*)\))?$/s) ?? [];
  if (tool !== name && !(tool === "Edit" && name === "Write")) return false;
  if (pattern === undefined) return true;
  if (name !== "Bash") return matcher([pattern])(String(input.file_path ?? input.path ?? ""));
  return simpleCommands(String(input.command))?.some((command) => matchesCommand(pattern, command)) ?? true;
}

export function fires(hook: Hook, event: HookEvent, call?: ToolCall): boolean {
  if (hook.event !== event) return false;
  return !call || (matcherPattern(hook.matcher).test(call.name) && (!hook.if || meetsRule(hook.if, call)));
}

/** With `args`, the command is a program, and no shell expands the project's folder for it. */
export const commandOf = ({ command, args }: Hook, project: string): string[] =>
  args
    ? [command, ...args].map((word) => word.replace(/\$\{CLAUDE_PROJECT_DIR\}/g, () => project))
    : ["bash", "-c", command];

export function decisionOf({ event, onFailure }: Hook, { exitCode, stdout, stderr }: Ran): Decision {
  const isJson = /^\s*\{.*\}\s*$/s.test(stdout);
  const output = isJson ? OUTPUT.safeParse(jsonOr(stdout)).data : {};
  const {
    permissionDecision: permission,
    permissionDecisionReason,
    updatedInput,
    additionalContext,
  } = output?.hookSpecificOutput ?? {};
  const endsAgent = output?.continue === false;
  const isDenied = exitCode === 2 || output?.decision === "block" || permission === "deny" || permission === "defer";
  if (event === "Stop" ? isDenied && !endsAgent : isDenied || endsAgent) {
    const reason = permissionDecisionReason || output?.reason || output?.stopReason || stderr.trim();
    return { blockedBecause: reason || "It gave no reason." };
  }
  if (exitCode === 0 && output)
    return {
      permission: permission === "allow" || permission === "ask" ? permission : undefined,
      updatedInput,
      context: additionalContext,
    };
  if (endsAgent) return {};

  const how =
    exitCode === undefined
      ? "ran out of time"
      : exitCode === 0
        ? "printed JSON that is not valid"
        : `ended with ${exitCode}`;
  const failure = present([how, stderr.trim()]).join(": ");
  return { failure, blockedBecause: onFailure === "block" ? `It ${failure}` : undefined };
}
