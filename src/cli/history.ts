// Reads the merged pull requests for `learn` and `stats`, showing progress and explaining failures.

import { DEFAULT_NAME } from "../config/settings.js";
import { settingsGiven } from "../config/sources.js";
import { type GitHub, statusOf } from "../github/client.js";
import { type MergedPull, readMergedPulls } from "../github/merged.js";
import { credentialSecrets } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import { clip, count, messageOf } from "../text.js";
import type { Invocation } from "./commands.js";
import { connectFromCli } from "./github.js";

function explain(error: unknown, { url }: GitHub): string {
  const message = clip(messageOf(error), 200);
  if (/could not resolve to a repository/i.test(message))
    return `${url} does not exist, or the token cannot see it. Check --repo.`;
  if (statusOf(error) === 401)
    return "GitHub does not accept the token. Check GH_TOKEN, GITHUB_TOKEN or `gh auth status`.";
  const hint = /not accessible/i.test(message) ? " The token needs to read pull requests." : "";
  return `Could not read the pull requests of ${url}: ${message.replace(/\.?$/, ".")}${hint}`;
}

/** The pull requests that were merged in the period that the arguments give, with what the panel said on each. */
export async function readHistory({
  args,
  env,
  screen,
  cancelled,
}: Invocation): Promise<{ github: GitHub; panel: string; pulls: MergedPull[] }> {
  const panel = settingsGiven({ name: args.given.name }).values.name ?? DEFAULT_NAME;
  const github = await connectFromCli(args.repository, env);
  const onProgress = (read: number): void => screen.status(`Read ${count(read, "merged pull request")}…`);
  screen.status(`Reading the merged pull requests of ${github.url}…`);
  try {
    return { github, panel, pulls: await readMergedPulls(github, panel, args.period, { onProgress, cancelled }) };
  } catch (error) {
    throw new Error(
      cancelled.aborted ? "Cancelled." : maskForPeople(credentialSecrets([github.token])).hide(explain(error, github)),
    );
  } finally {
    screen.status("");
  }
}
