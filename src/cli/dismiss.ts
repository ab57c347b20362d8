// `review-panel dismiss` and `reopen`. They store a command, which each of the branch's ledgers follows at its next review.

import { present } from "../collections.js";
import type { Checkout } from "../git/checkout.js";
import type { Environment } from "../git/process.js";
import { currentBranch } from "../git/revisions.js";
import { advance } from "../ledger/advance.js";
import { afterCommands, type FindingCommand } from "../ledger/commands.js";
import { type Finding, idsIn, isOpen, takesCommands } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import { reporterFor } from "../ledger/reporter.js";
import { plainLine } from "../render/escape.js";
import { clip } from "../text.js";
import { type BranchFolder, branchFolder, branchFolders } from "./branch-folder.js";
import type { Invocation } from "./invocation.js";

type Found = { folder: BranchFolder; branch: string; ledger: Ledger; finding: Finding };

/** The finding as it stands after the commands so far. Where several ledgers have it, one in which it is open is preferred. */
function findIn(folder: BranchFolder, id: string): Found | undefined {
  const commands = folder.commands().map(({ command }) => command);
  const found = folder.reviews().flatMap(({ branch, ledger: stored }) => {
    const ledger = advance(stored, [{ kind: "commands", commands }]);
    const finding = ledger.findings.find((one) => one.id === id);
    return finding ? [{ folder, branch, ledger, finding }] : [];
  });
  return (
    found.find(({ finding }) => isOpen(finding)) ?? found.find(({ finding }) => takesCommands(finding)) ?? found[0]
  );
}

/** Looks at the current branch first. A hook or `--pr` may have reviewed another. */
async function findAnywhere(env: Environment, checkout: Checkout | undefined, id: string): Promise<Found | undefined> {
  const current = checkout && branchFolder(env, { gitDir: checkout.gitDir, name: await currentBranch(checkout.git) });
  for (const folder of present([current, ...branchFolders(env, checkout?.gitDir)])) {
    const found = findIn(folder, id);
    if (found) return found;
  }
}

export async function dismissOrReopen(
  { args, env, screen }: Invocation,
  checkout: Checkout | undefined,
): Promise<number> {
  const [written = "", ...reason] = args.words;
  const [id] = idsIn(written);
  if (!id)
    throw new Error(
      `"${clip(written, 40)}" is not a finding's id. An id has six characters, and stands below its finding.`,
    );
  const found = await findAnywhere(env, checkout, id);
  if (!found)
    throw new Error(
      `No local review here has a finding ${id}. If it is in a pull request's comment, comment \`/review ${args.command} ${id}\` there.`,
    );

  const { folder, branch, ledger, finding } = found;
  const { title } = reporterFor(ledger, { head: "", secrets: [], failOn: "none" }).finding(finding);
  const isDone = finding.status.is === (args.command === "dismiss" ? "dismissed" : "open");
  if (isDone || !takesCommands(finding)) {
    screen.print(
      plainLine(
        `Nothing was changed, since ${id} is ${finding.status.is === "duplicate" ? "a duplicate" : finding.status.is}: ${title}`,
      ),
    );
    return 0;
  }
  // The ledger orders commands by the id of their comment. Here the time stands in for that.
  const about = { id, comment: Math.max(Date.now(), (finding.ignoresUpTo ?? 0) + 1) };
  const command: FindingCommand =
    args.command === "dismiss"
      ? { ...about, kind: "dismiss", by: "you", reason: reason.join(" ").trim() }
      : { ...about, kind: "reopen" };
  folder.addCommand({ command, finding: afterCommands(finding, [command]), secrets: ledger.secrets });
  screen.print(
    plainLine(
      `${args.command === "dismiss" ? "Dismissed" : "Reopened"} ${id} for local reviews of ${branch}: ${title}`,
    ),
  );
  return 0;
}
