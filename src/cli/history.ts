// Reads the merged pull requests for `learn` and `stats`, showing progress.

import type { GitHub } from "../github/client.js";
import { type MergedPull, readMergedPulls } from "../github/merged.js";
import { count } from "../text.js";
import { connectFromCli, explainReadFailure, panelName } from "./github.js";
import type { Invocation } from "./invocation.js";

/** The pull requests that were merged in the period that the arguments give, with what the panel said on each. */
export async function readHistory({
  args,
  env,
  screen,
  cancelled,
}: Invocation): Promise<{ github: GitHub; panel: string; pulls: MergedPull[] }> {
  const panel = panelName(args);
  const github = await connectFromCli(args.repository, env);
  const onProgress = (read: number): void => screen.status(`Read ${count(read, "merged pull request")}…`);
  screen.status(`Reading the merged pull requests of ${github.url}…`);
  try {
    return { github, panel, pulls: await readMergedPulls(github, panel, args.period, { onProgress, cancelled }) };
  } catch (error) {
    throw new Error(cancelled.aborted ? "Cancelled." : explainReadFailure(error, github));
  } finally {
    screen.status("");
  }
}
