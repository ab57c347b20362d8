import { explained, isForbidden } from "../github/client.js";
import { postStatus, type State } from "../github/status.js";
import type { Job } from "./job.js";

/** Why a status did not arrive. */
export type Undelivered = { message: string; isForbidden: boolean };

/** The commit status over a run's life: pending once, then one verdict. */
export type Check = {
  begin(): void;
  /** Only the first call counts. */
  end(state: State, text: string, url?: string): Promise<Undelivered | undefined>;
  /** Replaces the verdict that `end` posted. */
  correct(state: State, text: string, url?: string): Promise<Undelivered | undefined>;
  /** Ends a check that has begun with an error, so that it is not left pending. */
  abandon(why: string): Promise<void>;
};

export function createCheck({ hub, early, runUrl, masker, cancelled }: Job, sha: string, pull?: number): Check {
  let begun: Promise<unknown> | undefined;
  let ended: Promise<Undelivered | undefined> | undefined;
  const post = (state: State, text: string, url = runUrl): Promise<Undelivered | undefined> =>
    postStatus(hub, { sha, context: early.name, pull }, state, masker.redact(text), url).then(
      () => undefined,
      (error) => ({ message: explained(error, "post the status", "statuses: write"), isForbidden: isForbidden(error) }),
    );

  const check: Check = {
    begin() {
      begun ??= post("pending", "Reviewing");
      if (cancelled.aborted) onCancel();
    },
    end: (state, text, url) => (ended ??= Promise.resolve(begun).then(() => post(state, text, url))),
    correct: post,
    async abandon(why) {
      if (begun) await check.end("error", why);
    },
  };
  // The runner kills a cancelled step within seconds, so this cannot wait for the comment.
  const onCancel = (): void => void check.abandon("The review was cancelled");
  cancelled.addEventListener("abort", onCancel);
  return check;
}
