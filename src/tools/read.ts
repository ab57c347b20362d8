import { posix } from "node:path";
import { z } from "zod";
import { READ_LIMIT_MB, readText } from "../git/blob-text.js";
import { SUBMODULE, SYMLINK } from "../git/tree.js";
import { looseBoolean, toolSchema } from "../loop/schema.js";
import { clip, eachLine } from "../text.js";
import { bestCut, declarationStarts, wholeDeclarationsIn } from "./declarations.js";
import { RESULT_SIZE, rowsThatFit, shownPath, treePath, type Workspace } from "./workspace.js";

export const READ = toolSchema(
  "Read",
  "Read a file as it is after the change. Paths start at the repository's root.",
  z.object({
    file_path: z.string(),
    offset: z.coerce.number().optional().describe("first line"),
    limit: z.coerce.number().optional(),
    before: looseBoolean.optional().describe("as it was before the change"),
  }),
);

/** More than this would not fit into one result. */
const MOST_LINES = RESULT_SIZE / 3;
const LONGEST_LINE = 2000;
/** Declarations that the dossier already shows whole are left out, but only in runs of this many lines. */
const SHORTEST_OMISSION = 12;

type Loaded = { path: string; text: string; notes: string[]; isOld?: boolean };

async function load(workspace: Workspace, written: string, isOld = false): Promise<Loaded> {
  const { logs, guidelines = [] } = workspace;
  const tree = isOld ? workspace.base : workspace.tree;
  const entries = await tree.entries();
  const named = treePath(written, (one) => entries.has(one) || logs.has(one));
  const guideline = isOld ? undefined : guidelines.find((one) => one.path === named);
  if (guideline)
    return {
      ...guideline,
      isOld: true,
      notes: ["[These are the guidelines in force, whatever the change does to this file.]"],
    };
  const path = (isOld && workspace.reviewed.find((file) => file.path === named)?.oldPath) || named;
  const entry = entries.get(path);
  const log = logs.get(path);
  if (log !== undefined) return { path, text: log, notes: [] };
  if (!entry && !isOld && (await workspace.base.entries()).has(path)) {
    const old = await load(workspace, path, true);
    return { ...old, notes: ["[This file no longer exists. This is how it was before the change.]", ...old.notes] };
  }
  if (!entry && isOld && (await workspace.tree.entries()).has(path))
    throw new Error("This file did not exist before the change.");
  if (!entry) {
    const paths = [...entries.keys()];
    if (path === "" || paths.some((one) => one.startsWith(`${path}/`)))
      throw new Error("That is a folder. List it with Glob.");
    const alike = paths.filter((one) => posix.basename(one) === posix.basename(path)).slice(0, 5);
    const hint = alike.length > 0 ? `With that name: ${alike.map(shownPath).join(", ")}` : "Find it with Glob.";
    throw new Error(`The repository has no file ${shownPath(path)}. ${hint}`);
  }
  if (entry.mode === SUBMODULE) throw new Error(`That is a submodule at ${entry.oid}; its files are not available.`);
  const { text, isCut } = await readText(tree.repo, entry.oid);
  if (entry.mode === SYMLINK)
    throw new Error(`That is a symbolic link to ${shownPath(text)}, and links are not followed.`);
  return {
    path,
    text,
    isOld,
    notes: isCut ? [`[Read opens only the first ${READ_LIMIT_MB} MB of this file. Grep searches all of it.]`] : [],
  };
}

function row(line: string, isAlone: boolean): string {
  if (line.length <= (isAlone ? RESULT_SIZE : LONGEST_LINE)) return line;
  return isAlone
    ? `${clip(line, RESULT_SIZE)} [Grep shows the text around any match in the rest.]`
    : `${clip(line, LONGEST_LINE)} [A limit of 1 shows more.]`;
}

export async function read(workspace: Workspace, input: unknown): Promise<string> {
  const { file_path, offset, limit, before } = READ.parse(input);
  const { path, text, notes, isOld } = await load(workspace, file_path, before);
  const first = Math.max(1, Math.floor(offset || 1));
  const wanted = Math.min(MOST_LINES, Math.max(1, Math.floor(limit || 2000)));
  const lines: string[] = [];
  let total = 0;
  for (const line of eachLine(workspace.mask.hide(text, path)))
    if (++total >= first && lines.length < wanted) lines.push(line);
  if (total === 0) return "The file is empty.";
  if (first > total) throw new Error([`The file ends at line ${total}.`, ...notes].join(" "));
  const last = first + lines.length - 1;

  const shown = offset || limit || isOld ? [] : (workspace.shown(path) ?? []);
  const starts = [
    ...declarationStarts(lines).map((start) => start + first - 1),
    ...(last === total ? [total + 1] : []),
  ];
  const omitted = shown
    .flatMap((range) => wholeDeclarationsIn(range, starts) ?? [])
    .filter((range) => range.last - range.first + 1 >= SHORTEST_OMISSION);
  const rows: { text: string; next: number }[] = [];
  for (let number = first; number <= last;) {
    const range = omitted.find((one) => one.first === number);
    const text = range
      ? `[Lines ${number}-${range.last} are in the diff above; an offset repeats them.]`
      : `${number}\t${row(lines[number - first] ?? "", first === last)}`;
    number = (range?.last ?? number) + 1;
    rows.push({ text, next: number });
  }
  const fitting = rows.slice(0, rowsThatFit(rows.map(({ text }) => text)).length);
  // A result that is too long ends between two functions, where there is such a place.
  const cut =
    fitting.length < rows.length ? bestCut(lines.slice(0, (fitting.at(-1)?.next ?? first) - first)) : undefined;
  const kept = cut ? fitting.filter(({ next }) => next <= first + cut) : fitting;
  const next = kept.at(-1)?.next ?? 0;
  const more = next <= total ? [`[The file has ${total} lines. To continue, use offset ${next}.]`] : [];
  return [...kept.map(({ text }) => text), ...more, ...notes].join("\n");
}
