// Follows the `@path` imports of a rule file, as Claude Code does.
import { posix } from "node:path";
import { once, unique } from "../collections.js";
import { isProse, noiseKind } from "../file-kinds.js";
import type { ConfigFiles, TextFile } from "../git/config-files.js";

type Node = {
  type: string;
  value?: string;
  position?: { start: { offset?: number }; end: { offset?: number } };
  children?: Node[];
};

const MOST_STEPS = 5;
/** An `@` inside a word is an email address or a version. */
const MENTION = /(?<![\p{L}\d@/])@((?:\\ |[^\s#*`"'\]<>。，、）])+)/gu;

function isInCodeOrComment({ type, value = "", position, children = [] }: Node, offset: number): boolean {
  if (offset < (position?.start.offset ?? 0) || offset >= (position?.end.offset ?? 0)) return false;
  const isComment = type === "html" && value.trimStart().startsWith("<!--");
  return (
    type === "code" || type === "inlineCode" || isComment || children.some((child) => isInCodeOrComment(child, offset))
  );
}

/** The paths that a file imports, from the repository's root. `missing` are Markdown files that do not exist. */
async function importsIn({ path, text }: TextFile, files: ConfigFiles): Promise<Record<"found" | "missing", string[]>> {
  const result: Record<"found" | "missing", string[]> = { found: [], missing: [] };
  // If the file is a link, the import may be written from either end of it.
  const folders = unique([path, (await files.locate(path)) ?? path].map(posix.dirname));
  // Most runs need no Markdown parser, so it is loaded only here.
  const markdown = once(async () => (await import("mdast-util-from-markdown")).fromMarkdown(text));
  for (const { 1: mention = "", index } of text.matchAll(MENTION)) {
    const written = mention
      .replaceAll("\\ ", " ")
      .replace(/[.,;:!?)_]+$/, "")
      .replaceAll("\\", "/");
    if (/^[~/]/.test(written)) continue;
    const paths = folders.map((folder) => posix.join(folder, written));
    const exists = await Promise.all(paths.map(files.has));
    const found = paths.find((_, i) => exists[i]);
    // Most mentions, such as `@param`, name no file, and are passed over before the Markdown is parsed.
    if ((!found && !/\.md$/i.test(written)) || isInCodeOrComment(await markdown(), index)) continue;
    result[found ? "found" : "missing"].push(found ?? written);
  }
  return result;
}

/** The files that this one imports, directly or not. Lockfiles and the like would only crowd out the rules. */
export async function followImports(
  file: TextFile,
  files: ConfigFiles,
): Promise<{ imported: TextFile[]; missing: string[] }> {
  const seen = [file];
  const missing: string[] = [];
  let newest = [file];
  for (let step = 0; step < MOST_STEPS && newest.length > 0; step++) {
    const all = await Promise.all(
      newest.filter((one) => one === file || isProse(one.path)).map((one) => importsIn(one, files)),
    );
    missing.push(...all.flatMap((one) => one.missing));
    const wanted = unique(all.flatMap(({ found }) => found)).filter((path) => !seen.some((one) => one.path === path));
    newest = await files.read(wanted.filter((path) => isProse(path) || !noiseKind(path)));
    seen.push(...newest);
  }
  return { imported: seen.slice(1), missing };
}
