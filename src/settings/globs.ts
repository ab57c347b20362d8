import { Minimatch } from "minimatch";

/** A glob as people type it: with `./`, a leading `/`, or the backslashes of Windows. */
export const cleanGlob = (glob: string): string => glob.replace(/\\(?![[\](){}!])/g, "/").replace(/^\.?\//, "");

export const compileGlob = (glob: string): Minimatch =>
  new Minimatch(glob, { dot: true, nocomment: true, nonegate: true, platform: "linux" });

/**
 * Whether a path is, or is inside, something that a glob matches. As in `.gitignore`, a later `!glob` takes matches
 * back, and a glob with no slash matches at any depth. `otherwise` is the answer where no glob matches: a list that
 * starts with `!glob` means everything else, unless the caller says that it does not.
 */
export function matcher(globs: string[], otherwise = globs[0]?.startsWith("!") ?? false): (path: string) => boolean {
  const rules = globs.map((written) => {
    const negated = written.startsWith("!");
    const typed = written.slice(negated ? 1 : 0);
    const glob = cleanGlob(typed).replace(/\/$/, "");
    const rooted = glob.includes("/") || /^\.?[/\\]/.test(typed) ? glob : `**/${glob}`;
    const patterns = [compileGlob(rooted), compileGlob(`${rooted}/**`)];
    const test = (path: string): boolean =>
      `${path}/`.startsWith(`${glob}/`) || patterns.some((one) => one.match(path));
    return { negated, test };
  });
  return (path) => {
    const rule = rules.findLast(({ test }) => test(path));
    return rule ? !rule.negated : otherwise;
  };
}
