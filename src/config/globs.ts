import { Minimatch } from "minimatch";

/** Removes a leading `./` or `/`, and converts Windows backslashes. */
export const cleanGlob = (glob: string): string => glob.replace(/\\(?![[\](){}!])/g, "/").replace(/^\.?\//, "");

export const compileGlob = (glob: string): Minimatch =>
  new Minimatch(glob, { dot: true, nocomment: true, nonegate: true, platform: "linux" });

/**
 * Tests whether a glob matches a path or one of its folders. As in `.gitignore`, a later `!glob` undoes matches, and a
 * glob with no slash matches at any depth. `otherwise` is the result if no glob matches; by default it is true for a
 * list that starts with `!glob`.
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
