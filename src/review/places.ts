import { heading, readable } from "../briefs/patch-text.js";
import { remember } from "../collections.js";
import { type Hit, locate, nearest, occurrences, type Passage, passage } from "../findings/anchor.js";
import type { Finding, Place } from "../findings/finding.js";
import { readText } from "../git/blob-text.js";
import { type FileDiff, linesOf } from "../git/diff.js";
import { SUBMODULE, type Tree } from "../git/tree.js";
import type { Masker } from "../mask.js";
import { splitLines } from "../text.js";
import { treePath } from "../tools/workspace.js";

export type Found = Place & Pick<Hit, "indent"> & { source: string };

/** Finds quotes in the change as models saw it. */
export type Places = {
  find(path: string, quote: string, line: number): Promise<Found | undefined>;
  /** Where an earlier finding's code stands now, or at least what its file is called. */
  follow(finding: Finding): Promise<Partial<Place> & { isThere: boolean }>;
  /** The same change, with these edits on top. */
  in(edited: Tree): Places;
};

export function createPlaces(head: Tree, files: FileDiff[], masker: Masker): Places {
  const changed = new Map(files.map((file) => [file.path, file]));
  const renamed = new Map(files.map((file) => [file.oldPath, file.path]));
  const loaded = new Map<string, Promise<Passage[]>>();
  const seen = (text: string): string => readable(masker.hide(text));

  async function load(path: string): Promise<Passage[]> {
    const [entry, file] = [(await head.entries()).get(path), changed.get(path)];
    const text =
      entry?.mode === SUBMODULE ? `Subproject commit ${entry.oid}` : entry && (await readText(head.repo, entry.oid));
    const now = splitLines(readable(masker.mask(text ?? "", path))).map((line, i) => ({ number: i + 1, text: line }));
    const lines = (file ? linesOf(file) : []).map((line) => ({ ...line, text: seen(line.text) }));
    return [
      passage("head", now),
      passage(
        "base",
        lines.filter(({ sign }) => sign === "-"),
      ),
    ];
  }

  /** What is in the diff but in neither file: a quote that runs over deleted and other lines, or a file's heading. */
  function inPatch(file: FileDiff, quote: string, line: number): Hit | undefined {
    const lines = linesOf(file).map((one) => ({ ...one, text: seen(one.text) }));
    for (const view of [lines.filter(({ sign }) => sign !== "+"), lines]) {
      const hit = locate(
        [
          passage(
            "head",
            view.map(({ text }, number) => ({ number, text })),
          ),
        ],
        quote,
        view.findIndex(({ number }) => number >= line),
      );
      const deleted =
        hit && view.slice(hit.line, hit.endLine + 1).find(({ sign, text }) => sign === "-" && text.trim());
      if (deleted)
        return {
          side: "base",
          line: deleted.number,
          endLine: deleted.number,
          quote: deleted.text.trim(),
          occurrence: 0,
        };
    }
    return locate([passage(file.after ? "head" : "base", [{ number: 1, text: heading(file) }])], quote, line);
  }

  const passagesOf = (path: string): Promise<Passage[]> => remember(loaded, path, () => load(path));
  const placed = (path: string, { indent, ...hit }: Hit): Place => ({
    ...hit,
    path,
    oldPath: hit.side === "base" ? changed.get(path)?.oldPath : undefined,
  });

  return {
    async find(written, quote, line) {
      const entries = await head.entries();
      const named = treePath(written, (one) => entries.has(one) || renamed.has(one));
      const path = entries.has(named) ? named : (renamed.get(named) ?? named);
      const [passages, file] = [await passagesOf(path), changed.get(path)];
      const hit = locate(passages, seen(quote), line) ?? (file && inPatch(file, seen(quote), line));
      const lines = passages.find(({ side }) => side === hit?.side)?.lines ?? [];
      const source = lines
        .filter(({ number }) => hit && number >= hit.line && number <= hit.endLine)
        .map(({ text }) => text);
      return hit && { ...placed(path, hit), indent: hit.indent, source: source.join("\n") };
    },

    async follow(finding) {
      const holdsQuote = (file: FileDiff): boolean =>
        occurrences(
          passage(
            "head",
            linesOf(file).filter(({ sign }) => sign !== "-"),
          ),
          finding.quote,
        ).length > 0;
      const isRenamed = (file: FileDiff): boolean => file.oldPath === finding.path && file.path !== finding.path;
      const exists = (await head.entries()).has(finding.path) || (finding.side === "base" && changed.has(finding.path));
      // A file that the pull request added and then renamed is, against the base, just another new file.
      const path = exists ? finding.path : ((files.find(isRenamed) ?? files.find(holdsQuote))?.path ?? finding.path);
      const hits = (await passagesOf(path))
        .filter(({ side }) => side === finding.side)
        .flatMap((text) => occurrences(text, finding.quote));
      const alike = hits.filter(({ after }) => after === finding.after);
      const hit = (alike.length === 1 ? alike[0] : hits[finding.occurrence]) ?? nearest(hits, finding.line);
      return hit ? { ...placed(path, hit), isThere: true } : { path, isThere: false };
    },

    in: (edited) => createPlaces(edited, files, masker),
  };
}
