// Reads the coverage reports, test results and logs that the `evidence` setting names.

import { posix } from "node:path";
import { groupBy, remember } from "../collections.js";
import type { FileDiff } from "../git/diff.js";
import { numbersOf } from "../git/hunks.js";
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
function pathFinder(root: string, tree: string[]): (report: string, written: string[]) => string | undefined {
  const byName = groupBy(tree, (path) => posix.basename(path));
  return (report, written) => {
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
    return longest ?? (below.length === 1 ? below[0] : undefined);
  };
}

export async function weighEvidence(
  found: EvidenceFiles | undefined,
  changed: FileDiff[],
  tree: string[],
): Promise<Evidence> {
  const evidence: Evidence = {
    uncovered: new Map(),
    failed: [],
    logs: new Map(),
    warnings: [...(found?.warnings ?? [])],
  };
  if (!found?.files.length) return evidence;
  const { parseReport } = await import("./report-formats.js");
  const findPath = pathFinder(found.root, tree);
  const measured = new Map<string, Map<number, boolean>>();

  for (const { path, text } of found.files) {
    try {
      const report = parseReport(text);
      if (report.kind === "log") evidence.logs.set(path, text);
      if (report.kind === "tests") evidence.failed.push(...report.failed);
      if (report.kind !== "coverage") continue;
      const placed = report.files.flatMap(({ paths, hits }) =>
        [findPath(path, paths) ?? []].flat().map((file) => ({ file, hits })),
      );
      if (placed.length === 0) throw new Error("it has lcov or Cobertura data for no file of this repository");
      for (const { file, hits } of placed) {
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
    const added = lines ? numbersOf(file, "+").filter((number) => lines.has(number)) : [];
    const missed = added.filter((number) => !lines?.get(number));
    coverage.total += added.length;
    coverage.covered += added.length - missed.length;
    if (missed.length > 0) evidence.uncovered.set(file.path, missed);
  }
  return coverage.total > 0 ? { ...evidence, coverage } : evidence;
}
