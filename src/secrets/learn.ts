// Makes the list of secrets that a run knows, from three sources: its own credentials, what the rules recognise in a
// text, and what a reviewer names. The list is plain data, and `mask.ts` hides what is in it.

import { unique } from "../collections.js";
import { readsAsWords } from "../text.js";
import { findSecrets, hasCodeSigns, type Secret } from "./recognise.js";

export type KnownSecret = {
  value: string;
  /** What is shown in its place. */
  label: string;
  /** Set if the value could also be code. Models then see it in every file but this one. */
  onlyInFile?: string;
  /** Only a reviewer says that it is a secret, so it is hidden from people but not from models. */
  isNamed?: boolean;
};

export const MASKED = "[masked]";
/** A shorter value would also match ordinary code. */
const SHORTEST = 8;
const LONGEST_WORD = 14;
const NO_VALUE = /^(|null|none|no|false|true|undefined|unknown|n\/a|-)$|\[masked/i;

/** Whether a value is short, or a common word. Hiding it everywhere would garble other text, and the gaps would reveal it. */
export const isOrdinary = (value: string): boolean =>
  value.length < SHORTEST || (value.length <= LONGEST_WORD && /^[a-z_ -]+$/i.test(value) && readsAsWords(value));

export const credentialSecrets = (values: string[]): KnownSecret[] =>
  values.filter(({ length }) => length >= SHORTEST).map((value) => ({ value, label: MASKED }));

export const namedSecrets = (values: string[]): KnownSecret[] =>
  values.filter((value) => !isOrdinary(value)).map((value) => ({ value, label: MASKED, isNamed: true }));

/** `path` is the file in which the rules found them. */
export function recognisedSecrets(found: Secret[], path = ""): KnownSecret[] {
  return found.flatMap(({ form, pieces, isExample }) => {
    const label = isExample ? "[masked example]" : MASKED;
    const long = pieces.filter(({ length }) => form === "password" || length >= SHORTEST);
    return long.map((value) => {
      // An author can put a function's name into a key or an example. Hiding it in other files would hide their code.
      const mayBeWord = form !== "password" && (form === "key" || isExample || readsAsWords(value));
      const onlyInFile = mayBeWord || hasCodeSigns(value) ? path : undefined;
      return { value, label: form === "password" ? `:${label}@` : label, onlyInFile };
    });
  });
}

export const secretsIn = (text: string, path = ""): KnownSecret[] =>
  recognisedSecrets(findSecrets(text, path || undefined), path);

/** The values in a `secret` field. Models may add the variable's name, quote marks or a remark, so the likely parts count too. */
export function namedValues(written: string | null | undefined): string[] {
  const values = (written ?? "").split("\n").flatMap((line) => {
    const quoted = Array.from(line.matchAll(/(["'`])(.+?)\1/g), (match) => match[2] as string);
    const words = line
      .split(/[\s,;=:()"'`]+/)
      .filter((word) => !isOrdinary(word) && (/\d/.test(word) || !readsAsWords(word)));
    const assigned = line.match(/^\s*[\w.-]+\s*[:=]\s*([^\s"'`=]\S*?)[,;]?\s*$/)?.[1] ?? [];
    return [line.trim(), ...quoted, ...words, assigned].flat();
  });
  return unique(values).filter((value) => !NO_VALUE.test(value));
}

/** The secrets whose values occur in this JSON text. */
export const occurringIn = (json: string, secrets: KnownSecret[]): KnownSecret[] =>
  secrets.filter(({ value }) => json.includes(JSON.stringify(value).slice(1, -1)));
