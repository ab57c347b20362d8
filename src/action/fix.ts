// `/review fix`: has the fix made, and hands it over as the `patch` output, as suggestions and as a reply.
import * as core from "@actions/core";
import { explainFailure } from "../github/client.js";
import { postSuggestions } from "../github/inline-review.js";
import type { NewReply } from "../github/replies.js";
import type { Ledger } from "../ledger/ledger.js";
import { patchFile } from "../render/files.js";
import { fixReply } from "../render/fix.js";
import type { OpenReview } from "../review/review.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

export async function answerFix(
  { log, cancelled }: ActionRun,
  { discussion, pull }: PullRequest,
  opened: OpenReview,
  ledger: Ledger,
  ids: string[],
): Promise<NewReply> {
  if (ledger.heads.length === 0 && ledger.findings.length === 0)
    return { text: "There is no review to take findings from. Comment `/review` first.", costUsd: 0, secrets: [] };
  const { fix } = await import("../review/fix/fix.js");
  const { report, patch, replacements, secrets } = await fix(opened, ledger, ids);
  if (patch) core.setOutput("patch", opened.folder.writeAll({ patch: patchFile(patch) }).patch);
  report.gaps.forEach(log.warning);

  // A suggestion is committed with one click, so only a checked fix gets any.
  const suggested =
    patch && report.isChecked && !cancelled.aborted
      ? await postSuggestions(discussion, pull.head, replacements).catch((error) => {
          log.warning(explainFailure(error, "post the suggestions", "pull-requests: write"));
          return 0;
        })
      : 0;
  return { text: fixReply(report, { suggested, edits: replacements.length }), costUsd: report.costUsd, secrets };
}
