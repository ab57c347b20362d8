// Finds the repository's written rules (`REVIEW.md`, `CLAUDE.md` and the like) that apply to the changed files.

import { listOf } from "../agents/definition.js";
import { splitFrontMatter } from "../agents/front-matter.js";
import type { ConfigFiles, TextFile } from "../git/config-files.js";
import { matcher } from "./globs.js";

/** `appliesTo` has the changed files that it is about. */
export type Guideline = TextFile & { appliesTo: Set<string> };

/** In characters, for one dossier. */
export const GUIDELINES_SIZE = 24_000;
const ROOT_FILES = ["REVIEW.md", "CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"];
/** Below the root the names count only in capitals: `docs/agents.md` is documentation. */
const NESTED = /^(.+?\/)(?:REVIEW\.md|(?:\.claude\/)?CLAUDE\.md|AGENTS\.md|\.claude\/rules\/.+\.md)$/;

function scoped(file: TextFile, changed: string[]): Guideline {
  const folder = file.path.startsWith(".claude/") ? "" : (file.path.match(NESTED)?.[1] ?? "");
  const hasFrontMatter = file.path.includes(".claude/rules/") && /^---\n(.*\n)*?---[ \t]*(\n|$)/.test(file.text);
  const { fields, body } = hasFrontMatter ? splitFrontMatter(file.text) : { fields: new Map(), body: file.text };
  const globs = listOf(fields.get("paths")?.value);
  const matches = globs.length > 0 ? matcher(globs) : () => true;
  const appliesTo = new Set(changed.filter((path) => path.startsWith(folder) && matches(path.slice(folder.length))));
  return { path: file.path, text: body.trim(), appliesTo };
}

/** The guidelines that bear on any changed file, those written for reviews first. */
export async function loadGuidelines(files: ConfigFiles, changed: string[]): Promise<Guideline[]> {
  const nested = files.paths.filter((path) => {
    const folder = !path.startsWith(".claude/") && path.match(NESTED)?.[1];
    return folder && changed.some((one) => one.startsWith(folder));
  });
  const [named, rules] = await Promise.all([
    files.read([...ROOT_FILES, ...nested]),
    files.markdownUnder(".claude/rules"),
  ]);
  const isForReviews = ({ path }: TextFile): number => Number(path.endsWith("REVIEW.md"));
  return [...named, ...rules]
    .map((file) => scoped(file, changed))
    .filter((one) => one.text !== "" && one.appliesTo.size > 0)
    .sort((a, b) => isForReviews(b) - isForReviews(a));
}

/** The text for these files, and the guidelines that had to be cut to fit. */
export function guidelinesFor(all: Guideline[], paths: string[]): { text: string; cut: string[] } {
  // CLAUDE.md is often a link to AGENTS.md.
  const apply = all
    .filter((one) => paths.some((path) => one.appliesTo.has(path)))
    .filter((one, i, own) => own.findIndex(({ text }) => text === one.text) === i);
  const room = new Map<Guideline, number>();
  let left = GUIDELINES_SIZE;
  // Short files are kept whole, and long ones share what remains.
  for (const [i, one] of apply.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    room.set(one, Math.min(one.text.length, Math.floor(left / (apply.length - i))));
    left -= room.get(one) as number;
  }
  const isCut = (one: Guideline): boolean => (room.get(one) as number) < one.text.length;
  return {
    text: apply
      .map((one) => `# ${one.path}\n${one.text.slice(0, room.get(one))}${isCut(one) ? "\n[cut]" : ""}`)
      .join("\n\n"),
    cut: apply.filter(isCut).map(({ path }) => path),
  };
}
