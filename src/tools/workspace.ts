import { posix } from "node:path";
import { runInNewContext } from "node:vm";
import type { Range } from "../collections.js";
import type { TextFile } from "../git/config-files.js";
import type { FileDiff } from "../git/diff.js";
import type { Tree } from "../git/tree.js";
import type { Mask } from "../secrets/mask.js";

/** What an agent's tools see. An edit replaces `tree`. */
export type Workspace = {
  tree: Tree;
  /** The files before the change. */
  base: Tree;
  /** The files under review. */
  reviewed: Pick<FileDiff, "path" | "oldPath">[];
  mask: Mask;
  /** Files from outside the tree that may be read, by name. */
  logs: Map<string, string>;
  /** `Read` gives these in place of the tree's copies, so that a change cannot rewrite the rules for its own review. */
  guidelines?: TextFile[];
  /** The line numbers of a file that the agent's dossier already shows. */
  shown(path: string): Range[] | undefined;
  /** Throws if the agent may not change this file. */
  checkEdit?(path: string): void;
};

/** The most characters that one tool result holds. */
export const RESULT_SIZE = 24_000;

/** Normalises a path that a model wrote. It is looked up only in the tree, never on disk. */
export function treePath(written: string, has: (path: string) => boolean): string {
  if (has(written)) return written;
  const unquoted = /^".*"$/.test(written)
    ? written.slice(1, -1).replace(/\\u([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    : written;
  if (has(unquoted)) return unquoted;
  const clean = posix.normalize(unquoted.trim().replaceAll("\\", "/")).replace(/^\/+|\/+$|^\.\/?$/g, "");
  const bare = clean.replace(/^[ab]\//, "");
  return !has(clean) && has(bare) ? bare : clean;
}

/** A path on one line, in a form that `treePath` reads back. */
export function shownPath(path: string): string {
  const escaped = path.replace(/\p{Cc}/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return escaped === path ? path : `"${escaped}"`;
}

/** Some patterns take exponential time, and only the VM's timeout can interrupt a match. */
export function inTime<T>(match: () => T): T {
  try {
    return runInNewContext("match()", { match }, { timeout: 2000 });
  } catch (error) {
    const slow = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw slow ? new Error("This pattern takes too long. Use a simpler one.") : error;
  }
}

export function rowsThatFit(rows: string[], most = rows.length): string[] {
  let size = 0;
  const end = rows.findIndex((row, i) => {
    size += row.length + 1;
    return i >= most || (i > 0 && size > RESULT_SIZE);
  });
  return end < 0 ? rows : rows.slice(0, end);
}

/** Like `treePath`, for a file in a list, where a model may add a line number. */
export const fileNamed = (written: string, entries: Map<string, unknown>): string =>
  treePath(entries.has(written) ? written : written.replace(/(:|#L)\d+\S*$/, ""), (path) => entries.has(path));
