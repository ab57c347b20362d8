// The commands that work on a change: the review, its dry run, and a question.
import { join } from "node:path";
import { present } from "../collections.js";
import { likelyMistakes } from "../config/mistakes.js";
import { storedJson } from "../disk.js";
import { byImportance, idsIn, isOpen } from "../ledger/finding.js";
import type { Report } from "../ledger/report.js";
import { hasCredential } from "../model/credentials.js";
import { plain } from "../render/escape.js";
import { REPORT_FILE, renderJson, resultFiles } from "../render/files.js";
import { renderMarkdown } from "../render/markdown.js";
import { renderPreview } from "../render/preview.js";
import { renderPrompt } from "../render/prompt.js";
import { renderSarif } from "../render/sarif.js";
import { renderText } from "../render/terminal.js";
import { REVIEWED_BEFORE } from "../render/wording.js";
import { type AskedAbout, answer } from "../review/answer.js";
import { makePlan, type PlanSources, type ReviewRequest } from "../review/plan/plan.js";
import { previewOf } from "../review/plan/preview.js";
import { concludeReview, type OpenReview, openReview, review } from "../review/review.js";
import type { Arguments } from "./arguments.js";
import { hostOf, hostWithSandbox } from "./invocation.js";
import { type LocalLedger, openLedger } from "./ledger.js";
import type { CliRun } from "./target.js";

export type ReviewEnd = { exitCode: number; costUsd: number; notices?: string[] };

const EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };

export function inputsOf(
  run: CliRun,
  { stored, fetchLastReviewed, commands }: LocalLedger,
): [PlanSources, ReviewRequest] {
  const { change, config, credentials, workspace, pushedCommits, commit } = run;
  return [
    { change, config, credentials, workspace, pushedCommits, stored, fetchLastReviewed },
    { head: commit, askedAgain: false, isAppeal: false, commands },
  ];
}

async function dryRun(run: CliRun, localLedger: LocalLedger): Promise<ReviewEnd> {
  const { args, screen } = run;
  const plan = await makePlan(...inputsOf(run, localLedger));
  const changed = plan.files.changed.map(({ oldPath }) => oldPath);
  const preview = previewOf(plan, await likelyMistakes(run.config, changed));
  screen.print(args.format === "json" ? renderJson(preview) : renderPreview(preview, screen.paint));
  return { exitCode: 0, costUsd: 0 };
}

function rendered(report: Report, { args, screen }: CliRun): string {
  const renderers = {
    text: (): string => renderText(report, screen.paint, screen.columns),
    json: (): string => renderJson(report),
    markdown: (): string => renderMarkdown(report, {}),
    sarif: (): string => renderSarif(report),
    prompt: (): string => renderPrompt(report),
  };
  return renderers[args.format]();
}

export const applyCommand = ({ root }: CliRun, patchFile: string): string => `git -C "${root}" apply "${patchFile}"`;

/** The arguments that name the same target again. */
function targetWords({ target, base, words }: Arguments): string {
  if (target.kind === "range") return `${target.from}..${target.to}`;
  if (target.kind === "pull")
    return `--pr ${target.repositoryUrl ? `${target.repositoryUrl}/pull/` : ""}${target.number}`;
  if (target.kind === "audit") return ["--all", ...words].join(" ");
  return target.kind === "staged" ? "--staged" : (base ?? "") && `--base ${base}`;
}

/** What the user can do next. `runFolder` is missing if no reviewer was asked, and `isRemembered` says that the ledger was stored. */
function advice(
  { canContinue, findings }: Report,
  runFolder: string | undefined,
  isRemembered: boolean,
  run: CliRun,
): string[] {
  const fixAdvice = `To have a patch proposed: ${present(["review-panel fix", targetWords(run.args), run.args.run && "--run"]).join(" ")}`;
  const blocking = findings.find(({ blocks }) => blocks);
  return present([
    isRemembered && blocking && run.args.command === "review" && fixAdvice,
    isRemembered && blocking && `If a finding is wrong or accepted: review-panel dismiss ${blocking.id} REASON`,
    isRemembered && runFolder && canContinue && "To finish, run it again. What is done is not paid for twice.",
    runFolder && `${canContinue && !isRemembered ? "To finish" : "To ask about this run"}, add --resume ${runFolder}`,
  ]);
}

