import { whyUnusable, withNeeds } from "../agents/roster.js";
import { type Config, loadConfig } from "../config/config.js";
import { SETTINGS_PATHS } from "../config/sources.js";
import type { FileDiff } from "../git/diff.js";
import { linesOf } from "../git/hunks.js";
import { type Change, type TreeEntry, withEntries } from "../git/tree.js";
import type { CheckClaim } from "../ledger/admit.js";
import { messageOf } from "../text.js";

/** Configuration is read from the base, so once a change that breaks it is merged, every later review fails. */
export async function checkConfiguration(change: Change, files: FileDiff[], config: Config): Promise<CheckClaim[]> {
  const relevant = files.filter(({ path, oldPath }) => config.files.touched(path) || config.files.touched(oldPath));
  if (relevant.length === 0) return [];
  // A stacked pull request's head includes the pull requests below it, which are merged first.
  const merged = change.isStacked
    ? change.head
    : await withEntries(change.trusted, [
        ...files.map(({ oldPath }): [string, undefined] => [oldPath, undefined]),
        ...files.map(({ path, after }): [string, TreeEntry | undefined] => [path, after]),
      ]);
  try {
    const { roster, named } = await loadConfig(merged, config.outside);

    const alreadyBroken = config.roster.agents
      .filter((agent) => whyUnusable(config.roster, agent))
      .map(({ name }) => name);
    // `loadConfig` does not check agents with `paths`, which would fail only on a later pull request that matches.
    if (named.length === 0)
      withNeeds(
        roster,
        roster.agents.filter(({ name, paths }) => paths.length > 0 && !alreadyBroken.includes(name)),
      );
    return [];
  } catch (error) {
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
        agent: "settings-check",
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
