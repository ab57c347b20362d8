// Files that one run leaves for the next, and where files lie.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { messageOf } from "./text.js";

/** Whether the path is the folder, or lies in it. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Writes under another name first, so that a run which is killed leaves no half of a file. */
export function writeWhole(file: string, text: string, mode?: number): void {
  const unfinished = `${file}.${process.pid}.part`;
  writeFileSync(unfinished, text, { mode });
  renameSync(unfinished, file);
}

/** Only its owner can read the file, since it may quote code. */
export function storeJson(file: string, value: unknown): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeWhole(file, JSON.stringify(value), 0o600);
}

/** Undefined if there is no such file. */
export function storedJson<T>(file: string): T | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new Error(`${file} is damaged: ${messageOf(error)}. Delete it.`);
  }
}
