// Writes the ledger as a line of the comment, and reads it back. docs/formats.md describes the line.

import { isDeepStrictEqual } from "node:util";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { byId, byImportance, type Finding, isOpen, isOpenOrDismissed, survivorOf } from "../ledger/finding.js";
import { emptyLedger, type Ledger } from "../ledger/ledger.js";
import { clipAtWord } from "../text.js";
import { type Seal, sealed, unsealed } from "./seal.js";
import { migrated, type OldFinding } from "./state-format-1.js";
import { INDEX, type Index, type IndexContext, type IndexedFinding, indexOf } from "./state-index.js";

/** `ledger` is set only if the sealed part could be decrypted, and `index` only in format 2. */
export type StoredState = { line: string; isSealed: boolean; index?: Index; ledger?: Ledger };

/** To save space, coverage lists each slice once, and each agent has a string with a 1 or a 0 for each slice. */
type Stored<F> = Omit<Ledger, "salt" | "coverage" | "findings"> & {
  paths: string[];
  hashes: string[];
  agents: Record<string, string>;
  findings: F[];
};

const LINE = /^<!-- review-panel-state v(\d+) ([A-Za-z0-9+/=]+)(?: ([A-Za-z0-9+/=]+))? -->/gm;
/** Out of the 60,000 bytes allowed for the whole comment. */
export const MOST_STATE_BYTES = 44_000;
const MOST_UNPACKED_BYTES = 2 ** 25;

const packed = (value: unknown): Buffer =>
  brotliCompressSync(JSON.stringify(value), { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } });
const unpacked = <T>(bytes: Buffer): T =>
  JSON.parse(brotliDecompressSync(bytes, { maxOutputLength: MOST_UNPACKED_BYTES }).toString());

/** What the index leaves out of a finding, or has only masked. */
const notInIndex = (shown: IndexedFinding, finding: Finding): Partial<Finding> =>
  Object.fromEntries(
    Object.entries(finding).filter(([key, value]) => !isDeepStrictEqual(shown[key as keyof IndexedFinding], value)),
  );

function stored({ salt, coverage, findings, ...rest }: Ledger, index: Index): Stored<Partial<Finding>> {
  const slices = new Map(
    Object.values(coverage)
      .flatMap((covered) => Object.entries(covered))
      .sort(([, a], [, b]) => a.localeCompare(b)),
  );
  const hashes = [...slices.keys()];
  const agents = Object.entries(coverage).map(([agent, covered]) => [
    agent,
    hashes.map((hash) => Number(hash in covered)).join(""),
  ]);
  return {
    ...rest,
    paths: [...slices.values()],
    hashes,
    agents: Object.fromEntries(agents),
    findings: findings.map((finding, i) => notInIndex(index.findings[i] as IndexedFinding, finding)),
  };
}

function restored({ paths, hashes, agents, ...rest }: Stored<Finding>, salt: string): Ledger {
  const covered = (bits: string): [string, string][] =>
    hashes.flatMap((hash, i) => (bits[i] === "1" ? [[hash, paths[i] as string]] : []));
  const coverage = Object.entries(agents).map(([agent, bits]) => [agent, Object.fromEntries(covered(bits))]);
  return { ...emptyLedger(salt), ...rest, coverage: Object.fromEntries(coverage) };
}

function encode(ledger: Ledger, context: IndexContext, seal: Seal | undefined): string {
  const index = indexOf(ledger, context);
  const open = packed(index);
  const parts = seal ? [open, sealed(packed(stored(ledger, index)), open, seal)] : [open];
  return `<!-- review-panel-state v2 ${parts.map((part) => part.toString("base64")).join(" ")} -->`;
}

function readFormat1(bytes: Buffer, seal: Seal | undefined): Omit<StoredState, "line"> {
  const plaintext = seal && unsealed(bytes, Buffer.alloc(0), seal);
  if (!plaintext) return { isSealed: true };
  const old = unpacked<Stored<OldFinding>>(plaintext);
  return {
    isSealed: true,
    ledger: restored(
      { ...old, isMigrated: true, findings: old.findings.map((one) => migrated(one, old.diff)) },
      seal.salt,
    ),
  };
}

