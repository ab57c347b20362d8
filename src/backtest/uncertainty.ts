// How little a small sample says.

/** The 95% interval of a share, as fractions of 1. */
export type Interval = { low: number; high: number };

const Z = 1.96;

/** Wilson's interval, which unlike the usual one holds for small samples and for shares near 0 and 1. */
export function intervalOf(hits: number, tries: number): Interval {
  if (tries === 0) return { low: 0, high: 1 };
  const middle = (hits + Z ** 2 / 2) / (tries + Z ** 2);
  const margin = (Z / (tries + Z ** 2)) * Math.sqrt((hits * (tries - hits)) / tries + Z ** 2 / 4);
  const rounded = (share: number): number => Math.min(1, Math.max(0, Number(share.toFixed(3))));
  return { low: rounded(middle - margin), high: rounded(middle + margin) };
}

/** The two-sided sign test: how often two equally good panels would split the cases on which they differ at least this unevenly. */
export function chanceOfSplit(one: number, other: number): number {
  const all = one + other;
  let logChance = -all * Math.LN2;
  let tail = 0;
  for (let wins = 0; wins <= Math.min(one, other); wins++) {
    tail += Math.exp(logChance);
    logChance += Math.log((all - wins) / (wins + 1));
  }
  return Math.min(1, Number((2 * tail).toFixed(4)));
}
