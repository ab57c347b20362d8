// Mines a history for candidates, each a fix and the change that seems to have caused its bug, and for changes that no fix touched.

import { present, sum, unique } from "../collections.js";
import { isCode, isGenerated, isProse, isSample } from "../file-kinds.js";
import { readPatches, withSizes } from "../git/diff.js";
import type { Commit, PastChange } from "../git/history.js";
import type { Repository } from "../git/repository.js";
import { shortSha } from "../render/wording.js";
import { type Blame, createBlamer, type Origin } from "./blame.js";
import type { Case } from "./cases.js";
import { isFix, isRevert, mayBeFix, namesIn, pullNumberOf, titleOf } from "./commit-messages.js";

/** The strongest first. */
const SIGNS = ["reverted", "named", "rewritten", "bordered"] as const;
type Sign = (typeof SIGNS)[number];

export type Mined = {
  /** The newest fix first. */
  candidates: Case[];
  /** The young ones last. Otherwise in the order of their ids, which is as good as random and the same in every run. */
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
/** The earlier changes that a fix's message blames, and all that it mentions. */
type Named = Record<"blamed" | "mentioned", PastChange[]>;
type Suspicion = { cause: PastChange; fix: PastChange; sign: Sign };

const isProductCode = (path: string): boolean =>
  isCode(path) && !isProse(path) && !isSample(path) && !isGenerated(path);

/** The size and the blame of each change that touches the product's code. */
async function trace(
  history: PastChange[],
  { repo, isReviewed, onProgress, cancelled }: Mining,
): Promise<Map<PastChange, Traced>> {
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
  const traced = new Map<PastChange, Traced>();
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

function namedFinder(history: PastChange[]): (fix: PastChange) => Named {
  const order = new Map(history.map((change, i) => [change, i]));
  const commits = history.flatMap((change) => [change, ...change.merged].map(({ id }) => ({ id, change })));
  const byShortId = Map.groupBy(commits, ({ id }) => shortSha(id));
  const byId = (name: string): PastChange | undefined =>
    byShortId.get(shortSha(name))?.find(({ id }) => id.startsWith(name))?.change;
  const byPull = new Map(history.map((change) => [pullNumberOf(change), change]));
  return (fix) => {
    const { blamed, mentioned, pulls } = namesIn(fix);
    const earlier = (ids: string[]): PastChange[] =>
      present([...ids.map(byId), ...pulls.map((number) => byPull.get(number))]).filter(
        (change) => (order.get(change) as number) < (order.get(fix) as number),
      );
    return { blamed: earlier(blamed), mentioned: earlier(mentioned) };
  };
}

/** The change with the most blame. There is none if lines from before the history have more. */
function mostBlamed({ rewritten, bordering }: Blame): PastChange | undefined {
  const weights = new Map<Origin, number>();
  for (const origin of rewritten) weights.set(origin, (weights.get(origin) ?? 0) + REWRITTEN_WEIGHT);
  for (const origin of bordering) weights.set(origin, (weights.get(origin) ?? 0) + 1);
  return [...weights].sort(
    ([a, aWeight], [b, bWeight]) => bWeight - aWeight || (b?.time ?? 0) - (a?.time ?? 0),
  )[0]?.[0];
}

/** A commit that is only mentioned, as in "the same approach as", counts if the fix touches its lines or blames no other. */
function suspicionOf(fix: PastChange, { blamed, mentioned }: Named, traced: Traced | undefined): Suspicion | undefined {
  const { rewritten = [], bordering = [] } = traced?.blame ?? {};
  const named = mentioned.find((change) => rewritten.includes(change) || bordering.includes(change)) ?? blamed[0];
  if (named && isRevert(fix)) return { cause: named, fix, sign: "reverted" };
  if (!traced) return undefined;
  const byLines = !named && traced.size <= LARGEST_FIX && mostBlamed(traced.blame);
  if (byLines) return { cause: byLines, fix, sign: rewritten.includes(byLines) ? "rewritten" : "bordered" };
  const cause = named ?? mentioned[0];
  return cause && { cause, fix, sign: "named" };
}

/** A change is reviewed once, so of several fixes that blame it, the one with the strongest sign is kept. */
function oneForEachCause(suspicions: Suspicion[]): Suspicion[] {
  const byCause = [...Map.groupBy(suspicions, ({ cause }) => cause).values()];
  const strongest = new Set(
    byCause.map((same) => same.toSorted((a, b) => SIGNS.indexOf(a.sign) - SIGNS.indexOf(b.sign))[0]),
  );
  return suspicions.filter((one) => strongest.has(one));
}

/** The changes that are no fix, and that nothing which may be a fix names, rewrites or borders. */
function untouchedIn(
  history: PastChange[],
  traced: Map<PastChange, Traced>,
  namedBy: (fix: PastChange) => Named,
): PastChange[] {
  const touchedBy = (fix: PastChange): Origin[] => [
    fix,
    ...namedBy(fix).mentioned,
    ...Object.values(traced.get(fix)?.blame ?? {}).flat(),
  ];
  const touched = new Set(history.filter(mayBeFix).flatMap(touchedBy));
  const isYoung = ({ time }: PastChange): number => Number(time > (history.at(-1)?.time ?? 0) - SETTLED_MS);
  return history
    .filter((change) => !touched.has(change))
    .sort((a, b) => isYoung(a) - isYoung(b) || a.id.localeCompare(b.id));
}

/** A merge of a single commit stands for that commit, whose message says more. */
function commitFor(change: PastChange): Commit {
  const [only, another] = change.merged;
  return only?.parents.length === 1 && !another ? only : change;
}

function caseOf(change: PastChange): Case {
  const { id, parents } = commitFor(change);
  return { id: id.slice(0, 10), title: titleOf(change), base: parents[0] as string, head: id };
}

export async function mine(history: PastChange[], mining: Mining): Promise<Mined> {
  const traced = await trace(history, mining);
  const namedBy = namedFinder(history);
  const fixes = history.filter(isFix).reverse();
  const sizeOf = (change: PastChange): number => traced.get(change)?.size ?? 0;
  const isUsable = (change: PastChange): boolean => sizeOf(change) > 0 && sizeOf(change) <= LARGEST_CHANGE;

  const suspicions = oneForEachCause(present(fixes.map((fix) => suspicionOf(fix, namedBy(fix), traced.get(fix)))));
  return {
    candidates: suspicions
      .filter(({ cause }) => isUsable(cause))
      .map(({ cause, fix, sign }) => ({ ...caseOf(cause), fixedBy: commitFor(fix).id, fixTitle: titleOf(fix), sign })),
    others: untouchedIn(history, traced, namedBy)
      .filter(isUsable)
      .map((change) => ({ ...caseOf(change), known: [] })),
    read: {
      changes: history.length,
      fixes: fixes.length,
      tooLarge: suspicions.filter(({ cause }) => sizeOf(cause) > LARGEST_CHANGE).length,
    },
  };
}