function readIndex(bytes: Buffer): Index | undefined {
  try {
    return INDEX.parse(unpacked(bytes));
  } catch {
    return undefined;
  }
}

function readFormat2(open: Buffer, closed: Buffer, seal: Seal | undefined): Omit<StoredState, "line"> {
  const plaintext = seal && unsealed(closed, open, seal);
  if (!plaintext) return { isSealed: closed.length > 0, index: readIndex(open) };
  const index = unpacked<Index>(open);
  const rest = unpacked<Stored<Partial<Finding>>>(plaintext);
  const findings = index.findings.map(
    ({ state, reason, by, blocks, isAdvisory, verified, ...shown }, i) =>
      ({ ...shown, ...rest.findings[i] }) as Finding,
  );
  return { isSealed: true, index, ledger: restored({ ...rest, findings }, seal.salt) };
}

/** Undefined if the comment has no state. Text may follow the line, since people add notes to comments. */
export function readState(body: string | undefined, seal?: Seal): StoredState | undefined {
  const [line, version, first = "", second = ""] = [...(body ?? "").matchAll(LINE)].at(-1) ?? [];
  if (!line) return undefined;
  const parts = [Buffer.from(first, "base64"), Buffer.from(second, "base64")] as const;
  if (version === "1") return { line, ...readFormat1(parts[0], seal) };
  return { line, ...(version === "2" ? readFormat2(...parts, seal) : { isSealed: true }) };
}

const shortened = (ledger: Ledger): Ledger["findings"] =>
  ledger.findings.map((one) => ({
    ...one,
    detail: clipAtWord(one.detail, 240),
    fix: clipAtWord(one.fix, 120),
    suggestion: undefined,
    citations: undefined,
    caveat: undefined,
    precedent: one.precedent && { ...one.precedent, detail: "", quote: "" },
  }));

/** Keeps these findings, with their duplicates. */
const keeping =
  (isKept: (finding: Finding) => boolean) =>
  ({ findings }: Ledger): Partial<Ledger> => {
    const all = byId(findings);
    return { findings: findings.filter((one) => isKept(survivorOf(one.id, all) ?? one)) };
  };

/** What is dropped, in order, until the state fits. Dismissals can be read again from their comments. */
const CUTS: [string, (ledger: Ledger) => Partial<Ledger>][] = [
  [
    "agents' reports and patch",
    ({ team }) => ({ handoffs: [], patch: "", team: team && { ...team, notes: [], summary: "" } }),
  ],
  ["the full wording of findings", (ledger) => ({ findings: shortened(ledger) })],
  ["closed findings", keeping(isOpenOrDismissed)],
  ["dismissed findings", keeping(isOpen)],
  ["which files were reviewed, so it reviews them all", () => ({ coverage: {}, watched: [] })],
];
const LAST_CUT: (typeof CUTS)[number] = [
  "the least important findings",
  ({ findings, secrets }) => ({
    joined: [],
    secrets: secrets.slice(0, Math.floor(secrets.length * 0.7)),
    findings: findings.toSorted(byImportance).slice(0, Math.floor(findings.length * 0.7)),
  }),
];

/** The line to end the comment with, and a notice if not everything fitted. Without a seal it has only the index. */
export function writeState(
  whole: Ledger,
  context: IndexContext,
  seal: Seal | undefined,
): { line: string; notice?: string } {
  let ledger = whole;
  let line = encode(ledger, context, seal);
  const lost = new Set<string>();
  for (let step = 0; line.length > MOST_STATE_BYTES; step++) {
    const [what, cut] = CUTS[step] ?? LAST_CUT;
    const smaller = { ...ledger, ...cut(ledger) };
    if (JSON.stringify(smaller) === JSON.stringify(ledger)) continue;
    lost.add(what);
    ledger = smaller;
    line = encode(ledger, context, seal);
  }
  const notice = `This review is too large to save in full. The next run will not know: ${[...lost].join("; ")}.`;
  return { line, notice: lost.size > 0 ? notice : undefined };
}
