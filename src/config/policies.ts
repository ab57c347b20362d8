// A policy is a repository that `extends` names. Its settings, agents and guidelines come below those that extend it.

import { type ConfigFiles, configFiles } from "../git/config-files.js";
import type { Tree } from "../git/tree.js";
import { readSettingsFile, type SettingsSource } from "./sources.js";

/** Gives the tree of `owner/repo@ref`, or throws an error that says what to do. */
export type FetchPolicy = (name: string) => Promise<Tree>;

export type Policy = {
  /** As `owner/repo@ref`. */
  name: string;
  tree: Tree;
  files: ConfigFiles;
  settings: SettingsSource;
};

const MOST_POLICIES = 5;

/** What stands before the path of a policy's file, wherever people or models see it. */
export const policyLabel = (name: string): string => `${name}:`;

/** The policy called `first`, then the one that it extends, and so on. */
export async function loadPolicies(first: string | undefined, fetchPolicy: FetchPolicy): Promise<Policy[]> {
  const policies: Policy[] = [];
  for (let name = first; name; name = policies.at(-1)?.settings.values.extends) {
    const names = policies.map((one) => one.name);
    const chain = [...names, name].map((one) => `\`${one}\``).join(" → ");
    if (names.includes(name))
      throw new Error(`\`extends\` goes round in a cycle: ${chain}. Remove it from one of them.`);
    if (names.length === MOST_POLICIES)
      throw new Error(`\`extends\` leads through more than ${MOST_POLICIES} policies: ${chain}.`);
    const tree = await fetchPolicy(name);
    const files = await configFiles(tree);
    policies.push({ name, tree, files, settings: await readSettingsFile(files, policyLabel(name)) });
  }
  return policies;
}
