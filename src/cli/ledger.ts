// Opens the ledger of a local review, and stores it afterwards. A review goes ahead even if the cache cannot be used.

import { once, unique } from "../collections.js";
import { agentKeys, settingsKey } from "../config/identity.js";
import { placesOf } from "../config/path-rules.js";
import type { FileDiff } from "../git/diff.js";
import { blobSizes } from "../git/repository.js";
import { openTree, type Tree } from "../git/tree.js";
import type { FindingCommand } from "../ledger/commands.js";
import type { Finding } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { PlanSources } from "../review/plan/plan.js";
import { digest, messageOf, splitLines } from "../text.js";
import { branchFolder, type StoredCommand, type StoredReview } from "./branch-folder.js";
import { type NewReview, reviewToContinue, startingLedger } from "./carry-over.js";
import type { CliRun } from "./target.js";

export type LocalLedger = Pick<PlanSources, "stored" | "fetchLastReviewed"> & {
  commands: FindingCommand[];
  /** The findings of all the branch's ledgers. */
  branchFindings: Finding[];
  /** Gives whether it was stored. */
  save(ledger: Ledger, changed: FileDiff[]): boolean;
};

async function describeReview({ change, config }: CliRun): Promise<NewReview> {
  const [base, head, keys, trees] = await Promise.all([
    change.base.entries(),
    change.head.entries(),
    agentKeys(config),
    change.head.repo.git(["rev-parse", `${change.base.id}^{tree}`, `${change.head.id}^{tree}`]),
  ]);
  const [baseTree = "", headTree = ""] = splitLines(trees.text);
  return {
    base,
    head,
    agentKeys: keys,
    settingsKey: settingsKey(config.settings),
    trees: { base: baseTree, head: headTree },
  };
}

/** The tree of an earlier review is gone if it held uncommitted work. */
async function lastReviewedTree(
  { change, fetchCommit }: CliRun,
  { trees, ledger }: StoredReview,
): Promise<Tree | undefined> {
  if (fetchCommit) return fetchCommit(ledger.heads.at(-1) as string);
  const { repo } = change.head;
  const isThere = !Number.isNaN((await blobSizes(repo, [trees.head])).get(trees.head));
  return isThere ? openTree(repo, trees.head) : undefined;
}

export async function openLedger(run: CliRun): Promise<LocalLedger> {
  const { env, args, branch, targetKey, screen } = run;
  const review = await describeReview(run);
  const key = digest(targetKey, review.settingsKey).slice(0, 16);

  function readCache(): { earlier?: StoredReview; all: StoredReview[]; commands: StoredCommand[] } {
    if (args.fresh) return { all: [], commands: [] };
    try {
      const folder = branchFolder(env, branch);
      const all = folder.reviews();
      return { earlier: reviewToContinue(review, folder.review(key), all), all, commands: folder.commands() };
    } catch (error) {
      screen.note(`Earlier reviews are not used. ${messageOf(error)}`);
      return { all: [], commands: [] };
    }
  }

  function save(ledger: Ledger, changed: FileDiff[]): boolean {
    const { base, head: _, ...about } = review;
    const baseBlobs = unique(changed.flatMap(placesOf)).map((path): [string, string] => [
      path,
      base.get(path)?.oid ?? "",
    ]);
    try {
      const folder = branchFolder(env, branch);
      if (args.fresh) folder.clear();
      // Work that is only stashed keeps its ledger.
      if (changed.length > 0) folder.saveReview(key, { ...about, branch: branch.name, baseBlobs, ledger });
      return true;
    } catch (error) {
      screen.note(`This review is not remembered, so the next one starts over. ${messageOf(error)}`);
      return false;
    }
  }

  const { earlier, all, commands } = readCache();
  return {
    stored: startingLedger(review, earlier, commands),
    fetchLastReviewed: once(async () => earlier && lastReviewedTree(run, earlier)),
    commands: commands.map(({ command }) => command),
    branchFindings: all.flatMap(({ ledger }) => ledger.findings),
    save,
  };
}
