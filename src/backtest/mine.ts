// Mines a history for candidates, each a fix and the change that seems to have caused its bug, and for changes that no fix touched.

import { groupBy, present, sum, unique } from "../collections.js";
import { isCode, isGenerated, isProse, isSample } from "../file-kinds.js";
import { readPatches, withSizes } from "../git/diff.js";
import type { Commit, Landed } from "../git/history.js";
import type { Repository } from "../git/repository.js";
import { shortSha } from "../render/wording.js";
import { type Blame, createBlamer, type Origin } from "./blame.js";
import type { Case } from "./cases.js";
import { isFix, isRevert, namesIn, pullNumberOf, titleOf } from "./commit-messages.js";

/** The strongest first. */
export const SIGNS = ["reverted", "named", "rewritten", "bordered"] as const;
export type Sign = (typeof SIGNS)[number];

export type Mined = {
  /** The newest fix first. */
  candidates: Case[];
  /** In the order of their ids, which is as good as random and the same in every run. */
  others: Case[];
  read: { changes: number; fixes: number; tooLarge: number };
};

export type Mining = {
  repo: Repository;
  /** Whether the panel would review this file. */
  isReviewed(path: string): boolean;
  onProgress(done: number, all: number): void;
  cancelled: AbortSignal;
};

/** In changed lines of code. A larger change is seldom one pull request, and a larger fix points at too much. */
export const LARGEST_CHANGE = 3000;
const LARGEST_FIX = 300;
const LARGEST_FILE_BYTES = 2 * 2 ** 20;
const REWRITTEN_WEIGHT = 3;
/** A younger change has had little time to be fixed, so it counts as untouched only if there are too few others. */
const SETTLED_MS = 30 * 86_400_000;

type Traced = { size: number; blame: Blame };
type Suspicion = { cause: Landed; fix: Landed; sign: Sign };

const isProductCode = (path: string): boolean =>
  isCode(path) && !isProse(path) && !isSample(path) && !isGenerated(path);

/** The size and the blame of each change that touches the product's code. */
async function trace(
  history: Landed[],
  { repo, isReviewed, onProgress, cancelled }: Mining,
): Promise<Map<Landed, Traced>> {
  const followed = new Set(
    unique(history.flatMap(({ files }) => files.map(({ path }) => path))).filter(
      (path) => isProductCode(path) && isReviewed(path),
    ),
  );
  const all = history.flatMap((change, index) =>
    change.files.flatMap((file) => (followed.has(file.path) ? [{ ...file, index }] : [])),
  );
  // A version that is too large, or that the repository lacks, is not read, and its file's lines lose their origins.
  const readable = (await withSizes(repo, all)).map((file) =>
    file.size <= LARGEST_FILE_BYTES ? file : { ...file, before: undefined, after: undefined, size: 0 },
  );
  const blameFor = createBlamer();
  const traced = new Map<Landed, Traced>();
  let pending: typeof all = [];
  function finishChange(): void {
    const change = history[pending[0]?.index ?? -1];
    if (!change) return;
    const size = sum(pending, (file) => sum(file.hunks, ({ rows }) => rows.match(/^[-+]/gm)?.length ?? 0));
    traced.set(change, { size, blame: blameFor(change, pending) });
    pending = [];
  }
  for await (const batch of readPatches(repo, readable, () => false)) {
    if (cancelled.aborted) throw new Error("Cancelled.");
    for (const file of batch as typeof all) {
      if (file.index !== pending[0]?.index) finishChange();
      pending.push(file);
    }
    onProgress(pending[0]?.index ?? 0, history.length);
  }
  finishChange();
  return traced;
}

/** Gives a function from a fix to the earlier changes that its message names. */
function namedFinder(history: Landed[]): (fix: Landed) => Landed[] {
  const order = new Map(history.map((change, i) => [change, i]));
  const commits = history.flatMap((change) => [change, ...change.merged].map(({ id }) => ({ id, change })));
  const byShortId = groupBy(commits, ({ id }) => shortSha(id));
  const byPull = new Map(history.map((change) => [pullNumberOf(change), change]));
  return (fix) => {
    const { ids, pulls } = namesIn(fix);
    const byId = ids.map((name) => byShortId.get(shortSha(name))?.find(({ id }) => id.startsWith(name))?.change);
    const named = present([...byId, ...pulls.map((number) => byPull.get(number))]);
    return unique(named).filter((change) => (order.get(change) as number) < (order.get(fix) as number));
  };
}

