import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { readBlobs, writeObject } from "../git/repository.js";
import { SUBMODULE, SYMLINK, type TreeEntry, withEntries } from "../git/tree.js";
import { toolSchema } from "../loop/schema.js";
import { treePath, type Workspace } from "./workspace.js";

export const EDIT = toolSchema(
  "Edit",
  "Replace text that occurs once in a file. Edits go to a private copy and become a suggested patch.",
  z.object({ file_path: z.string(), old_string: z.string().min(1), new_string: z.string() }),
);

export const WRITE = toolSchema(
  "Write",
  "Create or replace a file in the private copy.",
  z.object({ file_path: z.string(), content: z.string() }),
);

type Target = { path: string; entry?: TreeEntry; text?: string };

async function open({ tree, checkEdit }: Workspace, written: string): Promise<Target> {
  const entries = await tree.entries();
  const path = treePath(written, (one) => entries.has(one));
  const entry = entries.get(path);
  checkEdit?.(path);
  if (!entry) {
    const clashes = [...entries.keys()].some((one) => one.startsWith(`${path}/`) || path.startsWith(`${one}/`));
    if (!path || clashes || /(^|\/)(\.\.|\.git|git~1)[. ]*(\/|$)|\p{Cc}/iu.test(path))
      throw new Error("No file can be made at that path.");
    return { path };
  }
  if (entry.mode === SYMLINK || entry.mode === SUBMODULE) throw new Error("Links and submodules cannot be edited.");
  const [bytes = Buffer.alloc(0)] = await readBlobs(tree.repo, [entry.oid]);
  if (!isUtf8(bytes)) throw new Error("Only UTF-8 files can be edited.");
  return { path, entry, text: bytes.toString() };
}

/** Models see LF line ends, whatever the file has. */
const inStyleOf = (file: string | undefined, text: string): string =>
  file?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;

/** Models edit the masked text, so put the secrets back into the lines that they left unchanged. */
function unmasked(text: string, original: string, hide: (text: string) => string): string {
  const lines = original.split("\n");
  const hidden = Map.groupBy(lines, hide);
  return hide(text)
    .split("\n")
    .map((line) => {
      const own = line.includes("[masked") ? hidden.get(line) : [line];
      if (!own)
        throw new Error("A line that holds a masked value cannot be changed. Remove it whole, or leave it as it is.");
      return own.length > 1 ? own.shift() : own[0];
    })
    .join("\n");
}

async function save(workspace: Workspace, { path, entry, text: original = "" }: Target, text: string): Promise<string> {
  const mask = workspace.mask.including(original, path);
  const content = unmasked(text, original, (some) => mask.hideKnown(some, path));
  const oid = await writeObject(workspace.tree.repo, content);
  workspace.tree = await withEntries(workspace.tree, [[path, { mode: entry?.mode ?? "100644", oid }]]);
  return "Saved.";
}

export async function edit(workspace: Workspace, input: unknown): Promise<string> {
  const { file_path, old_string, new_string } = EDIT.parse(input);
  const target = await open(workspace, file_path);
  if (target.text === undefined) throw new Error("There is no such file.");
  const pieces = workspace.mask.hide(target.text, target.path).split(inStyleOf(target.text, old_string));
  if (pieces.length === 1) throw new Error("old_string is not in the file. Read it, and copy the text exactly.");
  if (pieces.length > 2)
    throw new Error(`old_string occurs ${pieces.length - 1} times. Include more of its surroundings.`);
  return save(workspace, target, pieces.join(inStyleOf(target.text, new_string)));
}

export async function write(workspace: Workspace, input: unknown): Promise<string> {
  const { file_path, content } = WRITE.parse(input);
  const target = await open(workspace, file_path);
  return save(workspace, target, inStyleOf(target.text, content));
}
