// Finds quoted code in the files of a change, both for a new claim and for a finding from an earlier commit.

import { once, remember } from "../collections.js";
import { readText } from "../git/blob-text.js";
import type { FileDiff } from "../git/diff.js";
import { type Line, linesOf, patchSize } from "../git/hunks.js";
import { SUBMODULE, type Tree } from "../git/tree.js";
import type { Mask } from "../secrets/mask.js";
import { splitLines } from "../text.js";
import { fileFinder } from "./file-names.js";
import { heading, readable } from "./patch-text.js";
import { type Place, squash } from "./place.js";
import { atLine, type Hit, likeliest, locate, nearest, occurrences, type Passage, passageOf } from "./text-search.js";

/** Where a model says that something is. `line` is 0 if it named none. */
export type Reference = { path: string; quote: string; line: number };
export type Found = Place & Pick<Hit, "indent">;

/** It searches the code as models saw it, with secrets masked. */
export type QuoteFinder = {
  filesNamed(written: string): Promise<string[]>;
  /** Finds the quote in the file that is named, or else in the one changed file that has it. */
  byQuote(reference: Reference): Promise<Found | undefined>;
  /** For a quote that was not found: the line that is most like it, or else the line with the given number. */
  byGuess(reference: Reference): Promise<Found | undefined>;
  /** The line with this number, if the name fits one file. Without a `side`, the head's line is preferred. */
  byLine(written: string, line: number, side?: Place["side"]): Promise<Found | undefined>;
  /** Where an earlier finding's code is now. If the code is gone, it gives only the file's current name. */
  follow(place: Place): Promise<Partial<Place> & { isGone: boolean }>;
  /** A finder for the same change with an agent's edits applied. */
  in(edited: Tree): QuoteFinder;
};

/** In characters. A larger patch is searched only if the model named its file, to save memory. */
const LARGEST_SEARCHED_PATCH = 500_000;
/** A shorter quote could occur in another file by chance. */
const SHORTEST_DISTINCT_QUOTE = 12;

