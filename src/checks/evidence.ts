// Reads the coverage reports, test results and logs that the `evidence` setting names.

import { posix } from "node:path";
import { once, present, remember } from "../collections.js";
import { configFiles } from "../git/config-files.js";
import type { FileDiff } from "../git/diff.js";
import { linesOf } from "../git/hunks.js";
import type { Tree } from "../git/tree.js";
import { messageOf } from "../text.js";
import type { EvidenceFiles } from "./evidence-files.js";
import type { FailedTest } from "./report-formats.js";

export type Evidence = {
  /** Counts only the added lines that some report measured. */
  coverage?: { covered: number; total: number };
  uncovered: Map<string, number[]>;
  failed: FailedTest[];
  logs: Map<string, string>;
  warnings: string[];
};

const slashed = (path: string): string => posix.normalize(path.replace(/^file:\/\//, "").replaceAll("\\", "/"));

const isAbsolute = (path: string): boolean => /^(\/|\w:)/.test(path);

/** Maps a report's path to a file of the tree. The path may start at any folder, even on another machine. */
function pathFinder(
  root: string,
  tree: string[],
): (report: string, written: string[], module?: string) => string | undefined {
  const byName = Map.groupBy(tree, (path) => posix.basename(path));
  return (report, written, module) => {
    const paths = written.map(slashed);
    const alike = byName.get(posix.basename(paths[0] ?? "")) ?? [];
    const folders = report.split("/").map((_, i, all) => all.slice(0, -1 - i).join("/"));
    const exact = paths
      .flatMap((path) =>
        isAbsolute(path) ? [posix.relative(slashed(root), path)] : folders.map((folder) => posix.join(folder, path)),
      )
      .find((path) => alike.includes(path));
    if (exact) return exact;
    // Inside the workspace a matching file name is not enough: `dist/index.js` is not `index.js`.
    const isLocal = paths.some((path) => path.startsWith(`${slashed(root)}/`)) || !paths.some(isAbsolute);
    const [longest] = alike
      .filter((one) => (one.includes("/") || !isLocal) && paths.some((path) => path.endsWith(`/${one}`)))
      .sort((a, b) => b.length - a.length);
    const below = alike.filter((one) => one.endsWith(`/${paths.at(-1)}`));
    // Several modules may have a file of this name. A module's report is kept below that module.
    const inModule = below.filter((one) => `/${one}`.includes(`/${module}/`));
    if (module && inModule.length === 1) return inModule[0];
    const nearest = folders
      .map((folder) => below.filter((one) => !folder || one.startsWith(`${folder}/`)))
      .find(({ length }) => length > 0);
    return longest ?? (nearest?.length === 1 ? nearest[0] : undefined);
  };
}

/** `prefix` starts the import paths of a Go module, whose files are in `folder`. */
type GoModule = { prefix: string; folder: string };

/** The longest name first, since one module may lie inside another. */
async function goModules(head: Tree): Promise<GoModule[]> {
  const files = await configFiles(head);
  const found = await files.read(files.paths.filter((path) => posix.basename(path) === "go.mod"));
  return found
    .map(({ path, text }) => ({ prefix: `${text.match(/^module\s+"?([^\s"]+)/m)?.[1]}/`, folder: posix.dirname(path) }))
    .sort((a, b) => b.prefix.length - a.prefix.length);
}

function inGoModule(path: string, modules: GoModule[]): string | undefined {
  const module = modules.find(({ prefix }) => path.startsWith(prefix));
  return module && posix.join(module.folder, path.slice(module.prefix.length));
}

export async function weighEvidence(
  found: EvidenceFiles | undefined,
  changed: FileDiff[],
  head: Tree,
): Promise<Evidence> {
  const evidence: Evidence = {
    uncovered: new Map(),
    failed: [],
    logs: new Map(),
    warnings: [...(found?.warnings ?? [])],
  };
  if (!found?.files.length) return evidence;
  const { parseReport } = await import("./report-formats.js");
  const findPath = pathFinder(found.root, [...(await head.entries()).keys()]);
  const modules = once(() => goModules(head));
  const measured = new Map<string, Map<number, boolean>>();

  const measuredInBlocks = new Set<string>();
  for (const { path, text } of found.files) {
    try {
      const report = parseReport(text);
      if (report.kind === "log") evidence.logs.set(path, text);
      if (report.kind === "tests") evidence.failed.push(...report.failed);
      if (report.kind !== "coverage") continue;
      const known = report.files.some(({ isGo }) => isGo) ? await modules() : [];
      const placed = report.files.flatMap(({ paths, hits, module, isGo }) =>
        present([inGoModule(paths[0] ?? "", known) ?? findPath(path, paths, module)]).map((file) => ({
          file,
          hits,
          isGo,
        })),
      );
      if (placed.length === 0) throw new Error("it has coverage for no file of this repository");
      for (const { file, hits, isGo } of placed) {
        if (isGo) measuredInBlocks.add(file);
        const lines = remember(measured, file, () => new Map());
        for (const [line, count] of hits) lines.set(line, lines.get(line) || count > 0);
      }
    } catch (error) {
      evidence.warnings.push(`\`evidence\`: \`${path}\` is left out: ${messageOf(error)}.`);
    }
  }

  const coverage = { covered: 0, total: 0 };
  for (const file of changed) {
    const lines = measured.get(file.path);
    const isCode = (text: string): boolean => !measuredInBlocks.has(file.path) || !/^\s*(\/\/.*|[})]*)\s*$/.test(text);
    const added = [...(lines ? linesOf(file) : [])]
      .filter(({ sign, number, text }) => sign === "+" && lines?.has(number) && isCode(text))
      .map(({ number }) => number);
    const missed = added.filter((number) => !lines?.get(number));
    coverage.total += added.length;
    coverage.covered += added.length - missed.length;
    if (missed.length > 0) evidence.uncovered.set(file.path, missed);
  }
  return coverage.total > 0 ? { ...evidence, coverage } : evidence;
}
