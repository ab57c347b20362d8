// Loads the settings and the agents for a command.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Config, loadConfig } from "../config/config.js";
import type { TextFile } from "../git/config-files.js";
import { fetchPolicyTree } from "../git/policy.js";
import type { Tree } from "../git/tree.js";
import { decode } from "../text.js";
import { homeFolder } from "./cache.js";
import { policyServerFor } from "./github-server.js";
import type { Invocation } from "./invocation.js";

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

/** `withUserAgents` adds those in `~/.claude/agents`, which the action never runs. */
export function loadLocalConfig(
  { env, args, dir, cancelled }: Invocation,
  trusted: Tree,
  { withUserAgents }: { withUserAgents: boolean },
): Promise<Config> {
  return loadConfig(trusted, {
    given: args.given,
    env,
    mayRun: args.run,
    fetchPolicy: async (name) =>
      fetchPolicyTree(name, await policyServerFor(name, env), { dir, env, signal: cancelled }),
    userAgents: withUserAgents ? agentFilesIn(homeFolder(env), "~/") : [],
  });
}
