// `/review fix`: has the fix made, and hands it over as the `patch` output, as suggestions and as a reply.
import * as core from "@actions/core";
import { explainFailure } from "../github/client.js";
import { postSuggestions } from "../github/inline-review.js";
import type { Ledger } from "../ledger/ledger.js";
import { fixFile } from "../render/files.js";
import { fixReply } from "../render/fix.js";
import { replacementsBetween } from "../review/fix/patch.js";
import type { OpenReview } from "../review/review.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

export type FixReply = { text: string; costUsd: number };

export async function answerFix(
  { log, cancelled }: ActionRun,
  { discussion }: PullRequest,
  opened: OpenReview,
  ledger: Ledger,
  ids: string[],
): Promise<FixReply> {
  if (ledger.heads.length === 0 && ledger.findings.length === 0)
    return { text: "There is no review to take findings from. Comment `/review` first.", costUsd: 0 };
  const { fix } = await import("../review/fix/fix.js");
  const made = await fix(opened, ledger, ids);
  const { report, patch, tree } = made;
  const file = fixFile(made);
  if (patch) core.setOutput("patch", opened.folder.writeAll({ file }).file);
  const replacements = await replacementsBetween(opened.change.head, tree);
  report.gaps.forEach(log.warning);

  // A suggestion is committed with one click, so only a checked fix gets any.
  const suggested =
    patch && report.isChecked && !cancelled.aborted
      ? await postSuggestions(discussion, report, replacements).catch((error) => {
          log.warning(explainFailure(error, "post the suggestions", "pull-requests: write"));
          return 0;
        })
      : 0;
  return { text: fixReply(report, { suggested, edits: replacements.length }, file.name), costUsd: report.costUsd };
}
