// A case is a change with what is known to be wrong in it. docs/backtest.md describes the files that `--cases` reads.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse as parsePath } from "node:path";
import { parseAllDocuments } from "yaml";
import { z } from "zod";
import { present } from "../collections.js";
import { firstFew } from "../render/details.js";
import { decode, messageOf } from "../text.js";

const LINES = { line: z.number().nullish(), endLine: z.number().nullish() };

/** As git writes it. */
const PATH = z.string().transform((path) =>
  path
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, ""),
);

export const KNOWN = z.object({
  text: z.string(),
  path: PATH.optional(),
  ...LINES,
  /** Further places at which it can fairly be reported. */
  also: z.array(z.object({ path: PATH, ...LINES })).optional(),
  category: z.string().optional(),
});

/** Git would take a value that starts with a dash for an option. */
const NAME = z.string().regex(/^[^-]/, "must not be empty or start with a dash");

/** A commit, or the text of each file. In a head, null deletes a file. */
const SIDE = z.union(
  [NAME, z.record(z.string(), z.string().nullable())],
  "must be a commit, or a map from file names to their text",
);

export const CASE = z
  .object({
    id: z.coerce.string(),
    /** Missing for a commit of this repository, and for a case that holds its files. */
    repository: NAME.optional(),
    base: SIDE,
    head: SIDE,
    /** Missing for a candidate, whose bug a model has yet to confirm. Empty for a change with no known bug. */
    known: z.array(KNOWN).optional(),
    fixedBy: NAME.optional(),
    title: z.string().optional(),
    fixTitle: z.string().optional(),
    /** How the fix points at the change. */
    sign: z.string().optional(),
    url: z.string().optional(),
  })
  .refine(({ base, head, repository }) => typeof base === typeof head && (!repository || typeof head === "string"), {
    error: "base and head must both be commits or, without a repository, both be files",
  })
  .refine(({ known, fixedBy, repository, head }) => known || (fixedBy && !repository && typeof head === "string"), {
    error: "it needs known, which is [] for a change with no known bug",
  });

export type Case = z.infer<typeof CASE>;
export type Known = z.infer<typeof KNOWN>;
export type LabelledCase = Case & { known: Known[] };

/** A JSON or YAML file. Several YAML documents are read as a list. */
export function readData(file: string): unknown {
  if (!existsSync(file)) throw new Error(`${file} does not exist.`);
  try {
    const documents = parseAllDocuments(decode(readFileSync(file)));
    const [error] = documents.flatMap(({ errors }) => errors);
    if (error) throw error;
    return documents.length === 1 ? documents[0]?.toJS() : documents.flatMap((one) => one.toJS() ?? []);
  } catch (error) {
    throw new Error(`${file} cannot be read as JSON or YAML: ${messageOf(error).split("\n")[0]}`);
  }
}

/** The file holds one case, a list of them, or a dry run or a result, which have the list as `cases`. */
function casesIn(file: string): Case[] {
  const data = readData(file) as { cases?: unknown } | null;
  const entries = [data?.cases ?? data].flat();
  return entries.map((entry, i) => {
    const id = parsePath(file).name + (entries.length > 1 ? `-${i + 1}` : "");
    const read = CASE.safeParse({ id, ...(entry as object) });
    if (read.success) return read.data;
    const problems = read.error.issues.map(({ path, message }) => present([path.join("."), message]).join(": "));
    throw new Error(
      `${file}: case ${(entry as Partial<Case> | null)?.id ?? id} is not valid: ${problems.slice(0, 3).join("; ")}.`,
    );
  });
}

/** `source` is a file, or a folder of them. */
export function readCases(source: string): Case[] {
  const files = statSync(source, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(source)
        .filter((name) => /\.(json|ya?ml)$/i.test(name))
        .sort()
        .map((name) => join(source, name))
    : [source];
  const cases = files.flatMap(casesIn);
  const [repeated] = [...Map.groupBy(cases, ({ id }) => id)].find(([, same]) => same.length > 1) ?? [];
  if (repeated) throw new Error(`${source} has several cases with the id ${repeated}.`);
  if (cases.length === 0) throw new Error(`${source} has no case.`);
  return cases;
}

/** Throws if an id is unknown. The start of a commit's id will do for a case that is named after its commit. */
export function onlyThese(cases: Case[], ids: string[]): Case[] {
  const isCalled = ({ id, head }: Case, name: string): boolean =>
    id === name || (typeof head === "string" && name.length >= 7 && head.startsWith(name));
  const unknown = ids.filter((name) => !cases.some((one) => isCalled(one, name)));
  if (unknown.length === 0) return cases.filter((one) => ids.some((name) => isCalled(one, name)));
  throw new Error(
    `There is no case ${unknown.join(", ")}. The cases are: ${firstFew(
      cases.map(({ id }) => id),
      20,
    )}.`,
  );
}

export function candidatesAndGiven(cases: Case[]): { candidates: Case[]; given: LabelledCase[] } {
  return {
    candidates: cases.filter(({ known }) => !known),
    given: cases.filter((one): one is LabelledCase => Boolean(one.known)),
  };
}
