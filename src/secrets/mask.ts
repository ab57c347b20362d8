// Hides secrets in text that leaves a run, towards a model or towards people. Dossiers, tasks, tool results and the
// report have one of the two types below, which only a mask can produce. A mask never changes what it knows.

import { once } from "../collections.js";
import { type KnownSecret, MASKED, secretsIn } from "./learn.js";

export type ForModels = string & { readonly maskedFor: "models" };
export type ForPeople = string & { readonly maskedFor: "people" };

/** `path` is the file that a text comes from. Masking never changes the number of lines. */
export type Mask<Masked = ForModels> = {
  /** Hides the known secrets, and any others that the rules recognise in this text. */
  hide(text: string, path?: string): Masked;
  /** Hides only the known secrets. It is faster, for text that has been scanned already. */
  hideKnown(text: string, path?: string): Masked;
  /** A mask that also knows the secrets in `text`. Use it to hide part of a file, such as one line of a private key. */
  including(text: string, path: string): Mask<Masked>;
};

/** Is told of the secrets that a mask recognises in a text and did not know. */
type OnFound = (secrets: KnownSecret[]) => void;

const anyOf = (values: Iterable<string>): string =>
  [...values]
    .sort((a, b) => b.length - a.length)
    .map(RegExp.escape)
    .join("|");

function replacerFor(secrets: KnownSecret[]): (text: string) => string {
  // Reversed, so that a value which is listed twice keeps its first label.
  const labels = new Map(secrets.toReversed().map(({ value, label }) => [value, label]));
  const pattern = once(() => new RegExp(anyOf(labels.keys()), "g"));
  return (text) => text.replace(pattern(), (value) => labels.get(value) as string);
}

function createMask<Masked extends string>(secrets: KnownSecret[], onFound?: OnFound): Mask<Masked> {
  const usable = secrets.filter(({ value }) => !value.includes("[masked"));
  const groups = Map.groupBy(usable, ({ onlyInFile }) => onlyInFile);
  const replacers = new Map([...groups].map(([path, own]) => [path, replacerFor(own)]));
  const replace = (text: string, path?: string): string => replacers.get(path)?.(text) ?? text;

  const mask: Mask<Masked> = {
    hide: (text, path = "") => mask.including(text, path).hideKnown(text, path),
    hideKnown: (text, path) => replace(path === undefined ? text : replace(text, path)) as Masked,
    including(text, path) {
      const unknown = secretsIn(text, path).filter(({ value, label }) => mask.hideKnown(value, path) !== label);
      if (unknown.length === 0) return mask;
      onFound?.(unknown);
      return createMask([...secrets, ...unknown], onFound);
    },
  };
  return mask;
}

/** What a reviewer named is left out: otherwise a reviewer could hide code from the other agents. */
export const maskForModels = (secrets: KnownSecret[], onFound?: OnFound): Mask<ForModels> =>
  createMask(
    secrets.filter(({ isNamed }) => !isNamed),
    onFound,
  );

export const maskForPeople = (secrets: KnownSecret[]): Mask<ForPeople> =>
  createMask(secrets.map(({ value, label }) => ({ value, label })));

/** Hides these values where they stand as whole words. It is for values too ordinary to hide everywhere. */
export const hideWords = (text: string, values: string[]): string =>
  values.length > 0
    ? text.replace(new RegExp(`(?<![\\p{L}\\d])(${anyOf(values)})(?![\\p{L}\\d])`, "gu"), MASKED)
    : text;
