// Where in a change a claim or a finding is, and how two such places compare.

/** On the `base` side the code was deleted, from the file that was then called `oldPath`. */
export type Place = {
  path: string;
  oldPath?: string;
  /** The code is in the agents' suggested patch, and not in the change. */
  inPatch?: boolean;
  /** The code was not found. `path` and `line` are then as the reviewer wrote them. */
  isUnplaced?: boolean;
  side: "head" | "base";
  line: number;
  endLine: number;
  /** The quote occurs several times in the file, and the reviewer's line number matches none of them. */
  isAmbiguous?: boolean;
  /** Empty where the code is not known. */
  quote: string;
  /** Which occurrence of the quote in the file is meant, counted from 0. */
  occurrence: number;
  /** A hash of the text before the quote. It identifies the occurrence after a copy is added or removed above it. */
  after?: string;
};

export const byPlace = (a: Pick<Place, "path" | "line">, b: Pick<Place, "path" | "line">): number =>
  a.path < b.path ? -1 : a.path > b.path ? 1 : a.line - b.line;

export const overlaps = (a: Place, b: Place): boolean =>
  a.path === b.path && a.side === b.side && a.line <= b.endLine && b.line <= a.endLine;

export const isWithin = (inner: Place, outer: Place): boolean =>
  inner.line >= outer.line && inner.endLine <= outer.endLine;

/** The form in which quotes are compared. Models change the spacing, and see `‹` where `neutralise` replaced `<`. */
export const squash = (code: string): string => code.replace(/\s+/g, "").replaceAll("‹", "<");

/** Whether one quote holds the other. */
export function isSameCode(a: string, b: string): boolean {
  const [one, other] = [squash(a), squash(b)];
  return one.includes(other) || other.includes(one);
}

export const placeText = ({ path, line, side }: Pick<Place, "path" | "line" | "side">): string =>
  `${path}:${line}${side === "base" ? " (deleted)" : ""}`;
