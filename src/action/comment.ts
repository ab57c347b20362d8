// The panel's main comment: the report as Markdown, then the state.

import { present } from "../collections.js";
import { marker } from "../github/discussion.js";
import { writeState } from "../github/state.js";
import type { Report } from "../ledger/report.js";
import { type Page, renderMarkdown } from "../render/markdown.js";
import type { Reviewed } from "../review/review.js";
import { maskForPeople } from "../secrets/mask.js";
import { isLockedOut, type PullRequest, type PullState } from "./state.js";

/** GitHub's limit is 65,536. This stays below it, whether GitHub counts bytes or characters. */
export const MOST_COMMENT_BYTES = 60_000;

/** A run with no key, or a wrong one, cannot open the state. It must not replace that state unless a model has answered. */
export const mustKeepState = (now: PullState, spentUsd: number): boolean => isLockedOut(now) && spentUsd === 0;

function stateNotice(pr: PullRequest, spentUsd: number): string | undefined {
  if (!pr.seal)
    return spentUsd > 0 ? "Without a lasting key or `state-secret`, every run reviews everything again." : undefined;
  if (!isLockedOut(pr)) return undefined;
  const findings = pr.state?.index ? ", and its open findings are judged again" : "";
  return `The state in the comment was edited or sealed with another key, so everything is reviewed again${findings}.`;
}

/** Gives the comment's text, and the report with any notices about the state. `now` is read just before writing. */
export function composeComment(
  pr: PullRequest,
  now: PullState,
  { ledger, report, facts }: Reviewed & { report: Report },
  page: Page,
): { text: string; report: Report } {
  const spentUsd = report.usage.costUsd;
  const isKept = report.gaps.length > 0 && mustKeepState(now, spentUsd);
  const state =
    isKept && now.state
      ? { line: now.state.line, notice: undefined }
      : writeState(
          ledger,
          { ...report, failOnFor: facts.failOnFor, secrets: facts.secrets, threadRepliesUsd: facts.threadRepliesUsd },
          pr.seal,
        );
  const aboutState = present([stateNotice(pr, spentUsd), state.notice]).map((text) =>
    maskForPeople([]).hideKnown(text),
  );
  const whole = { ...report, notices: [...aboutState, ...report.notices] };
  const room = MOST_COMMENT_BYTES - state.line.length - Buffer.byteLength(marker(pr.discussion.name)) - 3;
  return { text: `${renderMarkdown(whole, page, room)}\n\n${state.line}`, report: whole };
}
