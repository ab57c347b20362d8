// Finds the files in which a repository keeps its rules, for this or for other tools, and reads which paths each is about.
import { posix } from "node:path";
import pLimit from "p-limit";
import { listOf } from "../agents/definition.js";
import { type Fields, fieldMeantBy, misspeltText, plainKey, splitFrontMatter } from "../agents/front-matter.js";
import { present, unique } from "../collections.js";
import { isProse, noiseKind } from "../file-kinds.js";
import type { ConfigFiles, TextFile } from "../git/config-files.js";
import { matcher } from "./globs.js";

/** A rule file applies to the paths below `folder` that match `globs`, or to all of them if there is no glob. */
export type RuleFile = TextFile & { folder: string; globs: string[]; isForReviews: boolean; mistakes: string[] };

type Kind = {
  /** A file, or with `pattern` a folder of files. */
  path: string;
  pattern?: RegExp;
  isForReviews?: boolean;
  isOnlyAtRoot?: boolean;
  /** The front matter's field for globs. Without one, the whole file is rules. */
  globField?: string;
  /** The tool leaves a file without globs to be asked for by name, unless it says `alwaysApply`. */
  needsGlobs?: boolean;
  hasImports?: boolean;
};

/** The order is part of each slice's hash. To change it for existing kinds has open pull requests reviewed again. */
const KINDS: Kind[] = [
  { path: "REVIEW.md", isForReviews: true, hasImports: true },
  { path: ".claude/REVIEW.md", isForReviews: true, hasImports: true },
  { path: ".cursor/BUGBOT.md", isForReviews: true },
  { path: "CLAUDE.md", hasImports: true },
  { path: ".claude/CLAUDE.md", hasImports: true },
  { path: "AGENTS.md", hasImports: true },
  { path: ".claude/rules", pattern: /\.md$/i, globField: "paths", hasImports: true },
  { path: ".github/copilot-instructions.md", isOnlyAtRoot: true },
  {
    path: ".github/instructions",
    pattern: /\.instructions\.md$/i,
    isOnlyAtRoot: true,
    globField: "applyTo",
    needsGlobs: true,
  },
  { path: ".cursor/rules", pattern: /\.mdc?$/i, globField: "globs", needsGlobs: true },
  { path: ".cursorrules", isOnlyAtRoot: true },
];
/** The kind of the files that the `guidelines` setting names. */
const NAMED: Kind = { path: "", isForReviews: true, globField: "paths", hasImports: true };

/** As in Claude Code. */
const MOST_IMPORT_STEPS = 5;

function ruleFileFrom(file: TextFile, folder: string, kind: Kind): RuleFile {
  const { globField, needsGlobs, isForReviews = false } = kind;
  const plain = { ...file, text: file.text.trim(), folder, globs: [], isForReviews, mistakes: [] };
  if (!globField) return plain;
  const hasFrontMatter = /^\s*---[ \t]*\n(.*\n)*?---[ \t]*(\n|$)/.test(file.text);
  const { fields, body } = hasFrontMatter
    ? splitFrontMatter(file.text)
    : { fields: new Map() as Fields, body: file.text };
  const field = (name: string): string[] => listOf(fields.get(plainKey(name))?.value);
  const isAlways = field("alwaysApply")[0]?.toLowerCase() === "true";
  const globs = isAlways ? [] : field(globField);
  const isOff = (needsGlobs && !isAlways && globs.length === 0) || field("excludeAgent").includes("code-review");
  const known = [globField, "alwaysApply", "excludeAgent"];
  const mistakes = [...fields].flatMap(([name, { key }]) => {
    const meant = fieldMeantBy(name, known, globField);
    return meant && !fields.has(plainKey(meant)) ? [misspeltText(key, meant)] : [];
  });
  return { ...plain, text: isOff ? "" : body.trim(), globs, mistakes };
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

/** The paths after an `@`, outside code. A mention such as `@param` is among them, but names no file. */
function importsIn({ path, text }: TextFile): string[] {
  const prose = text.replace(/^ *(`{3,}|~{3,})[^`\n]*\n.*?^ *\1/gms, "").replace(/`[^`\n]*`/g, "");
  return [...prose.matchAll(/(?<![^\s(*])@((?:\\ |[^\s#*])+)/g)]
    .map(([, written = ""]) =>
      written
        .replaceAll("\\ ", " ")
        .replace(/[.,;:!?)]+$/, "")
        .replaceAll("\\", "/"),
    )
    .filter((written) => !/^[~/]/.test(written))
    .map((written) => posix.join(posix.dirname(path), written));
}

/** The files that a rule file imports, directly or not. They apply where it does. */
async function importedBy(rule: RuleFile, files: ConfigFiles): Promise<RuleFile[]> {
  const found: TextFile[] = [rule];
  let newest = found;
  for (let step = 0; step < MOST_IMPORT_STEPS && newest.length > 0; step++) {
    const wanted = unique(newest.filter(({ path }) => path === rule.path || isProse(path)).flatMap(importsIn));
    newest = await files.read(wanted.filter((path) => !found.some((one) => one.path === path)));
    found.push(...newest);
  }
  return found.slice(1).map(({ path, text }) => ({ ...rule, path, text: text.trim(), mistakes: [] }));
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
    files.read(
      guidelines.length > 0 ? files.paths.filter(matcher(guidelines, false)).filter((path) => !noiseKind(path)) : [],
    ),
  ]);
  const all = [
    ...atRoot.filter(({ kind }) => !kind.pattern),
    ...nested.sort((a, b) => (a.rule.path < b.rule.path ? -1 : 1)),
    ...atRoot.filter(({ kind }) => kind.pattern),
    ...named.map((file) => ({ rule: ruleFileFrom(file, "", NAMED), kind: NAMED })),
  ];
  const imported = await pLimit(8).map(
    all.filter(({ kind }) => kind.hasImports),
    ({ rule }) => importedBy(rule, files),
  );
  return [...all.map(({ rule }) => rule), ...imported.flat()].filter(({ text }) => !text.includes("\0"));
}
