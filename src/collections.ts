/** A `Map` or a `WeakMap`. */
type Memo<K, V> = { has(key: K): boolean; get(key: K): V | undefined; set(key: K, value: V): unknown };

export function remember<K, V>(memo: Memo<K, V>, key: K, make: () => NoInfer<V>): V {
  if (!memo.has(key)) memo.set(key, make());
  return memo.get(key) as V;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** Drops what a condition left empty, as in `[isLate && "late"]`. */
export const present = <T>(items: (T | false | 0 | "" | null | undefined)[]): T[] => items.filter(Boolean) as T[];

export const sum = <T>(items: T[], amount: (item: T) => number): number =>
  items.reduce((total, item) => total + amount(item), 0);

/** Cuts a list into runs of at most `limit`, in order. A larger item gets a run of its own. */
export function pack<T>(items: T[], sizeOf: (item: T) => number, limit: number): T[][] {
  const runs: T[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = sizeOf(item);
    if (used + size > limit) {
      runs.push([]);
      used = 0;
    }
    runs.at(-1)?.push(item);
    used += size;
  }
  return runs;
}

export function once<T>(make: () => T): () => T {
  const memo = new Map<null, T>();
  return () => remember(memo, null, make);
}

/** In an ascending list that starts at or below `value`, the index of the last number that is not above it. */
export function floorIndex(sorted: ArrayLike<number>, value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((sorted[middle] as number) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export type Range = { first: number; last: number };

/** Ascending numbers as ranges of consecutive ones. */
export function rangesOf(numbers: Iterable<number>): Range[] {
  const ranges: Range[] = [];
  for (const number of numbers) {
    const range = ranges.at(-1);
    if (range && number <= range.last + 1) range.last = number;
    else ranges.push({ first: number, last: number });
  }
  return ranges;
}

export const isInRanges = (ranges: Range[], number: number): boolean =>
  ranges.some(({ first, last }) => first <= number && number <= last);
