// The panel's main comment: the report as Markdown, then the state.
import { writeState } from "../github/state.js";
import type { IndexContext } from "../github/state-index.js";
import { findOwn, marker, writeComment } from "../github/thread.js";
import { advance } from "../ledger/advance.js";
import { shown } from "../ledger/conclude.js";
import { blocks } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import { type Page, renderMarkdown } from "../render/markdown.js";
import { short } from "../render/wording.js";
import { type Masker, redacted } from "../secrets/mask.js";
import { hasNewerState, isLockedOut, type Situation, type Standing } from "./situation.js";

/** Safe whether GitHub counts bytes or characters. */
const MOST_BYTES = 60_000;

type About = Pick<Report, "head" | "failOn" | "override"> & { verdict?: Report["verdict"] };

const indexContextOf = (ledger: Ledger, about: About, masker: Masker): IndexContext => ({
  head: about.head,
  verdict: about.verdict,
  override: about.override,
  show: (finding) => redacted(shown(finding, ledger.diff, about), masker),
});

/** A run with no key, or a wrong one, cannot open the state, and must not replace it unless a model has answered. */
const mustKeepState = (now: Standing, spentUsd: number): boolean => isLockedOut(now) && spentUsd === 0;

function stateNotice(situation: Situation, spentUsd: number): string | undefined {
  if (!situation.seal)
    return spentUsd > 0 ? "Without a lasting key or `state-secret`, every run reviews everything again." : undefined;
  if (!isLockedOut(situation)) return undefined;
  const findings = situation.state?.index ? ", and its open findings are judged again" : "";
  return `The state in the comment was edited or sealed with another key, so everything is reviewed again${findings}.`;
}

/** The comment's text, and the report with what there is to say about the stored state. `now` is the pull request just before writing. */
export function composeComment(
  situation: Situation,
  now: Standing,
  { ledger, report, page }: { ledger: Ledger; report: Report; page: Page },
  masker: Masker,
): { text: string; report: Report } {
  const { thread, seal } = situation;
  const isKept = report.gaps.length > 0 && mustKeepState(now, report.usage.costUsd);
  const state =
    isKept && now.state
      ? { line: now.state.line, notice: undefined }
      : writeState(ledger, indexContextOf(ledger, report, masker), seal);
  const notices = [stateNotice(situation, report.usage.costUsd), state.notice, ...report.notices];
  const whole = { ...report, notices: notices.filter((notice) => notice !== undefined) };
  const visible = renderMarkdown(
    whole,
    page,
    MOST_BYTES - state.line.length - Buffer.byteLength(marker(thread.name)) - 3,
  );
  return { text: `${visible}\n\n${state.line}`, report: whole };
}

/**
 * After the head has moved, stores what was learnt without showing it, so that the next run pays only for what
 * changed. If that run has published already, its state takes in this one's findings. Gives whether one of those would
 * have blocked it.
 */
export async function keepForNextRun(
  situation: Situation,
  now: Standing,
  { ledger: own, failOn, spentUsd }: { ledger: Ledger; failOn: Report["failOn"]; spentUsd: number },
  masker: Masker,
): Promise<boolean> {
  const { thread, seal, pull } = situation;
  const isOvertaken = hasNewerState(now, situation);
  if (mustKeepState(now, isOvertaken ? 0 : spentUsd)) return false;
  const ledger = isOvertaken ? advance(now.prior, [{ kind: "merge", base: situation.prior, theirs: own }]) : own;
  const head = (isOvertaken && now.state?.index?.head) || pull.head;

  const body = findOwn(thread, now.comments)?.body;
  const visible = body
    ?.replace(marker(thread.name), "")
    .replace(now.state?.line ?? "", "")
    .trim();
  const waiting = `## Review Panel: waiting for the latest commit\n\nThe pull request changed while ${short(pull.head)} was being reviewed.`;
  const text = `${visible ?? waiting}\n\n${writeState(ledger, indexContextOf(ledger, { head, failOn }, masker), seal).line}`;
  if (Buffer.byteLength(marker(thread.name) + text) < MOST_BYTES) await writeComment(thread, now.comments, text);
  const isBlocked = ({ findings }: Ledger): boolean => findings.some((one) => blocks(one, failOn));
  return isOvertaken && head === now.pull.head && isBlocked(ledger) && !isBlocked(now.prior);
}
