import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { bySeverity, isOpen, isStanding } from "../findings/finding.js";
import { emptyLedger, type Ledger } from "../findings/ledger.js";
import { clip } from "../text.js";

export type Seal = { key: Buffer; salt: string };

/** Coverage as it is stored: each patch once, and for each agent a 1 or a 0 a patch. */
type Stored = Omit<Ledger, "salt" | "coverage"> & { paths: string[]; hashes: string[]; agents: Record<string, string> };

const LINE = /<!-- review-panel-state v(\d+) ([A-Za-z0-9+/=]+) -->\s*$/;
/** Of the comment's 60,000 bytes. */
export const MOST_STATE_BYTES = 44_000;
const [NONCE, TAG] = [12, 16];

/** The key depends on the pull request and the panel, so a ledger cannot be moved to another. */
export function sealFor(secret: string, repository: string, number: number, name: string): Seal {
  const bytes = Buffer.from(
    hkdfSync("sha256", secret, "review-panel", JSON.stringify([repository.toLowerCase(), number, name]), 64),
  );
  return { key: bytes.subarray(0, 32), salt: bytes.subarray(32).toString("hex") };
}

export const stateLine = (body: string | undefined): string | undefined => body?.match(LINE)?.[0].trim();

function encode({ salt, coverage, ...rest }: Ledger, { key }: Seal): string {
  const patches = new Map(
    Object.values(coverage)
      .flatMap((covered) => Object.entries(covered))
      .sort(([, a], [, b]) => a.localeCompare(b)),
  );
  const hashes = [...patches.keys()];
  const agents = Object.entries(coverage).map(([agent, covered]) => [
    agent,
    hashes.map((hash) => Number(hash in covered)).join(""),
  ]);
  const stored: Stored = { ...rest, paths: [...patches.values()], hashes, agents: Object.fromEntries(agents) };
  const packed = brotliCompressSync(JSON.stringify(stored), { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } });
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv("aes-256-gcm", key, nonce);
  const bytes = Buffer.concat([nonce, cipher.update(packed), cipher.final(), cipher.getAuthTag()]);
  return `<!-- review-panel-state v1 ${bytes.toString("base64")} -->`;
}

/** Undefined if the comment has no ledger, or one that this key did not seal. */
export function openLedger(body: string | undefined, { key, salt }: Seal): Ledger | undefined {
  const [, version, text = ""] = body?.match(LINE) ?? [];
  if (version !== "1") return undefined;
  try {
    const bytes = Buffer.from(text, "base64");
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE), { authTagLength: TAG }).setAuthTag(
      bytes.subarray(-TAG),
    );
    const packed = Buffer.concat([decipher.update(bytes.subarray(NONCE, -TAG)), decipher.final()]);
    const { paths, hashes, agents, ...rest }: Stored = JSON.parse(brotliDecompressSync(packed).toString());
    const covered = (bits: string): [string, string][] =>
      hashes.flatMap((hash, i) => (bits[i] === "1" ? [[hash, paths[i] as string]] : []));
    const coverage = Object.fromEntries(
      Object.entries(agents).map(([agent, bits]) => [agent, Object.fromEntries(covered(bits))]),
    );
    return { ...emptyLedger(salt), ...rest, coverage };
  } catch {
    return undefined;
  }
}

const shortened = (ledger: Ledger): Ledger["findings"] =>
  ledger.findings.map((one) => ({
    ...one,
    detail: clip(one.detail, 240),
    fix: clip(one.fix, 120),
    suggestion: undefined,
  }));

/** What is given up, in order, until the ledger fits. A dismissal is read from its comment again. */
const SACRIFICES: [string, (ledger: Ledger) => Partial<Ledger>][] = [
  ["closed findings", ({ findings }) => ({ findings: findings.filter(isStanding) })],
  ["agents' reports and patch", () => ({ handoffs: [], patch: "" })],
  ["dismissed findings", ({ findings }) => ({ findings: findings.filter(isOpen) })],
  ["the full wording of findings", (ledger) => ({ findings: shortened(ledger) })],
  ["which files were reviewed, so it reviews them all", () => ({ coverage: {}, watched: [] })],
];

/** The line to end the comment with, and a notice if not everything fitted. */
export function sealLedger(whole: Ledger, seal: Seal): { line: string; notice?: string } {
  let ledger = whole;
  let line = encode(ledger, seal);
  const lost = new Set<string>();
  for (let step = 0; line.length > MOST_STATE_BYTES; step++) {
    const [what, sacrifice] = SACRIFICES[step] ?? [
      "the least severe findings",
      ({ findings }: Ledger) => ({
        joined: [],
        findings: findings.toSorted(bySeverity).slice(0, Math.floor(findings.length * 0.7)),
      }),
    ];
    const smaller = { ...ledger, ...sacrifice(ledger) };
    if (JSON.stringify(smaller) === JSON.stringify(ledger)) continue;
    lost.add(what);
    ledger = smaller;
    line = encode(ledger, seal);
  }
  return {
    line,
    notice:
      lost.size > 0
        ? `Not all of the state fits into the comment. The next run will not know: ${[...lost].join("; ")}.`
        : undefined,
  };
}
