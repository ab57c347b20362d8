import { braceExpand } from "minimatch";
import { z } from "zod";
import { unique } from "../collections.js";
import { readText } from "../git/diff.js";
import { toolSchema } from "../loop/schema.js";
import { mayBePartOfKey } from "../mask.js";
import { clip, decode, messageOf } from "../text.js";
import { fitting, inTime, shownPath, treePath, type Workspace } from "./workspace.js";

export const GREP = toolSchema(
  "Grep",
  "Find lines by Perl regular expression; (?i) ignores case.",
  z.object({
    pattern: z.string(),
    path: z.string().optional(),
    glob: z.string().optional(),
    context: z.coerce.number().optional().describe("lines around a match"),
  }),
);

const MOST_LINES = 150;
const LONGEST_LINE = 300;
const TIMEOUT_MS = 8000;

type Match = { path: string; line: string; text: string };

/** As in ripgrep, a glob without a slash matches at any depth. One with a slash may start at the root or at `folder`. */
function pathspecs(folder: string, glob: string | undefined): string[] {
  if (!glob) return folder ? [`:(literal)${folder}`] : [];
  const under = folder ? `${folder.replace(/[*?[\]\\]/g, "\\$&")}/` : "";
  const negated = glob.startsWith("!");
  return inTime(() => braceExpand(glob.replace(/^!?(\.?\/)?/, "")))
    .slice(0, 50)
    .flatMap((one) => (one.includes("/") ? [one, under + one] : [`**/${one}`]))
    .map((one) => `:(glob${negated ? ",exclude" : ""})${one}`);
}

export async function grep({ tree, masker }: Workspace, input: unknown): Promise<string> {
  const { pattern, path = "", glob, context = 0 } = GREP.parse(input);
  const entries = await tree.entries();
  const folder = treePath(path, (one) => entries.has(one));
  const isInside = (one: string): boolean => !folder || one === folder || one.startsWith(`${folder}/`);
  if (![...entries.keys()].some(isInside))
    throw new Error(`The repository has no file or folder ${shownPath(folder)}.`);

  const around = `--context=${Math.min(20, Math.max(0, Math.floor(context)))}`;
  const args = ["grep", "-z", "-n", "-I", "-P", around, "-e", pattern, tree.id, "--", ...pathspecs(folder, glob)];
  // In a UTF-8 locale, git matches characters rather than bytes.
  const options = { allow: [1], limit: 2 ** 22, timeoutMs: TIMEOUT_MS, env: { LC_ALL: "C.UTF-8" } };
  const output = await tree.repo.git(args, options).catch((error) => {
    throw new Error(`${messageOf(error)} Correct or simplify the pattern.`);
  });
  const row = new RegExp(`${tree.id}:([^\\0]*)\\0(\\d+)\\0([^\\n]*)\\n`, "g");
  const all = [...decode(output.bytes).matchAll(row)]
    .map(([, path = "", line = "", text = ""]): Match => ({ path, line, text }))
    .filter((match) => isInside(match.path));
  if (all.length === 0 && !output.cut) return "No line matches.";

  const matches = all.slice(0, MOST_LINES);
  for (const one of unique(matches.filter(({ text }) => mayBePartOfKey(text)).map((match) => match.path))) {
    masker.learn((await readText(tree.repo, entries.get(one)?.oid ?? "")) ?? "", one);
  }
  const rows = fitting(
    matches.map((match, i) => {
      const text = clip(masker.mask(match.text, match.path), LONGEST_LINE);
      return `${match.path === matches[i - 1]?.path ? "" : `${shownPath(match.path)}\n`}${match.line}\t${text}`;
    }),
  );
  if (rows.length === all.length && !output.cut) return rows.join("\n");
  const total = `${output.cut ? "over " : ""}${all.length}`;
  return [...rows, `[${rows.length} of ${total} lines. To see more, narrow the pattern, path or glob.]`].join("\n");
}
