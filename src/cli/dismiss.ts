// `review-panel dismiss` and `reopen`. They store a command, which each of the branch's ledgers follows at its next review.

import { present } from "../collections.js";
import type { Checkout } from "../git/checkout.js";
import { currentBranch } from "../git/revisions.js";
import { afterCommands, type FindingCommand } from "../ledger/commands.js";
import { idsIn, takesCommands } from "../ledger/finding.js";
import { emptyLedger } from "../ledger/ledger.js";
import { reporterFor } from "../ledger/reporter.js";
import { plainLine } from "../render/escape.js";
import { clip } from "../text.js";
import { type BranchFolder, branchFolder, branchFolders, type StoredCommand } from "./branch-folder.js";
import type { Invocation } from "./invocation.js";

/** A finding as it stands on one branch, after the commands so far. */
type Found = Omit<StoredCommand, "command"> & { folder: BranchFolder };

/** A dismissed finding may be in no ledger any more, and is then taken from its dismissal. */
function findIn(folder: BranchFolder, id: string): Found[] {
  const stored = folder.commands();
  const commands = stored.map(({ command }) => command);
  const inLedgers = folder
    .reviews()
    .flatMap(({ branch, ledger: { findings, secrets } }) => findings.map((finding) => ({ branch, finding, secrets })));
  return [...inLedgers, ...stored]
    .filter(({ finding }) => finding.id === id)
    .map(({ branch, finding, secrets }) => ({ folder, branch, secrets, finding: afterCommands(finding, commands) }));
}

/** The id was most likely printed by the last review, which may have been of another branch than the one that is checked out. */
async function foldersToSearch(
  invocation: Invocation,
  checkout: Checkout | undefined,
): Promise<Record<"likely" | "others", BranchFolder[]>> {
  const current =
    checkout && branchFolder(invocation, { gitDir: checkout.gitDir, name: await currentBranch(checkout.git) });
  const [last, ...others] = branchFolders(invocation, checkout?.gitDir);
  return { likely: present([current, last?.path !== current?.path && last]), others };
}

const titleText = ({ finding, secrets }: Found): string =>
  reporterFor({ ...emptyLedger(), secrets }, { head: "", secrets: [], failOn: "none" }).finding(finding).title;

export async function dismissOrReopen(invocation: Invocation, checkout: Checkout | undefined): Promise<number> {
  const { args, screen } = invocation;
  const [written = "", ...reason] = args.words;
  const [id] = idsIn(written);
  if (!id)
    throw new Error(
      `"${clip(written, 40)}" is not a finding's id. An id has six characters, and stands below its finding.`,
    );
  const { likely, others } = await foldersToSearch(invocation, checkout);
  const near = likely.flatMap((folder) => findIn(folder, id));
  const found =
    near.length > 0 ? near : (others.map((folder) => findIn(folder, id)).find(({ length }) => length > 0) ?? []);
  const [first] = found;
  if (!first)
    throw new Error(
      `No local review here has a finding ${id}. If it is in a pull request's comment, comment \`/review ${args.command} ${id}\` there.`,
    );

  const isDismissal = args.command === "dismiss";
  const toChange = found.filter(
    ({ finding }) => takesCommands(finding) && finding.status.is !== (isDismissal ? "dismissed" : "open"),
  );
  // The ledger orders commands by the id of their comment. Here the time stands in for that.
  const about = { id, comment: Math.max(Date.now(), ...found.map(({ finding }) => (finding.ignoresUpTo ?? 0) + 1)) };
  const command: FindingCommand = isDismissal
    ? { ...about, kind: "dismiss", by: "you", reason: reason.join(" ").trim() }
    : { ...about, kind: "reopen" };
  const onePerBranch = [...new Map(toChange.toReversed().map((one) => [one.folder, one])).values()];
  for (const { folder, finding, ...rest } of onePerBranch)
    folder.addCommand({ ...rest, command, finding: afterCommands(finding, [command]) });

  const { is } = first.finding.status;
  const outcome =
    onePerBranch.length > 0
      ? `${isDismissal ? "Dismissed" : "Reopened"} ${id} for local reviews of ${onePerBranch.map(({ branch }) => branch).join(" and ")}`
      : `Nothing was changed, since ${id} is ${is === "duplicate" ? "a duplicate" : is} on ${first.branch}`;
  screen.print(plainLine(`${outcome}: ${titleText(first)}`));
  return 0;
}