/** The change with the most blame. There is none if lines from before the history have more. */
function mostBlamed({ rewritten, bordering }: Blame): Landed | undefined {
  const weights = new Map<Origin, number>();
  for (const origin of rewritten) weights.set(origin, (weights.get(origin) ?? 0) + REWRITTEN_WEIGHT);
  for (const origin of bordering) weights.set(origin, (weights.get(origin) ?? 0) + 1);
  return [...weights].sort(
    ([a, aWeight], [b, bWeight]) => bWeight - aWeight || (b?.time ?? 0) - (a?.time ?? 0),
  )[0]?.[0];
}

function suspicionOf(fix: Landed, named: Landed[], traced: Traced | undefined): Suspicion | undefined {
  const { rewritten = [], bordering = [] } = traced?.blame ?? {};
  const blamedByName = named.find((change) => rewritten.includes(change) || bordering.includes(change)) ?? named[0];
  if (blamedByName && isRevert(fix)) return { cause: blamedByName, fix, sign: "reverted" };
  if (!traced) return undefined;
  if (blamedByName) return { cause: blamedByName, fix, sign: "named" };
  const cause = traced.size <= LARGEST_FIX ? mostBlamed(traced.blame) : undefined;
  return cause && { cause, fix, sign: rewritten.includes(cause) ? "rewritten" : "bordered" };
}

/** A merge of a single commit stands for that commit, whose message says more. */
const commitFor = (change: Landed): Commit => (change.merged.length === 1 ? (change.merged[0] as Commit) : change);

function caseOf(change: Landed): Case {
  const { id, parents } = commitFor(change);
  return { id: id.slice(0, 10), title: titleOf(change), base: parents[0] as string, head: id };
}

export async function mine(history: Landed[], mining: Mining): Promise<Mined> {
  const traced = await trace(history, mining);
  const namedBy = namedFinder(history);
  const fixes = history.filter(isFix).reverse();
  const sizeOf = (change: Landed): number => traced.get(change)?.size ?? 0;
  const isUsable = (change: Landed): boolean => sizeOf(change) > 0 && sizeOf(change) <= LARGEST_CHANGE;

  const suspicions = present(fixes.map((fix) => suspicionOf(fix, namedBy(fix), traced.get(fix))));
  // A change is reviewed once, so of several fixes that blame it, the one with the strongest sign is kept.
  const strongest = new Set(
    [...groupBy(suspicions, ({ cause }) => cause).values()].map(
      (same) => same.toSorted((a, b) => SIGNS.indexOf(a.sign) - SIGNS.indexOf(b.sign))[0],
    ),
  );
  const kept = suspicions.filter((one) => strongest.has(one));
  const touched = new Set(
    fixes.flatMap((fix) => [fix, ...namedBy(fix), ...Object.values(traced.get(fix)?.blame ?? {}).flat()]),
  );
  const isYoung = ({ time }: Landed): number => Number(time > (history.at(-1)?.time ?? 0) - SETTLED_MS);
  return {
    candidates: kept
      .filter(({ cause }) => isUsable(cause))
      .map(({ cause, fix, sign }) => ({ ...caseOf(cause), fixedBy: commitFor(fix).id, fixTitle: titleOf(fix), sign })),
    others: history
      .filter((change) => isUsable(change) && !touched.has(change))
      .sort((a, b) => isYoung(a) - isYoung(b) || a.id.localeCompare(b.id))
      .map((change) => ({ ...caseOf(change), known: [] })),
    read: {
      changes: history.length,
      fixes: fixes.length,
      tooLarge: kept.filter(({ cause }) => sizeOf(cause) > LARGEST_CHANGE).length,
    },
  };
}
