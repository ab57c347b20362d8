// Reads the event that started the run: its kind, and the pull request that it is about.

import { looksLikeCommand } from "../github/command-syntax.js";
import { asThreadComment, type Comment, type ReviewComment } from "../github/discussion.js";
import { pullNamed } from "../github/pull.js";

export type Trigger =
  | { kind: "none"; why: string }
  | { kind: "merge-group"; sha: string }
  /** `before` is the head that a push replaced. `isPrivileged`: the run has secrets and may write, even for a fork. */
  | { kind: "pull"; number: number; before?: string; isPrivileged: boolean }
  | { kind: "dispatch"; number: number; by: string }
  /** A comment on the pull request, which may be in a thread. */
  | { kind: "comment"; number: number; comment: Comment };

type Payload = {
  action?: string;
  before?: string;
  pull_request?: { number: number };
  inputs?: Record<string, unknown> | null;
  issue?: { number: number; pull_request?: object };
  comment?: Comment | ReviewComment;
  workflow_run?: { pull_requests?: { number: number }[] };
  sender?: { login: string };
  merge_group?: { head_sha: string };
};

const NOT_A_COMMAND: Trigger = { kind: "none", why: "This is not a new /review comment on a pull request." };

function pullNumber(written: string, repository: string): number {
  const { number, repository: inRepository } = pullNamed(written) ?? {};
  if (inRepository && inRepository.toLowerCase() !== repository.toLowerCase()) {
    throw new Error(`\`pr-number\` is a pull request of ${inRepository}, but this workflow runs in ${repository}.`);
  }
  if (number) return number;
  throw new Error(
    written
      ? `\`pr-number\` must be like 12, #12 or the pull request's URL, but is "${written}".`
      : "A manual run needs `pr-number`. Declare it under `workflow_dispatch.inputs`, and pass it to this step.",
  );
}

export function readTrigger(event: string, payload: Payload, prNumber: string, repository: string): Trigger {
  const { pull_request: pull, issue, comment, merge_group: group } = payload;
  if (event === "merge_group" && group) return { kind: "merge-group", sha: group.head_sha };
  if (event === "workflow_dispatch") {
    return {
      kind: "dispatch",
      by: payload.sender?.login ?? "",
      number: pullNumber(prNumber || String(payload.inputs?.["pr-number"] ?? "").trim(), repository),
    };
  }
  if (event === "workflow_run") {
    const [only, ...others] = payload.workflow_run?.pull_requests ?? [];
    const number = prNumber ? pullNumber(prNumber, repository) : others.length === 0 && only?.number;
    if (number) return { kind: "pull", number, isPrivileged: true };
    throw new Error(
      "This `workflow_run` does not name one pull request, as it never does for a fork. Pass `pr-number` to this step.",
    );
  }
  if ((event === "pull_request" || event === "pull_request_target") && pull) {
    const number = prNumber ? pullNumber(prNumber, repository) : pull.number;
    return { kind: "pull", number, before: payload.before, isPrivileged: event === "pull_request_target" };
  }
  const isCommand = payload.action === "created" && looksLikeCommand(comment?.body);
  if (event === "issue_comment" && issue && comment)
    return isCommand && issue.pull_request ? { kind: "comment", number: issue.number, comment } : NOT_A_COMMAND;
  if (event === "pull_request_review_comment" && pull && comment)
    return isCommand
      ? { kind: "comment", number: pull.number, comment: asThreadComment(comment as ReviewComment) }
      : NOT_A_COMMAND;
  throw new Error(
    `Review Panel cannot run on \`${event}\`. Use \`pull_request\`, \`pull_request_target\`, \`workflow_dispatch\`, \`workflow_run\`, \`issue_comment\`, \`pull_request_review_comment\` or \`merge_group\`.`,
  );
}
