// Reads and writes an agent's MEMORY.md in the working tree.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AgentDefinition } from "../agents/definition.js";
import { memoryPath } from "../agents/memory.js";
import type { ConfigFiles } from "../git/config-files.js";
import { decode } from "../text.js";

/** `path` is from the repository's root. Reading throws if the file could not be rewritten without harm. */
export type MemoryFile = {
  path: string;
  read(): string;
  /** Reads the file again, since a person may have saved it meanwhile, and keeps its line ends. Gives the new text. */
  update(change: (text: string) => string): string;
};

export async function findMemoryFile(root: string, files: ConfigFiles, agent: AgentDefinition): Promise<MemoryFile> {
  if (/(^|[\\/])\.\.?($|[\\/])/.test(agent.writtenName)) throw new Error("its name is not one that a folder can have");
  const path = await files.locate(memoryPath(agent));
  if (!path) throw new Error(`${memoryPath(agent)} is a link that leaves the repository`);
  const file = join(root, path);
  const readBytes = (): Buffer => (existsSync(file) ? readFileSync(file) : Buffer.alloc(0));

  function read(): string {
    const text = decode(readBytes());
    if (/[\0\uFFFD]/.test(text)) throw new Error(`${path} is not UTF-8. Save it as UTF-8`);
    if (/^<{7} /m.test(text) && /^>{7} /m.test(text)) throw new Error(`${path} has a merge conflict. Resolve it first`);
    return text;
  }
  function update(change: (text: string) => string): string {
    const text = change(read());
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, readBytes().includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
    return text;
  }
  return { path, read, update };
}
