// `review-panel fix`: has findings fixed, shows the patch, and applies it if the user says so.

import { commitOf } from "../git/revisions.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import { fixFile, renderJson } from "../render/files.js";
import { renderFixText } from "../render/fix.js";
import { shortSha } from "../render/wording.js";
import { type Fix, fix } from "../review/fix/fix.js";
import type { FixReport } from "../review/fix/report.js";
import { concludeReview, openReview, review } from "../review/review.js";
import { messageOf } from "../text.js";
import { checkoutIfAny, hostWithSandbox } from "./invocation.js";
import { openLedger } from "./ledger.js";
import { applyCommand, inputsOf } from "./review.js";
import type { CliRun } from "./target.js";

/** Throws, and changes nothing, unless the whole patch fits the working tree. */
async function applyToWorkingTree({ args, env, commit }: CliRun, patch: string): Promise<void> {
  const checkout = await checkoutIfAny(env);
  const isOfCommits = args.target.kind === "range" || args.target.kind === "pull";
  if (!checkout || (isOfCommits && (await commitOf(checkout.git, "HEAD")) !== commit))
    throw new Error(`it is for the commit ${shortSha(commit)}, which is not checked out here.`);
  await checkout.git(["apply", "--whitespace=nowarn"], { input: patch });
}

/** Gives the exit code, if the patch was to be applied and was not. */
async function offerPatch(run: CliRun, { report, patch }: Fix, file: string): Promise<number | undefined> {
  const { args, screen, cancelled } = run;
  const howToApply = `${report.isChecked ? "To apply it" : "Check it yourself. To apply it then"}: ${applyCommand(run, file)}`;
  const mayAsk = args.format === "text" && report.isChecked;
  const isWanted =
    args.apply || (mayAsk && (await screen.confirm?.("Apply this patch to the working tree?", "", cancelled)));
  if (!isWanted || cancelled.aborted) return void screen.note(howToApply);
  try {
    if (!report.isChecked) throw new Error("it was not checked.");
    await applyToWorkingTree(run, patch);
    screen.note("The patch is applied to the working tree. Nothing is staged or committed.");
  } catch (error) {
    screen.note(`The patch was not applied: ${messageOf(error)}`);
    screen.note(`It is in ${file}`);
    return 2;
  }
}

/** Exits with 0 if every finding is fixed, with 1 if one is not, and with 2 if work is missing. */
export async function fixFindings(run: CliRun): Promise<number> {
  const { args, config, screen } = run;
  const localLedger = await openLedger(run);
  const reviewed = localLedger.toFixFrom(args.ids);
  if (!reviewed && args.ids.length > 0)
    throw new Error(
      `No local review of this change has a finding ${args.ids.join(" or ")}. Name the same target as in its review. If it is in a pull request's comment, comment \`/review fix ${args.ids.join(" ")}\` there.`,
    );
  const host = await hostWithSandbox(run, config.settings, run.change.head.repo);
  const opened = await openReview(host, ...inputsOf(run, { ...localLedger, stored: reviewed ?? localLedger.stored }));

  async function reviewFirst(): Promise<{ ledger: Ledger; report?: Report }> {
    screen.note("This code has no complete review yet, so that comes first.");
    const concluded = concludeReview(await review(opened));
    localLedger.save(concluded.ledger, opened.plan.files.changed, concluded.report.gaps.length === 0);
    return concluded;
  }
  const { ledger, report: before } = reviewed ? { ledger: opened.plan.ledger } : await reviewFirst();
  const made = await fix(opened, ledger, args.ids);
  if (args.run) localLedger.saveTests(made.ledger);
  const report: FixReport = {
    ...made.report,
    gaps: [...(before?.gaps ?? []), ...made.report.gaps],
    costUsd: made.report.costUsd + (before?.usage.costUsd ?? 0),
    seconds: made.report.seconds + (before?.seconds ?? 0),
  };
  const { patchPath } = opened.folder.writeAll({ patchPath: fixFile(made) });
  screen.print(
    args.format === "json" ? renderJson({ ...report, patchPath }) : renderFixText(report, screen.paint, screen.columns),
  );

  const failure = made.patch ? await offerPatch(run, made, patchPath) : undefined;
  if (report.gaps.length > 0 || run.cancelled.aborted) return 2;
  return failure ?? (report.findings.every(({ isFixed }) => isFixed) ? 0 : 1);
}
