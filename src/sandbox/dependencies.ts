// Finds the packages that are installed in the checkout, and links them into a copy of the change.
import { copyFileSync, existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isInside } from "../disk.js";
import type { Checkout } from "../git/checkout.js";

/** `folders` are paths from `root`. */
export type Dependencies = { root: string; folders: string[] };

const DEPENDENCY_FOLDER = /(^|\/)(node_modules|\.?venv|vendor|vendor\/bundle)\/$/;
/** Tools write to these, so each copy starts without them. */
const CACHE = /^\.(cache|vite.*|tmp)$/;

export async function findDependencies({ root, git }: Checkout): Promise<Dependencies> {
  const { text } = await git(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
  const folders = text.split("\0").filter((path) => DEPENDENCY_FOLDER.test(path));
  return { root: realpathSync(root), folders: folders.map((path) => path.slice(0, -1)) };
}

/** In a monorepo, a package in `node_modules` may be a link to the project's own code. That must lead into the copy. */
function linkPackages(from: string, to: string, { root, folders }: Dependencies, copy: string): void {
  mkdirSync(to);
  for (const name of readdirSync(from).filter((one) => !CACHE.test(one) && existsSync(join(from, one)))) {
    const target = realpathSync(join(from, name));
    const isOwnCode = isInside(target, root) && !folders.some((folder) => isInside(target, join(root, folder)));
    if (name.startsWith("@") || name === ".bin") linkPackages(target, join(to, name), { root, folders }, copy);
    // pnpm's programs are scripts that find their package from where they lie.
    else if (lstatSync(join(from, name)).isFile()) copyFileSync(target, join(to, name));
    else symlinkSync(isOwnCode ? join(copy, relative(root, target)) : target, join(to, name));
  }
}

/** Call it before any command has run in the copy. */
export function linkDependencies(dependencies: Dependencies, copy: string): void {
  for (const folder of dependencies.folders) {
    const [from, to] = [join(dependencies.root, folder), join(copy, folder)];
    // The change may have a link in place of the parent folder, and writing through that would leave the copy.
    const hasParent = existsSync(dirname(to)) && realpathSync(dirname(to)) === dirname(to);
    if (!hasParent || lstatSync(to, { throwIfNoEntry: false })) continue;
    if (basename(folder) === "node_modules") linkPackages(from, to, dependencies, copy);
    else symlinkSync(from, to);
  }
}
