import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { toolSchema } from "../loop/schema.js";
import type { Copy } from "../sandbox/sandbox.js";
import type { Mask } from "../secrets/mask.js";
import { RESULT_SIZE, type Workspace } from "./workspace.js";

export const BASH = toolSchema(
  "Bash",
  "Run a command at the root of a disposable copy of the code, with its installed dependencies, no network and no .git. What it changes in tracked files is undone before the next command.",
  z.object({
    command: z.string().trim().min(1),
    timeout: z.coerce.number().optional().describe("milliseconds; 120000 by default, 600000 at most"),
  }),
);

const COMMAND_MS = { least: 5000, usual: 120_000, most: 600_000 };

/** What a command printed, masked. If it is too long, its end is kept, since that is where tests report. */
export function outputText(output: string, copy: Copy, mask: Mask, most = RESULT_SIZE): string {
  const text = mask.hide(stripVTControlCharacters(output).replaceAll(`${copy.path}/`, "")).trim();
  return text.length > most ? `[The start is left out.]\n${text.slice(-most).toWellFormed()}` : text;
}

/** `output` is masked. `ending` is a line for the model that says how the command ended. */
export async function runInCopy(
  { tree, mask }: Pick<Workspace, "tree" | "mask">,
  copy: Copy,
  { command, timeout }: ReturnType<typeof BASH.parse>,
): Promise<{ exitCode?: number; output: string; ending: string }> {
  const timeoutMs = Math.round(Math.min(COMMAND_MS.most, Math.max(COMMAND_MS.least, timeout || COMMAND_MS.usual)));
  const { exitCode, output } = await copy.run(tree, ["bash", "-c", command], { timeoutMs });
  const ending =
    exitCode === undefined ? `[Stopped at the time limit of ${timeoutMs / 1000} s.]` : `[Exit code ${exitCode}.]`;
  return { exitCode, output: outputText(output, copy, mask), ending };
}
