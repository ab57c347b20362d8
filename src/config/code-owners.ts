// Reads CODEOWNERS as GitHub does.
import { Minimatch } from "minimatch";
import { once, present } from "../collections.js";
import type { ConfigFiles } from "../git/config-files.js";
import { splitLines } from "../text.js";

/** Gives a path's owners as they are written: logins, teams and email addresses. */
type CodeOwners = (path: string) => string[];

/** GitHub uses the first of these that exists. */
const PLACES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
const OPTIONS = { dot: true, nobrace: true, noext: true, nocomment: true, nonegate: true, platform: "linux" } as const;

/** As in `.gitignore`, except that `docs/*` leaves out the folders in `docs`, and brackets are plain characters. */
function patternsFor(written: string): Minimatch[] {
  const bare = written.replace(/^\/|\/$/g, "").replace(/(?<!\\)[[\]]/g, "\\$&");
  const glob = written.slice(0, -1).includes("/") ? bare : `**/${bare}`;
  const globs = present([!written.endsWith("/") && glob, !written.endsWith("/*") && `${glob}/**`]);
  return globs.map((one) => new Minimatch(one, OPTIONS));
}

export function parseCodeOwners(text: string): CodeOwners {
  const rules = splitLines(text).flatMap((line) => {
    const [pattern, ...owners] = line.replace(/(^|\s)#.*/, "").match(/(?:\\.|\S)+/g) ?? [];
    return pattern ? [{ patterns: once(() => patternsFor(pattern)), owners }] : [];
  });
  return (path) => rules.findLast(({ patterns }) => patterns().some((one) => one.match(path)))?.owners ?? [];
}

export const readCodeOwners = async (files: ConfigFiles): Promise<string> => (await files.read(PLACES))[0]?.text ?? "";
