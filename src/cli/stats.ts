// `review-panel stats`: what became of the panel's findings on merged pull requests, and what it cost.

import { renderJson } from "../render/files.js";
import { renderStatsMarkdown, renderStatsText } from "../stats/render.js";
import { statsOf } from "../stats/stats.js";
import { readHistory } from "./history.js";
import type { Invocation } from "./invocation.js";

export async function stats(invocation: Invocation): Promise<number> {
  const { args, screen } = invocation;
  const { github, panel, pulls } = await readHistory(invocation);
  const counted = statsOf(pulls, { repository: github.fullName, panel, ...args.period });
  if (args.format === "json") screen.print(renderJson(counted));
  else if (args.format === "markdown") screen.print(renderStatsMarkdown(counted, github.url));
  else screen.print(renderStatsText(counted, screen.paint));
  return 0;
}
