import { findSecrets } from "./recognise.js";
import { mapStrings } from "./text.js";

export type Masker = {
  /** Hides this value from now on. */
  add(value: string): void;
  /** Remembers the secrets in `text`, so that they are hidden wherever they turn up. */
  learn(text: string, path?: string): void;
  /** Hides what is known. Lines keep their numbers. */
  hide(text: string): string;
  /** Learns, then hides. */
  mask(text: string, path?: string): string;
  /** How many values are known. */
  size(): number;
};

/** Anything shorter would match ordinary code. */
const SHORTEST = 8;

/** Code decides by these. If they could be masked, whoever teaches the masker a word could change a verdict. */
const STRUCTURE = new Set(
  "verdict severity failOn state side outcome kind type role id duplicate_of into head base since path oldPath name agent agents".split(
    " ",
  ),
);

/** Applies `change` to every string of a JSON value that is there to be read. */
export const mapProse = <T>(value: T, change: (text: string) => string): T =>
  mapStrings(value, (text, key) => (STRUCTURE.has(key) ? text : change(text)));

export function createMasker(credentials: string[] = []): Masker {
  const known = new Map<string, string>();
  let pattern: RegExp | undefined;

  function know(value: string, label: string): void {
    if (known.has(value) || value.includes("[masked")) return;
    known.set(value, label);
    pattern = undefined;
  }
  function add(value: string): void {
    if (value.length >= SHORTEST) know(value, "[masked]");
  }
  function learn(text: string, path?: string): void {
    for (const { pieces, isExample } of findSecrets(text, path)) {
      const label = isExample ? "[masked example]" : "[masked]";
      for (const piece of pieces) {
        if (/^:.*@$/.test(piece)) know(piece, `:${label}@`);
        else if (piece.length >= SHORTEST) know(piece, label);
      }
    }
  }
  function hide(text: string): string {
    if (known.size === 0) return text;
    const longestFirst = (): string[] => [...known.keys()].sort((a, b) => b.length - a.length);
    pattern ??= new RegExp(
      longestFirst()
        .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
        .join("|"),
      "g",
    );
    return text.replace(pattern, (value) => known.get(value) as string);
  }

  credentials.forEach(add);
  return {
    add,
    learn,
    hide,
    mask(text, path) {
      learn(text, path);
      return hide(text);
    },
    size: () => known.size,
  };
}