export function createQuoteFinder(head: Tree, files: FileDiff[], mask: Mask): QuoteFinder {
  const changed = new Map(files.map((file) => [file.path, file]));
  const finder = once(async () => fileFinder({ changed: files, inHead: await head.entries() }, mask));
  const filesNamed = async (written: string): Promise<string[]> => (await finder())(written);
  const loaded = new Map<string, Promise<Passage[]>>();
  const asShown = (text: string, path: string): string => readable(mask.hideKnown(text, path));

  function fromPatch(file: FileDiff | undefined, side: Place["side"], signs: Line["sign"][]): Passage {
    const lines: string[] = [];
    const numbers: number[] = [];
    for (const { sign, number, text } of file ? linesOf(file) : []) {
      if (!signs.includes(sign)) continue;
      lines.push(asShown(text, file?.path ?? ""));
      numbers.push(number);
    }
    return passageOf(side, lines, numbers);
  }

  async function load(path: string): Promise<Passage[]> {
    const entry = (await head.entries()).get(path);
    const file = changed.get(path);
    const { text = "", isCut = false } =
      entry?.mode === SUBMODULE
        ? { text: `Subproject commit ${entry.oid}` }
        : entry
          ? await readText(head.repo, entry.oid)
          : {};
    const now =
      isCut && file
        ? fromPatch(file, "head", ["+", " "])
        : passageOf("head", splitLines(readable(mask.hide(text, path))));
    return [now, fromPatch(file, "base", ["-"])];
  }

  /** Finds what is only in the diff: a quote that mixes deleted lines with others, or a quote of the file's heading. */
  function acrossDiff(file: FileDiff, quote: string, line: number): Hit | undefined {
    const lines = patchSize(file) < LARGEST_SEARCHED_PATCH && quote.includes("\n") ? [...linesOf(file)] : [];
    for (const view of [lines.filter(({ sign }) => sign !== "+"), lines]) {
      const texts = view.map(({ text }) => asShown(text, file.path));
      const hit = locate([passageOf("head", texts)], quote, view.findIndex(({ number }) => number >= line) + 1);
      const deleted =
        hit && view.slice(hit.line - 1, hit.endLine).find(({ sign, text }) => sign === "-" && text.trim());
      if (deleted) {
        const { number, text } = deleted;
        return { side: "base", line: number, endLine: number, quote: asShown(text, file.path).trim(), occurrence: 0 };
      }
    }
    // A claim about a rename or a mode has no code to follow.
    const inHeading = locate([passageOf(file.after ? "head" : "base", [heading(file)])], quote, line);
    return inHeading && { ...inHeading, quote: "", indent: undefined };
  }

  const passagesOf = (path: string): Promise<Passage[]> => remember(loaded, path, () => load(path));
  const placed = (path: string, hit: Hit): Found => ({
    ...hit,
    path,
    oldPath: hit.side === "base" ? changed.get(path)?.oldPath : undefined,
  });
  const filesWith = (quote: string, signs: Line["sign"][]): FileDiff[] =>
    files.filter(
      (file) => patchSize(file) < LARGEST_SEARCHED_PATCH && locate([fromPatch(file, "head", signs)], quote, 0),
    );

  async function inFile(path: string, { quote, line }: Reference): Promise<Found | undefined> {
    const passages = await passagesOf(path);
    const file = changed.get(path);
    const wanted = readable(mask.hide(quote, path));
    const hit = locate(passages, wanted, line) ?? (file && acrossDiff(file, wanted, line));
    return hit && placed(path, hit);
  }

  async function byLine(written: string, line: number, side?: Place["side"]): Promise<Found | undefined> {
    const paths = await filesNamed(written);
    const inChange = paths.filter((path) => changed.has(path));
    const [only, ...others] = inChange.length > 0 ? inChange : paths;
    if (!only || others.length > 0) return undefined;
    const passages = (await passagesOf(only)).filter((passage) => !side || passage.side === side);
    const hit = atLine(passages, line);
    return hit && placed(only, hit);
  }

  return {
    filesNamed,
    byLine,

    async byQuote(reference) {
      for (const path of await filesNamed(reference.path)) {
        const found = await inFile(path, reference);
        if (found) return found;
      }
      const isDistinct = squash(reference.quote).length >= SHORTEST_DISTINCT_QUOTE;
      const [only, ...others] = isDistinct ? filesWith(reference.quote, ["+", "-", " "]) : [];
      return only && others.length === 0 ? inFile(only.path, reference) : undefined;
    },

    async byGuess({ path: written, quote, line }) {
      for (const path of await filesNamed(written)) {
        const hit = likeliest(await passagesOf(path), quote, line);
        if (hit) return placed(path, hit);
      }
      return byLine(written, line);
    },

    async follow({ path: earlier, side, quote, line, occurrence, after }) {
      const exists = (await head.entries()).has(earlier) || (side === "base" && changed.has(earlier));
      // If the pull request added a file and later renamed it, the diff shows no rename, so search for the quote.
      const moved = exists
        ? undefined
        : (files.find(({ oldPath, path }) => oldPath === earlier && path !== earlier) ??
          filesWith(quote, ["+", " "])[0]);
      const path = moved?.path ?? earlier;
      if (quote === "") return { path, isGone: !exists && !moved };
      const hits = (await passagesOf(path))
        .filter((text) => text.side === side)
        .flatMap((text) => occurrences(text, quote, line));
      const alike = hits.filter((one) => one.after === after);
      const hit =
        (alike.length === 1 ? alike[0] : hits.find((one) => one.occurrence === occurrence)) ?? nearest(hits, line);
      if (!hit) return { path, isGone: true };
      const { indent, ...place } = placed(path, hit);
      return { ...place, inPatch: undefined, isGone: false };
    },

    in: (edited) => createQuoteFinder(edited, files, mask),
  };
}
