// Scans a change for secrets. Added secrets become findings, and every secret in its patches is listed for masking.

import { floorIndex } from "../collections.js";
import { matcher } from "../config/globs.js";
import { isSample } from "../file-kinds.js";
import { decodeSource, READ_LIMIT_MB } from "../git/blob-text.js";
import type { ConfigFiles } from "../git/config-files.js";
import type { FileDiff } from "../git/diff.js";
import { linesOf, numbersOf } from "../git/hunks.js";
import { readBlobs } from "../git/repository.js";
import { type Change, SUBMODULE } from "../git/tree.js";
import type { CheckClaim } from "../ledger/admit.js";
import { type KnownSecret, recognisedSecrets } from "../secrets/learn.js";
import { findSecrets, hasCodeSigns, mayBePartOfKey, type Secret } from "../secrets/recognise.js";
import { digest, joinAll, splitLines } from "../text.js";

export type SecretScan = {
  /** Called once for each batch of patches. */
  scan(files: FileDiff[]): Promise<void>;
  /** What was found in all the patches, and in the names of the changed files. */
  result(changed: FileDiff[]): Promise<{ claims: CheckClaim[]; secrets: KnownSecret[] }>;
};

/** `line` is missing for a secret in the file's name. */
type Sighting = { secret: Secret; path: string; line?: number };
/** The old and the new text of a file: its hunks, or all of it. */
type Texts = { before: string; after: string; isWhole: boolean };

function* sideOf(file: FileDiff, without: "+" | "-"): Generator<string> {
  for (const { sign, text } of linesOf(file)) if (sign !== without) yield `${text}\n`;
}

/** A hunk may show only the middle of a private key, which no rule recognises. Such files are scanned whole. */
async function textsOf({ head }: Change, files: FileDiff[]): Promise<Texts[]> {
  const texts = files.map((file) => ({
    before: joinAll(sideOf(file, "+")),
    after: joinAll(sideOf(file, "-")),
    isWhole: false,
  }));
  const doubtful = files.flatMap(({ before, after, size }, i) => {
    const own = texts[i] as Texts;
    const isEdit = before && after && before.mode !== SUBMODULE && after.mode !== SUBMODULE;
    const isDoubtful = isEdit && size <= 2 * READ_LIMIT_MB * 2 ** 20 && [own.before, own.after].some(mayBePartOfKey);
    return isDoubtful ? [{ own, oids: [before.oid, after.oid] }] : [];
  });
  const blobs = await readBlobs(
    head.repo,
    doubtful.flatMap(({ oids }) => oids),
  );
  for (const [i, { own }] of doubtful.entries()) {
    const [before, after] = blobs.slice(2 * i, 2 * i + 2).map(decodeSource);
    Object.assign(own, { before, after, isWhole: true });
  }
  return texts;
}

/** Each secret that touches an added line, at the first such line. */
function inAddedLines(file: FileDiff, { after, isWhole }: Texts, secrets: Secret[]): Sighting[] {
  if (secrets.length === 0) return [];
  const starts = [0, ...Array.from(after.matchAll(/\n/g), ({ index }) => index + 1)];
  const numbers: number[] = [];
  for (const { sign, number } of isWhole ? [] : linesOf(file)) if (sign !== "-") numbers.push(number);
  const lineAt = (at: number): number =>
    isWhole ? floorIndex(starts, at) + 1 : (numbers[floorIndex(starts, at)] ?? 0);
  const added = [0, ...numbersOf(file, "+")];
  return secrets.flatMap((secret) => {
    const line = added[floorIndex(added, lineAt(secret.index) - 1) + 1];
    return line && line <= lineAt(secret.index + secret.length) ? [{ secret, path: file.path, line }] : [];
  });
}

/** Which of these texts are anywhere in the base, or in these other commits. A secret that was only moved or copied is not a new one. */
async function alreadyInBase({ base, isAudit }: Change, others: string[], pieces: string[]): Promise<Set<string>> {
  if (pieces.length === 0 || isAudit) return new Set();
  const search = ["grep", "-h", "-o", "--text", "-F", "-f", "-", base.id, ...others];
  const { text } = await base.repo.git(search, { input: `${pieces.join("\n")}\n`, allow: [1] });
  return new Set(splitLines(text));
}

function claimOf({ secret, path, line }: Sighting): CheckClaim {
  // Reviewers cannot see masked text, so a password that could hide code is critical even in a test.
  const mayBeMadeUp = secret.form !== "token" && isSample(path) && !secret.pieces.some(hasCodeSigns);
  const where = line ? "This line adds" : "This file's name holds";
  return {
    agent: "secret-scan",
    path,
    side: "head",
    line: line ?? 1,
    endLine: line ?? 1,
    quote: "",
    occurrence: 0,
    key: digest(secret.pieces),
    severity: mayBeMadeUp ? "warning" : "critical",
    title: mayBeMadeUp ? "A credential is committed among tests or examples" : "A credential is committed",
    detail: `${where} what looks like a real secret, of the kind \`${secret.kind}\`. Anyone who can read the branch can use it, and it stays in the history after it is removed.`,
    fix: mayBeMadeUp
      ? "If it opens anything real, revoke it. If it is made up, add its path to `.secretlintignore` on the base branch."
      : "Revoke it, and load its replacement from a secret store or the environment.",
  };
}

/** A secret that the base or one of the `published` commits has is no finding. */
export function createSecretScan(change: Change, config: ConfigFiles, published: string[] = []): SecretScan {
  const sightings: Sighting[] = [];
  const known: KnownSecret[][] = [];
  /** The secrets that the changed files had before. A search of the base would miss those in UTF-16 files. */
  const earlier: string[] = [];
  const real = (secrets: Secret[]): Secret[] => secrets.filter(({ isExample }) => !isExample);
  function learn(text: string, path?: string): Secret[] {
    const found = findSecrets(text, path);
    known.push(recognisedSecrets(found, path));
    return found;
  }
  return {
    async scan(files) {
      const texts = await textsOf(change, files);
      for (const [i, file] of files.entries()) {
        const own = texts[i] as Texts;
        for (const { pieces } of learn(own.before, file.path)) earlier.push(...pieces);
        learn(file.hunks.map(({ heading }) => heading).join("\n"), file.path);
        for (const sighting of inAddedLines(file, own, real(learn(own.after, file.path)))) sightings.push(sighting);
      }
    },

    async result(changed) {
      const inNames = real(learn(changed.flatMap(({ path, oldPath }) => [path, oldPath]).join("\n")));
      const named = changed.flatMap(({ path, oldPath, before, after }): Sighting[] => {
        const isNew = (piece: string): boolean => path.includes(piece) && !(before && oldPath.includes(piece));
        const secret = after && inNames.find(({ pieces }) => pieces.every(isNew));
        return secret ? [{ secret, path }] : [];
      });
      const [ignoreFile] = await config.read([".secretlintignore"]);
      const rules = splitLines(ignoreFile?.text ?? "").map((line) => line.trim());
      const isIgnored = matcher(
        rules.filter((rule) => rule !== "" && !rule.startsWith("#")),
        false,
      );
      const candidates = [...sightings, ...named].filter(({ path }) => !isIgnored(path));
      const old = await alreadyInBase(
        change,
        published,
        candidates.flatMap(({ secret }) => secret.pieces),
      );
      for (const piece of earlier) old.add(piece);
      const added = candidates.filter(({ secret }) => !secret.pieces.every((piece) => old.has(piece)));
      return { claims: added.map(claimOf), secrets: known.flat() };
    },
  };
}
