// Reads and writes an agent's MEMORY.md in the working tree.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { memoryPath } from "../agents/memory.js";
import type { ConfigFiles } from "../git/config-files.js";
import { decode } from "../text.js";

/** `path` is from the repository's root. `write` keeps the file's line ends. */
export type MemoryFile = { path: string; text: string; write(text: string): void };

/** Throws if the file could not be rewritten without losing something, or is not in the repository. */
export async function openMemoryFile(root: string, files: ConfigFiles, agent: string): Promise<MemoryFile> {
  if (/(^|[\\/])\.\.?($|[\\/])/.test(agent)) throw new Error("its name is not one that a folder can have");
  const path = await files.locate(memoryPath(agent));
  if (!path) throw new Error(`${memoryPath(agent)} is a link that leaves the repository`);
  const file = join(root, path);
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  const text = decode(bytes);
  if (/[\0\uFFFD]/.test(text)) throw new Error(`${path} is not UTF-8. Save it as UTF-8`);
  return {
    path,
    text,
    write(rewritten) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes.includes("\r\n") ? rewritten.replaceAll("\n", "\r\n") : rewritten);
    },
  };
}
