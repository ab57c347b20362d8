// The commit status, which is what a branch's rules require: which state a report gets, and posting it.

import { explainFailure, isForbidden } from "../github/client.js";
import type { Discussion } from "../github/discussion.js";
import { findRedPull, heldText, type RedPull } from "../github/shared-commit.js";
import { postStatus, type StatusState } from "../github/status.js";
import type { Report } from "../ledger/report.js";
import { headline } from "../render/wording.js";
import { maskForPeople } from "../secrets/mask.js";
import type { ActionRun } from "./inputs.js";

/** Why a status could not be posted. */
export type Undelivered = { message: string; isForbidden: boolean };

/** The status over a run's life: pending once, then one verdict. */
export type CommitStatus = {
  begin(): void;
  /** Only the first call counts. */
  end(state: StatusState, text: string, url?: string): Promise<Undelivered | undefined>;
  /** Replaces the verdict that `end` posted. */
  correct(state: StatusState, text: string, url?: string): Promise<Undelivered | undefined>;
  /** If the status is pending, ends it with an error. */
  abandon(why: string): Promise<void>;
};

/** `isShared`: another pull request has the same commit. It is the `holder` if it keeps the commit from turning green. */
export type StatusToPost = { state: StatusState; text: string; holder?: RedPull; isShared?: boolean };

export async function statusFor(report: Report, discussion: Discussion, cancelled: AbortSignal): Promise<StatusToPost> {
  const { override, verdict, gaps } = report;
  const summary = verdict === "incomplete" ? `Incomplete: ${gaps[0]}` : headline(report);
  const text = override ? `Overridden by ${override.by}: ${override.reason}` : summary;
  if (cancelled.aborted) return { state: "error", text };
  if (!report.passes) return { state: verdict === "fail" ? "failure" : "error", text };
  try {
    const { holder, isShared } = await findRedPull(discussion, report.head);
    return holder
      ? { state: holder.state, text: heldText(holder), holder, isShared }
      : { state: "success", text, isShared };
  } catch (error) {
    // A token that cannot read statuses cannot post one either, and that is reported when it tries.
    if (isForbidden(error)) return { state: "success", text };
    return {
      state: "error",
      text: `Run it again. ${explainFailure(error, "read the commit's statuses", "statuses: write")}`,
    };
  }
}

export function createCommitStatus(
  { github, inputSettings, runUrl, credentials, cancelled }: ActionRun,
  sha: string,
  pull?: number,
): CommitStatus {
  const mask = maskForPeople(credentials);
  let begun: Promise<unknown> | undefined;
  let ended: Promise<Undelivered | undefined> | undefined;
  const post = (state: StatusState, text: string, url = runUrl): Promise<Undelivered | undefined> =>
    postStatus(github, { sha, context: inputSettings.name, pull }, state, mask.hide(text), url).then(
      () => undefined,
      (error) => ({
        message: explainFailure(error, "post the status", "statuses: write"),
        isForbidden: isForbidden(error),
      }),
    );

  const status: CommitStatus = {
    begin() {
      begun ??= post("pending", "Reviewing");
      if (cancelled.aborted) onCancel();
    },
    end: (state, text, url) => (ended ??= Promise.resolve(begun).then(() => post(state, text, url))),
    correct: post,
    async abandon(why) {
      if (begun) await status.end("error", why);
    },
  };
  // The runner kills a cancelled step within seconds, so the status cannot wait for the comment.
  const onCancel = (): void => void status.abandon("The review was cancelled");
  cancelled.addEventListener("abort", onCancel);
  return status;
}
