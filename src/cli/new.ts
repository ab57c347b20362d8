// `review-panel new`: has an agent's file written, saves it, and says how to try it.
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openExecutorWithoutReview } from "../executor/open.js";
import { plain } from "../render/escape.js";
import { dollars } from "../render/wording.js";
import { draftAgent } from "../review/new-agent.js";
import { count } from "../text.js";
import { hostOf } from "./invocation.js";
import type { CliRun } from "./target.js";

export async function newAgent(run: CliRun): Promise<number> {
  const { args, config, change, credentials, root, screen } = run;
  const executor = await openExecutorWithoutReview(hostOf(run, config.settings), config.settings, change, credentials);
  const isTaken = (path: string): boolean => lstatSync(join(root, path), { throwIfNoEntry: false }) !== undefined;
  const { name, path, text, paths, matchedFiles, costUsd } = await draftAgent(
    args.words.join(" "),
    config,
    executor,
    isTaken,
  );
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text, { flag: "wx" });

  const when =
    paths.length > 0
      ? `when one of its files changes; its paths cover ${count(matchedFiles, "file")} now`
      : "when the router chooses it";
  const lines = [
    plain(text),
    `Wrote ${path}, for about ${dollars(costUsd)}. Read it before you commit it.`,
    config.named.length > 0 ? "It runs once you add it to the `agents` setting." : `It runs ${when}.`,
    "",
    `Try it on this branch:  review-panel --agents ${name}`,
    `Test it on past bugs:   review-panel backtest --always ${name} --dry-run, and then without --dry-run`,
    "To keep it from blocking while you try it, add `fail-on: none` to its file.",
  ];
  screen.print(lines.join("\n"));
  return 0;
}
