// Reads what an agent's `tools` and `permissionMode` let it run, and tests a command against that. These rules narrow
// what is run in the sandbox. They are no wall: an allowed `npm test` runs whatever the change's tests hold.

import { present } from "../collections.js";
import type { AgentDefinition } from "./definition.js";

export const PERMISSION_MODES = [
  "default",
  "manual",
  "acceptEdits",
  "auto",
  "dontAsk",
  "bypassPermissions",
  "plan",
] as const;
export type PermissionMode = (typeof PERMISSION_MODES)[number];

/** Whether the user is asked before each command. */
export const asksFirst = (mode: PermissionMode | undefined): boolean =>
  mode === "default" || mode === "manual" || mode === "acceptEdits";

/** The patterns of the commands that it may run, with `*` for a bare `Bash`. Empty if it may run none. */
export function commandPatterns({ tools, disallowedTools, permissionMode }: AgentDefinition): string[] {
  const patternsIn = (names: string[]): string[] =>
    names.flatMap((name) => {
      const [isBash, pattern = "*"] = name.match(/^bash(?:\((.*)\))?$/is) ?? [];
      return isBash ? [pattern.trim()] : [];
    });
  return permissionMode === "plan" || patternsIn(disallowedTools).length > 0 ? [] : patternsIn(tools ?? []);
}

/** A quoted or escaped piece, a redirection such as `2>&1`, a separator, or any other character. */
const TOKEN = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|[<>]&|&>|\$'|<<|&&|\|[|&]?|./gs;
const SEPARATOR = /^(&&|\|[|&]?|[;&\n])$/;
/** These start a command within a command, or change how quotes are read. */
const NOT_PLAIN = /^([`()#'"]|\$'|<<|".*(`|\$\().*")$/s;

/** The simple commands of a command line. Undefined if they cannot be told apart without running a shell. */
export function simpleCommands(line: string): string[] | undefined {
  const commands = [""];
  for (const token of line.match(TOKEN) ?? []) {
    if (NOT_PLAIN.test(token)) return undefined;
    if (SEPARATOR.test(token)) commands.push("");
    else commands[commands.length - 1] += token;
  }
  return present(commands.map((command) => command.trim()));
}

/** As in Claude Code, `*` stands for any text, and `npm test:*` and `npm test *` also match a bare `npm test`. */
export function matchesCommand(pattern: string, command: string): boolean {
  const start = pattern.replace(/[: ]\*$/, "");
  const source = start.split("*").map(RegExp.escape).join(".*");
  return new RegExp(`^${source}${start === pattern ? "" : "(\\s.*)?"}$`, "s").test(command);
}

export const allowsCommand = (patterns: string[], line: string): boolean =>
  patterns.includes("*") ||
  (simpleCommands(line)?.every((command) => patterns.some((pattern) => matchesCommand(pattern, command))) ?? false);
