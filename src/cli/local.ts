// Reads the change and the configuration from the user's checkout.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, posix, relative } from "node:path";
import { type Config, loadConfig } from "../config/config.js";
import { matcher } from "../config/globs.js";
import type { TextFile } from "../git/config-files.js";
import { fetchPolicyTree } from "../git/policy.js";
import { type Change, withEntries } from "../git/tree.js";
import { type Checkout, snapshotWorkingTree } from "../git/working-tree.js";
import { decode } from "../text.js";
import type { Invocation } from "./commands.js";
import { policyServerFor } from "./github-server.js";

export type Local = { change: Change; commit: string; config: Config };

/** The agent files in `parent/.claude/agents`. In their paths, `label` stands for `parent`. */
export function agentFilesIn(parent: string | undefined, label: string): TextFile[] {
  const folder = parent && join(parent, ".claude", "agents");
  if (!folder || !existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.md$/i.test(name) && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .sort()
    .map((name) => ({
      path: `${label}.claude/agents/${name.replaceAll("\\", "/")}`,
      text: decode(readFileSync(join(folder, name))),
    }));
}

/** A path as the user typed it, from the repository's root. */
export const pathFromRoot = ({ root, prefix }: Checkout, written: string): string =>
  (isAbsolute(written) ? relative(root, written) : posix.join(prefix, written.replaceAll("\\", "/"))).replaceAll(
    "\\",
    "/",
  );

export const isRoot = (path: string): boolean => /^\.?\/?$/.test(path);

/** An audit of some paths is reviewed as a change that adds those files to the rest of the tree. */
async function narrowed(change: Change, checkout: Checkout, written: string[]): Promise<Change> {
  const all = [...(await change.head.entries()).keys()];
  const chosen = written.flatMap((one) => {
    const path = pathFromRoot(checkout, one);
    const found = isRoot(path) ? all : all.filter(matcher([`/${path}`]));
    if (found.length === 0) throw new Error(`--all ${one} matches no file that git tracks or would add.`);
    return found;
  });
  return {
    ...change,
    base: await withEntries(
      change.head,
      chosen.map((path) => [path, undefined]),
    ),
  };
}

/** Locally, settings and agents come from the working tree, so that a change to them can be tried before it is merged. */
export async function readLocal(checkout: Checkout, dir: string, { env, args, cancelled }: Invocation): Promise<Local> {
  const { commit, ...change } = await snapshotWorkingTree(checkout, dir, env, {
    ref: args.base,
    whole: args.all || ["agents", "config", "learn"].includes(args.command),
  });
  const config = await loadConfig(change.trusted, {
    given: args.given,
    env,
    fetchPolicy: async (name) =>
      fetchPolicyTree(name, await policyServerFor(name, env), { dir, env, signal: cancelled }),
    // The action never runs the user's own agents, so they have nothing to learn from.
    userAgents: args.command === "learn" ? [] : agentFilesIn(env.HOME || env.USERPROFILE, "~/"),
  });
  const paths = args.command === "review" ? args.words : [];
  return { commit, config, change: paths.length > 0 ? await narrowed(change, checkout, paths) : change };
}
