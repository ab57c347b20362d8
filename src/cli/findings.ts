// `review-panel findings --pr`: prints what the panel's comment on a pull request holds open. No model is called.

import { present, unique } from "../collections.js";
import { authorsOn } from "../github/authors.js";
import type { GitHub } from "../github/client.js";
import { panelCommentIn, panelsBeside, pullComments } from "../github/panel-comment.js";
import type { Pull, PullName } from "../github/pull.js";
import type { Index, IndexedFinding } from "../github/state-index.js";
import { byImportance, priorityOf } from "../ledger/finding.js";
import { blockingFirst, type ReportedFinding } from "../ledger/report.js";
import { renderJson } from "../render/files.js";
import { type OpenFindings, renderOpenMarkdown, renderOpenText } from "../render/open-findings.js";
import { renderPrompt } from "../render/prompt.js";
import { renderSarif } from "../render/sarif.js";
import { shortSha } from "../render/wording.js";
import type { KnownSecret } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import { unreadableText } from "../stats/render.js";
import { inBackticks } from "../text.js";
import { explainReadFailure, panelName } from "./github.js";
import type { Invocation } from "./invocation.js";
import { findPull, pullUrl } from "./pull-target.js";

function openFindingsIn({ findings, head }: Index, credentials: KnownSecret[]): ReportedFinding[] {
  const mask = maskForPeople(credentials);
  const reported = ({
    byCode,
    reason,
    by,
    path,
    oldPath,
    title,
    detail,
    fix,
    ...finding
  }: IndexedFinding): ReportedFinding => ({
    ...finding,
    priority: priorityOf({ ...finding, path }),
    path: mask.hide(path),
    oldPath: oldPath === undefined ? undefined : mask.hide(oldPath),
    title: mask.hide(title),
    detail: mask.hide(detail),
    fix: mask.hide(fix),
    evidence: [],
    isNew: (finding.since ?? head) === head,
  });
  return findings
    .filter(({ state }) => state === "open")
    .map(reported)
    .sort(byImportance)
    .sort(blockingFirst);
}

async function readIndex(github: GitHub, pull: Pull, panel: string): Promise<Index> {
  const comments = await pullComments(github, pull.number).catch((error) => {
    throw new Error(explainReadFailure(error, github));
  });
  const comment = await panelCommentIn(comments, panel, authorsOn(github));
  if (comment.kind === "read") return comment.index;
  if (comment.kind === "unreadable") throw new Error(`${unreadableText(1)} Run the review again on the pull request.`);
  const others = unique(panelsBeside(panel, comments));
  const advice =
    others.length > 0
      ? `With --name, choose one of: ${inBackticks(others)}.`
      : `To review it here: review-panel --pr ${pull.number}`;
  throw new Error(`The panel \`${panel}\` has not commented on ${pullUrl(github, pull)}. ${advice}`);
}

/** Exits with 0 whenever the findings could be read, whatever they are. */
export async function printFindings(invocation: Invocation, name: PullName): Promise<number> {
  const { args, credentials, screen } = invocation;
  const { github, pull } = await findPull(invocation, name);
  const index = await readIndex(github, pull, panelName(args));
  const isIncomplete = index.hasGaps || index.verdict === "incomplete";
  const open: OpenFindings = {
    version: 1,
    url: pullUrl(github, pull),
    head: index.head,
    base: pull.base,
    verdict: index.head === pull.head ? index.verdict : undefined,
    findings: openFindingsIn(index, credentials),
    gaps: present([
      isIncomplete && "The last review left work undone. Its comment says what.",
      index.head !== pull.head &&
        `The last review was of ${shortSha(index.head)}, and the pull request is now at ${shortSha(pull.head)}.`,
    ]),
  };
  const renderers = {
    text: (): string => renderOpenText(open, screen.paint, screen.columns),
    json: (): string => renderJson(open),
    markdown: (): string => renderOpenMarkdown(open, github.url),
    sarif: (): string => renderSarif(open),
    prompt: (): string => renderPrompt(open),
  };
  screen.print(renderers[args.format]());
  return 0;
}
