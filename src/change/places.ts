// Places a claim in the change, and follows a finding's code from one commit to the next.
import { remember } from "../collections.js";
import { readText } from "../git/blob-text.js";
import type { FileDiff } from "../git/diff.js";
import { type Line, linesOf, patchSize } from "../git/hunks.js";
import { SUBMODULE, type Tree } from "../git/tree.js";
import { type Place, squash } from "../ledger/finding.js";
import type { Masker } from "../secrets/mask.js";
import { splitLines } from "../text.js";
import { treePath } from "../tools/workspace.js";
import { heading, readable } from "./patch-text.js";
import { atLine, type Hit, likeliest, locate, nearest, occurrences, type Passage, passage } from "./quotes.js";

/** Where a model says that something is. `line` is 0 if it named none. */
export type Reference = { path: string; quote: string; line: number };
export type Found = Place & Pick<Hit, "indent">;

/** Finds code in the change as models saw it. */
export type Places = {
  /** The files that a model may mean by this name, the changed ones first. */
  filesNamed(written: string): Promise<string[]>;
  /** Where the quote stands, in the file that is named or else in a changed one. */
  byQuote(reference: Reference): Promise<Found | undefined>;
  /** For a quote that stands nowhere: the line that is most like it, or else the line that is named. */
  byGuess(reference: Reference): Promise<Found | undefined>;
  /** Where an earlier finding's code stands now, or at least what its file is called. */
  follow(place: Place): Promise<Partial<Place> & { isGone: boolean }>;
  /** The same change, with these edits on top. */
  in(edited: Tree): Places;
};

/** In characters. A larger patch takes too much memory to search on the off chance. */
const LARGEST_SEARCHED_PATCH = 500_000;
const MOST_NAMESAKES = 20;
/** A shorter quote could stand in another file by chance. */
const SHORTEST_TELLING_QUOTE = 12;

export function createPlaces(head: Tree, files: FileDiff[], masker: Masker): Places {
  const changed = new Map(files.map((file) => [file.path, file]));
  const renamed = new Map(files.map((file) => [file.oldPath, file.path]));
  const loaded = new Map<string, Promise<Passage[]>>();
  const seen = (text: string, path: string): string => readable(masker.hide(text, path));

  /** The lines of a patch that have one of these signs. */
  function fromPatch(file: FileDiff | undefined, side: Place["side"], signs: Line["sign"][]): Passage {
    const [lines, numbers]: [string[], number[]] = [[], []];
    for (const { sign, number, text } of file ? linesOf(file) : []) {
      if (!signs.includes(sign)) continue;
      lines.push(seen(text, file?.path ?? ""));
      numbers.push(number);
    }
    return passage(side, lines, numbers);
  }

  async function load(path: string): Promise<Passage[]> {
    const [entry, file] = [(await head.entries()).get(path), changed.get(path)];
    const { text = "", isCut = false } =
      entry?.mode === SUBMODULE
        ? { text: `Subproject commit ${entry.oid}` }
        : entry
          ? await readText(head.repo, entry.oid)
          : {};
    const now =
      isCut && file
        ? fromPatch(file, "head", ["+", " "])
        : passage("head", splitLines(readable(masker.mask(text, path))));
    return [now, fromPatch(file, "base", ["-"])];
  }

  /** What is in the diff but in neither file: a quote that runs over deleted and other lines, or a file's heading. */
  function acrossDiff(file: FileDiff, quote: string, line: number): Hit | undefined {
    const lines = patchSize(file) < LARGEST_SEARCHED_PATCH && quote.includes("\n") ? [...linesOf(file)] : [];
    for (const view of [lines.filter(({ sign }) => sign !== "+"), lines]) {
      const texts = view.map(({ text }) => seen(text, file.path));
      const hit = locate([passage("head", texts)], quote, view.findIndex(({ number }) => number >= line) + 1);
      const deleted =
        hit && view.slice(hit.line - 1, hit.endLine).find(({ sign, text }) => sign === "-" && text.trim());
      if (deleted) {
        const { number, text } = deleted;
        return { side: "base", line: number, endLine: number, quote: seen(text, file.path).trim(), occurrence: 0 };
      }
    }
    // A claim about a rename or a mode has no code to follow.
    const inHeading = locate([passage(file.after ? "head" : "base", [heading(file)])], quote, line);
    return inHeading && { ...inHeading, quote: "", indent: undefined };
  }

  const passagesOf = (path: string): Promise<Passage[]> => remember(loaded, path, () => load(path));
  const placed = (path: string, hit: Hit): Found => ({
    ...hit,
    path,
    oldPath: hit.side === "base" ? changed.get(path)?.oldPath : undefined,
  });
  const holding = (quote: string, signs: Line["sign"][]): FileDiff[] =>
    files.filter(
      (file) => patchSize(file) < LARGEST_SEARCHED_PATCH && locate([fromPatch(file, "head", signs)], quote, 0),
    );

  async function filesNamed(written: string): Promise<string[]> {
    const entries = await head.entries();
    const exists = (path: string): boolean => entries.has(path) || renamed.has(path);
    const bare = exists(written)
      ? written
      : written
          .trim()
          .replace(/^`|`$/g, "")
          .replace(/(:|#L)\d+[-:L\d]*$/, "");
    const named = treePath(bare, exists);
    if (exists(named)) return [entries.has(named) ? named : (renamed.get(named) as string)];
    // A name without its folders, with too many of them, in other case, or with a masked secret in it.
    const wanted = `/${named.toLowerCase()}`;
    const fits = (path: string): boolean => {
      const own = `/${masker.hide(path).toLowerCase()}`;
      return own.endsWith(wanted) || wanted.endsWith(own);
    };
    return [...new Set([...changed.keys(), ...entries.keys()].filter(fits))].slice(0, MOST_NAMESAKES);
  }

  async function inFile(path: string, { quote, line }: Reference): Promise<Found | undefined> {
    const [passages, file] = [await passagesOf(path), changed.get(path)];
    const hit = locate(passages, seen(quote, path), line) ?? (file && acrossDiff(file, seen(quote, path), line));
    return hit && placed(path, hit);
  }

  return {
    filesNamed,

    async byQuote(reference) {
      for (const path of await filesNamed(reference.path)) {
        const found = await inFile(path, reference);
        if (found) return found;
      }
      const isTelling = squash(reference.quote).length >= SHORTEST_TELLING_QUOTE;
      const [only, ...others] = isTelling ? holding(reference.quote, ["+", "-", " "]) : [];
      return only && others.length === 0 ? inFile(only.path, reference) : undefined;
    },

    async byGuess({ path: written, quote, line }) {
      const paths = await filesNamed(written);
      for (const path of paths) {
        const hit = likeliest(await passagesOf(path), quote, line);
        if (hit) return placed(path, hit);
      }
      const inChange = paths.filter((path) => changed.has(path));
      const [only, ...others] = inChange.length > 0 ? inChange : paths;
      const hit = only && others.length === 0 && atLine(await passagesOf(only), line);
      return hit ? placed(only, hit) : undefined;
    },

    async follow({ path: earlier, side, quote, line, occurrence, after }) {
      const exists = (await head.entries()).has(earlier) || (side === "base" && changed.has(earlier));
      // A file that the pull request added and then renamed is, against the base, just another new file.
      const moved = exists
        ? undefined
        : (files.find(({ oldPath, path }) => oldPath === earlier && path !== earlier) ?? holding(quote, ["+", " "])[0]);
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

    in: (edited) => createPlaces(edited, files, masker),
  };
}
