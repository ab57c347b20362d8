import { Minimatch } from "minimatch";
import { z } from "zod";
import { toolSchema } from "../loop/schema.js";
import { inTime, rowsThatFit, shownPath, type Workspace } from "./workspace.js";

export const GLOB = toolSchema("Glob", "List files by glob, such as **/*order*.", z.object({ pattern: z.string() }));

const MOST_PATHS = 200;

export async function glob({ tree, mask }: Workspace, input: unknown): Promise<string> {
  const pattern = GLOB.parse(input).pattern.replace(/^\.?\//, "");
  const paths = [...(await tree.entries()).keys()];
  const found = inTime(() => {
    const matcher = new Minimatch(pattern, { dot: true, nocomment: true, platform: "linux" });
    return paths.filter((path) => path === pattern || matcher.match(path));
  });
  if (found.length === 0)
    return pattern.includes("/") ? "No file matches." : `No file at the root matches; try **/${pattern}`;
  const rows = rowsThatFit(found.map(shownPath), MOST_PATHS);
  const more =
    rows.length < found.length ? [`[${rows.length} of ${found.length} files. To see more, narrow the pattern.]`] : [];
  return mask.hide([...rows, ...more].join("\n"));
}
