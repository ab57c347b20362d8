// Hides secrets from two audiences. Models must see all of the code, so only what a rule recognises is hidden from
// them. People are also kept from what a reviewer has named as a secret.
import { remember } from "../collections.js";
import { mapStrings, readsAsWords } from "../text.js";
import { findSecrets, hasCodeSigns, type Secret } from "./recognise.js";

export type Masker = {
  /** Hides one of the run's own credentials from everyone. */
  add(value: string): void;
  /** Hides from people what a reviewer has named as a secret, unless it is short or an ordinary word. */
  addNamed(value: string): void;
  /** Remembers the secrets in `text`, which is from the file at `path`, and gives them. */
  learn(text: string, path?: string): Secret[];
  /** For models: hides what is known, in any file or in the one at `path`. Lines keep their numbers. */
  hide(text: string, path?: string): string;
  /** For models: learns, then hides. */
  mask(text: string, path?: string): string;
  /** For people: hides all that is known, in any file, or named. */
  hideFromPeople(text: string): string;
  /** For people: learns, then hides. */
  redact(text: string): string;
  /** How many values are known. */
  size(): number;
};

export const MASKED = "[masked]";
/** Anything shorter would match ordinary code. */
const SHORTEST = 8;
const LONGEST_WORD = 14;

/** Code decides by these. If they could be masked, whoever teaches the masker a word could change a verdict. */
const STRUCTURE = new Set(
  "verdict severity failOn state side outcome kind type role id duplicate_of into head base since name agent agents".split(
    " ",
  ),
);
const PATHS = new Set(["path", "oldPath", "reviewed", "unreviewed"]);

/** Applies `change` to every string of a JSON value that is there to be read, and `changePath` to its file names. */
export const mapProse = <T>(
  value: T,
  change: (text: string) => string,
  changePath: (path: string) => string = (path) => path,
): T =>
  mapStrings(value, (text, key) => (STRUCTURE.has(key) ? text : PATHS.has(key) ? changePath(text) : change(text)));

/** A JSON value as people may see it. A reviewer's word cannot garble its file names. */
export const redacted = <T>(value: T, masker: Masker): T => mapProse(value, masker.redact, masker.mask);

/** Hiding such a value everywhere would garble other text, and give it away by the gaps. */
export const isOrdinary = (value: string): boolean =>
  value.length < SHORTEST || (value.length <= LONGEST_WORD && /^[a-z_ -]+$/i.test(value) && readsAsWords(value));

const anyOf = (values: Iterable<string>): string =>
  [...values]
    .sort((a, b) => b.length - a.length)
    .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");

/** Hides these values where they stand as words of their own. */
export const hideWords = (text: string, values: string[]): string =>
  values.length > 0
    ? text.replace(new RegExp(`(?<![\\p{L}\\d])(${anyOf(values)})(?![\\p{L}\\d])`, "gu"), MASKED)
    : text;

/** Values, each with the label that takes its place. */
type Replacer = { labels: Map<string, string>; know(value: string, label: string): void; apply(text: string): string };

function createReplacer(): Replacer {
  const labels = new Map<string, string>();
  let pattern: RegExp | undefined;
  return {
    labels,
    know(value, label) {
      if (labels.has(value) || value.includes("[masked")) return;
      labels.set(value, label);
      pattern = undefined;
    },
    apply(text) {
      if (labels.size === 0) return text;
      pattern ??= new RegExp(anyOf(labels.keys()), "g");
      return text.replace(pattern, (value) => labels.get(value) as string);
    },
  };
}

export function createMasker(credentials: string[] = []): Masker {
  const everywhere = createReplacer();
  const byFile = new Map<string, Replacer>();
  const fromPeople = createReplacer();

  function add(value: string): void {
    for (const replacer of value.length >= SHORTEST ? [everywhere, fromPeople] : []) replacer.know(value, MASKED);
  }
  function learn(text: string, path = ""): Secret[] {
    const secrets = findSecrets(text, path || undefined);
    for (const { form, pieces, isExample } of secrets) {
      const label = isExample ? "[masked example]" : MASKED;
      for (const piece of pieces.filter(({ length }) => form === "password" || length >= SHORTEST)) {
        // An author can put any word into a key or a sample. Hiding it in other files would hide their code.
        const mayBeWord = form !== "password" && (form === "key" || isExample || readsAsWords(piece));
        const mayBeCode = mayBeWord || hasCodeSigns(piece);
        const replacer = mayBeCode ? remember(byFile, path, createReplacer) : everywhere;
        for (const one of [replacer, fromPeople]) one.know(piece, form === "password" ? `:${label}@` : label);
      }
    }
    return secrets;
  }
  function hide(text: string, path?: string): string {
    const own = path === undefined ? undefined : byFile.get(path);
    return everywhere.apply(own ? own.apply(text) : text);
  }

  credentials.forEach(add);
  return {
    add,
    addNamed(value) {
      if (!isOrdinary(value)) fromPeople.know(value, MASKED);
    },
    learn,
    hide,
    mask(text, path = "") {
      learn(text, path);
      return hide(text, path);
    },
    hideFromPeople: fromPeople.apply,
    redact(text) {
      learn(text);
      return fromPeople.apply(text);
    },
    size: () => fromPeople.labels.size,
  };
}
