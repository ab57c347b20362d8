// Finds the files in which a repository keeps its rules, for this or for other tools, and reads which paths each is about.
import pLimit from "p-limit";
import { listOf } from "../agents/definition.js";
import { type Fields, fieldMeantBy, misspeltText, plainKey, splitFrontMatter } from "../agents/front-matter.js";
import { present, unique } from "../collections.js";
import { noiseKind } from "../file-kinds.js";
import type { ConfigFiles, TextFile } from "../git/config-files.js";
import { cleanGlob, matcher } from "./globs.js";
import { followImports } from "./imports.js";

/** A rule file applies to the paths below `folder` that match `globs`, or to all of them if there is no glob. */
export type RuleFile = TextFile & { folder: string; globs: string[]; isForReviews: boolean; mistakes: string[] };

type Kind = {
  /** A file, or with `pattern` a folder of files. */
  path: string;
  pattern?: RegExp;
  isForReviews?: boolean;
  isOnlyAtRoot?: boolean;
  /** The front matter's fields for globs. Without any, the whole file is rules. */
  globFields?: string[];
  /** The tool leaves a file without globs to be asked for by name, unless it says `alwaysApply`. */
  needsGlobs?: boolean;
  hasImports?: boolean;
};

/** The order is part of each slice's hash, so reordering these causes open pull requests to be reviewed again. */
const KINDS: Kind[] = [
  { path: "REVIEW.md", isForReviews: true, hasImports: true },
  { path: ".claude/REVIEW.md", isForReviews: true, hasImports: true },
  { path: ".cursor/BUGBOT.md", isForReviews: true },
  { path: "CLAUDE.md", hasImports: true },
  { path: ".claude/CLAUDE.md", hasImports: true },
  { path: "AGENTS.md", hasImports: true },
  { path: ".claude/rules", pattern: /\.md$/i, globFields: ["paths"], hasImports: true },
  { path: ".github/copilot-instructions.md", isOnlyAtRoot: true },
  {
    path: ".github/instructions",
    pattern: /\.instructions\.md$/i,
    isOnlyAtRoot: true,
    globFields: ["applyTo"],
    needsGlobs: true,
  },
  { path: ".cursor/rules", pattern: /\.mdc?$/i, globFields: ["globs"], needsGlobs: true },
  { path: ".cursorrules", isOnlyAtRoot: true },
];
/** The kind of the files that the `guidelines` setting names. They may have been written for any tool. */
const NAMED: Kind = { path: "", isForReviews: true, globFields: ["paths", "globs", "applyTo"], hasImports: true };

const FRONT_MATTER = /^(\s|<!--.*-->)*---[ \t]*\n(.*\n)*?---[ \t]*(\n|$)/;

function ruleFileFrom(file: TextFile, folder: string, kind: Kind): RuleFile {
  const { globFields = [], needsGlobs, isForReviews = false } = kind;
  const plain = { ...file, text: file.text.trim(), folder, globs: [], isForReviews, mistakes: [] };
  const [globField] = globFields;
  if (!globField) return plain;
  const { fields, body } = FRONT_MATTER.test(file.text)
    ? splitFrontMatter(file.text)
    : { fields: new Map() as Fields, body: file.text };
  const field = (name: string): string[] => listOf(fields.get(plainKey(name))?.value);
  const isAlways = field("alwaysApply")[0]?.toLowerCase() === "true";
  const globs = isAlways ? [] : globFields.flatMap(field);
  const isOff = (needsGlobs && !isAlways && globs.length === 0) || field("excludeAgent").includes("code-review");
  const mistakes = [...fields].flatMap(([name, { key }]) => {
    const meant = fieldMeantBy(name, [...globFields, "alwaysApply", "excludeAgent"], globField);
    return meant && !fields.has(plainKey(meant)) ? [misspeltText(key, meant)] : [];
  });
  return { ...plain, text: isOff ? "" : body.trim(), globs, mistakes };
}

/** A glob passes over lockfiles, media and vendored code, but a file's exact path does not. */
function namedPaths(guidelines: string[], paths: string[]): string[] {
  if (guidelines.length === 0) return [];
  const exact = guidelines.map(cleanGlob);
  return paths.filter(matcher(guidelines, false)).filter((path) => exact.includes(path) || !noiseKind(path));
}

/** A file's imports apply where it does. */
async function withImports(rule: RuleFile, files: ConfigFiles): Promise<RuleFile[]> {
  const { imported, missing } = await followImports(rule, files);
  const mistakes = missing.map((path) => `it imports \`${path}\`, which does not exist`);
  return [
    { ...rule, mistakes: [...rule.mistakes, ...mistakes] },
    ...imported.map(({ path, text }) => ({ ...rule, path, text: text.trim(), mistakes: [] })),
  ];
}

/** The folders below the root that have a rule file of this kind. There its name counts only in capitals: `docs/agents.md` is documentation. */
function foldersWith({ path: name, pattern, isOnlyAtRoot }: Kind, paths: string[]): string[] {
  if (isOnlyAtRoot) return [];
  const folderOf = (path: string): string =>
    pattern
      ? path.slice(0, path.indexOf(`/${name}/`) + 1)
      : path.endsWith(`/${name}`)
        ? path.slice(0, -name.length)
        : "";
  return present(unique(paths.map(folderOf))).filter((folder) => !/(^|\/)\.(claude|cursor)\//.test(folder));
}

/** The rule files at the root, in the folders that `isWanted` accepts, and in the `guidelines` setting. */
export async function findRuleFiles(
  files: ConfigFiles,
  guidelines: string[],
  isWanted: (folder: string) => boolean,
): Promise<RuleFile[]> {
  type Found = { rule: RuleFile; kind: Kind };
  async function read(kind: Kind, folder: string): Promise<Found[]> {
    const path = folder + kind.path;
    const found = await (kind.pattern ? files.readUnder(path, kind.pattern) : files.read([path]));
    return found.map((file) => ({ rule: ruleFileFrom(file, folder, kind), kind }));
  }
  const readAll = async (places: [Kind, string][]): Promise<Found[]> =>
    (await pLimit(8).map(places, ([kind, folder]) => read(kind, folder))).flat();

  const below = KINDS.flatMap((kind) =>
    foldersWith(kind, files.paths)
      .filter(isWanted)
      .map((folder): [Kind, string] => [kind, folder]),
  );
  const [atRoot, nested, named] = await Promise.all([
    readAll(KINDS.map((kind) => [kind, ""])),
    readAll(below),
    files.read(namedPaths(guidelines, files.paths)),
  ]);
  const all = [
    ...atRoot.filter(({ kind }) => !kind.pattern),
    ...nested.sort((a, b) => (a.rule.path < b.rule.path ? -1 : 1)),
    ...atRoot.filter(({ kind }) => kind.pattern),
    ...named.map((file) => ({ rule: ruleFileFrom(file, "", NAMED), kind: NAMED })),
  ];
  const groups = await pLimit(8).map(all, ({ rule, kind }) => (kind.hasImports ? withImports(rule, files) : [rule]));
  // Imports come last, so that a file that is also found for itself keeps its own place.
  return [...groups.flatMap((group) => group.slice(0, 1)), ...groups.flatMap((group) => group.slice(1))].filter(
    ({ text }) => !text.includes("\0"),
  );
}
