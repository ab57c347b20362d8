import { isDeepStrictEqual } from "node:util";
import { jsonOr } from "../loop/schema.js";

type Notebook = { cells?: { outputs?: unknown[] }[] };

/** The numbers of the lines of a Jupyter notebook that hold nothing but its cells' outputs. */
export function outputLines(text: string): Set<number> {
  const lines = text.replace(/^\uFEFF/, "").split("\n");
  const outputs = new Set<number>();
  let closing: string | undefined;
  for (const [i, line] of lines.entries()) {
    if (closing && !line.startsWith(closing)) outputs.add(i + 1);
    else closing = line.match(/^(\s*)"outputs": ?\[\s*$/)?.[1]?.concat("]");
  }

  // The author controls the layout and could disguise code as output, so verify that only outputs were removed.
  const whole = jsonOr(lines.join("\n")) as Notebook | null;
  if (!Array.isArray(whole?.cells)) return new Set();
  const rest = jsonOr(lines.filter((_, i) => !outputs.has(i + 1)).join("\n")) as Notebook | null;
  const withoutOutputs = (notebook: Notebook | null): unknown =>
    Array.isArray(notebook?.cells) && { ...notebook, cells: notebook.cells.map((cell) => ({ ...cell, outputs: [] })) };
  return isDeepStrictEqual(withoutOutputs(whole), withoutOutputs(rest)) ? outputs : new Set();
}
