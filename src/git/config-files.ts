// Reads configuration files from a tree, ignoring case and following symlinks that stay inside the repository.

import { posix } from "node:path";
import { remember } from "../collections.js";
import { decode } from "../text.js";
import { readBlobs } from "./repository.js";
import { SUBMODULE, SYMLINK, type Tree } from "./tree.js";

export type TextFile = { path: string; text: string };

export type ConfigFiles = {
  paths: string[];
  /** Leaves out the files that do not exist. */
  read(paths: string[]): Promise<TextFile[]>;
  has(path: string): Promise<boolean>;
  /** Where a file is or would be, after following links. Undefined if that is outside the repository. */
  locate(path: string): Promise<string | undefined>;
  /** The files below a folder, at any depth, whose paths match. */
  readUnder(folder: string, pattern: RegExp): Promise<TextFile[]>;
  /** Whether anything read so far depended on this path. */
  touched(path: string): boolean;
};

const MOST_LINKS = 8;

export async function configFiles(tree: Tree): Promise<ConfigFiles> {
  const entries = await tree.entries();
  const paths = [...entries.keys()];
  const spelled = new Map(paths.map((path) => [path.toLowerCase(), path]));
  const targets = new Map<string, Promise<string>>();
  const visited = new Set<string>();
  const listed: string[] = [];

  async function resolve(path: string, links = 0): Promise<string | undefined> {
    if (links > MOST_LINKS || path.startsWith("../")) return undefined;
    const segments = path.split("/").filter(Boolean);
    for (let depth = 1; depth <= segments.length; depth++) {
      const wanted = segments.slice(0, depth).join("/");
      visited.add(wanted.toLowerCase());
      const prefix = entries.has(wanted) ? wanted : (spelled.get(wanted.toLowerCase()) ?? wanted);
      const entry = entries.get(prefix);
      if (entry?.mode !== SYMLINK) {
        if (depth === segments.length) return prefix;
        continue;
      }
      const target = await remember(targets, prefix, async () => String(await readBlobs(tree.repo, [entry.oid])));
      if (target.startsWith("/")) return undefined;
      return resolve(posix.join(posix.dirname(prefix), target, ...segments.slice(depth)), links + 1);
    }
  }

  async function under(folder: string, links = 0): Promise<string[]> {
    const real = links > 2 ? undefined : await resolve(folder);
    if (real === undefined) return [];
    const prefix = `${real.toLowerCase()}/`;
    listed.push(prefix);
    const found: string[] = [];
    for (const path of paths.filter((one) => one.toLowerCase().startsWith(prefix))) {
      const seen = `${folder}/${path.slice(prefix.length)}`;
      found.push(seen, ...(entries.get(path)?.mode === SYMLINK ? await under(seen, links + 1) : []));
    }
    return found;
  }

  async function read(wanted: string[]): Promise<TextFile[]> {
    const found: { path: string; oid: string }[] = [];
    for (const path of wanted) {
      const entry = entries.get((await resolve(path)) ?? "");
      if (entry && entry.mode !== SUBMODULE) found.push({ path, oid: entry.oid });
    }
    const blobs = await readBlobs(
      tree.repo,
      found.map(({ oid }) => oid),
    );
    return found.map(({ path }, i) => ({ path, text: decode(blobs[i] as Buffer) }));
  }

  return {
    paths,
    read,
    has: async (path) => entries.has((await resolve(path)) ?? ""),
    locate: resolve,
    readUnder: async (folder, pattern) => read((await under(folder)).filter((path) => pattern.test(path))),
    touched: (path) =>
      visited.has(path.toLowerCase()) || listed.some((prefix) => path.toLowerCase().startsWith(prefix)),
  };
}
