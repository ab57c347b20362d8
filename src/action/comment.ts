import type { Ledger } from "../findings/ledger.js";
import type { Report } from "../findings/report.js";
import { type Seal, sealLedger, stateLine } from "../github/sealed-ledger.js";
import { type Comment, findOwn, marker, writeComment } from "../github/thread.js";
import { type Page, renderMarkdown } from "../render/markdown.js";
import { short } from "../render/wording.js";
import type { Situation } from "./situation.js";

/** Safe whether GitHub counts bytes or characters. */
const MOST_BYTES = 60_000;

/** A run with no key, or a wrong one, cannot read the state, and must not replace it unless it got an answer from a model. */
const sealToWrite = ({ seal, isLockedOut }: Situation, ledger: Ledger, isComplete: boolean): Seal | undefined =>
  isLockedOut && !isComplete && ledger.costUsd === 0 ? undefined : seal;

/** The comment's text, and the report with what there is to say about the stored state. */
export function composeComment(
  situation: Situation,
  ledger: Ledger,
  found: Report,
  page: Page,
): { text: string; report: Report } {
  const { thread, comments, notices } = situation;
  const seal = sealToWrite(situation, ledger, found.gaps.length === 0);
  const sealed = seal && sealLedger(ledger, seal);
  const state = sealed?.line ?? stateLine(findOwn(thread, comments)?.body) ?? "";
  const unkept =
    !seal && found.usage.costUsd > 0
      ? "Without a lasting key or `state-secret`, every run reviews everything again."
      : undefined;
  const more = [...notices, sealed?.notice, unkept].filter((notice) => notice !== undefined);
  const report = { ...found, notices: [...more, ...found.notices] };
  const visible = renderMarkdown(report, page, MOST_BYTES - state.length - Buffer.byteLength(marker(thread.name)) - 3);
  return { text: `${visible}\n\n${state}`.trimEnd(), report };
}

/**
 * After the head has moved, stores what was learnt without showing it, so that the next run pays only for what
 * changed. If another run has written the comment since, its state is the newer one.
 */
export async function keepForNextRun(situation: Situation, comments: Comment[], ledger: Ledger): Promise<void> {
  const { thread, prior, pull } = situation;
  const seal = sealToWrite(situation, ledger, false);
  const body = findOwn(thread, comments)?.body;
  if (!seal || body !== findOwn(thread, situation.comments)?.body) return;
  const findings = ledger.findings.map((one) => ({
    ...one,
    since: prior.findings.find(({ id }) => id === one.id)?.since,
  }));
  const shown = body
    ?.slice(marker(thread.name).length)
    .replace(stateLine(body) ?? "", "")
    .trim();
  const waiting = `## Review Panel: waiting for the latest commit\n\nThe pull request changed while ${short(pull.head)} was being reviewed.`;
  const text = `${shown ?? waiting}\n\n${sealLedger({ ...ledger, findings }, seal).line}`;
  if (Buffer.byteLength(marker(thread.name) + text) < MOST_BYTES) await writeComment(thread, comments, text);
}
