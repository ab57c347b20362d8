import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { cleanGlob, compileGlob, matcher } from "../config/globs.js";
import type { TextFile } from "../git/config-files.js";
import { decode } from "../text.js";

/** `root` is the workspace, where the build most likely ran. */
export type EvidenceFiles = { root: string; files: TextFile[]; warnings: string[] };

const LARGEST_MB = 20;
const TOTAL_MB = 100;

/** The pull request's build is untrusted, so never follow a link or enter `.git`, which may hold a token. */
function find(root: string, glob: string): string[] {
  const pattern = compileGlob(glob);
  function walk(folder: string): string[] {
    return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = folder + entry.name;
      if (entry.name.toLowerCase() === ".git" || (entry.name === "node_modules" && !glob.includes(entry.name)))
        return [];
      if (entry.isDirectory()) return pattern.match(path, true) ? walk(`${path}/`) : [];
      return entry.isFile() && pattern.match(path) ? [path] : [];
    });
  }
  return walk("");
}

export function readEvidenceFiles(root: string, globs: string[]): EvidenceFiles {
  const warnings: string[] = [];
  const prefix = `${root.replaceAll("\\", "/")}/`;
  const isLeftOut = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  const paths = globs
    .filter((glob) => !glob.startsWith("!"))
    .flatMap((written) => {
      const glob = written.replaceAll("\\", "/").startsWith(prefix) ? written.slice(prefix.length) : written;
      const found = find(root, cleanGlob(glob));
      if (found.length === 0) warnings.push(`\`evidence\`: \`${written}\` matches no regular file in the workspace.`);
      return found.filter((path) => !isLeftOut(path));
    });
  let total = 0;
  const files = [...new Set(paths)].flatMap((path) => {
    const size = statSync(join(root, path)).size / 2 ** 20;
    if (size > LARGEST_MB || total + size > TOTAL_MB) {
      warnings.push(
        `\`evidence\`: \`${path}\` is left out; the limit is ${LARGEST_MB} MB a file and ${TOTAL_MB} MB in all.`,
      );
      return [];
    }
    total += size;
    return [{ path, text: decode(readFileSync(join(root, path))) }];
  });
  return { root, files, warnings };
}
