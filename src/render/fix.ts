// A fix as a reply on the pull request, as a suggestion on some lines, and as text for a terminal.

import { present } from "../collections.js";
import type { Replacement } from "../review/fix/patch.js";
import type { FixedFinding, FixReport } from "../review/fix/report.js";
import type { ForPeople } from "../secrets/mask.js";
import { clip, count } from "../text.js";
import { firstFew } from "./details.js";
import { code, fenced, inline, plainLine } from "./escape.js";
import { folded } from "./markdown.js";
import { indented, type Paint, paintedPatch } from "./terminal.js";
import { dollars, duration, shortSha } from "./wording.js";

/** In characters. A reply may also hold answers, and GitHub limits its size. */
const LONGEST_PATCH = 15_000;

const NOTHING_TO_FIX = "No open finding blocks or is worth a look. To fix a folded one, give its id.";

function fixHeadline({ findings, gaps, patch, isChecked }: FixReport): string {
  if (!patch) return findings.length + gaps.length > 0 ? "Nothing was fixed" : "Nothing to fix";
  if (!isChecked) return "There is a patch, but it was not checked";
  return `The patch fixes ${findings.filter(({ isFixed }) => isFixed).length} of ${count(findings.length, "finding")}`;
}

/** `suggested` of the patch's `edits` were posted as suggestions. */
export type Suggested = { suggested: number; edits: number };

function howToTake({ suggested, edits }: Suggested, file: string): string {
  const wholePatch = `apply the whole patch with \`git apply\`; it is also ${code(file)} in the run folder`;
  if (suggested === 0) return `To take it, ${wholePatch}.`;
  if (suggested === edits)
    return `To take it, commit ${edits > 1 ? `all ${edits} suggestions` : "the suggestion"} on the diff, or ${wholePatch}.`;
  return `Only ${suggested} of its ${edits} edits could be posted as suggestions, and the others may be needed with them. So ${wholePatch}.`;
}

const isShownAsItIs = (patch: string): boolean => !patch.includes("[masked") && fenced(patch).includes(patch);

export function fixReply(report: FixReport, suggestions: Suggested, file: string): string {
  const { findings, gaps, notices, patch, head, costUsd } = report;
  const row = ({ id, title, isFixed, reason }: FixedFinding): string =>
    `- ${isFixed ? "Fixed" : "**Not fixed**"}: ${inline(title)} · ${id}  \n  ${inline(clip(reason, 400))}`;
  const shownPatch =
    patch.length <= LONGEST_PATCH ? fenced(patch.replace(/\n$/, ""), "diff") : "It is too long to show here.";
  return present([
    `**${fixHeadline(report)}.**`,
    findings.length + gaps.length === 0 && NOTHING_TO_FIX,
    findings.map(row).join("\n"),
    gaps.length > 0 &&
      `> ${firstFew(
        gaps.map((gap) => inline(clip(gap, 400))),
        8,
        " ",
      )}`,
    firstFew(
      notices.map((notice) => inline(clip(notice, 300))),
      3,
      " ",
    ),
    patch &&
      `${report.isChecked ? howToTake(suggestions, file) : "Ask again, or check it yourself before you use it."} Nothing was run or pushed, and the status stays until the fix is pushed.`,
    !isShownAsItIs(patch) && "The patch below has a secret or control characters hidden, so only that file applies.",
    ...folded("The patch", patch ? [shownPatch] : []),
    `<sub>for ${shortSha(head)}${costUsd > 0 ? ` · about \\${dollars(costUsd)}` : ""}</sub>`,
  ]).join("\n\n");
}

/** Whether a suggestion would commit exactly these lines: none is masked in the `patch`, and none has a control character. */
export function canSuggest({ lines }: Replacement, patch: ForPeople): boolean {
  const text = lines.join("\n");
  return (
    lines.length > 0 &&
    text.length < LONGEST_PATCH &&
    lines.every((line) => patch.includes(line)) &&
    fenced(text).includes(text)
  );
}

export function suggestionText({ lines }: Replacement, { suggested, edits }: Suggested): string {
  const others =
    suggested < edits
      ? "The others are not all suggestions; the panel's reply has the whole patch."
      : "Commit them together.";
  return `${edits > 1 ? `One of the fix's ${edits} edits. ${others}` : "The fix."}\n\n${fenced(lines.join("\n"), "suggestion")}`;
}

/** The conclusion comes last, as in a review. */
export function renderFixText(report: FixReport, paint: Paint, columns: number): string {
  const { findings, gaps, notices, patch, seconds, costUsd } = report;
  const row = ({ id, title, isFixed, reason, provedBy }: FixedFinding): string =>
    present([
      `${isFixed ? paint("green", "Fixed") : paint("red", "Not fixed")}: ${paint("bold", plainLine(title))} · ${id}`,
      indented(reason, columns),
      provedBy && `  Its test failed before, and passes now: ${plainLine(provedBy)}`,
    ]).join("\n");
  const conclusion = present([
    ...notices.map((notice) => paint("dim", `Note: ${plainLine(notice)}`)),
    ...gaps.map((gap) => paint("yellow", plainLine(gap))),
    findings.length + gaps.length === 0 && NOTHING_TO_FIX,
    `Review Panel: ${fixHeadline(report)} · ${duration(seconds)} · about ${dollars(costUsd)}`,
  ]);
  return present([paintedPatch(patch, paint), ...findings.map(row), conclusion.join("\n")]).join("\n\n");
}
