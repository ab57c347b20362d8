import { remember } from "../collections.js";
import { decode } from "../text.js";
import type { Repository } from "./repository.js";

export const LARGEST_FILE_MB = 8;
const MOST_KEPT = 32;

/** Control characters are one byte in nine of compressed data, and next to none of text in any encoding. */
export const isMostlyBinary = (text: string): boolean =>
  (text.match(/[^\P{Cc}\t\n\r\f]/gu)?.length ?? 0) > 1 + text.length / 20;

/** A shell runs what follows a UTF-16 byte order mark as ASCII, so what can be read that way is shown too. */
export function sourceText(bytes: Buffer): string {
  const ascii =
    /^(\xFF\xFE|\xFE\xFF)/.test(bytes.toString("latin1", 0, 2)) && bytes.toString("latin1").match(/[ -~]{8,}/g);
  return ascii ? `${decode(bytes)}\n[The same bytes, read as ASCII:]\n${ascii.join("\n")}\n` : decode(bytes);
}

/** A blob's text, or undefined if it is over the size limit. Agents tend to read the same files, so the last few are kept. */
export function readText({ git, texts }: Repository, oid: string): Promise<string | undefined> {
  for (const oldest of [...texts.keys()].slice(0, -MOST_KEPT)) texts.delete(oldest);
  return remember(texts, oid, async () => {
    const { bytes, cut } = await git(["cat-file", "blob", oid], { limit: LARGEST_FILE_MB * 2 ** 20 });
    return cut ? undefined : sourceText(bytes);
  });
}
