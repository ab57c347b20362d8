// `/review fix`: has the fix made, and hands it over as the `patch` output, as suggestions and as a reply.
import * as core from "@actions/core";
import { present } from "../collections.js";
import { explainFailure } from "../github/client.js";
import { postSuggestions } from "../github/inline-review.js";
import { behindOn } from "../ledger/coverage.js";
import { isOpen } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import { fixFile } from "../render/files.js";
import { fixReply } from "../render/fix.js";
import { replacementsBetween } from "../review/fix/patch.js";
import type { OpenReview } from "../review/review.js";
import type { ActionRun } from "./inputs.js";
import type { PullRequest } from "./state.js";

const NOT_REVIEWED = "This commit has no complete review, so findings may be missing. Comment `/review` to get one.";

export type FixReply = { text: string; costUsd: number };

export async function answerFix(
  { log, cancelled }: ActionRun,
  { discussion, threadComments }: PullRequest,
  opened: OpenReview,
  ledger: Ledger,
  ids: string[],
): Promise<FixReply> {
  const { slices, panel } = opened.plan;
  const isReviewed = slices.every((slice) => behindOn(ledger.coverage, panel.reviewers, slice).length === 0);
  if (!isReviewed && !ledger.findings.some(isOpen)) return { text: NOT_REVIEWED, costUsd: 0 };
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
      ? await postSuggestions(discussion, report, replacements, threadComments).catch((error) => {
          log.warning(explainFailure(error, "post the suggestions", "pull-requests: write"));
          return 0;
        })
      : 0;
  const reply = fixReply(report, { suggested, edits: replacements.length }, file.name);
  return { text: present([!isReviewed && NOT_REVIEWED, reply]).join("\n\n"), costUsd: report.costUsd };
}
