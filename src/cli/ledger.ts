// Opens the ledger of a local review, and stores it afterwards. A review goes ahead even if the cache cannot be used.

import { once, unique } from "../collections.js";
import { agentKeys, setupKey } from "../config/identity.js";
import { placesOf } from "../config/path-rules.js";
import type { FileDiff } from "../git/diff.js";
import { blobSizes } from "../git/repository.js";
import { openTree, type Tree } from "../git/tree.js";
import { advance } from "../ledger/advance.js";
import type { FindingCommand } from "../ledger/commands.js";
import { type Finding, isOpen } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { PlanSources } from "../review/plan/plan.js";
import { digest, messageOf, splitLines } from "../text.js";
import { branchFolder, type StoredCommand, type StoredReview } from "./branch-folder.js";
import { type NewReview, reviewToContinue, reviewToFixFrom, startingLedger } from "./carry-over.js";
import type { CliRun } from "./target.js";

export type LocalLedger = Pick<PlanSources, "stored" | "fetchLastReviewed"> & {
  commands: FindingCommand[];
  /** The findings of all the branch's ledgers. */
  branchFindings: Finding[];
  /** The newest ledger to fix findings from, whichever agents and depth made it. Without `ids` it is of this very code. */
  toFixFrom(ids: string[]): Ledger | undefined;
  /** Stores what the test runner made of this ledger's findings, in the stored ledger of the same diff. */
  saveTests(ledger: Ledger): void;
  /** Gives whether it was stored. */
  save(ledger: Ledger, changed: FileDiff[], isComplete: boolean): boolean;
};

async function describeReview({ change, config, targetKey, args }: CliRun): Promise<NewReview> {
  const [base, head, keys, trees] = await Promise.all([
    change.base.entries(),
    change.head.entries(),
    agentKeys(config),
    change.head.repo.git(["rev-parse", `${change.base.id}^{tree}`, `${change.head.id}^{tree}`]),
  ]);
  const [baseTree = "", headTree = ""] = splitLines(trees.text);
  const setup = await setupKey(config, keys);
  return {
    key: digest(targetKey, args.localConfig, setup).slice(0, 16),
    base,
    head,
    agentKeys: keys,
    setupKey: setup,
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
  const { args, branch, branchesAtHead = [], screen } = run;
  const review = await describeReview(run);

  function readCache(): { all: StoredReview[]; commands: StoredCommand[] } {
    if (args.fresh) return { all: [], commands: [] };
    try {
      const folders = [branch, ...branchesAtHead.filter(({ name }) => name !== branch.name)].map((one) =>
        branchFolder(run, one),
      );
      const commands = folders
        .flatMap((folder) => folder.commands())
        .sort((a, b) => a.command.comment - b.command.comment);
      return { all: folders.flatMap((folder) => folder.reviews()), commands };
    } catch (error) {
      screen.note(`Earlier reviews are not used. ${messageOf(error)}`);
      return { all: [], commands: [] };
    }
  }

  function save(ledger: Ledger, changed: FileDiff[], isComplete: boolean): boolean {
    const { base, head: _, ...about } = review;
    const baseBlobs = unique(changed.flatMap(placesOf)).map((path): [string, string] => [
      path,
      base.get(path)?.oid ?? "",
    ]);
    try {
      const folder = branchFolder(run, branch);
      if (args.fresh) folder.clear();
      // An empty change, as after `git stash`, must not overwrite the ledger.
      if (changed.length > 0 || ledger.findings.some(isOpen))
        folder.saveReview({ ...about, branch: branch.name, baseBlobs, isComplete, ledger });
      return true;
    } catch (error) {
      screen.note(`This review is not remembered, so the next one starts over. ${messageOf(error)}`);
      return false;
    }
  }

  function saveTests({ diff, findings }: Ledger): void {
    const byId = new Map(findings.flatMap(({ id, reproduction }) => (reproduction ? [[id, reproduction]] : [])));
    for (const stored of readCache().all.filter((one) => one.ledger.diff === diff && byId.size > 0))
      branchFolder(run, branch).saveReview({
        ...stored,
        ledger: advance(stored.ledger, [{ kind: "reproductions", byId }]),
      });
  }

  const { all, commands } = readCache();
  const earlier = reviewToContinue(review, all);
  return {
    stored: startingLedger(review, earlier, commands),
    fetchLastReviewed: once(async () => earlier && lastReviewedTree(run, earlier)),
    commands: commands.map(({ command }) => command),
    branchFindings: [...all.flatMap(({ ledger }) => ledger.findings), ...commands.map(({ finding }) => finding)],
    toFixFrom: (ids) => reviewToFixFrom(review, all, ids)?.ledger,
    save,
    saveTests,
  };
}
