import { UnknownAgent, whyUnusable, withNeeds } from "../agents/needs.js";
import { type Config, isInAgentsFolder, loadConfig } from "../config/config.js";
import { placesOf } from "../config/path-rules.js";
import { SETTINGS_PATHS } from "../config/sources.js";
import type { FileDiff } from "../git/diff.js";
import { linesOf } from "../git/hunks.js";
import { type Change, emptyTree, type Tree, type TreeEntry, withEntries } from "../git/tree.js";
import type { CheckClaim } from "../ledger/admit.js";
import { messageOf } from "../text.js";

export const SETTINGS_CHECK = "settings-check";

/** Configuration is read from the base, so once a change that breaks it is merged, every later review fails. */
export async function checkConfiguration(change: Change, files: FileDiff[], config: Config): Promise<CheckClaim[]> {
  const isConfiguration = (path: string): boolean => config.files.touched(path) || isInAgentsFolder(path);
  const relevant = files.filter((file) => placesOf(file).some(isConfiguration));
  // In a backtest, an old change says nothing about whether today's configuration works.
  if (relevant.length === 0 || config.filesThen) return [];
  // A stacked pull request's head includes the pull requests below it, which are merged first.
  const merged = change.isStacked
    ? change.head
    : await withEntries(change.trusted, [
        ...files.map(({ oldPath }): [string, undefined] => [oldPath, undefined]),
        ...files.map(({ path, after }): [string, TreeEntry | undefined] => [path, after]),
      ]);
  let hasNewPolicy = false;
  /** The pull request must not choose what the token fetches, so a policy that it brings in counts as empty. */
  async function fetchPolicy(name: string): Promise<Tree> {
    const fetched = config.policies.find((policy) => policy.name === name);
    hasNewPolicy ||= !fetched;
    return fetched?.tree ?? emptyTree(merged.repo);
  }
  try {
    const { roster, named, dropped, always, alwaysOn } = await loadConfig(merged, { ...config.outside, fetchPolicy });

    const alreadyBroken = config.roster.agents
      .filter((agent) => whyUnusable(config.roster, agent))
      .map(({ source }) => source);
    // `loadConfig` leaves out scoped and advisory agents, which would fail only on a later pull request that they run on.
    const byRule = roster.agents.filter(
      (agent) => !dropped.includes(agent) && (agent.paths.length > 0 || roster.roleOf.has(agent)),
    );
    const mayRun = [...(named.length > 0 ? named : byRule), ...always, ...alwaysOn.keys()];
    withNeeds(
      roster,
      mayRun.filter(({ source }) => !alreadyBroken.includes(source)),
    );
    return [];
  } catch (error) {
    // The agent may be in the new policy.
    if (hasNewPolicy && error instanceof UnknownAgent) return [];
    const problem = messageOf(error);
    const file =
      relevant.find(({ path }) => problem.includes(path)) ??
      relevant.find(({ path }) => SETTINGS_PATHS.includes(path)) ??
      (relevant[0] as FileDiff);
    const added = [...linesOf(file)].filter(({ sign }) => sign === "+");
    const key = problem.match(/`([\w-]+)`/)?.[1];
    const line = (added.find(({ text }) => key && text.includes(key)) ?? added[0])?.number ?? 1;
    return [
      {
        agent: SETTINGS_CHECK,
        path: file.path,
        side: file.after ? "head" : "base",
        line,
        endLine: line,
        quote: "",
        occurrence: 0,
        key: "configuration",
        severity: "critical",
        title: "This breaks Review Panel's configuration",
        detail: `${problem} Once merged, it would stop the review of every later pull request.`,
        fix: "Correct it in this pull request.",
      },
    ];
  }
}
