// Finds secrets that one of the commits being pushed adds and a later one removes. The change as a whole does not show
// them, but the push would publish them.

import { MEDIA, mayRun, noiseKind } from "../file-kinds.js";
import type { ConfigFiles } from "../git/config-files.js";
import { type FileDiff, filesInRawDiff, readPatches, withSizes } from "../git/diff.js";
import type { PushedCommits } from "../git/push.js";
import type { Change } from "../git/tree.js";
import type { CheckClaim } from "../ledger/admit.js";
import { createSecretScan } from "./secrets.js";

/** Each version of a file in these commits that the head does not have, as a change to the base. */
async function intermediateVersions({ base, head }: Change, commits: string[]): Promise<FileDiff[]> {
  const args = ["diff-tree", "--stdin", "--no-commit-id", "--root", "-m", "-z", "--raw", "-r", "--no-renames"];
  const [raw, inBase, inHead] = await Promise.all([
    head.repo.git(args, { input: `${commits.join("\n")}\n` }),
    base.entries(),
    head.entries(),
  ]);
  const intermediate = filesInRawDiff(raw.text).filter(
    ({ path, after }) => after && after.oid !== inHead.get(path)?.oid && noiseKind(path) !== MEDIA,
  );
  return withSizes(
    head.repo,
    intermediate.map((file) => ({ ...file, before: inBase.get(file.path) })),
  );
}

/** `reported` are the scan's claims on the change as a whole, which are not made again. */
export async function secretsInPushedCommits(
  change: Change,
  { ids, boundary }: PushedCommits,
  config: ConfigFiles,
  reported: CheckClaim[],
): Promise<CheckClaim[]> {
  if (ids.length < 2) return [];
  const scan = createSecretScan(change, config, boundary);
  for await (const batch of readPatches(change.head.repo, await intermediateVersions(change, ids), mayRun))
    await scan.scan(batch);
  const claims = (await scan.result([])).claims.filter(({ key }) => !reported.some((one) => one.key === key));
  return [...new Map(claims.map((claim) => [claim.key, claim])).values()].map((claim) => ({
    ...claim,
    title: "A credential is in a commit that is being pushed",
    detail:
      "One of these commits adds what looks like a real secret at this line. A later one removes it, but the push would publish both.",
    fix: `Take it out of the commit that added it, as with \`git rebase -i\`. If it has ever left this machine, revoke it.`,
  }));
}
