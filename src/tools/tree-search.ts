// Runs the `Grep` tool's search over a git tree.
import { braceExpand } from "minimatch";
import { present } from "../collections.js";
import { vendoredOrMinified } from "../file-kinds.js";
import { isMostlyBinary, withEscapes } from "../git/blob-text.js";
import type { GitOutput } from "../git/process.js";
import { SUBMODULE, type Tree } from "../git/tree.js";
import { messageOf } from "../text.js";
import { inTime, shownPath, type Workspace } from "./workspace.js";

/** A line of context has no column. */
export type Row = { path: string; line: number; column?: number; text: string };
/** `before` and `after` are the lines of context. */
export type Search = { pattern: string; folder: string; glob?: string; before: number; after: number };
/** `cut`: there are more rows. `note` says what was not searched. */
export type Matches = { rows: Row[]; cut: boolean; note?: string };

const TIMEOUT_MS = 8000;
/** A command line holds only so many. */
const MOST_EXCLUDED = 200;
/** A script or style sheet with a line this long is minified, whatever its name. */
const MINIFIED_LINE = 5000;
const PASSED_OVER = "[Vendored and minified files were passed over; to search them, give their path.]";

/** As in ripgrep, a glob with no slash matches at any depth. Any other may start at the root or at `folder`. */
function pathspecs({ folder, glob }: Search): string[] {
  if (!glob) return folder ? [`:(literal)${folder}`] : [];
  const under = folder ? `${folder.replace(/[*?[\]\\]/g, "\\$&")}/` : "";
  return inTime(() => braceExpand(glob.replace(/^!?(\.?\/)?/, "")))
    .slice(0, 50)
    .flatMap((one) => (one.includes("/") ? [one, under + one] : [`${under}**/${one}`]))
    .map((one) => `:(glob${glob.startsWith("!") ? ",exclude" : ""})${one}`);
}

/** Translates common Perl syntax to POSIX extended syntax, for a git built without PCRE. */
const asExtended = (pattern: string): string[] => [
  ...(pattern.includes("(?i)") ? ["-i"] : []),
  "-E",
  "-e",
  pattern
    .replaceAll("(?i)", "")
    .replaceAll("(?:", "(")
    .replace(/\\./g, (escaped) => ({ "\\d": "[0-9]", "\\s": "[[:space:]]", "\\w": "[[:alnum:]_]" })[escaped] ?? escaped)
    .replace(/(?<!\\)([*+])\?/g, "$1"),
];

async function gitGrep(tree: Tree, search: Search, excluded: string[]): Promise<Matches> {
  const { pattern, before, after } = search;
  const options = { allow: [1], limit: 2 ** 22, timeoutMs: TIMEOUT_MS, env: { LC_ALL: "C.UTF-8" } };
  // One NUL makes git treat a source file as binary, so search with `--text` and drop binary lines afterwards.
  const flags = ["grep", "-z", "-n", "--column", "--text", `-B${before}`, `-A${after}`];
  const run = (expression: string[]): Promise<GitOutput> =>
    tree.repo.git([...flags, ...expression, tree.id, "--", ...pathspecs(search), ...excluded], options);
  const { bytes, cut } = await run(["-P", "-e", pattern])
    .catch((error) => (/USE_LIBPCRE/.test(messageOf(error)) ? run(asExtended(pattern)) : Promise.reject(error)))
    .catch((error) => {
      throw new Error(`${messageOf(error)} Correct or simplify the pattern.`);
    });
  const rows = [
    ...withEscapes(bytes)
      .replaceAll("\r\n", "\n")
      .matchAll(new RegExp(`${tree.id}:([^\\0]*)\\0(\\d+)\\0(?:(\\d+)\\0)?([^\\n]*)\\n`, "g")),
  ]
    .map(
      ([, path = "", line, column, text = ""]): Row => ({
        path,
        line: Number(line),
        column: column ? Number(column) : undefined,
        text,
      }),
    )
    .filter(({ path, text }) => isInFolder(path, search) && !isMostlyBinary(text));
  return { rows, cut };
}

const isInFolder = (path: string, { folder }: Search): boolean =>
  !folder || path === folder || path.startsWith(`${folder}/`);

async function selectsAnyFile(tree: Tree, search: Search, excluded: string[]): Promise<boolean> {
  const args = ["grep", "-z", "-l", "--text", "-e", "", tree.id, "--", ...pathspecs(search), ...excluded];
  const { text } = await tree.repo.git(args, { allow: [1], limit: 2 ** 12, timeoutMs: TIMEOUT_MS });
  return text.split("\0").some((name) => name && isInFolder(name.slice(tree.id.length + 1), search));
}

/** The vendored folders and minified files among `paths`, but for those that hold or are a `wanted` path. */
function toPassOver(paths: string[], wanted: Set<string>): Set<string> {
  const kept = new Set([...wanted].flatMap((path) => [path, `${path}/`]).map(vendoredOrMinified));
  return new Set(present(paths.map(vendoredOrMinified)).filter((one) => !kept.has(one)));
}

/** Passes over vendored and minified files, unless the change edits them or the search asks for nothing else. */
export async function searchTree({ tree, reviewed }: Workspace, search: Search): Promise<Matches> {
  const inside = [...(await tree.entries())].filter(([path]) => isInFolder(path, search));
  if (inside.length === 0) throw new Error(`The repository has no file or folder ${shownPath(search.folder)}.`);
  await tree.repo.ensure(inside.flatMap(([, { mode, oid }]) => (mode === SUBMODULE ? [] : [oid])));

  const wanted = new Set([search.folder, ...reviewed.map(({ path }) => path)]);
  const passedOver = toPassOver(
    inside.map(([path]) => path),
    wanted,
  );
  const excluded = [...passedOver].slice(0, MOST_EXCLUDED).map((one) => `:(literal,exclude)${one}`);
  const found = await gitGrep(tree, search, excluded);

  if (found.rows.length === 0 && search.glob && !(await selectsAnyFile(tree, search, excluded))) {
    if (await selectsAnyFile(tree, search, [])) return gitGrep(tree, search, []);
    const where = search.folder ? ` in ${shownPath(search.folder)}` : "";
    throw new Error(`No file${where} matches the glob ${shownPath(search.glob)}, so nothing was searched.`);
  }
  const isMinified = ({ path, text }: Row): boolean =>
    text.length > MINIFIED_LINE && /\.([cm]?js|css)$/i.test(path) && !wanted.has(path);
  const rows = found.rows.filter((row) => !isMinified(row) && !passedOver.has(vendoredOrMinified(row.path) ?? ""));
  const isPartial = rows.length < found.rows.length || passedOver.size > 0;
  return { rows, cut: found.cut, note: isPartial ? PASSED_OVER : undefined };
}
