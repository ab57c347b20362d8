// Shows a block that was only re-indented once, where git shows it twice: deleted, and added again.
import { diffArrays } from "diff";
import { present } from "../collections.js";
import { type Hunk, type Line, linesIn } from "../git/hunks.js";
import { count } from "../text.js";

/** A line of a patch as models read it. `~` marks a line that was only re-indented, and `wasIndented` is its old indentation. */
export type ShownLine = Omit<Line, "sign"> & { sign: Line["sign"] | "~"; wasIndented?: string; note?: string };

type Pair = { before?: Line; after?: Line };
/** `shift` says how all of its lines moved, if they did. */
type Run = { shift?: string; pairs: Pair[] };

/** Fewer lines are shown as deleted and added. In Python or YAML, moving one line in or out is often the whole change. */
const SHORTEST_BLOCK = 4;
/** Comparing takes time that grows with the square of the real edits, so larger hunks are left as git wrote them. */
const LIMITS = { hunkSize: 2_000_000, edits: 1500 };

const indentOf = ({ text }: Line): string => text.match(/^[ \t]*/)?.[0] ?? "";
const codeOf = (line: Line): string => `${line.end} ${line.text.slice(indentOf(line).length)}`;
const isBlank = (line: Line): boolean => indentOf(line) === line.text;
const widthOf = (line: Line): number => indentOf(line).replaceAll("\t", "    ").length;

/** By how many columns a line moved, and whether its tabs became spaces, which breaks a Makefile. */
const shiftOf = (before: Line, after: Line): string =>
  `${widthOf(after) - widthOf(before)} ${indentOf(before).includes("\t") && !indentOf(after).includes("\t")}`;

function described(indent: string): string {
  const tabs = indent.split("\t").length - 1;
  const spaces = indent.length - tabs;
  return present([tabs && count(tabs, "tab"), spaces && count(spaces, "space")]).join(" and ") || "none";
}

/** A quick test, which spares most hunks the comparison. */
function hasEnoughInCommon(lines: Line[]): boolean {
  const deleted = new Set(lines.filter(({ sign }) => sign === "-").map(codeOf));
  return lines.filter((line) => line.sign === "+" && deleted.has(codeOf(line))).length >= SHORTEST_BLOCK;
}

/** The hunk's old and new lines, paired where they differ at most in their indentation. */
function paired(lines: Line[], { oldStart }: Hunk): Pair[] {
  const before = lines.filter(({ sign }) => sign !== "+").map((line, i) => ({ ...line, number: oldStart + i }));
  const after = lines.filter(({ sign }) => sign !== "-");
  const runs = diffArrays(before.map(codeOf), after.map(codeOf), { maxEditLength: LIMITS.edits }) ?? [];
  const next = { before: 0, after: 0 };
  return runs.flatMap(({ value, added, removed }) =>
    value.map(() => ({
      before: added ? undefined : before[next.before++],
      after: removed ? undefined : after[next.after++],
    })),
  );
}

/** Cuts the pairs into runs that moved by the same amount, and runs of all other lines. Blank lines end no run. */
function runsOf(pairs: Pair[]): Run[] {
  const runs: Run[] = [];
  for (const pair of pairs) {
    const { before, after } = pair;
    const shift = before && after && before.text !== after.text ? shiftOf(before, after) : undefined;
    const last = runs.at(-1);
    if (last && (last.shift === shift || (before && after && isBlank(after)))) last.pairs.push(pair);
    else runs.push({ shift, pairs: [pair] });
  }
  return runs;
}

const isBlock = ({ shift, pairs }: Run): boolean =>
  shift !== undefined && pairs.filter(({ after }) => after && !isBlank(after)).length >= SHORTEST_BLOCK;

function asBlock(pairs: Required<Pair>[]): ShownLine[] {
  const [first, last] = [pairs[0], pairs.at(-1)] as [Required<Pair>, Required<Pair>];
  const move = `from ${described(indentOf(first.before))} to ${described(indentOf(first.after))}`;
  const note = `[Lines ${first.after.number}-${last.after.number} were only re-indented, the first ${move}]`;
  return pairs.map(({ before, after }, i) => ({
    ...after,
    sign: "~",
    wasIndented: indentOf(before),
    note: i === 0 ? note : undefined,
  }));
}

/** As in git's patches, the deleted lines of each edit come before its added ones. */
function asEdits(pairs: Pair[]): ShownLine[] {
  const lines: ShownLine[] = [];
  const added: ShownLine[] = [];
  for (const { before, after } of pairs) {
    if (after && before?.text === after.text) {
      for (const line of added.splice(0)) lines.push(line);
      lines.push({ ...after, sign: " " });
      continue;
    }
    if (before) lines.push({ ...before, sign: "-" });
    if (after) added.push({ ...after, sign: "+" });
  }
  return [...lines, ...added];
}

/** The lines of a hunk. If it has no re-indented block, they are git's own. */
export function shownLines(hunk: Hunk): Iterable<ShownLine> {
  if (hunk.rows.length > LIMITS.hunkSize || !/(^|\n)-/.test(hunk.rows)) return linesIn(hunk);
  const lines = [...linesIn(hunk)];
  if (!hasEnoughInCommon(lines)) return lines;
  const runs = runsOf(paired(lines, hunk));
  if (!runs.some(isBlock)) return lines;
  const pieces: ShownLine[][] = [];
  let edits: Pair[][] = [];
  for (const run of runs) {
    if (isBlock(run)) {
      pieces.push(asEdits(edits.flat()), asBlock(run.pairs as Required<Pair>[]));
      edits = [];
    } else edits.push(run.pairs);
  }
  return [...pieces, asEdits(edits.flat())].flat();
}