export async function reviewChange(run: CliRun): Promise<ReviewEnd> {
  const { args, config, screen, cancelled } = run;
  const localLedger = await openLedger(run);
  if (args.dryRun) return dryRun(run, localLedger);
  const host = await hostWithSandbox(run, config.settings, run.change.head.repo);
  const opened = await openReview(host, ...inputsOf(run, localLedger));
  const { plan, folder } = opened;
  if (folder.isForOtherCode()) screen.note("The run in --resume was on other code, so none of it can be used.");
  const { ledger, report } = concludeReview(await review(opened));
  const isRemembered = localLedger.save(ledger, plan.files.changed, report.gaps.length === 0);
  const paths = folder.writeAll(resultFiles(report, ledger.patch));
  screen.print(rendered(report, run));
  if (args.format !== "text") for (const gap of report.gaps) screen.note(`Incomplete: ${gap}`);
  if (paths.patch) screen.note(`To take the agents' edits: ${applyCommand(run, paths.patch)}`);
  const tests = report.findings.map(({ reproducedBy }) => reproducedBy?.patch ?? "").join("");
  const { testsPath } = folder.writeAll({ testsPath: { name: "tests.patch", text: tests } });
  if (testsPath) screen.note(`To take the failing tests: ${applyCommand(run, testsPath)}`);
  if (plan.slices.length > 0 && plan.parts.length === 0 && !plan.isTeamOwed)
    screen.note(REVIEWED_BEFORE + (args.command === "pre-push" ? "" : " To start over, add --fresh."));
  const hasAskedReviewers = hasCredential(host.access) && plan.parts.length > 0;
  advice(report, hasAskedReviewers ? folder.path : undefined, isRemembered, run).forEach(screen.note);
  const exitCode = report.passes && !cancelled.aborted ? 0 : EXIT_CODES[report.verdict];
  return { exitCode, costUsd: report.usage.costUsd, notices: report.notices };
}

/** Those of the run in `--resume`; else those of this target's ledger, and any of the branch's that the question names. */
function findingsToAskAbout(
  { plan, folder }: OpenReview,
  { branchFindings }: LocalLedger,
  question: string,
): AskedAbout[] {
  const inReport = storedJson<Report>(join(folder.path, REPORT_FILE))?.findings ?? [];
  const own = inReport.length > 0 ? inReport : plan.ledger.findings.filter(isOpen).sort(byImportance);
  const named = idsIn(question).filter((id) => !own.some((one) => one.id === id));
  return [...own, ...present(named.map((id) => branchFindings.find((one) => one.id === id)))];
}

export async function ask(run: CliRun): Promise<number> {
  const { args, config, screen } = run;
  const localLedger = await openLedger(run);
  const opened = await openReview(hostOf(run, config.settings), ...inputsOf(run, localLedger));
  const question = args.words.join(" ");
  const findings = findingsToAskAbout(opened, localLedger, question);
  const likelyId = question.match(/\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{6}\b/)?.[0];
  if (likelyId && !findings.some(({ id }) => id === likelyId))
    screen.note(
      `No review of this branch has a finding ${likelyId}. If it is one, add --resume with the folder of its run.`,
    );
  const { question: _question, secrets: _secrets, ...result } = await answer(opened, { text: question }, findings);
  if (!("text" in result)) throw new Error(`The question could not be answered: ${result.why}.`);
  screen.print(args.format === "json" ? renderJson(result) : plain(result.text));
  return 0;
}
