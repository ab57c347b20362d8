// Reads the values that a model names as secrets.
import { unique } from "../collections.js";
import { readsAsWords } from "../text.js";
import { isOrdinary } from "./mask.js";

const NO_VALUE = /^(|null|none|no|false|true|undefined|unknown|n\/a|-)$|\[masked/i;

/** Models may give the value with its name, its quote marks or a remark, so its likely parts count too. */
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
