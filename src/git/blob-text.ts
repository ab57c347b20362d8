// Reads source files as the text that models see and that is hashed. No encoding is guessed.

import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { remember } from "../collections.js";
import type { Repository } from "./repository.js";

/** The `Read` tool and the search for quotes see only this much of a file. */
export const READ_LIMIT_MB = 8;
const MOST_KEPT = 32;
/** Matches, in bytes decoded as Latin-1, a valid UTF-8 sequence (captured) or else one stray byte. */
const SEQUENCE_OR_BYTE =
  /((?:[\xC2-\xDF]|\xE0[\xA0-\xBF]|[\xE1-\xEC\xEE\xEF][\x80-\xBF]|\xED[\x80-\x9F]|(?:\xF0[\x90-\xBF]|[\xF1-\xF3][\x80-\xBF]|\xF4[\x80-\x8F])[\x80-\xBF])[\x80-\xBF])|[\x80-\xFF]/g;

export const escapeOf = (char: string): string =>
  `\\x${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;

/** UTF-8 as text, and any other byte as an escape such as `\xE9`. */
export function withEscapes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const escaped = bytes.toString("latin1").replace(SEQUENCE_OR_BYTE, (byte, sequence) => sequence ?? escapeOf(byte));
  return Buffer.from(escaped, "latin1").toString();
}

/** About one byte in nine of compressed data is a control character; text in any encoding has almost none. */
export function isMostlyBinary(text: string): boolean {
  let controls = 0;
  for (const _ of text.matchAll(/[^\P{Cc}\t\n\r\f]/gu)) if (++controls > 4 + text.length / 20) return true;
  return false;
}

export const isBinaryBlob = (bytes: Buffer): boolean => isMostlyBinary(legacyHookDecode(bytes));

export function decodeSource(bytes: Buffer): string {
  if (!/^(\xFF\xFE|\xFE\xFF)/.test(bytes.toString("latin1", 0, 2))) return withEscapes(bytes).replace(/^\uFEFF/, "");
  const text = legacyHookDecode(bytes);
  // A shell would run the bytes after a UTF-16 byte order mark as ASCII, so reviewers see that reading too.
  const ascii = bytes.toString("latin1").match(/[ -~]{8,}/g);
  return ascii ? `${text}\n[The same bytes, read as ASCII:]\n${ascii.join("\n")}\n` : text;
}

/** A blob's first `limit` bytes, or a few more. */
export async function readStart(
  repo: Repository,
  oid: string,
  limit: number,
): Promise<{ bytes: Buffer; cut: boolean }> {
  await repo.ensure([oid]);
  return repo.git(["cat-file", "blob", oid], { limit });
}

/** A blob's whole lines up to the read limit, with LF line ends. Cached, since agents read the same files. */
export function readText(repo: Repository, oid: string): Promise<{ text: string; isCut: boolean }> {
  for (const oldest of [...repo.texts.keys()].slice(0, -MOST_KEPT)) repo.texts.delete(oldest);
  return remember(repo.texts, oid, async () => {
    const { bytes, cut } = await readStart(repo, oid, READ_LIMIT_MB * 2 ** 20);
    const text = decodeSource(bytes).replaceAll("\r\n", "\n");
    return { text: cut ? text.slice(0, text.lastIndexOf("\n") + 1 || undefined) : text, isCut: cut };
  });
}
