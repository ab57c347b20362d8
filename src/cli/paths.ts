// Paths as the user types them.
import { isAbsolute, posix, relative } from "node:path";
import { matcher } from "../config/globs.js";
import type { Checkout } from "../git/checkout.js";
import { type Change, withEntries } from "../git/tree.js";

/** A path as the user typed it, from the repository's root. */
export const pathFromRoot = ({ root, prefix }: Checkout, written: string): string =>
  (isAbsolute(written) ? relative(root, written) : posix.join(prefix, written.replaceAll("\\", "/"))).replaceAll(
    "\\",
    "/",
  );

export const isRoot = (path: string): boolean => /^\.?\/?$/.test(path);

/** An audit of some paths is reviewed as a change that adds those files to the rest of the tree. */
export async function narrowed(change: Change, checkout: Checkout, written: string[]): Promise<Change> {
  const all = [...(await change.head.entries()).keys()];
  const chosen = written.flatMap((one) => {
    const path = pathFromRoot(checkout, one);
    const found = isRoot(path) ? all : all.filter(matcher([`/${path}`]));
    if (found.length === 0) throw new Error(`--all ${one} matches no file that git tracks or would add.`);
    return found;
  });
  return {
    ...change,
    base: await withEntries(
      change.head,
      chosen.map((path) => [path, undefined]),
    ),
  };
}
