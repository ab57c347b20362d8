import { pack } from "../collections.js";
import type { Checked } from "../findings/admit.js";
import { type FileDiff, linesOf } from "../git/diff.js";
import { type Repository, readBlobs } from "../git/repository.js";
import { SUBMODULE } from "../git/tree.js";
import type { Masker } from "../mask.js";
import { findSecrets, mayBePartOfKey } from "../recognise.js";
import { decode, digest } from "../text.js";

type Side = { text: string; numberAt(row: number): number };

function fromHunks(file: FileDiff, without: "+" | "-"): Side {
  const lines = linesOf(file).filter(({ sign }) => sign !== without);
  return { text: lines.map(({ text }) => text).join("\n"), numberAt: (row) => lines[row]?.number ?? 0 };
}

/** The new and the old text of each file: its hunks, or all of it where they may show only a part of a key. */
async function sidesOf(repo: Repository, files: FileDiff[]): Promise<[Side, Side][]> {
  const sides = files.map((file): [Side, Side] => [fromHunks(file, "-"), fromHunks(file, "+")]);
  const whole = files.flatMap(({ before, after }, i) =>
    before &&
    after &&
    before.mode !== SUBMODULE &&
    after.mode !== SUBMODULE &&
    sides[i]?.some(({ text }) => mayBePartOfKey(text))
      ? [{ i, oids: [after.oid, before.oid] }]
      : [],
  );
  for (const batch of pack(whole, () => 1, 20)) {
    const blobs = await readBlobs(
      repo,
      batch.flatMap(({ oids }) => oids),
    );
    const side = (blob: Buffer | undefined): Side => ({ text: decode(blob as Buffer), numberAt: (row) => row + 1 });
    for (const [n, { i }] of batch.entries()) sides[i] = [side(blobs[2 * n]), side(blobs[2 * n + 1])];
  }
  return sides;
}

const rowAt = (text: string, index: number): number => text.slice(0, index).split("\n").length - 1;

/** Reports the secrets in added lines, and teaches the masker those in any line of the diff. */
export async function checkSecrets(repo: Repository, files: FileDiff[], masker: Masker): Promise<Checked[]> {
  const sides = await sidesOf(repo, files);
  return files.flatMap((file, i) => {
    const [after, before] = sides[i] as [Side, Side];
    masker.learn([before.text, ...(file.hunks ?? []).map(({ heading }) => heading)].join("\n"), file.oldPath);
    const secrets = findSecrets(after.text, file.path);
    if (secrets.length === 0) return [];
    masker.learn(after.text, file.path);
    const added = linesOf(file).filter(({ sign }) => sign === "+");

    return secrets.flatMap(({ kind, pieces, index, length, isExample }): Checked[] => {
      const lineAt = (at: number): number => after.numberAt(rowAt(after.text, at));
      const [first, last] = [lineAt(index), lineAt(index + length)];
      const line = added.find(({ number }) => number >= first && number <= last);
      if (isExample || !line) return [];
      return [
        {
          agent: "secret-scan",
          path: file.path,
          side: "head",
          line: line.number,
          endLine: line.number,
          quote: masker.hide(line.text).trim().slice(0, 200),
          occurrence: 0,
          key: digest(pieces),
          severity: "critical",
          title: "A credential is committed",
          detail: `This line adds what looks like a real secret, of the kind \`${kind}\`. Anyone who can read the branch can use it, and it stays in the history after the line is removed.`,
          fix: "Revoke it, and load its replacement from a secret store or the environment.",
        },
      ];
    });
  });
}
